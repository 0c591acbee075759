//! The line of one board, in a round or on a club night.

use leptos::prelude::*;

use crate::chess::{ByColor, Outcome};
use crate::club::Id;
use crate::web::app::browser;

/// A projector shows up to so many in one column.
pub const FEW_BOARDS: usize = 12;

/// `buttons` take the place of the result's sign on the screen. The children end the line.
#[component]
pub fn BoardLine(
    id: Id,
    number: Signal<Option<u16>>,
    players: ByColor<AnyView>,
    outcome: Signal<Outcome>,
    buttons: Option<AnyView>,
    children: Children,
) -> impl IntoView {
    let is_unfinished = move || outcome.get() == Outcome::Unfinished;
    let sign = move || {
        if is_unfinished() {
            String::new()
        } else {
            outcome.get().sign().to_string()
        }
    };
    view! {
        <li id=board_id(id) class=move || if is_unfinished() { "unfinished" } else { "" }>
            <b class="board-number">{move || number.get()}</b>
            <span class="side white">{players.white}</span>
            <div class="result">
                <b class=if buttons.is_some() { "paper" } else { "" }>{sign}</b>
                {buttons}
            </div>
            <span class="side black">{players.black}</span>
            {children()}
        </li>
    }
}

/// The headings over a list of boards.
pub fn board_sides() -> AnyView {
    view! {
        <div class="sides">
            <small class="side white">{t!("white")}</small>
            <small class="side black">{t!("black")}</small>
        </div>
    }
    .into_any()
}

pub fn board_id(board: Id) -> String {
    format!("board-{board}")
}

/// Brings the first of any boards that are added into view.
pub fn show_new_boards(boards: Memo<Vec<Id>>) {
    Effect::new(move |before: Option<Vec<Id>>| {
        let now = boards.get();
        let before = before.filter(|before| before.len() < now.len());
        let new = before.and_then(|before| now.iter().find(|board| !before.contains(board)));
        if let Some(&board) = new {
            browser::bring_into_view(&format!("#{}", board_id(board)));
        }
        now
    });
}
