//! The places where an event's page has the organiser's controls.

use super::EventPage;
use crate::calculator::rows::TypedResult;
use crate::command::events::Ruling;
use crate::query::event::BoardView;
use crate::web::app::parts::Later;
use crate::web::app::prelude::*;

/// `organiser/event` gives them, so that a member does not fetch their code.
pub struct Controls {
    pub carry_out: fn(EventPage, Ruling) -> Later<Result<(), Message>>,
    /// How far the round on show has come, and what to do next.
    pub next_step: fn(EventPage) -> AnyView,
    /// Takes the board, and its players in words.
    pub result_buttons: fn(EventPage, Signal<BoardView>, Signal<String>) -> AnyView,
    pub other_result_note: fn(Signal<Outcome>) -> AnyView,
    pub cell: fn(EventPage, TypedCell) -> AnyView,
    pub board_menu: fn(EventPage, BoardView) -> Vec<MenuItem>,
    /// What the page's menu has before the items that a member has too, and after them.
    pub round_tools: fn(EventPage) -> Vec<MenuItem>,
    pub event_tools: fn(EventPage) -> Vec<MenuItem>,
    /// Publishing each round by itself.
    pub publishing: fn(EventPage) -> AnyView,
    pub prize_settings: fn(EventPage) -> AnyView,
    pub team_settings: fn(EventPage) -> AnyView,
    pub downloads: fn(EventPage) -> AnyView,
    /// What stands above and below the event of a file that has just been opened.
    pub around_event_of_file: fn(Id) -> [AnyView; 2],
}

/// One side of a game in a league's crosstable.
pub struct TypedCell {
    /// Its place among the event's boards.
    pub game: usize,
    pub label: String,
    pub shown: Memo<String>,
    pub choose: Callback<TypedResult>,
}
