//! "Why did my number move?": each line of a history, with its games.

use crate::query::player::{HistoryEntry, PlayedGame};
use crate::rating::GameWorking;
use crate::web::app::pages::games::ScoreMark;
use crate::web::app::prelude::*;

pub fn section(source: Source) -> AnyView {
    let page = page_of_link();
    let history = client::fetch(move || GetHistory {
        of: super::asked(source),
        page: page.get(),
    });
    let show = move |history: Page<HistoryEntry>| {
        let item = |(at, entry)| view! { <HistoryItem source entry open=at == 0 /> };
        let entries = each(history.rows.into_iter().enumerate(), item);
        view! {
            <div class="history" data-testid="history">
                {entries}
            </div>
            <Pager place=history.place page />
        }
    };
    view! {
        <Heading text=t!("player-why") />
        {loaded(history, show)}
    }
    .into_any()
}

#[component]
pub fn HistoryItem(source: Source, entry: HistoryEntry, open: bool) -> impl IntoView {
    let moved = entry.before.zip(entry.after).map(|(before, after)| {
        view! {
            <small>
                {before.0} " " {(after == before).then_some("+")}{change(after - before)} " = "
            </small>
        }
    });
    let line = view! {
        <span class="when">
            {language::month(entry.month)} <small>{language::text(&entry.title)}</small>
        </span>
        <span class="sum" translate="no">
            {moved}
            <b>{language::or_dash(entry.after)}</b>
        </span>
    };
    if entry.games.is_empty() && entry.why.is_empty() {
        return view! { <div class="line">{line}</div> }.into_any();
    }
    view! {
        <details open=open>
            <summary class="line">{line}</summary>
            <div class="folded">
                <ul class="items">{each(entry.games, |played| game(source, played))}</ul>
                <div class="hint">{bullets(&entry.why)}</div>
            </div>
        </details>
    }
    .into_any()
}

/// The gap, the limit if it applied, and the expected score.
pub fn working(working: GameWorking) -> String {
    match (working.rating.zip(working.opponent), working.expected) {
        (Some((own, other)), Some(expected)) => {
            let gap = language::signed(own - other);
            match working.limited {
                true => t!("working-limited", gap = gap, expected = expected),
                false => t!("working", gap = gap, expected = expected),
            }
        }
        _ if working.opponent.is_none() => t!("calc-unrated"),
        _ => t!("working-toward-first"),
    }
}

fn game(source: Source, game: PlayedGame) -> impl IntoView {
    let color = game
        .color
        .map(|color| format!(" · {}", language::label(&color)))
        .unwrap_or_default();
    view! {
        <li class="game">
            <ScoreMark score=game.score />
            <div>
                {player_link(route::player_link(source, game.opponent.id), game.opponent.name)}
                {game.working.opponent.map(|rating| format!(" ({rating})"))}
                <small>{language::day(game.day)} {color} " · " {working(game.working)}</small>
            </div>
            {game.working.change.map(whole_change)}
        </li>
    }
}
