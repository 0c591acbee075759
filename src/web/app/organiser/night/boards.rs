//! A night's boards: a result in one tap, and a swap in two.

use super::{NightPage, has_open_boards, waiting};
use crate::command::NightRuling;
use crate::query::organiser::night::{NightBoard, NightFile};
use crate::web::app::organiser::board_controls::{BoardChoice, BoardControls};
use crate::web::app::prelude::*;

/// The record that a player is in, and the player.
type Seat = (Id, Id);

/// The first of two players who are being swapped.
#[derive(Clone, Copy)]
struct Swapping(RwSignal<Option<Seat>>);

impl Swapping {
    fn tap(self, page: NightPage, seat: Seat) {
        let Some(first) = self.0.get_untracked() else {
            return self.0.set(Some(seat));
        };
        self.0.set(None);
        let has_white = |(record, player): Seat| {
            let is_it = |board: &NightBoard| board.id == record && board.players.white.id == player;
            page.file
                .with_untracked(|file| file.iter().flat_map(|file| &file.boards).any(is_it))
        };
        if first != seat {
            page.rule(NightRuling::Swap(if has_white(seat) {
                [seat, first]
            } else {
                [first, seat]
            }));
        }
    }

    /// It stays a button when it cannot be swapped, so that a result never moves the boards below.
    fn name_button(self, page: NightPage, record: Id, player: Named, can_swap: bool) -> AnyView {
        let seat = (record, player.id);
        view! {
            <button
                type="button"
                class="seat"
                disabled=!can_swap
                aria-pressed=move || (self.0.get() == Some(seat)).to_string()
                on:click=move |_| self.tap(page, seat)
            >
                <PlayerName text=player.name />
            </button>
        }
        .into_any()
    }
}

pub fn tonight(page: NightPage, is_large: Memo<bool>) -> AnyView {
    let swapping = Swapping(RwSignal::new(None));
    let left_out = page.part(waiting);
    let can_swap = page.part(has_open_boards);
    let waits = move |(record, player): (Id, Named)| {
        let remove = move || page.rule(NightRuling::Remove(record));
        view! {
            <div class="bye">
                <p>
                    {swapping.name_button(page, record, player, true)} " · "
                    {t!("night-no-opponent")}
                </p>
                <span class="screen" hidden=is_large>
                    <Button look=Look::Quiet label=t!("bye-remove") on_press=remove />
                </span>
            </div>
        }
    };
    let hint = move || match swapping.0.get() {
        Some(_) => t!("night-swap-second"),
        None => t!("night-swap-hint"),
    };
    view! {
        <p
            class="hint screen swap-hint"
            role="status"
            hidden=move || is_large.get() || !can_swap.get()
        >
            {hint}
        </p>
        {list(page, |file| &file.boards, Some(swapping), is_large.into())}
        {live(move || left_out.get().into_iter().map(waits).collect::<Vec<_>>())}
    }
    .into_any()
}

pub fn earlier(page: NightPage) -> AnyView {
    let has_any = page.part(|file| !file.earlier_boards.is_empty());
    let section = move || {
        view! {
            <Heading text=t!("night-earlier") />
            {list(page, |file| &file.earlier_boards, None, Signal::stored(false))}
        }
    };
    when(has_any, section)
}

fn list(
    page: NightPage,
    boards: fn(&NightFile) -> &Vec<NightBoard>,
    swapping: Option<Swapping>,
    is_large: Signal<bool>,
) -> AnyView {
    let ids = page.part(move |file| {
        boards(file)
            .iter()
            .map(|board| board.id)
            .collect::<Vec<_>>()
    });
    let row = move |id: Id| {
        let board =
            page.part(move |file| boards(file).iter().find(|board| board.id == id).cloned());
        // Those who look at the large boards are looking for their seat.
        let is_shown =
            move |board: &NightBoard| !is_large.get() || board.outcome == Outcome::Unfinished;
        live(move || {
            board
                .get()
                .filter(is_shown)
                .map(|board| one(page, board, swapping, is_large.get()))
        })
    };
    view! {
        <ul class="boards night">
            <Keyed each=move || ids.get() key=|id| *id children=row />
        </ul>
    }
    .into_any()
}

fn one(page: NightPage, board: NightBoard, swapping: Option<Swapping>, is_large: bool) -> AnyView {
    let is_open = board.outcome == Outcome::Unfinished;
    let side = |color: Color| {
        let player = board.players[color].clone();
        let name = match swapping.filter(|_| !is_large) {
            Some(swapping) => swapping.name_button(page, board.id, player, is_open),
            None => view! { <PlayerName text=player.name /> }.into_any(),
        };
        view! { <span class=if color == Color::White { "side white" } else { "side black" }>{name}</span> }
    };
    view! {
        <li>
            <b class="board-number">{board.number}</b>
            {side(Color::White)}
            <b class="result">
                <span>{(!is_open).then(|| board.outcome.sign())}</span>
            </b>
            {side(Color::Black)}
            {(!is_large).then(|| controls(page, &board))}
            {swapping
                .is_none()
                .then(|| view! { <small class="played">{language::day(board.day)}</small> })}
        </li>
    }
    .into_any()
}

fn controls(page: NightPage, board: &NightBoard) -> AnyView {
    let id = board.id;
    let now = board.outcome;
    let choose = Callback::new(move |choice| {
        page.rule(match choice {
            BoardChoice::Result(outcome) => NightRuling::Score(id, outcome),
            BoardChoice::Unpair => NightRuling::Remove(id),
        })
    });
    let label = t!(
        "versus",
        one = &board.players.white.name,
        other = &board.players.black.name
    );
    let can_unpair = now == Outcome::Unfinished;
    view! { <BoardControls label=Some(label) current=Some(now) can_unpair choose /> }.into_any()
}
