//! The ranking of a club, the demo or an open file.

mod left_out;
pub mod list;

use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::source;
use crate::chess::{Month, Pool};
use crate::club::{Group, Preset};
use crate::format::feed;
use crate::query::Source;
use crate::query::ranking::{GetSummary, Summary};
use crate::web::app::components::*;
use crate::web::app::route::{self, Route};
use crate::web::app::{client, language, site};

/// A list of months longer than this is no use to anyone; earlier ones can still be put in the
/// link.
const MOST_MONTHS: i32 = 1200;

#[component]
pub fn Page(source: Source) -> impl IntoView {
    let view = Memo::new(move |_| route::view(source));
    let fetched = client::fetch(move || GetSummary { view: view.get() });
    let listing = list::fetch(source);
    let summary = Memo::new(move |_| fetched.get().and_then(Result::ok));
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
    let view = Memo::new(move |_| route::view(source));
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
    view! {
        {part(heading)}
        <super::OrganiserTools
            source
            needs_clock=Signal::derive(move || {
                summary.get().is_some_and(|summary| summary.without_clock > 0)
            })
        />
        {live(move || {
            view.get()
                .rules
                .filter(|_| source != Source::File)
                .map(|_| view! { <Notice tone=Tone::Warning text=t!("ranking-other-rules") /> })
        })}
        {part(pools)}
        <div class="filters">
            {Field::new(t!("search"), Input::Search, Binding::param("search")).view()}
            {live(move || {
                span.get()
                    .map(|(own, months)| {
                        view! {
                            <RulesChoice own />
                            <MonthChoice label=t!("ranking-as-of") unset=latest(source) months />
                        }
                    })
            })} {live(move || view! { <GroupChoice groups=groups.get() /> })}
        </div>
        {part(caption)}
        {list::list(
            source,
            listing,
            Signal::derive(move || summary.get().as_ref().map(shown_pool)),
            Signal::derive(move || summary.get().is_some_and(|summary| summary.counted > 0)),
        )}
        {later(move || {
            (
                part(notes),
                (source != Source::Feed).then(|| view! { <left_out::Section source /> }.into_any()),
                view! { <super::Downloads source player=None /> }.into_any(),
            )
                .into_any()
        })}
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

fn heading(source: Source, summary: Summary) -> AnyView {
    let origin = match source {
        Source::File => t!("source-file"),
        Source::Demo => t!("source-demo"),
        Source::Club(_) => t!("source-club"),
        Source::Feed => site::feed()
            .filter(|feed| !feed.origin.is_empty())
            .map_or(t!("source-feed"), |feed| {
                t!("source-feed-from", host = &feed.origin)
            }),
    };
    view! {
        <p class="eyebrow">{origin}</p>
        <div translate="no">
            <Title text=if summary.name.is_empty() { t!("nav-ranking") } else { summary.name } />
        </div>
        <p class="lead">{t!("ranking-calculated", day = summary.as_of, count = summary.counted)}</p>
        {matches!(source, Source::Club(_))
            .then(|| {
                view! {
                    <p class="hint">
                        <Link
                            href=Route::Results.link(&route::source_params(source))
                            label=t!("results-title")
                        />
                    </p>
                }
            })}
        {source::me()
            .filter(|_| source == Source::Feed)
            .map(|me| {
                view! {
                    <p class="notice" translate="no">
                        <Link
                            href=route::player_link(source, me.id)
                            label=t!("me-link", name = me.name)
                        />
                    </p>
                }
            })}
        {(summary.events > 0 && source != Source::Feed)
            .then(|| {
                view! {
                    <p class="hint screen">
                        <Link
                            href=Route::Events
                                .link(&route::viewing(source).only(&["source", "rules"]))
                            label=t!("events-count", count = summary.events)
                        />
                    </p>
                }
            })}
        {(summary.without_clock > 0 && source != Source::Feed)
            .then(|| {
                view! {
                    <Notice
                        tone=Tone::Warning
                        text=t!("notice-no-clock", count = summary.without_clock)
                    />
                }
            })}
    }
    .into_any()
}

pub fn pool_tabs(route: Route, pools: &[Pool], shown: Pool) -> AnyView {
    let tab = |&pool: &Pool| Tab {
        href: route.link(&route::params().with("pool", pool.code())),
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
    pool_tabs(Route::Ranking, &summary.pools, shown_pool(&summary))
}

pub fn change_period(period: (Month, Month)) -> String {
    language::text(&feed::change_period_in_words(period, |month| {
        msg!("as-typed", text = month)
    }))
}

/// What the list is of, which must also stand on paper.
fn caption(_: Source, summary: Summary) -> AnyView {
    let period = summary
        .change_periods
        .iter()
        .find(|(pool, _)| *pool == shown_pool(&summary));
    view! {
        {route::group().map(|group| view! { <h2 class="paper">{language::label(&group)}</h2> })}
        {period.map(|&(_, period)| view! { <Hint text=change_period(period) /> })}
    }
    .into_any()
}

/// Nothing, for a club that has no groups.
#[component]
pub fn GroupChoice(groups: Vec<Group>) -> impl IntoView {
    let each = groups
        .iter()
        .map(|group| (group.to_string(), language::label(group)));
    let options = [(String::new(), t!("group-everyone"))]
        .into_iter()
        .chain(each)
        .collect();
    (!groups.is_empty())
        .then(|| view! { <Select label=t!("group") value=Binding::param("group") options /> })
}

fn shown_pool(summary: &Summary) -> Pool {
    route::pool()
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
            Some(route::param("rules"))
                .filter(|code| code != own.code())
                .unwrap_or_default()
        },
        |code| route::edit(|params| params.set("rules", code)),
    );
    view! { <Select label=t!("rules") value options=Preset::iter().map(option).collect() /> }
}

/// `unset` is the label of choosing none.
#[component]
pub fn MonthChoice(label: String, unset: String, months: Option<(Month, Month)>) -> impl IntoView {
    let value = Binding::param("month");
    let past = move || {
        let span = |(first, last): (Month, Month)| {
            (0..=last.since(first).min(MOST_MONTHS)).map(move |back| last.plus(-back))
        };
        options(
            value,
            months
                .into_iter()
                .flat_map(span)
                .map(|month| (month.to_string(), language::month(month)))
                .collect(),
        )
    };
    // Ten years of months take as long to draw as the list itself.
    let past = if untrack(|| value.get()).is_empty() {
        later(past)
    } else {
        past()
    };
    choice_of(
        label,
        value,
        (options(value, vec![(String::new(), unset)]), past).into_any(),
    )
}

fn notes(source: Source, summary: Summary) -> AnyView {
    let notices: Vec<_> = summary
        .notices
        .iter()
        .map(|message| view! { <Notice tone=Tone::Info text=language::text(message) /> }.into_any())
        .collect();
    let rules = Route::Guide.link(&route::source_params(source));
    view! {
        <Hint text=t!("not-official") />
        <p class="hint">
            <a href=rules>{t!("ranking-how")}</a>
        </p>
        {(source != Source::Feed)
            .then(|| {
                view! {
                    <p class="hint">
                        <Link
                            href=Route::Compare.link(&route::source_params(source))
                            label=t!("suit-title")
                        />
                    </p>
                    <p class="hint screen">
                        <Link
                            href=Route::Season
                                .link(&route::viewing(source).only(&["source", "rules", "pool"]))
                            label=t!("season-title")
                        />
                    </p>
                }
            })}
        {notices}
    }
    .into_any()
}
