//! The boards of a league, a match or a cup. They follow from the start numbers, and are stored only once
//! they have a result.

use rustc_hash::FxHashMap;

use super::{Board, MOST_IN_LEAGUE, Rounds};
use crate::chess::{ByColor, Clock, Color, Outcome, Score};
use crate::club::fact::Schedule;
use crate::club::{ClubEvent, Id};
use crate::sorting::Sorting;
use crate::tournament::match_play::{self, MatchStage, MatchVerdict, Pairing};
use crate::tournament::{berger, cup};

impl Rounds {
    /// `entrants` are the seats of the event's start list.
    pub(super) fn add_scheduled_boards(&mut self, event: &ClubEvent, entrants: &[usize]) {
        match &event.event.schedule {
            &Schedule::Berger { double } if entrants.len() <= MOST_IN_LEAGUE => {
                self.schedule_league(event, entrants, double);
                self.forfeit_games_of_the_withdrawn();
            }
            Schedule::Match(stages) if entrants == [0, 1] && !stages.is_empty() => {
                self.schedule_match(event.id, stages);
            }
            Schedule::Cup(cup) if entrants.len() <= cup::MOST_PLAYERS => {
                self.schedule_cup(event.id, cup, entrants);
            }
            _ => {}
        }
    }

    fn schedule_league(&mut self, event: &ClubEvent, entrants: &[usize], double: bool) {
        let clock = self.usual_clock(event);
        let key = |board: &Board| (board.round, board.players.unordered());
        let stored = || self.boards.iter().zip(0..);
        let by_pairing: FxHashMap<_, usize> = stored().map(|(b, at)| (key(b), at)).collect();
        // A game that has a board's id is that board's, even if its players were joined and parted
        // since.
        let by_id: FxHashMap<Id, usize> = stored().map(|(board, at)| (board.id, at)).collect();
        let mut rest: Vec<Option<Board>> = self.boards.drain(..).map(Some).collect();
        // Someone who was entered twice keeps the first place, and the results of the second.
        let is_vacant = |place: usize| entrants[..place].contains(&entrants[place]);
        let mut met_from_second_place = Vec::new();
        for (round, pairs) in berger::rounds(entrants.len(), double).iter().enumerate() {
            for (at, pair) in pairs.iter().enumerate() {
                let board = planned(event.id, round, at, pair.map(|n| entrants[n]), clock);
                if board.players.white == board.players.black {
                    continue;
                }
                let stored = by_id.get(&board.id).or(by_pairing.get(&key(&board)));
                let stored = stored.and_then(|&at| rest[at].take());
                if pair.both().into_iter().any(is_vacant) {
                    let Some(stored) = stored else { continue };
                    met_from_second_place.push(stored.players.unordered());
                }
                self.boards.push(Board {
                    number: board.number,
                    ..stored.unwrap_or(board)
                });
            }
        }
        for players in met_from_second_place {
            let is_spare =
                |board: &Board| board.game.is_none() && board.players.unordered() == players;
            if let Some(spare) = self.boards.iter().position(is_spare) {
                self.boards.remove(spare);
            }
        }
        self.boards.extend(rest.into_iter().flatten());
    }

    /// These forfeits are not stored, so they go when the player comes back. Between two who have
    /// both withdrawn, the point is for one who still played in a later round.
    fn forfeit_games_of_the_withdrawn(&mut self) {
        let mut last_played = vec![0; self.field.len()];
        for board in self.boards.iter().filter(|board| board.outcome.is_played()) {
            for seat in board.players.both() {
                last_played[seat] = board.round.max(last_played[seat]);
            }
        }
        for board in &mut self.boards {
            let has_left = board.players.map(|seat| self.withdrawn[seat]);
            if board.outcome != Outcome::Unfinished || has_left.both() == [false; 2] {
                continue;
            }
            let was_there =
                |color: Color| !has_left[color] || last_played[board.players[color]] > board.round;
            board.outcome = match Color::BOTH.map(was_there) {
                [true, true] if has_left.white != has_left.black => forfeit(has_left.black),
                [white, black] if white != black => forfeit(white),
                _ => Outcome::DoubleForfeit,
            };
        }
    }

    fn schedule_match(&mut self, event: Id, stages: &[MatchStage]) {
        self.boards.order_by_key(|board| board.round);
        let is_next = |&(board, round): &(&Board, u16)| {
            board.round == round && board.outcome != Outcome::Unfinished
        };
        let finished = self.boards.iter().zip(1..).take_while(is_next);
        let games: Vec<Pairing> = finished
            .map(
                |(
                    &Board {
                        players, outcome, ..
                    },
                    _,
                )| Pairing { players, outcome },
            )
            .collect();
        let is_decided_after = |&count: &usize| {
            let verdict = match_play::verdict(stages, &games[..count]);
            !matches!(verdict, MatchVerdict::GoesOn(_))
        };
        let surplus = (0..games.len()).rev().take_while(is_decided_after).count();
        self.surplus = games.len() - surplus..games.len();

        let withdrawn = [0, 1].map(|seat| self.withdrawn[seat]);
        self.verdict = Some(match_play::verdict(stages, &games).given(withdrawn));
        if let Some(MatchVerdict::GoesOn(stage)) = self.verdict {
            // The first stage's games are all shown. Later there is just the next, which may be the
            // last.
            for round in games.len()..usize::from(stages[0].games).max(games.len() + 1) {
                let players = ByColor::new(round % 2, 1 - round % 2);
                let board = planned(event, round, 0, players, stages[stage].clock);
                if self.boards.iter().all(|other| other.round != board.round) {
                    self.boards.push(board);
                }
            }
        }
    }
}

fn forfeit(white_wins: bool) -> Outcome {
    Outcome::Forfeit(if white_wins { Score::Win } else { Score::Loss })
}

/// `round` and `board` count from zero.
fn planned(
    event: Id,
    round: usize,
    board: usize,
    players: ByColor<usize>,
    clock: Option<Clock>,
) -> Board {
    Board {
        id: event.nth(round as u64).nth(board as u64),
        round: (round as u16).saturating_add(1),
        number: board as u16 + 1,
        players,
        colors_known: true,
        outcome: Outcome::Unfinished,
        clock,
        game: None,
    }
}
