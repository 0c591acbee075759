//! Running an event: what the organiser has on the event's page, which members read too.

mod board;
mod entrants;
mod files;
mod keizer;
mod manage;
pub mod new;
mod prizes;
mod regulations;
mod sharing;
mod swiss;

use super::open;
use crate::command::events::Ruling;
use crate::web::app::organiser::prelude::*;
use crate::web::app::pages::event::{Controls, EventPage};

pub const CONTROLS: Controls = Controls {
    carry_out: |event_page, ruling| Box::pin(carry_out(event_page, ruling)),
    next_step: |event_page| view! { <swiss::NextStepButton event_page /> }.into_any(),
    round_tools: |event_page, round| view! { <swiss::Tools event_page round /> }.into_any(),
    result_buttons: board::result_buttons,
    sharing: sharing::section,
    prize_settings: prizes::settings,
    manage: |event_page| view! { <manage::Section event_page /> }.into_any(),
    downloads: |event_page| view! { <files::Downloads event_page /> }.into_any(),
    around_event_of_file: open::report::around_event,
};

async fn carry_out(event_page: EventPage, ruling: Ruling) -> Result<(), Message> {
    let club = event_page.club().ok_or(msg!("record-gone"))?;
    let event = event_page.event;
    let acted = saved::act(club, Command::RunEvent { event, ruling }, None).await;
    acted.map(saved::Acted::leave)
}
