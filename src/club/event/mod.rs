//! A club's event as it stands: its field, and every board, played or still to play.

mod cup;
mod current;
mod groups;
mod schedule;
mod sections;
pub mod teams;

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Club, ClubEvent, Id};
use crate::chess::{ByColor, ByeKind, Clock, Day, GameIdx, Outcome, PlayerIdx, Rating};
use crate::sorting::Sorting;
use crate::tournament::cup::Bracket;
use crate::tournament::match_play::MatchVerdict;
use crate::tournament::{RoundPairing, Tournament};
pub use cup::bracket_of;
pub use current::NoBoard;

/// The most players in a league that is scheduled here, and in any crosstable shown as a grid.
pub const MOST_IN_LEAGUE: usize = 30;

/// An event of an unknown number of rounds has probably ended after so many days without a game.
pub const QUIET_DAYS: i32 = 30;

/// In a file, events of one name that are more days apart than this are different events.
pub const LONGEST_GAP: i32 = 90;

/// Players are seats: indices into [`Rounds::field`].
#[derive(Clone, Copy, Debug)]
pub struct Board {
    /// The game's record, whether or not it is stored yet.
    pub id: Id,
    /// Zero when a file gave none.
    pub round: u16,
    pub number: u16,
    pub players: ByColor<usize>,
    pub colors_known: bool,
    pub outcome: Outcome,
    pub clock: Option<Clock>,
    /// Its index in the club's games.
    pub game: Option<GameIdx>,
}

#[derive(Clone, Copy, Debug)]
pub struct EventBye {
    pub id: Id,
    pub round: u16,
    pub player: usize,
    pub kind: ByeKind,
}

#[derive(Default)]
pub struct Rounds {
    /// The club's members, by start number.
    pub field: Vec<PlayerIdx>,
    seats: FxHashMap<PlayerIdx, usize>,
    /// By seat.
    pub withdrawn: Vec<bool>,
    /// By round, and then by number.
    pub boards: Vec<Board>,
    pub byes: Vec<EventBye>,
    pub verdict: Option<MatchVerdict>,
    /// The boards of a match that a correction has left after its decision.
    pub surplus: Range<usize>,
    pub bracket: Option<Bracket>,
    /// The games of a cup that are in none of its ties. They are not among the boards.
    pub outside_bracket: Vec<Id>,
}

impl Rounds {
    /// The event's rounds, with the results up to `day`.
    pub fn of(club: &Club, event: &ClubEvent, day: Day) -> Rounds {
        let mut rounds = Rounds::default();
        let mut entrants = Vec::new();
        for entrant in &event.event.entrants {
            if let Some(member) = club.find(entrant.player) {
                let seat = rounds.take_seat(member);
                rounds.withdrawn[seat] |= entrant.withdrawn;
                entrants.push(seat);
            }
        }
        for &at in &event.games {
            let game = club.game(at);
            if game.void || game.players.white == game.players.black {
                continue;
            }
            let board = Board {
                id: game.id,
                round: game.round.unwrap_or(0),
                number: game.board.unwrap_or(0),
                players: game.players.map(|member| rounds.take_seat(member)),
                colors_known: !game.colors_unknown,
                outcome: match game.played <= day {
                    true => game.outcome,
                    false => Outcome::Unfinished,
                },
                clock: game.clock,
                game: Some(at),
            };
            rounds.boards.push(board);
        }
        for &at in &event.byes {
            let (id, bye) = club.byes[at as usize];
            if bye.day <= day {
                let player = rounds.take_seat(bye.player);
                rounds.byes.push(EventBye {
                    id,
                    round: bye.round.unwrap_or(0),
                    player,
                    kind: bye.kind,
                });
            }
        }
        rounds.add_scheduled_boards(event, &entrants);
        rounds.number_boards(!entrants.is_empty());
        rounds
    }

    fn take_seat(&mut self, member: PlayerIdx) -> usize {
        *self.seats.entry(member).or_insert_with(|| {
            self.field.push(member);
            self.withdrawn.push(false);
            self.field.len() - 1
        })
    }

    /// A board with no number of its own takes the lowest that is free. Such boards go by start
    /// number, so that a result's date never moves one, or without a start list as their file
    /// had them.
    fn number_boards(&mut self, has_start_list: bool) {
        self.boards.order_by_key(|board| {
            let first_seat = board.players.unordered().0;
            let is_ordered = has_start_list && board.round > 0;
            (board.round, is_ordered.then_some(first_seat))
        });
        for round in self.boards.chunk_by_mut(|a, b| a.round == b.round) {
            let mut taken = FxHashSet::default();
            for board in round.iter_mut() {
                if !taken.insert(board.number) {
                    board.number = 0;
                }
            }
            let mut free = (1..=u16::MAX).filter(|number| !taken.contains(number));
            for board in round.iter_mut().filter(|board| board.number == 0) {
                board.number = free.next().unwrap_or(u16::MAX);
            }
            round.order_by_key(|board| board.number);
        }
    }

    /// The last round that has a board or a bye.
    pub fn last_round(&self) -> u16 {
        let byes = self.byes.iter().map(|bye| bye.round);
        let boards = self.boards.iter().map(|board| board.round);
        boards.chain(byes).max().unwrap_or(0)
    }

    pub fn boards_of(&self, round: u16) -> &[Board] {
        let first = self.boards.partition_point(|board| board.round < round);
        &self.boards[first..self.boards.partition_point(|board| board.round <= round)]
    }

    /// The round's boards in order, and its pairing bye.
    pub fn pairing_of(&self, round: u16) -> RoundPairing {
        let mut byes = self.byes.iter().filter(|bye| bye.round == round);
        RoundPairing {
            boards: self.boards_of(round).iter().map(|b| b.players).collect(),
            bye: (byes.find(|bye| bye.kind == ByeKind::Pairing)).map(|bye| bye.player),
        }
    }

    pub fn seat(&self, member: PlayerIdx) -> Option<usize> {
        self.seats.get(&member).copied()
    }

    /// The clock of a new board. An imported event has none of its own.
    pub fn usual_clock(&self, event: &ClubEvent) -> Option<Clock> {
        let first = self.boards.first().and_then(|board| board.clock);
        event.event.clock.or(first)
    }

    /// The event without ratings, which pairing does not need.
    pub fn unrated_tournament(&self, club: &Club, event: &ClubEvent) -> Tournament {
        self.tournament(club, event, vec![None; self.field.len()])
    }

    /// `ratings` are by seat.
    pub fn tournament(
        &self,
        club: &Club,
        event: &ClubEvent,
        ratings: Vec<Option<Rating>>,
    ) -> Tournament {
        let mut tournament = Tournament {
            regulations: (event.event.regulations).renamed(|id| self.seat(club.find(id)?)),
            began: event.days.map(|(first, _)| first),
            winner: self.verdict.and_then(MatchVerdict::winner),
            cup_ranks: self
                .bracket
                .as_ref()
                .map(|bracket| bracket.ranks(self.field.len())),
            ..Tournament::new(event.event.system, ratings)
        };
        for (card, &withdrawn) in tournament.cards.iter_mut().zip(&self.withdrawn) {
            card.withdrawn = withdrawn;
        }
        for (at, board) in self.boards.iter().enumerate() {
            if !self.surplus.contains(&at) {
                tournament.add_pairing(
                    board.round,
                    board.players,
                    board.outcome,
                    board.colors_known,
                );
            }
        }
        for bye in &self.byes {
            tournament.add_bye(bye.round, bye.player, bye.kind);
        }
        let last_paired = tournament.last_paired_round();
        tournament.regulations.keep_apart_after(last_paired);
        for group in &mut tournament.regulations.kept_apart {
            if let Some(label) = &group.label {
                group.players = self.seats_with(club, event, label);
            }
        }
        tournament.settle_acceleration();
        tournament
    }
}
