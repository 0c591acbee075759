//! A change to a cup that undoes later ties. It is refused with a question, until that is answered.

use super::Ruling;
use super::arbiter::Arbiter;
use crate::club::Fact;
use crate::club::event::{Board, bracket_of};
use crate::club::fact::Schedule;
use crate::command::Command;
use crate::i18n::Message;
use crate::tournament::cup::{self, Tie};

pub fn is_question(refusal: &Message) -> bool {
    refusal.id() == "cup-undoes"
}

impl Command {
    /// Answers that question with yes.
    pub fn undo_later_ties(&mut self) {
        if let Command::RunEvent { ruling, .. } = self {
            *ruling = Ruling::UndoingLaterTies(Box::new(ruling.clone()));
        }
    }
}

impl Arbiter<'_> {
    /// Removes the games that the ruling leaves in no tie.
    pub fn undo_later_ties(&mut self, is_confirmed: bool) -> Result<(), Message> {
        let Schedule::Cup(rules) = &self.changed.schedule else {
            return Ok(());
        };
        if self.event.games.is_empty() {
            return Ok(());
        }
        let mut seeds = Vec::new();
        let mut withdrawn = vec![false; self.rounds.field.len()];
        for entrant in &self.changed.entrants {
            let seat = self.seat(entrant.player)?;
            seeds.push(seat);
            withdrawn[seat] |= entrant.withdrawn;
        }
        let entered = self.entered_boards();
        let bracket = bracket_of(rules, &seeds, &withdrawn, &entered);
        let undone = bracket.games_outside(entered.len()).into_iter();
        let undone: Vec<Board> = undone.map(|at| entered[at]).collect();
        if let Some(ties) = self.ties_in_words(&undone).filter(|_| !is_confirmed) {
            return Err(msg!("cup-undoes", count = undone.len(), ties = ties));
        }
        for board in undone {
            self.edit.retain(|change| change.record != board.id);
            self.edit.set(board.id, None);
        }
        Ok(())
    }

    /// The boards that are stored once the ruling is.
    fn entered_boards(&self) -> Vec<Board> {
        let entered = |board: &Board| {
            let mut changes = self.edit.changes().iter();
            match changes.find(|change| change.record == board.id) {
                Some(change) => Some(Board {
                    outcome: change.fact.as_ref().and_then(Fact::game)?.outcome,
                    ..*board
                }),
                None => board.game.map(|_| *board),
            }
        };
        self.rounds.boards.iter().filter_map(entered).collect()
    }

    /// The ties that these boards are in, as they stand before the ruling. `None` for no boards.
    fn ties_in_words(&self, boards: &[Board]) -> Option<Message> {
        let bracket = self.rounds.bracket.as_ref()?;
        let in_words = |tie: &Tie| {
            let is_own = |board: &&Board| {
                board.round == tie.round && tie.games.iter().any(|game| game.board == board.number)
            };
            let (one, other) = boards.iter().find(is_own)?.players.unordered();
            let players = msg!("versus", one = self.name(one), other = self.name(other));
            let round = match tie.is_for_third_place {
                true => msg!("cup-third-place"),
                false => cup::round_title(tie.round, bracket.last_round()),
            };
            Some(msg!("cup-tie", round = round, players = players))
        };
        let ties = bracket.ties.iter().filter_map(in_words);
        ties.reduce(|first, next| msg!("sentences", first = first, next = next))
    }
}
