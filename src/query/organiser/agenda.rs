//! What is under way in a club, for the organiser's "Today".

use serde::{Deserialize, Serialize};

use super::OrganiserView;
use crate::chess::{Day, Outcome};
use crate::club::event::Rounds;
use crate::club::night::Nights;
use crate::club::{ClubEvent, ClubGame};
use crate::query::Named;
use crate::query::event::{NextStep, may_be_over, next_step};
use crate::rating::Periods;

const MOST_EVENTS: usize = 5;
/// How many of the latest games show the club's habit.
const HABIT_GAMES: usize = 200;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Agenda {
    pub habit: Habit,
    pub boards_tonight: u32,
    /// Those with no result: tonight's, and those of earlier nights.
    pub open_tonight: u32,
    pub open_earlier: u32,
    /// The latest first.
    pub events: Vec<OpenEvent>,
}

/// How most of a club's games come about.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub enum Habit {
    Nights,
    Tournaments,
    /// Players find their own opponents, and the organiser is told the results.
    Results,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct OpenEvent {
    pub event: Named,
    pub step: NextStep,
    /// The boards of the round whose results are awaited, and how many of them have one.
    pub boards: u32,
    pub results: u32,
}

fn habit(view: OrganiserView) -> Habit {
    // With no games to go by, rules that rate by tournaments are a sign of holding them.
    if view.club.games.is_empty() {
        return match view.rated.rules().system().periods() {
            Periods::Events => Habit::Tournaments,
            _ => Habit::Nights,
        };
    }
    let habit_of = |game: &ClubGame| match (game.event, game.board) {
        (Some(_), _) => Habit::Tournaments,
        (None, Some(_)) => Habit::Nights,
        (None, None) => Habit::Results,
    };
    let count = |habit: &Habit| {
        let latest = view.club.games.iter().rev().take(HABIT_GAMES);
        latest.filter(|game| habit_of(game) == *habit).count()
    };
    let habits = [Habit::Results, Habit::Tournaments, Habit::Nights];
    habits
        .into_iter()
        .max_by_key(count)
        .expect("there are three")
}

fn open_event(view: OrganiserView, event: &ClubEvent) -> Option<OpenEvent> {
    let rounds = Rounds::of(view.club, event, Day::LAST);
    let step = next_step(event, &rounds, &rounds.unrated_tournament(view.club, event))?;
    let boards = match step {
        NextStep::EnterResults(round) => rounds.boards_of(round),
        _ => &[],
    };
    Some(OpenEvent {
        event: Named::of_event(event),
        step: if may_be_over(view, event, step) {
            NextStep::SayIfOver
        } else {
            step
        },
        boards: boards.len() as u32,
        results: boards.iter().filter(|board| !board.is_unfinished()).count() as u32,
    })
}

pub fn agenda(view: OrganiserView, evening: Day) -> Agenda {
    let nights = Nights::plain(view.ledger, view.club);
    let night = nights.current(evening, view.rated.today);
    let is_open = |game: &&ClubGame| game.outcome == Outcome::Unfinished;
    let open_tonight = night.boards.iter().copied().filter(is_open).count() as u32;
    let latest = view.club.events.iter().rev();
    let open = latest.filter(|event| event.event.open).take(MOST_EVENTS);
    Agenda {
        habit: habit(view),
        boards_tonight: night.boards.len() as u32,
        open_tonight,
        open_earlier: nights.boards().filter(is_open).count() as u32 - open_tonight,
        events: open.filter_map(|event| open_event(view, event)).collect(),
    }
}
