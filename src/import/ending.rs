//! Whether a file's event is over. Only then are Puerto Real's steps 2 and 3 applied to it.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::chess::{Day, Outcome};
use crate::club::event::QUIET_DAYS;
use crate::club::fact::{Event, Game};
use crate::tournament::{System, all_have_met};

/// What decides whether an event is over, besides its games.
#[derive(Clone, Copy, Debug)]
pub struct Ending {
    pub today: Day,
    /// Whether it is over by the file's own word, which only our own formats give.
    pub stated: Option<bool>,
    /// Whether it is over by the user's word, which outweighs all else.
    pub answer: Option<bool>,
}

/// How far an event's games have come.
pub(super) struct Played {
    pub system: System,
    pub last_round: Option<u16>,
    pub has_game_to_play: bool,
    last_day: Option<Day>,
    have_all_met: bool,
}

impl Played {
    /// `idle` are players who may have had no game yet, such as those with a bye.
    pub fn of<P: Copy + Eq + Hash, E>(
        games: &[Game<P, E>],
        idle: impl Iterator<Item = P>,
    ) -> Played {
        let mut seats = FxHashMap::default();
        let mut seat = |player: P| {
            let next = seats.len();
            *seats.entry(player).or_insert(next)
        };
        let pairings = games.iter().map(|game| game.players.map(&mut seat));
        let pairings: Vec<_> = pairings.collect();
        let system = System::of(seats.len(), pairings.iter().copied());
        for player in idle {
            seats.entry(player).or_default();
        }
        Played {
            system,
            last_round: games.iter().filter_map(|game| game.round).max(),
            has_game_to_play: games.iter().any(|game| game.outcome == Outcome::Unfinished),
            last_day: games.iter().map(|game| game.played).max(),
            have_all_met: all_have_met(seats.len(), pairings.into_iter()),
        }
    }
}

impl Ending {
    /// Whether the event is over unless the user says otherwise.
    pub(super) fn suggests_over(self, event: &Event, played: &Played) -> bool {
        let has_played_every_round = match event.regulations.rounds {
            Some(rounds) => played.last_round >= Some(rounds),
            None => played.have_all_met || !self.is_recent(played),
        };
        let is_past = played.last_day.max(event.last_day) < Some(self.today);
        self.stated
            .unwrap_or(is_past && has_played_every_round && !played.has_game_to_play)
    }

    /// Opens or closes the event by the user's answer or, without one, as `suggested_over` says.
    pub(super) fn apply(self, event: &mut Event, suggested_over: bool, played: &Played) {
        match self.answer {
            Some(true) => event.close(self.today, played.last_day),
            Some(false) => event.open = true,
            None => event.open = !suggested_over,
        }
    }

    /// Whether the user is shown how the event was taken, and can say the opposite.
    pub(super) fn is_asked(self, event: &Event, played: &Played) -> bool {
        self.stated.is_none() && (event.open || self.answer.is_some() || self.is_recent(played))
    }

    fn is_recent(self, played: &Played) -> bool {
        played
            .last_day
            .is_some_and(|day| self.today.days_since(day) < QUIET_DAYS)
    }
}
