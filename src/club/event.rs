//! An event as it stands: its field, and every board, played or still to play.

use rustc_hash::FxHashMap;

use super::fact::Schedule;
use super::{Club, ClubEvent, Id};
use crate::chess::{ByColor, ByeKind, Clock, Day, Outcome, Rating};
use crate::tournament::match_play::{self, MatchVerdict};
use crate::tournament::{Crosstable, Pairing, berger};

/// The most players in a league that is scheduled here, and in any crosstable shown as a grid.
pub const MOST_IN_LEAGUE: usize = 30;

/// Players are seats: indices into [`Rounds::field`].
#[derive(Clone, Copy, Debug)]
pub struct Board {
    /// The game's record, whether or not it is stored yet.
    pub id: Id,
    /// Zero when a file gave none.
    pub round: u16,
    pub players: ByColor<usize>,
    pub outcome: Outcome,
    pub clock: Option<Clock>,
    /// Its index in the club's games.
    pub game: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
pub struct EventBye {
    pub id: Id,
    pub round: u16,
    pub player: usize,
    pub kind: ByeKind,
}

pub struct Rounds {
    /// The club's members, by start number.
    pub field: Vec<u32>,
    pub boards: Vec<Board>,
    pub byes: Vec<EventBye>,
    pub verdict: Option<MatchVerdict>,
    /// The games of a match that a correction has left after its decision.
    pub surplus: usize,
}

impl Rounds {
    /// The event's rounds, with the results up to `day`.
    pub fn of(club: &Club, event: &ClubEvent, day: Day) -> Rounds {
        let (mut field, mut seats) = (Vec::new(), FxHashMap::default());
        let mut seat = |player: u32| {
            *seats.entry(player).or_insert_with(|| {
                field.push(player);
                field.len() - 1
            })
        };
        let entrants: Vec<usize> = event
            .event
            .entrants
            .iter()
            .filter_map(|entrant| club.find(entrant.player))
            .map(&mut seat)
            .collect();
        let games = event
            .games
            .iter()
            .map(|&at| (at, club.game(at)))
            .filter(|(_, game)| !game.void && game.players.white != game.players.black);
        let board = |(at, game): (u32, &super::ClubGame)| {
            let outcome = if game.played <= day {
                game.outcome
            } else {
                Outcome::Unfinished
            };
            Board {
                id: game.id,
                round: game.round.unwrap_or(0),
                players: game.players.map(&mut seat),
                outcome,
                clock: game.clock,
                game: Some(at),
            }
        };
        let mut boards: Vec<Board> = games.map(board).collect();
        let byes = event
            .byes
            .iter()
            .map(|&at| club.byes[at as usize])
            .filter(|(_, bye)| bye.day <= day);
        let byes = byes
            .map(|(id, bye)| EventBye {
                id,
                round: bye.round.unwrap_or(0),
                player: seat(bye.player),
                kind: bye.kind,
            })
            .collect();
        boards.sort_by_key(|board| board.round);
        let mut rounds = Rounds {
            field,
            boards,
            byes,
            verdict: None,
            surplus: 0,
        };
        rounds.schedule(event, &entrants);
        rounds
    }

    fn schedule(&mut self, event: &ClubEvent, entrants: &[usize]) {
        let to_play = |round: usize, board: usize, players: ByColor<usize>, clock| {
            let (id, players) = (
                event.id.nth(round as u64).nth(board as u64),
                players.map(|number| entrants[number]),
            );
            Board {
                id,
                round: round as u16 + 1,
                players,
                outcome: Outcome::Unfinished,
                clock,
                game: None,
            }
        };
        match &event.event.schedule {
            &Schedule::Berger { double } if entrants.len() <= MOST_IN_LEAGUE => {
                let rounds = berger::rounds(entrants.len(), double)
                    .into_iter()
                    .enumerate();
                let planned = rounds.flat_map(|(round, pairs)| {
                    pairs
                        .into_iter()
                        .enumerate()
                        .map(move |(board, pair)| to_play(round, board, pair, event.event.clock))
                });
                let planned: Vec<Board> = planned
                    .filter(|board| board.players.white != board.players.black)
                    .collect();
                let key = |board: &Board| (board.round, board.players.unordered());
                let by_pairing: FxHashMap<_, usize> = self
                    .boards
                    .iter()
                    .enumerate()
                    .map(|(at, board)| (key(board), at))
                    .collect();
                // A game that has a board's id is that board's, even if its players were joined and
                // parted since.
                let by_id: FxHashMap<Id, usize> = self
                    .boards
                    .iter()
                    .enumerate()
                    .map(|(at, board)| (board.id, at))
                    .collect();
                let mut rest: Vec<Option<Board>> = self.boards.drain(..).map(Some).collect();
                for board in planned {
                    let stored = by_id
                        .get(&board.id)
                        .or(by_pairing.get(&key(&board)))
                        .and_then(|&at| rest[at].take());
                    self.boards.push(stored.unwrap_or(board));
                }
                self.boards.extend(rest.into_iter().flatten());
                self.boards.sort_by_key(|board| board.round);
            }
            Schedule::Match(stages) if entrants == [0, 1] => {
                let in_order = |&(board, round): &(&Board, u16)| {
                    board.round == round && board.outcome != Outcome::Unfinished
                };
                let games: Vec<Pairing> = self
                    .boards
                    .iter()
                    .zip(1..)
                    .take_while(in_order)
                    .map(|(board, _)| board.pairing())
                    .collect();
                let (verdict, played) = (match_play::verdict(stages, &games), games.len());
                if let MatchVerdict::GoesOn(stage) = verdict {
                    // The stage's own games, or else just the next: it may be the last.
                    let last = usize::from(stages[0].games).max(played + 1);
                    let is_free = |&round: &usize| {
                        self.boards
                            .iter()
                            .all(|board| usize::from(board.round) != round + 1)
                    };
                    let next: Vec<Board> = (played..last)
                        .filter(is_free)
                        .map(|round| {
                            to_play(
                                round,
                                0,
                                ByColor::new(round % 2, 1 - round % 2),
                                stages[stage].clock,
                            )
                        })
                        .collect();
                    self.boards.extend(next);
                    self.boards.sort_by_key(|board| board.round);
                }
                let is_decided = |&count: &usize| {
                    !matches!(
                        match_play::verdict(stages, &games[..count]),
                        MatchVerdict::GoesOn(_)
                    )
                };
                (self.verdict, self.surplus) = (
                    Some(verdict),
                    (0..played).rev().take_while(is_decided).count(),
                );
            }
            _ => {}
        }
    }

    pub fn last_round(&self) -> u16 {
        self.boards
            .iter()
            .map(|board| board.round)
            .chain(self.byes.iter().map(|bye| bye.round))
            .max()
            .unwrap_or(0)
    }

    pub fn seat(&self, player: u32) -> Option<usize> {
        self.field.iter().position(|&seated| seated == player)
    }

    pub fn crosstable(&self, event: &ClubEvent, ratings: Vec<Option<Rating>>) -> Crosstable {
        let pairings: Vec<Pairing> = self.boards.iter().map(Board::pairing).collect();
        let byes: Vec<_> = self.byes.iter().map(|bye| (bye.player, bye.kind)).collect();
        let mut table = Crosstable::new(event.event.system, ratings, &pairings, &byes);
        table.winner = if let Some(MatchVerdict::Won(winner)) = self.verdict {
            Some(winner)
        } else {
            None
        };
        table
    }
}

impl Board {
    fn pairing(&self) -> Pairing {
        Pairing {
            players: self.players,
            outcome: self.outcome,
        }
    }
}
