//! Each round's boards: to read, to enter results on, and to print with or without them.

use leptos::prelude::*;

use super::pairing;
use super::state::EventPage;
use crate::chess::{Outcome, Score};
use crate::command::events::Ruling;
use crate::query::event::{BoardView, ByeView, EventFile};
use crate::tournament::System;
use crate::web::app::components::*;
use crate::web::app::language;
use crate::web::app::organiser::navigation::href_of;
use crate::web::app::organiser::results;
use crate::web::app::route::{self, Route};

const ALL: &str = "all";

fn title(round: u16) -> String {
    if round == 0 {
        t!("games")
    } else {
        format!("{} {round}", t!("round"))
    }
}

pub fn section(event_page: EventPage) -> AnyView {
    // It opens on the first round with a game to play, and stays there when that game is entered.
    let usual = event_page.file.with_untracked(|file| {
        let file = file.as_ref().filter(|file| file.system != System::Match)?;
        Some(
            file.boards
                .iter()
                .find(|board| board.outcome == Outcome::Unfinished)
                .map_or(
                    file.last_round.max(file.boards.is_empty().into()),
                    |board| board.round,
                ),
        )
    });
    let chosen = Binding::param_or("round", move || {
        usual.map_or(ALL.into(), |round| round.to_string())
    });
    let can_pair = Memo::new(move |_| {
        event_page.takes_results()
            && event_page
                .file
                .with(|file| file.as_ref().is_some_and(|file| file.is_paired_by_hand))
    });
    let rounds = Memo::new(move |_| {
        let (first, last) = event_page.file.with(|file| {
            file.as_ref().map_or((1, 0), |file| {
                (
                    file.boards.first().map_or(1, |board| board.round.min(1)),
                    file.last_round,
                )
            })
        });
        first..=last.saturating_add(can_pair.get().into())
    });
    let options = move || {
        rounds
            .get()
            .map(|round| (round.to_string(), title(round)))
            .chain([(ALL.into(), t!("games-all"))])
            .collect()
    };
    let single = Memo::new(move |_| chosen.get().parse::<u16>().ok());
    let shown = move || {
        rounds
            .get()
            .filter(|&round| single.get().is_none_or(|single| single == round))
            .collect::<Vec<_>>()
    };
    view! {
        <div class="screen">
            {live(move || {
                view! { <Select label=t!("round") value=chosen options=options() /> }.into_any()
            })}
        </div>
        {event_page.date_field()}
        <div class:blank=|| !route::param("blank").is_empty()>
            <For each=shown key=|round| *round children=move |number| round(event_page, number) />
        </div>
        <div class="screen">
            {live(move || {
                single
                    .get()
                    .filter(|&round| round > 0 && can_pair.get())
                    .map(|round| untrack(|| {
                        view! { <pairing::Section event_page round /> }.into_any()
                    }))
            })} <Checkbox label=t!("print-blank") value=Binding::param("blank") />
        </div>
    }
    .into_any()
}

fn round(event_page: EventPage, round: u16) -> AnyView {
    let of_round = move |file: &EventFile| {
        file.boards
            .iter()
            .copied()
            .filter(|board| board.round == round)
            .collect::<Vec<_>>()
    };
    let boards = Memo::new(move |_| {
        event_page
            .file
            .with(|file| file.as_ref().map(of_round).unwrap_or_default())
    });
    // Keyed, so that the button just pressed keeps the focus.
    let keys = move || {
        boards
            .get()
            .into_iter()
            .enumerate()
            .map(|(at, board)| (at, board.id, board.players))
            .collect::<Vec<_>>()
    };
    let others = event_page.draw(move |file| {
        let byes = file.byes.iter().filter(|bye| bye.round == round).map(
            |&ByeView { id, seat, kind, .. }| {
                let remove = (event_page.takes_results() && file.is_paired_by_hand).then(|| {
                    view! {
                        <Button
                            look=Look::Quiet
                            label=t!("bye-remove")
                            on_press=move || event_page.rule(Ruling::Unpair(id))
                        />
                    }
                    .into_any()
                });
                view! {
                    <p class="hint">
                        {language::label(&kind)} ": "
                        <PlayerName text=file.field[seat].player.name.clone() /> " " {remove}
                    </p>
                }
            },
        );
        let is_free = |&seat: &usize| {
            !file.is_paired_by_hand
                && boards.with(|boards| {
                    boards
                        .iter()
                        .all(|board| board.players.color_of(seat).is_none())
                })
        };
        let free = (0..file.field.len()).filter(is_free).map(|seat| {
            view! { <Hint text=t!("round-free", name = &file.field[seat].player.name) /> }
                .into_any()
        });
        (byes.collect::<Vec<_>>(), free.collect::<Vec<_>>()).into_any()
    });
    view! {
        <section class="round">
            <Heading text=title(round) />
            <p class="paper hint sides">
                <span>{t!("white")}</span>
                <span>{t!("black")}</span>
            </p>
            <ol class="boards">
                <For
                    each=keys
                    key=|key| *key
                    children=move |(at, ..)| board(
                        event_page,
                        Memo::new(move |_| boards.with(|boards| boards.get(at).copied())),
                    )
                />
            </ol>
            {others}
        </section>
    }
    .into_any()
}

fn board(event_page: EventPage, board: Memo<Option<BoardView>>) -> AnyView {
    let Some(BoardView { id, players, .. }) = board.get_untracked() else {
        return ().into_any();
    };
    let seats = event_page.file.with_untracked(|file| {
        players.map(|seat| file.as_ref().and_then(|file| file.field.get(seat).cloned()))
    });
    let Some(seats) = seats.transpose() else {
        return ().into_any();
    };
    let label = t!(
        "versus",
        one = &seats.white.player.name,
        other = &seats.black.player.name
    );
    let [white, black] = seats.both().map(|seat| {
        view! {
            <span>
                <PlayerName text=seat.player.name />
                " "
                <small>{seat.rating.map(|rating| rating.0)}</small>
            </span>
        }
    });
    let outcome = move || {
        board
            .get()
            .map_or(Outcome::Unfinished, |board| board.outcome)
    };
    let is_match = event_page.file.with_untracked(|file| {
        file.as_ref()
            .is_some_and(|file| file.system == System::Match)
    });
    let when = move || {
        let board = board.get()?;
        let text = board
            .played
            .map(language::day)
            .into_iter()
            .chain(board.clock.filter(|_| is_match).map(String::from))
            .collect::<Vec<_>>()
            .join(" · ");
        let club = event_page.club().filter(|_| board.played.is_some());
        (!text.is_empty()).then(|| {
            club.map_or(text.clone().into_any(), |club| {
                view! { <Link href=href_of(Route::Game, club, id) label=text /> }.into_any()
            })
        })
    };
    let editable = Memo::new(move |_| event_page.takes_results());
    let controls = move || {
        let quick = Score::BEST_FIRST.map(Outcome::Played).map(|own| {
            view! {
                <button
                    type="button"
                    aria-pressed=move || (outcome() == own).to_string()
                    on:click=move |_| event_page.score(id, own)
                >
                    {own.sign()}
                </button>
            }
        });
        let by_hand = event_page
            .file
            .with_untracked(|file| file.as_ref().is_some_and(|file| file.is_paired_by_hand));
        let other = move |event| {
            let code = event_target_value(&event);
            event_target::<web_sys::HtmlSelectElement>(&event).set_value("");
            code.parse().map_or_else(
                |_| event_page.rule(Ruling::Unpair(id)),
                |outcome| event_page.score(id, outcome),
            );
        };
        let rare = Outcome::ALL[3..]
            .iter()
            .map(|&outcome| view! { <option value=outcome.code()>{results::outcome_words(outcome)}</option> });
        view! {
            <div class="board-controls screen" role="group" aria-label=label.clone()>
                <div class="scores">{quick}</div>
                <select aria-label=t!("other-results") on:change=other>
                    <option value="" hidden>
                        "…"
                    </option>
                    {rare.collect::<Vec<_>>()}
                    {by_hand.then(|| view! { <option value="none">{t!("unpair")}</option> })}
                </select>
            </div>
        }
    };
    view! {
        <li>
            {white} <b class="result">
                <span>
                    {move || {
                        if outcome() == Outcome::Unfinished {
                            String::new()
                        } else {
                            outcome().sign()
                        }
                    }}
                </span>
            </b> {black} {live(move || editable.get().then(&controls))}
            <small class="played">{live(when)}</small>
        </li>
    }
    .into_any()
}
