//! Erasing a person: the one thing that alters batches already written.
//!
//! A tombstone is never withdrawn, and every ledger enforces all of its tombstones after every
//! merge.
//! So an older file cannot bring anything back.

mod anonymous_ids;
mod blanking;
mod effect;
mod traces;

use rustc_hash::{FxHashMap, FxHashSet};

pub(super) use anonymous_ids::renaming;
pub use effect::{Effect, Erasure};

use super::{Batch, Fact, Id, Ledger};

/// The records that a tombstone names, and every record that is joined to one of them as the same
/// person. A join that is in conflict counts too, since which of its versions stands for now is a
/// matter of chance.
pub(super) fn erased_players(ledger: &Ledger) -> FxHashSet<Id> {
    let mut pending = Vec::new();
    let mut joined = FxHashMap::<Id, Vec<Id>>::default();
    for fact in ledger.unreplaced_facts() {
        match fact {
            Fact::Erased(tombstone) => pending.push(tombstone.player),
            &Fact::SamePerson { duplicate, kept } => {
                joined.entry(duplicate).or_default().push(kept);
                joined.entry(kept).or_default().push(duplicate);
            }
            _ => {}
        }
    }
    let mut erased = FxHashSet::default();
    while let Some(player) = pending.pop() {
        erased.insert(player);
        pending.extend(joined.remove(&player).into_iter().flatten());
    }
    erased
}

/// The union of two ledgers' batches, where erasures may have altered each one's copy of a batch.
pub(super) fn union(mut ours: Vec<Batch>, mut theirs: Vec<Batch>) -> Vec<Batch> {
    let has_tombstone = |batch: &Batch| batch.facts().any(|fact| matches!(fact, Fact::Erased(_)));
    if ours.iter().chain(&theirs).any(has_tombstone) {
        anonymous_ids::agree(&mut ours, &mut theirs);
    }
    let places: FxHashMap<Id, usize> = ours
        .iter()
        .enumerate()
        .map(|(at, batch)| (batch.id, at))
        .collect();
    for their_copy in theirs {
        match places.get(&their_copy.id) {
            Some(&at) => combine_copies(&mut ours[at], their_copy),
            None => ours.push(their_copy),
        }
    }
    ours
}

/// A note or a word that either copy has destroyed stays destroyed. A player's record is taken back
/// for the moment: its name finds the notes that the other device wrote, and then the tombstone
/// destroys it again.
fn combine_copies(ours: &mut Batch, theirs: Batch) {
    for (our_change, their_change) in ours.changes.iter_mut().zip(theirs.changes) {
        match (&mut our_change.fact, &their_change.fact) {
            (Some(Fact::Note(_)), None) | (None, Some(Fact::Player(_))) => {
                our_change.fact = their_change.fact
            }
            (Some(our_fact), Some(their_fact)) => blanking::keep_blanks(our_fact, their_fact),
            _ => {}
        }
    }
}
