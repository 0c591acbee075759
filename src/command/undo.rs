//! Undo adds a change that puts back what an action replaced.

use super::{Checked, Context, ensure};
use crate::club::{Action, Batch, Edit, Fact, Id, Ledger};

pub fn can_be_undone(ledger: &Ledger, batch: &Batch) -> bool {
    let undone = ledger.batches().iter().any(|later| later.action == Action::Undo(batch.id));
    !undone && !matches!(batch.action, Action::Create | Action::Erase | Action::Undo(_))
}

impl Context<'_> {
    fn has_played(self, player: Id) -> bool {
        self.club.find(player).is_some_and(|at| self.club.games.iter().any(|game| game.players.color_of(at).is_some()))
    }

    pub(super) fn undo(self, id: Id) -> Checked {
        let batch = self
            .ledger
            .batches()
            .iter()
            .find(|batch| batch.id == id && can_be_undone(self.ledger, batch))
            .ok_or(msg!("undo-impossible"))?;
        let starts_event =
            |event: &&crate::club::ClubEvent| self.ledger.origin(event.id).is_some_and(|origin| origin.id == id);
        let has_games = self.club.events.iter().find(starts_event).is_some_and(|event| !event.games.is_empty());
        ensure(batch.action != Action::Event || !has_games, msg!("undo-changed-since"))?;
        let (mut edit, mut before) = (Edit::new(Action::Undo(id)), self.ledger.before(batch));
        for change in &batch.changes {
            let (now, earlier) = (self.ledger.get(change.record), before(change));
            match now {
                Some(Fact::Player(_))
                    if earlier.is_none() && batch.action == Action::Player && self.has_played(change.record) =>
                {
                    return Err(msg!("undo-has-games"));
                }
                Some(Fact::SamePerson { kept, .. }) if self.member(*kept).is_err() => {
                    return Err(msg!("undo-changed-since"));
                }
                _ if now == change.fact.as_ref() => {}
                // A player whom someone has since filled in stays.
                Some(Fact::Player(_)) if batch.action != Action::Player => continue,
                // An import goes whole, with the corrections made to its games.
                _ => ensure(batch.action == Action::Import, msg!("undo-changed-since"))?,
            }
            edit.set(change.record, earlier.cloned());
        }
        Ok(edit)
    }
}
