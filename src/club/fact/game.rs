//! Games, byes and nights.

use serde::{Deserialize, Serialize};

use crate::chess::{ByColor, ByeKind, Clock, Day, EventIdx, Outcome, PlayerIdx};
use crate::club::Id;

/// A game or a bye of a club or a draft, which name players and events by index.
pub type IndexedGame = Game<PlayerIdx, EventIdx>;
pub type IndexedBye = Bye<PlayerIdx, EventIdx>;

/// `P` names a player and `E` an event. The ledger names both by id.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Game<P = Id, E = Id> {
    pub played: Day,
    pub players: ByColor<P>,
    pub outcome: Outcome,
    /// `None` when it is not known.
    pub clock: Option<Clock>,
    /// Black had another time than `clock`, which is White's.
    #[serde(default)]
    pub unequal_clocks: bool,
    pub event: Option<E>,
    pub round: Option<u16>,
    /// Its number in a round, or on a club night, that was paired here.
    #[serde(default)]
    pub board: Option<u16>,
    /// The record of the club night or Keizer round in which it was paired.
    #[serde(default)]
    pub night: Option<Id>,
    /// The source named a winner and a loser, or the like, so "white" is only the first named.
    pub colors_unknown: bool,
    pub void: bool,
    /// From a feed: it is in its event's standings, and the club does not rate it.
    pub unrated: bool,
    /// How many games of these two the club had that day. Only this tells apart games that version
    /// 1 wrote.
    #[serde(rename = "twin")]
    pub occurrence: u16,
}

impl<P, E> Game<P, E> {
    /// It has a result from play, and is not void.
    pub fn was_played(&self) -> bool {
        self.outcome.is_played() && !self.void
    }

    pub fn new(played: Day, players: ByColor<P>, outcome: Outcome, clock: Option<Clock>) -> Self {
        Game {
            played,
            players,
            outcome,
            clock,
            unequal_clocks: false,
            event: None,
            round: None,
            board: None,
            night: None,
            colors_unknown: false,
            void: false,
            unrated: false,
            occurrence: 0,
        }
    }

    pub fn with<Q, F>(&self, players: ByColor<Q>, event: Option<F>) -> Game<Q, F> {
        let &Game {
            played,
            outcome,
            clock,
            unequal_clocks,
            round,
            board,
            night,
            colors_unknown,
            void,
            unrated,
            occurrence,
            ..
        } = self;
        Game {
            played,
            players,
            outcome,
            clock,
            unequal_clocks,
            event,
            round,
            board,
            night,
            colors_unknown,
            void,
            unrated,
            occurrence,
        }
    }
}

impl<P: Ord + Copy, E> Game<P, E> {
    /// Equal for the games between two players on one day.
    pub fn meeting(&self) -> (Day, (P, P)) {
        (self.played, self.players.unordered())
    }
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Bye<P = Id, E = Id> {
    pub day: Day,
    pub player: P,
    pub kind: ByeKind,
    pub event: Option<E>,
    pub round: Option<u16>,
}

impl<P, E> Bye<P, E> {
    pub fn with<Q, F>(&self, player: Q, event: Option<F>) -> Bye<Q, F> {
        Bye {
            day: self.day,
            player,
            kind: self.kind,
            event,
            round: self.round,
        }
    }
}

/// A club night, or a round of a Keizer season. It is never changed, so it is never in conflict.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Night {
    /// The day on which it began.
    pub day: Day,
    /// A round has both of these, and a plain night neither.
    pub season: Option<Id>,
    pub round: Option<u16>,
}

impl Night {
    /// A bye belongs to a night by having its day, season and round.
    pub fn bye(self, player: Id, kind: ByeKind) -> Bye {
        Bye {
            day: self.day,
            player,
            kind,
            event: self.season,
            round: self.round,
        }
    }
}
