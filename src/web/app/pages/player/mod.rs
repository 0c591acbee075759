//! A player's page.

mod chart;
pub mod history;
mod next_game;
mod records;
mod restated;

use super::answers::Answers;
use super::ranking::{self, list};
use super::view_notice::ViewNotice;
use crate::query::player::Profile;
use crate::query::ranking::RankingRow;
use crate::web::app::prefs::Key;
use crate::web::app::prelude::*;
use crate::web::app::site;

/// The player that the link names.
pub fn asked(source: Source) -> GetPlayer {
    GetPlayer {
        view: route::view(source),
        player: route::value(link::ID).unwrap_or(Id::ROOT),
        pool: route::value(link::POOL),
    }
}

#[component]
pub fn Page(source: Source) -> impl IntoView {
    let profile = client::fetch(move || asked(source));
    let player = Memo::new(|_| route::param(link::ID));
    Effect::watch(
        move || player.get(),
        |_, _, _| window().scroll_to_with_x_and_y(0.0, 0.0),
        false,
    );
    let known = move || profile.get().and_then(Result::ok);
    let found = move || known().filter(|profile| profile.row.is_some());
    let with_history = Memo::new(move |_| found().map(|profile| profile.player.id));
    let is_listed = Memo::new(move |_| known().is_some_and(|profile| !profile.is_unlisted));
    let next = Memo::new(move |_| {
        let profile = known().filter(|profile| !profile.is_unlisted)?;
        Some((profile.player.id, profile.next_game?))
    });
    let back = move || view! { <Link href=Route::RANKING.link(&route::viewing(source)) label=t!("back-to-ranking") /> };
    let explanations = move |player: Id| {
        view! {
            {history::section(source)}
            <Heading text=t!("answers-title") />
            <Answers source player=Some(player) />
        }
    };
    view! {
        <p class="back">{live(back)}</p>
        {loaded(profile, heading)}
        <ViewNotice source route=Route::PLAYER />
        <div class="columns">
            <div>
                {live(move || {
                    next.get()
                        .map(|(player, game)| untrack(|| next_game::card(source, player, game)))
                })} {live(move || known().map(rating))}
                {live(move || {
                    found()
                        .map(|profile| records::game_list(
                            source,
                            profile.player.id,
                            t!("front-results"),
                            profile.latest,
                        ))
                })}
                {live(move || {
                    known()
                        .filter(|profile| !profile.is_unlisted)
                        .map(|profile| actions(source, profile))
                })}
            </div>
            <div>
                {live(move || {
                    found()
                        .map(|profile| (
                            chart::chart(&profile.chart),
                            figures(&profile),
                            records::records(source, profile),
                        ))
                })}
            </div>
        </div>
        <div class="reading-width">
            {live(move || with_history.get().map(|player| untrack(|| explanations(player))))}
            {live(move || is_listed.get().then(|| view! { <restated::Section source /> }))}
            {live(move || {
                with_history
                    .get()
                    .map(|player| view! { <super::DownloadLink source player=Some(player) /> })
            })}
        </div>
    }
}

fn heading(profile: Profile) -> AnyView {
    view! {
        <p class="eyebrow paper" translate="no">
            {profile.club}
        </p>
        <div translate="no">
            <Title text=profile.player.name />
        </div>
        {profile.differs.then(|| view! { <Notice tone=Tone::Warning text=t!("feed-differs") /> })}
        {ranking::pool_tabs(Route::PLAYER, &profile.pools, profile.pool)}
    }
    .into_any()
}

fn rating(profile: Profile) -> AnyView {
    let Some(row) = profile.row.filter(|_| !profile.is_unlisted) else {
        let why = if profile.is_unlisted {
            t!("player-unlisted")
        } else {
            t!("player-no-games")
        };
        return view! { <Notice tone=Tone::Info text=why /> }.into_any();
    };
    let RankingRow {
        rating,
        last_change,
        rank,
        category,
        marks,
        ..
    } = row;
    let period = last_change
        .and(profile.change_period)
        .map(ranking::change_period);
    view! {
        <section class="answer">
            {rank.map(|rank| view! { <p class="label">{t!("player-place", rank = rank)}</p> })}
            <p class="figure">
                <strong data-testid="rating" translate="no">
                    {rating.map_or(t!("unrated"), |rating| rating.to_string())}
                </strong>
                {last_change.map(change)}
                <small>
                    {category.map(|category| language::label(&category))} " "
                    <list::PlayerMarks marks />
                </small>
            </p> {profile.gap.map(|gap| view! { <p data-testid="gap">{language::text(&gap)}</p> })}
            {period.map(|text| view! { <Hint text /> })}
        </section>
    }
    .into_any()
}

fn figures(profile: &Profile) -> AnyView {
    let figures = [
        profile.row.as_ref().map(|row| {
            (
                t!("calc-score"),
                t!(
                    "points-of",
                    points = language::points(profile.points),
                    games = row.games
                ),
            )
        }),
        profile.peak.map(|peak| {
            (
                t!("player-peak", month = peak.day.month()),
                peak.rating.to_string(),
            )
        }),
    ];
    let rules = t!(
        "labelled",
        label = t!("rules"),
        text = language::label(&profile.rules)
    );
    let details: Vec<String> = profile
        .numbers
        .iter()
        .map(language::text)
        .chain([rules])
        .collect();
    view! {
        {profile
            .range
            .map(|range| view! { <p>{t!("player-range", low = range.low, high = range.high)}</p> })}
        <Facts facts=figures.into_iter().flatten() />
        <Hint text=details.join(" · ") />
    }
    .into_any()
}

fn actions(source: Source, profile: Profile) -> AnyView {
    let id = profile.player.id;
    let what_if = route::viewing(source)
        .only(&[link::SOURCE.name, link::RULES.name])
        .with(link::ID, id)
        .with(link::POOL, profile.pool);
    let edit = matches!(source, Source::Club(_)).then(|| {
        view! {
            <ButtonLink
                look=Look::Quiet
                href=Route::MEMBER.link(&route::source_params(source).with(link::ID, id))
                label=t!("member-edit")
            />
        }
    });
    let words = format!("{} · {}", profile.player.name, profile.club);
    view! {
        <div class="actions">
            <ButtonLink
                look=Look::Plain
                href=Route::WHAT_IF.link(&what_if)
                label=t!("what-if-open")
            />
            <ShareButton source look=Look::Plain words />
            {edit}
        </div>
        {this_is_me(source, id)}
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
