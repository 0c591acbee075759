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
        matches!(state.get(), Some(Err(_))).then(|| view! { <Title text=t!("nav-ranking") /> })
    };
    let restart = move || {
        matches!(state.get(), Some(Err(_))).then(|| view! { <source::WaysToStart /> }.into_any())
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
            {part(notes)}
            <FoldedAnswers source />
            {live(other_views)}
            {(source != Source::Feed).then(|| view! { <left_out::Section source /> })}
            {part(links)}
            <super::DownloadLink source player=None />
        }
        .into_any()
    };
    let search = TextInput::new(t!("search"), Input::Search, Binding::param(link::SEARCH));
    view! {
        <div class="ranking-head">
            {part(heading)}
            <div class="search screen">{search.placeholder(|| t!("search")).view()}</div>
        </div>
        {part(dateline)}
        <super::OrganiserTools source needs_clock />
        <ViewNotice source route=Route::RANKING />
        <div class="with-aside">
            <div>
                <div class="ranking-choices">
                    {part(pools)} {live(move || view! { <GroupChoice groups=groups.get() /> })}
                </div>
                {live(|| {
                    route::value(link::GROUP)
                        .map(|group| view! { <h2 class="paper">{language::label(&group)}</h2> })
                })}
                {list::list(source, listing, pool, has_games)}
            </div>
            <div>{later(aside)}</div>
        </div>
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

/// A club's name is in the masthead, which is not printed.
fn heading(source: Source, summary: Summary) -> AnyView {
    let is_named_here = source == Source::File && !summary.name.is_empty();
    view! {
        <div>
            {(!is_named_here).then(|| club_on_paper(summary.name.clone()))}
            <div translate=is_named_here.then_some("no")>
                <Title text=if is_named_here { summary.name } else { t!("nav-ranking") } />
            </div>
        </div>
    }
    .into_any()
}

fn dateline(source: Source, summary: Summary) -> AnyView {
    let calculated = t!(
        "ranking-calculated",
        day = summary.as_of,
        count = summary.counted
    );
    let no_clock = summary.without_clock > 0 && source != Source::Feed;
    view! {
        <p class="dateline">
            <small>
                {source::origin(source)
                    .map(|origin| {
                        view! {
                            <b>{origin}</b>
                            " · "
                        }
                    })} {calculated}
            </small>
        </p>
        {source::my_page(source)}
        {no_clock.then(|| warning(t!("notice-no-clock", count = summary.without_clock)))}
    }
    .into_any()
}

pub fn pool_tabs(route: Route, pools: &[Pool], shown: Pool) -> AnyView {
    let tab = |&pool: &Pool| Tab {
        href: route.link(&route::params().with(link::POOL, pool)),
        label: language::label(&pool),
        is_current: pool == shown,
    };
    (pools != [Pool::All] && !pools.is_empty())
        .then(|| {
            view! { <Tabs label=t!("pools") tabs=pools.iter().map(tab).collect() /> }.into_any()
        })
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
    let value = Binding::param(link::MONTH);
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

fn links(source: Source, summary: Summary) -> AnyView {
    let plain = route::source_params(source);
    let viewing = route::viewing(source);
    let same_rules = viewing.only(&[link::SOURCE.name, link::RULES.name]);
    let same_list = viewing.only(&[link::SOURCE.name, link::RULES.name, link::POOL.name]);
    let is_club = matches!(source, Source::Club(_));
    let is_own = source != Source::Feed;
    let link =
        |route: Route, fields, label| styled_link("onward screen", route.link(fields), label);
    view! {
        {is_club.then(|| link(Route::RESULTS, &plain, t!("results-title")))}
        {(is_own && summary.events > 0)
            .then(|| link(Route::EVENTS, &same_rules, t!("events-title")))}
        {link(Route::GUIDE, &plain, t!("ranking-how"))}
        {is_own.then(|| link(Route::COMPARE, &plain, t!("suit-title")))}
        {link(Route::SEASON, &same_list, t!("season-title"))}
    }
    .into_any()
}
