//! A night's boards: a result in one tap, and a swap in two.

use super::{NightPage, has_open_boards, waiting};
use crate::command::NightRuling;
use crate::query::organiser::night::{NightBoard, NightFile};
use crate::web::app::organiser::board_controls;
use crate::web::app::prelude::*;

/// The record that a player is in, and the player.
#[derive(Clone, Copy, PartialEq)]
struct Seat {
    record: Id,
    player: Id,
}

/// The first of two players who are being swapped.
#[derive(Clone, Copy)]
struct Swapping(RwSignal<Option<Seat>>);

impl Swapping {
    fn tap(self, page: NightPage, seat: Seat) {
        let Some(first) = self.0.get_untracked() else {
            return self.0.set(Some(seat));
        };
        self.0.set(None);
        let is_white =
            |board: &NightBoard| board.id == seat.record && board.players.white.id == seat.player;
        let has_white = page
            .file
            .with_untracked(|file| file.iter().flat_map(|file| &file.boards).any(is_white));
        if first != seat {
            let seats = if has_white {
                [seat, first]
            } else {
                [first, seat]
            };
            page.rule(NightRuling::Swap(
                seats.map(|seat| (seat.record, seat.player)),
            ));
        }
    }

    /// It stays a button when it cannot be swapped, so that a result never moves the boards below.
    fn name_button(self, page: NightPage, record: Id, player: Named, can_swap: bool) -> AnyView {
        let seat = Seat {
            record,
            player: player.id,
        };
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
            <div class="bye spread">
                <div>
                    {swapping.name_button(page, record, player, true)} " · "
                    {t!("night-no-opponent")}
                </div>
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
        {list(page, |file| &file.boards, Some(swapping), is_large.into())}
        {live(move || each(left_out.get(), waits))}
        <p class="hint screen" role="status" hidden=move || is_large.get() || !can_swap.get()>
            {hint}
        </p>
    }
    .into_any()
}

pub fn earlier(page: NightPage) -> AnyView {
    let has_any = page.part(|file| !file.earlier_boards.is_empty());
    when(has_any, move || {
        view! {
            <Card title=t!(
                "night-earlier"
            )>{list(page, |file| &file.earlier_boards, None, Signal::stored(false))}</Card>
        }
    })
}

fn list(
    page: NightPage,
    boards: fn(&NightFile) -> &Vec<NightBoard>,
    swapping: Option<Swapping>,
    is_large: Signal<bool>,
) -> AnyView {
    // Those who look at the large boards are looking for their seat.
    let ids = page.part(move |file| {
        let is_shown =
            |board: &&NightBoard| !is_large.get() || board.outcome == Outcome::Unfinished;
        boards(file)
            .iter()
            .filter(is_shown)
            .map(|board| board.id)
            .collect::<Vec<_>>()
    });
    show_new_boards(ids);
    let row = move |(id, is_large): (Id, bool)| {
        let board =
            page.part(move |file| boards(file).iter().find(|board| board.id == id).cloned());
        one(page, id, board, swapping.filter(|_| !is_large), is_large)
    };
    let each_board = move || ids.get().into_iter().map(move |id| (id, is_large.get()));
    view! {
        <div class=move || {
            match is_large.get() {
                true if ids.with(Vec::len) <= FEW_BOARDS => "few",
                true => "",
                false => "takes-results with-menus",
            }
        }>
            {board_sides()} <ul class="boards">
                <Keyed each=each_board key=|key| *key children=row />
            </ul>
        </div>
    }
    .into_any()
}

/// Only the names are drawn again after a change, so that the keyboard stays where it was.
fn one(
    page: NightPage,
    id: Id,
    board: Memo<Option<NightBoard>>,
    swapping: Option<Swapping>,
    is_large: bool,
) -> AnyView {
    let outcome = Signal::derive(move || {
        board
            .get()
            .map_or(Outcome::Unfinished, |board| board.outcome)
    });
    let side = move |color: Color| {
        live(move || {
            let player = board.get()?.players[color].clone();
            Some(match swapping {
                Some(swapping) => {
                    swapping.name_button(page, id, player, outcome.get() == Outcome::Unfinished)
                }
                None => view! { <PlayerName text=player.name /> }.into_any(),
            })
        })
    };
    let label = Signal::derive(move || {
        let names = board
            .get()
            .map(|board| board.players.map(|player| player.name));
        let words = names.map(|names| t!("versus", one = names.white, other = names.black));
        words.unwrap_or_default()
    });
    let choose = move |outcome| page.rule(NightRuling::Score(id, outcome));
    let items = move || {
        let mut items = board_controls::other_results(outcome.get(), choose);
        if outcome.get() == Outcome::Unfinished {
            let unpair = move || page.rule(NightRuling::Remove(id));
            items.push(MenuItem::new(icons::LuTrash2, t!("unpair"), unpair));
        }
        items
    };
    let buttons =
        (!is_large).then(|| board_controls::result_buttons(label, outcome, Callback::new(choose)));
    let number = Signal::derive(move || Some(board.get()?.number));
    let day = move || Some(hint(language::day(board.get()?.day)));
    view! {
        <BoardLine id number players=ByColor::from_fn(side) outcome buttons>
            {(!is_large).then(|| menu(Some(label), items))}
            {board_controls::other_result_note(outcome)}
            {(swapping.is_none() && !is_large).then(|| live(day))}
        </BoardLine>
    }
    .into_any()
}
