//! Undo adds a batch that puts back what an action replaced. Redo does the same to the undo.

use rustc_hash::FxHashSet;

use super::{Checked, Context, ensure};
use crate::club::{Action, Batch, Edit, Fact, Id, Ledger};

pub fn can_be_undone(batch: &Batch) -> bool {
    // Nothing is left of a batch whose facts were all erased.
    let is_erased = batch
        .changes
        .iter()
        .all(|change| change.fact.is_none() && change.replaces.is_empty());
    !is_erased
        && !matches!(
            batch.action,
            Action::Create | Action::Erase | Action::Undo(_) | Action::Redo(_)
        )
}

pub(super) fn undo(context: Context, id: Id) -> Checked {
    let batch = context
        .ledger
        .batch(id)
        .filter(|batch| can_be_undone(batch))
        .ok_or(msg!("undo-impossible"))?;
    match context.ledger.undone().get(&id) {
        Some(_) => Ok(Edit::new(Action::Undo(id))),
        None => reverse(context, batch, Action::Undo(id)),
    }
}

pub(super) fn redo(context: Context, id: Id) -> Checked {
    context.ledger.batch(id).ok_or(msg!("record-gone"))?;
    match context.ledger.undone().get(&id) {
        Some(undo) => reverse(context, undo, Action::Redo(id)),
        None => Ok(Edit::new(Action::Redo(id))),
    }
}

fn reverse(context: Context, batch: &Batch, action: Action) -> Checked {
    let changed_since = || {
        if matches!(action, Action::Undo(_)) {
            msg!("undo-changed-since")
        } else {
            msg!("redo-changed-since")
        }
    };
    let mut edit = Edit::new(action);
    let mut before = context.ledger.before(batch);
    let is_erased = |player| context.club.is_erased(player);
    for change in &batch.changes {
        let now = context.ledger.get(change.record);
        let earlier = before(change);
        match now.or(earlier) {
            // Parting would bring an erased person's other record back, and joining would erase
            // someone unasked.
            Some(&Fact::SamePerson { duplicate, kept })
                if is_erased(duplicate) || is_erased(kept) =>
            {
                return Err(changed_since());
            }
            // Boards paired since, here or on another device, may name it. Without any it is idle.
            Some(Fact::Night(_)) if batch.action == Action::Night => continue,
            _ if now == change.fact.as_ref() => {}
            // A player whom someone has since filled in stays as they are.
            Some(Fact::Player(_))
                if context.ledger.original_action(action) != Action::Player && now.is_some() =>
            {
                continue;
            }
            // Undoing an import's correction leaves alone a game that has been changed again since.
            Some(Fact::Game(_)) if batch.action == Action::Import && earlier.is_some() => continue,
            // An import goes whole, with the corrections made to the games that it brought.
            _ => ensure(batch.action == Action::Import, changed_since())?,
        }
        if batch.action == Action::Decision && change.replaces.len() > 1 {
            edit.revive(change.record, earlier.cloned(), &change.replaces);
        } else {
            edit.set(change.record, earlier.cloned());
        }
    }
    if batch.action != Action::Player {
        keep_players_in_use(context.ledger, &mut edit);
    }
    ensure(edit.alters(context.ledger), changed_since())?;
    Ok(edit)
}

/// A newcomer goes with their first game, unless something else names them by now.
fn keep_players_in_use(ledger: &Ledger, edit: &mut Edit) {
    let withdrawn = edit.changes().iter().filter(|change| change.fact.is_none());
    let withdrawn: FxHashSet<Id> = withdrawn.map(|change| change.record).collect();
    let mut in_use = FxHashSet::default();

    let rewritten: FxHashSet<Id> = edit.changes().iter().map(|change| change.record).collect();
    for (_, fact) in ledger.facts().filter(|(record, fact)| {
        !rewritten.contains(record) && !matches!(fact, Fact::Note(_) | Fact::Distinct { .. })
    }) {
        fact.clone()
            .visit_ids(&mut |id| in_use.extend(withdrawn.get(id).copied()));
    }
    edit.retain(|change| {
        !(in_use.contains(&change.record) && ledger.player(change.record).is_some())
    });
}
