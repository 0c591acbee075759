//! Settling what two volunteers did apart.

use super::{Checked, Context, blend};
use crate::club::fact::{Game, Player};
use crate::club::{Action, Edit, Fact, Id};

impl Context<'_> {
    /// Both versions of a record in conflict, when they changed different fields.
    pub fn combine(self, record: Id) -> Checked {
        let combined = || {
            let versions = self.ledger.versions(record);
            let [(batch, Some(one)), (_, Some(other))] = versions[..] else { return None };
            let base = self.ledger.before(batch)(batch.changes.iter().find(|change| change.record == record)?)?;
            let (both, clashed) = blend::blend(base, one, other)?;
            (!clashed && matches!(both, Fact::Player(_) | Fact::Rules(_) | Fact::Event(_))).then_some(both)
        };
        Ok(Edit::new(Action::Decision).with(record, combined().ok_or(msg!("record-gone"))?))
    }

    pub(super) fn prefer(self, record: Id, batch: Id) -> Checked {
        let versions = self.ledger.versions(record);
        let (_, fact) = versions.into_iter().find(|(author, _)| author.id == batch).ok_or(msg!("record-gone"))?;
        let mut edit = Edit::new(Action::Decision);
        edit.set(record, fact.cloned());
        Ok(edit)
    }

    pub(super) fn distinct(self, record: Id) -> Checked {
        let fact = match self.ledger.get(record) {
            Some(Fact::Game(game)) => Fact::Game(Game { twin: self.next_twin(game, None), ..*game }),
            Some(Fact::Player(player)) => {
                Fact::Player(Box::new(Player { twin: self.next_namesake(&player.name), ..(**player).clone() }))
            }
            _ => return Err(msg!("record-gone")),
        };
        Ok(Edit::new(Action::Decision).with(record, fact))
    }
}
