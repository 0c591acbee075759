//! Running an event: what the organiser has on the event's page, which members read too.

mod board;
mod cell;
pub mod diplomas;
mod entrants;
mod files;
mod keizer;
mod manage;
pub mod new;
mod next_step;
mod prizes;
mod rating_report;
mod regulations;
pub mod sections;
mod sharing;
mod stages;
mod swiss;
mod teams;

use super::open;
use crate::command::events::Ruling;
use crate::web::app::organiser::prelude::*;
use crate::web::app::pages::event::{Controls, EventPage};

pub const CONTROLS: Controls = Controls {
    carry_out: |event_page, ruling| Box::pin(carry_out(event_page, ruling)),
    next_step: next_step::card,
    result_buttons: board::result_buttons,
    other_result_note: super::board_controls::other_result_note,
    cell: cell::view,
    board_menu: board::menu_items,
    round_tools: |event_page| {
        swiss::tools(event_page)
            .into_iter()
            .chain(sharing::tool(event_page))
            .collect()
    },
    event_tools: manage::tools,
    publishing: sharing::publishing,
    prize_settings: prizes::settings,
    team_settings: teams::settings,
    downloads: |event_page| view! { <files::Downloads event_page /> }.into_any(),
    around_event_of_file: open::report::around_event,
};

async fn carry_out(event_page: EventPage, ruling: Ruling) -> Result<(), Message> {
    let club = event_page.club().ok_or(msg!("record-gone"))?;
    let event = event_page.event;
    let acted = saved::act(club, Command::RunEvent { event, ruling }, None).await;
    acted.map(saved::Acted::leave)
}

/// One ruling for one event, or for each section of a tournament.
fn in_each(events: &[Id], ruling: Ruling) -> Command {
    match *events {
        [event] => Command::RunEvent { event, ruling },
        _ => Command::RunEvents(
            events
                .iter()
                .map(|&event| (event, ruling.clone()))
                .collect(),
        ),
    }
}
