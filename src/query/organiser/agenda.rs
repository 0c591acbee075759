//! What is under way in a club, for its front page.

use serde::{Deserialize, Serialize};

use super::OrganiserView;
use crate::chess::{Day, Outcome};
use crate::club::event::Rounds;
use crate::club::night::Nights;
use crate::club::{ClubEvent, ClubGame};
use crate::query::Named;
use crate::query::event::{NextStep, may_be_over, next_step};

const MOST_EVENTS: usize = 5;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Agenda {
    pub boards_tonight: u32,
    /// Those with no result: tonight's, and those of earlier nights.
    pub open_tonight: u32,
    pub open_earlier: u32,
    /// The latest first.
    pub events: Vec<(Named, NextStep)>,
}

pub fn agenda(view: OrganiserView, evening: Day) -> Agenda {
    let nights = Nights::plain(view.ledger, view.club);
    let night = nights.current(evening, view.rated.today);
    let step = |event: &ClubEvent| {
        let rounds = Rounds::of(view.club, event, Day::LAST);
        let step = next_step(event, &rounds, &rounds.unrated_tournament(view.club, event))?;
        let step = match may_be_over(view, event, step) {
            true => NextStep::SayIfOver,
            false => step,
        };
        Some((Named::of_event(event), step))
    };
    let is_open = |game: &&ClubGame| game.outcome == Outcome::Unfinished;
    let open_tonight = night.boards.iter().copied().filter(is_open).count() as u32;
    let latest = view.club.events.iter().rev();
    let open = latest.filter(|event| event.event.open);
    Agenda {
        boards_tonight: night.boards.len() as u32,
        open_tonight,
        open_earlier: nights.boards().filter(is_open).count() as u32 - open_tonight,
        events: open.take(MOST_EVENTS).filter_map(step).collect(),
    }
}
