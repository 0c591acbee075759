//! The round that an event has come to, and who has no board in it.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::{Board, Rounds};
use crate::chess::{ByeKind, Outcome, PlayerIdx};
use crate::club::ClubEvent;
use crate::club::fact::Schedule;
use crate::i18n::{Label, Message};
use crate::tournament::System;

/// Why a player has no game in a round or at a club night.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum NoBoard {
    Bye(ByeKind),
    /// The odd player out in a league, in a Keizer season or at a club night.
    NoOpponent,
    /// From a round of a Keizer season.
    Excused,
}

impl Label for NoBoard {
    fn label(&self) -> Message {
        match self {
            NoBoard::Bye(kind) => kind.label(),
            NoBoard::NoOpponent => msg!("keizer-odd"),
            NoBoard::Excused => msg!("keizer-excused"),
        }
    }
}

/// How far one round has come. The forfeits of a player who has withdrawn say nothing of that.
struct Progress {
    round: u16,
    results: usize,
    unfinished: usize,
}

impl Progress {
    fn of(boards: &[Board]) -> Progress {
        let has_result = |board: &&Board| board.game.is_some() && !board.is_unfinished();
        Progress {
            round: boards[0].round,
            results: boards.iter().filter(has_result).count(),
            unfinished: boards.iter().filter(|board| board.is_unfinished()).count(),
        }
    }

    /// Whether the event has gone on to the `later` rounds. A league has all its boards from the
    /// start, and one game that is played early must not move it on.
    fn is_passed(&self, later: &[Progress], system: System) -> bool {
        let Some(next) = later.first() else {
            return false;
        };
        system == System::Swiss
            || (self.results >= self.unfinished && next.results > 0)
            || later.iter().any(|round| round.results > round.unfinished)
    }
}

impl Board {
    pub fn is_unfinished(&self) -> bool {
        self.outcome == Outcome::Unfinished
    }
}

impl Rounds {
    /// The first round with a game to play that the event has not gone past, or else the last that
    /// has boards. Zero if no game has a round.
    pub fn current_round(&self, event: &ClubEvent) -> u16 {
        let rounds = self.boards.chunk_by(|a, b| a.round == b.round);
        let rounds: Vec<Progress> = rounds.map(Progress::of).collect();
        let is_in_play = |&(at, round): &(usize, &Progress)| {
            round.unfinished > 0 && !round.is_passed(&rounds[at + 1..], event.event.system)
        };
        let in_play = rounds.iter().enumerate().find(is_in_play);
        let current = in_play.map(|(_, round)| round).or(rounds.last());
        current.map_or(0, |current| current.round)
    }

    /// The members who have no game in a round that is paired.
    pub fn without_board(&self, event: &ClubEvent, round: u16) -> Vec<(PlayerIdx, NoBoard)> {
        let boards = self.boards_of(round).iter();
        let seated: FxHashSet<usize> = boards.flat_map(|board| board.players.both()).collect();
        let is_league = matches!(event.event.schedule, Schedule::Berger { .. });
        let reason = |seat: usize| {
            let mut byes = self.byes.iter();
            let bye = byes.find(|bye| bye.round == round && bye.player == seat);
            match bye.map(|bye| bye.kind) {
                Some(ByeKind::Half) if event.is_keizer() => Some(NoBoard::Excused),
                Some(_) if event.is_keizer() => Some(NoBoard::NoOpponent),
                Some(kind) => Some(NoBoard::Bye(kind)),
                // Only a schedule says that a round has all its boards.
                None => (is_league && !self.withdrawn[seat]).then_some(NoBoard::NoOpponent),
            }
        };
        (0..self.field.len())
            .filter(|seat| !seated.contains(seat))
            .filter_map(|seat| Some((self.field[seat], reason(seat)?)))
            .collect()
    }
}
