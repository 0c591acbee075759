//! The places where an event's page has the organiser's controls.

use super::EventPage;
use crate::command::events::Ruling;
use crate::query::event::BoardView;
use crate::web::app::parts::Later;
use crate::web::app::prelude::*;

/// Takes the board, and its players in words.
type ResultButtons = fn(EventPage, Memo<Option<BoardView>>, Signal<Option<String>>) -> AnyView;

/// `organiser/event` gives them, so that a member does not fetch their code.
pub struct Controls {
    pub carry_out: fn(EventPage, Ruling) -> Later<Result<(), Message>>,
    /// Pairing a round, finishing that, or closing the event.
    pub next_step: fn(EventPage) -> AnyView,
    pub round_tools: fn(EventPage, u16) -> AnyView,
    pub result_buttons: ResultButtons,
    /// The ways that the round on show reaches the players' phones.
    pub sharing: fn(EventPage, Memo<Option<u16>>) -> AnyView,
    pub prize_settings: fn(EventPage) -> AnyView,
    pub manage: fn(EventPage) -> AnyView,
    pub downloads: fn(EventPage) -> AnyView,
    /// What stands above and below the event of a file that has just been opened.
    pub around_event_of_file: fn(Id) -> [AnyView; 2],
}
