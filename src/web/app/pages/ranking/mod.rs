//! The ranking of a club, the demo or an open file.

mod left_out;
pub mod list;

use strum::IntoEnumIterator;

use super::answers::FoldedAnswers;
use super::source;
use super::view_notice::ViewNotice;
use crate::chess::Month;
use crate::club::Group;
use crate::format::feed;
use crate::query::ranking::Summary;
use crate::web::app::masthead;
use crate::web::app::prelude::*;

/// A list of months longer than this is no use to anyone; earlier ones can still be put in the
/// link.
const MOST_MONTHS: i32 = 1200;

#[component]
pub fn Page(source: Source) -> impl IntoView {
    let view = Memo::new(move |_| route::view(source));
    let fetched = client::fetch(move || GetSummary { view: view.get() });
    let listing = list::fetch(source);
    let summary = Memo::new(move |_| fetched.answer());
    // Drawn whole, since a frame without the list would only delay it.
    let state = Memo::new(move |_| {
        fetched
            .get()
            .filter(|_| listing.has_arrived())
            .map(|answer| answer.map(drop))
    });
    let failed = move || {
        matches!(state.get(), Some(Err(_)))
            .then(|| view! { <PageHeader title=t!("nav-ranking") /> })
    };
    let restart = move || {
        matches!(state.get(), Some(Err(_)))
            .then(|| actions(view! { <source::WaysToStart /> }.into_any()))
    };
    view! {
        {live(failed)}
        {loaded(state, move |()| untrack(|| ranking(source, summary, listing)))}
        {live(restart)}
    }
}

fn ranking(source: Source, summary: Memo<Option<Summary>>, listing: list::Listing) -> AnyView {
    let part = move |show: fn(Source, Summary) -> AnyView| {
        live(move || summary.get().map(|summary| show(source, summary)))
    };
    // Apart from the rest, so that choosing a month or rules does not rebuild the list that it was
    // chosen from.
    let groups = Memo::new(move |_| {
        summary
            .get()
            .map(|summary| summary.groups)
            .unwrap_or_default()
    });
    let span = Memo::new(move |_| {
        summary
            .get()
            .map(|summary| (summary.own_rules, summary.months))
    });
    // An open file's rules are only a guess, so their choice is not folded away.
    let is_open = source == Source::File || route::view(source) != View::of(source);
    let other_views = move || {
        span.get().map(|(own, months)| {
            view! {
                <Details summary=t!("ranking-other-views") open=is_open>
                    <MonthChoice label=t!("ranking-as-of") unset=latest(source) months />
                    <RulesChoice own />
                </Details>
            }
        })
    };
    let needs_clock = Signal::derive(move || {
        summary
            .get()
            .is_some_and(|summary| summary.without_clock > 0)
    });
    let pool = Signal::derive(move || summary.get().as_ref().map(shown_pool));
    let has_games =
        Signal::derive(move || summary.get().is_some_and(|summary| summary.counted > 0));
    let aside = move || {
        view! {
            <Card>{part(links)}</Card>
            <Card>
                {part(notes)} <FoldedAnswers source /> {live(other_views)}
                {(source != Source::Feed).then(|| view! { <left_out::Section source /> })}
            </Card>
        }
        .into_any()
    };
    let search = TextInput::new(t!("search"), Input::Search, Binding::param(link::SEARCH));
    let search = block("search", search.placeholder(|| t!("search")).view());
    // Only an open file has its name here. A club's is in the page's header.
    let name = summary.get().map(|summary| summary.name);
    let name = name.filter(|name| source == Source::File && !name.is_empty());
    let is_name = name.is_some();
    view! {
        {super::list_header(source, name.unwrap_or(masthead::ranking_title()), is_name, search)}
        {part(warnings)}
        <super::OrganiserTools source needs_clock />
        <ViewNotice source route=Route::RANKING />
        {part(orders)}
        <WithAside aside=later(aside)>
            <Card>
                {part(dateline)}
                <div class="spread">
                    {part(pools)}
                    {block(
                        "screen round-fields",
                        live(move || view! { <GroupChoice groups=groups.get() /> }),
                    )}
                </div>
                {live(|| {
                    route::value(link::GROUP).map(|group| block("paper", language::label(&group)))
                })}
                {when_some(
                    Signal::derive(move || time_limits(pool.get()?)),
                    |limits| block("calculated hint", language::text(&limits)),
                )} {list::list(source, listing, pool, has_games)}
            </Card>
        </WithAside>
    }
    .into_any()
}

/// A published ranking is as of the day that it was published, however long ago that is.
fn latest(source: Source) -> String {
    match site::feed().filter(|_| source == Source::Feed) {
        Some(feed) => t!("ranking-latest", day = feed.feed_summary.club.date),
        None => t!("today"),
    }
}

fn time_limits(pool: Pool) -> Option<Message> {
    match pool {
        Pool::Blitz => Some(msg!("limits-blitz")),
        Pool::Rapid => Some(msg!("limits-rapid")),
        Pool::Classical => Some(msg!("limits-classical")),
        Pool::All => None,
    }
}

fn dateline(source: Source, summary: Summary) -> AnyView {
    let calculated = t!(
        "ranking-calculated",
        day = summary.as_of,
        count = summary.counted
    );
    let origin = source::origin(source);
    let unofficial = block("paper hint", t!("not-official"));
    (
        block(
            "calculated hint",
            language::dotted(origin.into_iter().chain([calculated])),
        ),
        unofficial,
    )
        .into_any()
}

fn warnings(source: Source, summary: Summary) -> AnyView {
    let no_clock = summary.without_clock > 0 && source != Source::Feed;
    let no_clock = no_clock.then(|| warning(t!("notice-no-clock", count = summary.without_clock)));
    (source::my_page(source), no_clock).into_any()
}

pub fn pool_tabs(route: Route, pools: &[Pool], shown: Pool) -> AnyView {
    let tab = |&pool: &Pool| Tab {
        href: route.link(&route::params().with(link::POOL, pool)),
        label: language::label(&pool),
        is_current: pool == shown,
    };
    (pools != [Pool::All] && !pools.is_empty())
        .then(|| {
            view! {
                <Tabs label=t!("pools") tabs=pools.iter().map(tab).collect() />
                <h2 class="paper">{language::label(&shown)}</h2>
            }
            .into_any()
        })
        .into_any()
}

fn orders(source: Source, summary: Summary) -> AnyView {
    summary
        .has_ladder
        .then(|| super::ladder::order_tabs(source, Route::RANKING))
        .into_any()
}

fn pools(_: Source, summary: Summary) -> AnyView {
    pool_tabs(Route::RANKING, &summary.pools, shown_pool(&summary))
}

pub fn change_period(period: (Month, Month)) -> String {
    language::text(&feed::change_period_in_words(period, |month| {
        msg!("as-typed", text = month)
    }))
}

/// Nothing, for a club that has no groups.
#[component]
pub fn GroupChoice(groups: Vec<Group>) -> impl IntoView {
    let each = groups
        .iter()
        .map(|group| (group.to_string(), language::label(group)));
    let options = with_blank(t!("group-everyone"), each);
    (!groups.is_empty())
        .then(|| view! { <Select label=t!("group") value=Binding::param(link::GROUP) options /> })
}

fn shown_pool(summary: &Summary) -> Pool {
    route::value(link::POOL)
        .filter(|pool| summary.pools.contains(pool))
        .unwrap_or(summary.busiest)
}

#[component]
fn RulesChoice(own: Preset) -> impl IntoView {
    let option = |preset: Preset| {
        (
            if preset == own { "" } else { preset.code() }.to_string(),
            language::label(&preset),
        )
    };
    let value = Binding::new(
        move || {
            Some(route::param(link::RULES))
                .filter(|code| code != own.code())
                .unwrap_or_default()
        },
        |code| route::edit(|params| params.set(link::RULES, code)),
    );
    view! { <Select label=t!("rules") value options=Preset::iter().map(option).collect() /> }
}

/// `unset` is the label of choosing none.
#[component]
pub fn MonthChoice(label: String, unset: String, months: Option<(Month, Month)>) -> impl IntoView {
    let choose = |month| {
        route::edit(|params| {
            params.remove(link::AS_OF);
            params.set(link::MONTH, month);
        });
    };
    let value = Binding::new(|| route::param(link::MONTH), choose);
    let past = move || {
        let span = |(first, last): (Month, Month)| {
            (0..=last.since(first).min(MOST_MONTHS)).map(move |back| last.plus(-back))
        };
        let months = months.into_iter().flat_map(span);
        let months = months.map(|month| (month.to_string(), language::month(month)));
        options(value, months.collect())
    };
    // Ten years of months take as long to draw as the list itself.
    let past = if untrack(|| value.get()).is_empty() {
        later(past)
    } else {
        past()
    };
    let unset = options(value, vec![(String::new(), unset)]);
    choice_of(label, value, (unset, past).into_any())
}

fn notes(_: Source, summary: Summary) -> AnyView {
    let period = summary
        .change_periods
        .iter()
        .find(|(pool, _)| *pool == shown_pool(&summary));

    let period = period.map(|&(_, period)| change_period(period));
    let sentences: Vec<String> = period
        .into_iter()
        .chain([t!("ranking-form-key"), t!("not-official")])
        .collect();
    view! {
        <Hint text=sentences.join(" ") />
        {notices(Tone::Info, &summary.notices)}
    }
    .into_any()
}

/// The user's own club has most of these among its places.
fn links(source: Source, summary: Summary) -> AnyView {
    let plain = route::source_params(source);
    let viewing = route::viewing(source);
    let same_rules = viewing.only(&[link::SOURCE.name, link::RULES.name]);
    let same_list = viewing.only(&[link::SOURCE.name, link::RULES.name, link::POOL.name]);
    let is_club = matches!(source, Source::Club(_));
    let is_file = source == Source::File;
    let to = |route: Route, fields, icon, label| {
        ListLink::plain(route.link(fields), label).with_icon(icon)
    };
    let items = [
        is_club.then(|| to(Route::WALL_LIST, &plain, icons::LuPrinter, t!("wall-print"))),
        (is_file && summary.events > 0).then(|| {
            to(
                Route::EVENTS,
                &same_rules,
                icons::LuTrophy,
                t!("events-title"),
            )
        }),
        (!is_club).then(|| {
            to(
                Route::SEASON,
                &same_list,
                icons::LuMedal,
                t!("season-title"),
            )
        }),
        Some(to(
            Route::GUIDE,
            &plain,
            icons::LuBookOpen,
            t!("ranking-how"),
        )),
        is_file.then(|| to(Route::COMPARE, &plain, icons::LuScale, t!("suit-title"))),
        Some(to(
            Route::DOWNLOAD,
            &viewing,
            icons::LuDownload,
            t!("export-title"),
        )),
    ];
    view! { <LinkList items=items.into_iter().flatten().collect() /> }.into_any()
}
