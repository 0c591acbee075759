//! The boards of a cup, which follow from its bracket.

use super::{Board, Rounds};
use crate::chess::Outcome;
use crate::club::Id;
use crate::tournament::cup::{Bracket, Cup, Draw, EnteredGame, Line, Tie};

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
    /// The number that players are told. All the games of a cup's tie are at one board, and a bye
    /// takes none.
    pub fn shown_number(&self, board: &Board) -> u16 {
        let ties = self.bracket.iter().flat_map(|bracket| &bracket.ties);
        let is_bye = |tie: &Tie| tie.round == 1 && tie.lines.contains(&Line::Nobody);
        let mut ties = ties.filter(|tie| tie.round == board.round && !is_bye(tie));
        ties.position(|tie| tie.games.iter().any(|game| game.board == board.number))
            .map_or(board.number, |at| at as u16 + 1)
    }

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
