//! The boards of a cup, which follow from its bracket.

use super::{Board, Rounds};
use crate::chess::Outcome;
use crate::club::Id;
use crate::tournament::cup::{Bracket, Cup, Draw, EnteredGame};

/// `seeds` are seats, and `withdrawn` is by seat.
pub fn bracket_of(cup: &Cup, seeds: &[usize], withdrawn: &[bool], entered: &[Board]) -> Bracket {
    let game = |board: &Board| EnteredGame {
        round: board.round,
        board: board.number,
        players: board.players,
        outcome: board.outcome,
    };
    let draw = Draw {
        cup,
        seeds,
        withdrawn,
        games: &entered.iter().map(game).collect::<Vec<_>>(),
    };
    draw.bracket()
}

impl Rounds {
    pub(super) fn schedule_cup(&mut self, event: Id, cup: &Cup, seeds: &[usize]) {
        let entered = std::mem::take(&mut self.boards);
        let bracket = bracket_of(cup, seeds, &self.withdrawn, &entered);
        for tie in &bracket.ties {
            for game in &tie.games {
                let planned = Board {
                    id: event.nth(tie.round.into()).nth(game.board.into()),
                    round: tie.round,
                    number: game.board,
                    players: game.players,
                    colors_known: true,
                    outcome: Outcome::Unfinished,
                    clock: cup.stages[game.stage].clock,
                    game: None,
                };
                self.boards
                    .push(game.entered.map_or(planned, |at| entered[at]));
            }
        }
        let outside = bracket.games_outside(entered.len()).into_iter();
        self.outside_bracket = outside.map(|at| entered[at].id).collect();
        self.bracket = Some(bracket);
    }
}
