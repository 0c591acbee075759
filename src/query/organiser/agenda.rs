//! What is under way in a club, for the organiser's "Today".

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::OrganiserView;
use crate::chess::{Day, Outcome};
use crate::club::event::Rounds;
use crate::club::night::Nights;
use crate::club::{Club, ClubEvent, ClubGame, Id};
use crate::i18n::Message;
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
    /// The tournament that it is a section of.
    pub section_of: Option<Named>,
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
        section_of: event.event.section.map(|section| Named {
            id: section.tournament,
            name: event.event.section_names().0.into(),
        }),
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
    let mut open: Vec<&ClubEvent> = latest.filter(|event| event.event.open).collect();
    // One section stands for its tournament.
    let mut tournaments = FxHashSet::default();
    open.retain(|event| {
        event
            .event
            .section
            .is_none_or(|section| tournaments.insert(section.tournament))
    });
    let open = open.into_iter().take(MOST_EVENTS);
    Agenda {
        habit: habit(view),
        boards_tonight: night.boards.len() as u32,
        open_tonight,
        open_earlier: nights.boards().filter(is_open).count() as u32 - open_tonight,
        events: open.filter_map(|event| open_event(view, event)).collect(),
    }
}

/// The tournament's name, and each section with its own.
pub fn sections(club: &Club, tournament: Id) -> Result<(String, Vec<Named>), Message> {
    let sections = club.sections_of(tournament);
    let first = sections.first().ok_or(msg!("record-gone"))?;
    let named = |section: &&ClubEvent| Named {
        id: section.id,
        name: section.event.section_names().1.into(),
    };
    Ok((
        first.event.section_names().0.into(),
        sections.iter().map(named).collect(),
    ))
}
