//! "What if I play…": real opponents, on top of the games already played this period.

use super::buttons::{RemoveButton, ScoreButtons};
use super::{change, outlook, undo};
use crate::calculator::fields;
use crate::calculator::rows::{self, GameRow, TypedResult};
use crate::query::what_if::{MOST_GAMES, WhatIf};
use crate::web::app::pages::player::{self, history};
use crate::web::app::pages::ranking;
use crate::web::app::prelude::*;

/// As in the other calculators, with a player's id for the opponent.
fn read() -> Vec<GameRow> {
    rows::read(&route::param(fields::GAMES))
        .into_iter()
        .take(MOST_GAMES)
        .collect()
}

fn edit(change: impl FnOnce(&mut Vec<GameRow>)) {
    let mut all = untrack(read);
    change(&mut all);
    route::edit(|params| params.set(fields::GAMES, rows::write(&all)));
}

#[component]
pub fn Page(source: Source) -> impl IntoView {
    let games = Memo::new(|_| {
        read()
            .iter()
            .filter_map(|row| Some((row.opponent.parse().ok()?, row.entry.played())))
            .collect::<Vec<_>>()
    });
    let fetched = client::fetch(move || {
        let asked = player::asked(source);
        GetWhatIf {
            of: GetPlayer {
                view: View {
                    month: None,
                    day: None,
                    ..asked.view
                },
                ..asked
            },
            games: games.get(),
        }
    });
    let latest = Memo::new(move |_| fetched.answer());
    // An answer to other games than those on show is not shown.
    let answer = Memo::new(move |_| latest.get().filter(|answer| answer.asked == games.get()));
    let opponents = Memo::new(move |_| {
        latest
            .get()
            .map(|answer| answer.opponents)
            .unwrap_or_default()
    });
    let count = Memo::new(|_| read().len());
    let top = move |answer: WhatIf| {
        let name = answer.player.name;
        let rating = answer.now.map_or(t!("unrated"), |now| now.to_string());
        view! {
            {back_link(route::player_link(source, answer.player.id), name.clone())}
            <PageHeader
                title=t!("what-if-open")
                subtitle=t!("what-if-lead", name = name, rating = rating)
            />
            {ranking::pool_tabs(Route::WHAT_IF, &answer.pools, answer.pool)}
        }
    };
    let headline = |answer: WhatIf| match answer.asked[..] {
        [] => view! { <p class="waiting">{t!("what-if-choose")}</p> }.into_any(),
        [(_, None)] => outlook::at_stake(&answer).into_any(),
        _ => change::new_rating(answer.then.rating, answer.change.into()),
    };
    let played = move || {
        latest.get().and_then(|answer| answer.played).map(|entry| {
            view! {
                <Heading text=t!("what-if-played") />
                <div class="history">
                    <history::HistoryItem source entry open=true />
                </div>
            }
        })
    };
    let has_open_games = Memo::new(move |_| games.get().iter().any(|(_, score)| score.is_none()));
    let scored = Signal::derive(move || {
        games
            .get()
            .iter()
            .filter_map(|(_, score)| Some((*score)?.points()))
            .sum::<Points>()
    });
    let remainder = move || {
        let remainder = answer.get()?.remainder;
        (remainder != 0).then(|| {
            view! {
                <p class="working" data-testid="remainder">
                    <span>{t!("what-if-remainder")}</span>
                    {crate::web::app::components::change(remainder)}
                </p>
            }
        })
    };
    let add = || edit(|all| all.push(GameRow::default()));
    let add = move || button(Look::Plain, t!("calc-add-game"), add);
    let ranges = move || {
        let answer = answer.get()?;
        let has_results = answer.games.iter().any(Option::is_some);
        has_results.then(|| view! { <Facts facts=change::ranges(answer.ranges) /> })
    };
    let outlook = Signal::derive(move || answer.get().map(|answer| answer.outlook));
    let answer_view = live(move || answer.get().map(headline));
    let working_view = view! {
        {live(ranges)}
        {live(move || has_open_games.get().then(|| outlook::section(outlook, scored)))}
    }
    .into_any();
    view! {
        {loaded(fetched, top)}
        <super::CalculatorLayout answer=answer_view working=working_view>
            <ol class="rows">
                <Keyed
                    each=move || 0..count.get()
                    key=|at| *at
                    children=move |at| game(at, opponents, answer)
                />
            </ol>
            <undo::UndoOffer />
            {live(remainder)}
            {live(move || (count.get() < MOST_GAMES).then(add))}
        </super::CalculatorLayout>
        <Card>{live(played)} <super::ShareAndClear route=Route::WHAT_IF /></Card>
        <Card title=t!("calc-others")>{super::calculator_tabs(Route::WHAT_IF)}</Card>
    }
}

fn game(at: usize, opponents: Memo<Vec<Named>>, answer: Memo<Option<WhatIf>>) -> AnyView {
    let row = Memo::new(move |_| read().into_iter().nth(at).unwrap_or_default());
    let opponent = Binding::new(
        move || row.get().opponent,
        move |id| edit(|all| all[at].opponent = id),
    );
    let list = move || {
        let players = opponents.get().into_iter();
        let players = players.map(|player| (player.id.to_string(), player.name));
        let options = with_blank(t!("choose"), players);
        view! { <Select label=t!("calc-opponent", number = at + 1) value=opponent options /> }
    };
    let working = move || {
        let answer = answer.get().filter(|_| !row.get().opponent.is_empty())?;
        let game = read()
            .iter()
            .take(at)
            .filter(|row| !row.opponent.is_empty())
            .count();
        let in_event = answer.events.get(game)?.as_ref().map(language::text);
        let figures = match answer.games.get(game)? {
            Some(Ok(working)) => view! {
                <span>{history::working(*working)}</span>
                {working.change.map(whole_change)}
            }
            .into_any(),
            Some(Err(why)) => language::label(why).into_any(),
            None if answer.asked.len() == 1 => ().into_any(),
            None => {
                let open_before = answer.games[..game].iter().filter(|game| game.is_none());
                outlook::three_ways(answer.outlook.each[open_before.count()])
            }
        };
        Some(view! {
            {in_event.map(hint)}
            <div class="working">{figures}</div>
        })
    };
    let remove = move || {
        let mut all = untrack(read);
        all.remove(at);
        undo::edit(msg!("calc-removed-game", number = at + 1), |params| {
            params.set(fields::GAMES, rows::write(&all))
        });
    };
    let choose = Callback::new(move |score: Option<_>| {
        edit(|all| all[at].entry = score.map_or(TypedResult::Open, TypedResult::Played))
    });
    view! {
        <li>
            <div class="row">
                {live(list)}
                <ScoreButtons
                    label=t!("calc-result", number = at + 1)
                    chosen=Signal::derive(move || row.get().entry.played())
                    choose
                /> <RemoveButton label=t!("calc-remove", number = at + 1) remove=remove />
            </div>
            {live(working)}
        </li>
    }
    .into_any()
}
