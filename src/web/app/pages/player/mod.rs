//! A player's page.

pub mod history;
mod restated;

use leptos::prelude::*;

use super::ranking::{self, list};
use crate::chess::{Color, Day, Score};
use crate::club::Id;
use crate::query::Source;
use crate::query::player::{ChartPoint, GetPlayer, HeadToHead, MonthRating, Profile, ScoreRecord};
use crate::web::app::components::*;
use crate::web::app::prefs::Key;
use crate::web::app::route::{self, Route};
use crate::web::app::{client, language, site};

/// The player that the link names.
pub fn asked(source: Source) -> GetPlayer {
    GetPlayer {
        view: route::view(source),
        player: route::param("id").parse().unwrap_or(Id::ROOT),
        pool: route::pool(),
    }
}

#[component]
pub fn Page(source: Source) -> impl IntoView {
    let profile = client::fetch(move || asked(source));
    let player = Memo::new(|_| route::param("id"));
    Effect::watch(
        move || player.get(),
        |_, _, _| window().scroll_to_with_x_and_y(0.0, 0.0),
        false,
    );
    let found = move || {
        profile
            .get()
            .and_then(Result::ok)
            .filter(|profile| profile.row.is_some())
    };
    let has_history = Memo::new(move |_| found().is_some());
    let is_listed = Memo::new(move |_| {
        profile
            .get()
            .and_then(Result::ok)
            .is_some_and(|profile| !profile.is_unlisted)
    });
    view! {
        <p class="back">
            {live(move || {
                view! {
                    <Link
                        href=Route::Ranking.link(&route::viewing(source))
                        label=t!("back-to-ranking")
                    />
                }
                    .into_any()
            })}
        </p>
        {loaded(profile, move |profile| summary(source, profile))}
        {live(move || has_history.get().then(|| history::section(source)))}
        {live(move || is_listed.get().then(|| view! { <restated::Section source /> }))}
        {live(move || found().map(|profile| records(source, profile)))}
    }
}

fn summary(source: Source, profile: Profile) -> AnyView {
    let top = view! {
        <div translate="no">
            <Title text=profile.player.name.clone() />
        </div>
        <p class="lead">
            <span translate="no">{profile.club}</span>
            " · "
            {language::label(&profile.rules)}
        </p>
        {(!profile.numbers.is_empty())
            .then(|| view! { <Hint text=language::joined(&profile.numbers) /> })}
        {profile.differs.then(|| view! { <Notice tone=Tone::Warning text=t!("feed-differs") /> })}
        {this_is_me(source, profile.player.id)}
        {ranking::pool_tabs(Route::Player, &profile.pools, profile.pool)}
    };
    let what_if = Route::WhatIf.link(
        &route::viewing(source)
            .only(&["source", "rules"])
            .with("id", profile.player.id)
            .with("pool", profile.pool.code()),
    );
    let edit = matches!(source, Source::Club(_)).then(|| {
        view! {
            <ButtonLink
                look=Look::Quiet
                href=Route::Member.link(&route::source_params(source).with("id", profile.player.id))
                label=t!("member-edit")
            />
        }
        .into_any()
    });
    let what_if = view! {
        <div class="actions">
            <ButtonLink look=Look::Plain href=what_if label=t!("what-if-open") />
            {edit}
        </div>
    };
    if profile.is_unlisted {
        return view! {
            {top}
            <Notice tone=Tone::Info text=t!("player-unlisted") />
        }
        .into_any();
    }
    let Some(row) = profile.row else {
        return view! {
            {top}
            <Notice tone=Tone::Info text=t!("player-no-games") />
            {what_if}
        }
        .into_any();
    };
    let figures = [
        row.rank.map(|rank| (t!("player-rank"), rank.to_string())),
        Some((t!("games"), language::number(row.games))),
        Some((t!("points"), language::points(profile.points))),
        profile.peak.map(|peak| {
            (
                t!("player-peak", month = peak.day.month()),
                peak.rating.to_string(),
            )
        }),
    ];
    view! {
        {top}
        <section class="answer">
            <p class="figure">
                <strong data-testid="rating" translate="no">
                    {row.rating.map_or(t!("unrated"), |rating| rating.to_string())}
                </strong>
                {row.last_change.map(change)}
            </p>
            {row
                .last_change
                .and(profile.change_period)
                .map(|period| view! { <Hint text=super::ranking::change_period(period) /> })}
            <p>
                {row.category.map(|category| language::label(&category))} " "
                <list::PlayerMarks marks=row.marks />
            </p>
            {profile
                .range
                .map(|range| {
                    view! { <p>{t!("player-range", low = range.low, high = range.high)}</p> }
                })}
        </section>
        <Facts facts=figures.into_iter().flatten() />
        {chart(&profile.chart)}
        {what_if}
    }
    .into_any()
}

fn this_is_me(source: Source, player: Id) -> Option<AnyView> {
    let key = Key::Me(
        site::feed()
            .filter(|_| source == Source::Feed)?
            .feed_summary
            .club
            .id,
    );
    let is_me = move || {
        if key.get() == Some(player.to_string()) {
            "1".into()
        } else {
            String::new()
        }
    };
    Some(
        view! {
            <Checkbox
                label=t!("this-is-me")
                value=Binding::new(
                    is_me,
                    move |ticked| {
                        key.set(&if ticked.is_empty() { ticked } else { player.to_string() });
                        route::edit(|_| ());
                    },
                )
            />
        }
        .into_any(),
    )
}

fn chart(points: &[ChartPoint]) -> AnyView {
    let [first, .., last] = points else {
        return ().into_any();
    };
    let x = |day: Day| day.days_since(first.day);
    let middle = first.day.plus_days(x(last.day) / 2).month();
    let label = |day: Day| {
        (
            x(day),
            if first.day.month() == last.day.month() {
                language::day(day)
            } else {
                language::short_month(day.month())
            },
        )
    };
    let middle =
        (last.day.month().since(first.day.month()) >= 6).then(|| middle.first_day().plus_days(14));
    let chart = Chart {
        description: t!("chart-rating", from = first.rating, to = last.rating),
        plots: points
            .iter()
            .map(|point| Plot {
                x: x(point.day),
                rating: point.rating.0,
                band: point.range.map(|range| (range.low.0, range.high.0)),
            })
            .collect(),
        x_labels: [first.day]
            .into_iter()
            .chain(middle)
            .chain((last.day > first.day).then_some(last.day))
            .map(label)
            .collect(),
    };
    view! {
        {chart.view()}
        {last.range.map(|_| view! { <Hint text=t!("chart-band") /> })}
    }
    .into_any()
}

fn records(source: Source, profile: Profile) -> AnyView {
    let columns = |first: String| {
        [TableColumn::text(first)]
            .into_iter()
            .chain(Score::BEST_FIRST.map(|score| TableColumn::number(language::label(&score))))
            .collect()
    };
    let line = |label: AnyView, record: ScoreRecord| {
        row([row_header(label)]
            .into_iter()
            .chain(Score::BEST_FIRST.map(|score| number_cell(record.of(score))))
            .collect::<Vec<_>>())
    };
    let colors =
        Color::BOTH.map(|color| line(language::label(&color).into_any(), profile.by_color[color]));
    let rivals = profile.head_to_head.into_iter().map(
        |HeadToHead {
             opponent: rival,
             record,
         }| {
            line(
                view! {
                    <a href=route::player_link(source, rival.id)>
                        <PlayerName text=rival.name />
                    </a>
                }
                .into_any(),
                record,
            )
        },
    );
    let rivals: Vec<_> = rivals.collect();
    let months: Vec<_> = profile
        .months
        .iter()
        .map(|&MonthRating { month, rating }| {
            row([
                row_header(language::month(month)),
                number_cell(language::or_dash(rating)),
            ])
        })
        .collect();
    let month_columns = vec![
        TableColumn::text(t!("month")),
        TableColumn::number(t!("rating")),
    ];
    view! {
        {(!months.is_empty())
            .then(|| {
                view! {
                    <Details summary=t!("player-months")>
                        <Table label=t!("player-months") columns=month_columns rows=months />
                    </Details>
                }
            })}
        <Heading text=t!("player-record") />
        <Table label=t!("player-record") columns=columns(t!("color")) rows=colors.into() />
        <Details summary=t!("player-head-to-head")>
            <Table label=t!("player-head-to-head") columns=columns(t!("opponent")) rows=rivals />
        </Details>
        <super::Downloads source player=Some(profile.player.id) />
    }
    .into_any()
}
