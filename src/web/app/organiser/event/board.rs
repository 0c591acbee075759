//! The buttons that give a board its result.

use crate::command::events::Ruling;
use crate::query::event::BoardView;
use crate::web::app::organiser::board_controls::{BoardChoice, BoardControls};
use crate::web::app::pages::event::EventPage;
use crate::web::app::prelude::*;

pub fn result_buttons(
    event_page: EventPage,
    board: Memo<Option<BoardView>>,
    label: Signal<Option<String>>,
) -> AnyView {
    let choose = Callback::new(move |choice| match (choice, board.get_untracked()) {
        (BoardChoice::Result(outcome), Some(board)) => event_page.score(board, outcome),
        (BoardChoice::Unpair, Some(board)) => event_page.rule(Ruling::Unpair(board.id)),
        (_, None) => {}
    });
    let current = Signal::derive(move || board.get().map(|board| board.outcome));
    view! { <BoardControls label current can_unpair=event_page.takes_pairings() choose /> }
        .into_any()
}
