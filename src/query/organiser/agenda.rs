//! What is under way in a club, for its front page.

use serde::{Deserialize, Serialize};

use super::OrganiserView;
use crate::chess::{Day, Outcome};
use crate::club::ClubEvent;
use crate::club::event::Rounds;
use crate::club::night::Night;
use crate::query::Named;
use crate::query::event::{NextStep, next_step};

const MOST_EVENTS: usize = 5;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GetAgenda {
    pub club: crate::club::Id,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Agenda {
    pub boards_tonight: u32,
    /// The boards of club nights, tonight's or earlier, that have no result.
    pub open_boards: u32,
    /// The latest first.
    pub events: Vec<(Named, NextStep)>,
}

pub fn agenda(view: OrganiserView) -> Agenda {
    let night = Night {
        club: view.club,
        day: view.rated.today,
        season: None,
    };
    let step = |event: &ClubEvent| {
        let rounds = Rounds::of(view.club, event, Day::LAST);
        let step = next_step(event, &rounds, &rounds.unrated_tournament(view.club, event))?;
        Some((
            Named {
                id: event.id,
                name: event.event.name.clone(),
            },
            step,
        ))
    };
    let open = view
        .club
        .events
        .iter()
        .rev()
        .filter(|event| event.event.open);
    Agenda {
        boards_tonight: night.boards().count() as u32,
        open_boards: night
            .all_boards()
            .filter(|game| game.outcome == Outcome::Unfinished)
            .count() as u32,
        events: open.take(MOST_EVENTS).filter_map(step).collect(),
    }
}
