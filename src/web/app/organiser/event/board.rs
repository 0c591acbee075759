//! What the organiser has on a board of a round.

use crate::command::events::Ruling;
use crate::query::event::BoardView;
use crate::web::app::organiser::board_controls;
use crate::web::app::organiser::prelude::*;
use crate::web::app::pages::event::EventPage;

pub fn result_buttons(
    event_page: EventPage,
    board: Signal<BoardView>,
    label: Signal<String>,
) -> AnyView {
    let choose = Callback::new(move |outcome| event_page.score(board.get_untracked(), outcome));
    board_controls::result_buttons(label, Signal::derive(move || board.get().outcome), choose)
}

pub fn menu_items(event_page: EventPage, board: BoardView) -> Vec<MenuItem> {
    let mut items = Vec::new();
    if event_page.takes_results() {
        let choose = move |outcome| event_page.score(board, outcome);
        items = board_controls::other_results(board.outcome, choose);
    }
    if event_page.takes_pairings() {
        let unpair = move || event_page.rule(Ruling::Unpair(board.id));
        items.push(MenuItem::new(icons::LuTrash2, t!("unpair"), unpair));
    }
    if let Some((club, day)) = event_page.club().zip(board.played) {
        let label = t!("with-detail", text = msg!("game-correct"), detail = day);
        items.push(MenuItem::link(
            icons::LuPencil,
            label,
            href_of(Route::GAME, club, board.id),
        ));
    }
    items
}
