//! Erasing a person: the one thing that alters batches already written.

use rustc_hash::FxHashSet;

use super::{Batch, Fact, Id};

/// Destroys every version of the personal records that any tombstone names. A tombstone is never withdrawn,
/// so the result depends only on the set of batches, and an older file cannot bring anything back.
pub(super) fn scrub(batches: &mut [Batch]) -> bool {
    let facts = batches.iter().flat_map(|batch| &batch.changes).filter_map(|change| change.fact.as_ref());
    let tombstones = facts.filter_map(|fact| if let Fact::Erased(tombstone) = fact { Some(tombstone) } else { None });
    let erased: FxHashSet<Id> =
        tombstones.flat_map(|tombstone| tombstone.notes.iter().copied().chain([tombstone.player])).collect();
    if erased.is_empty() {
        return false;
    }
    let mut destroyed = false;
    for change in batches.iter_mut().flat_map(|batch| &mut batch.changes) {
        let taken = change.fact.take_if(|fact| match fact {
            Fact::Player(_) => erased.contains(&change.record),
            Fact::Note(note) => {
                erased.contains(&change.record) || note.people.iter().any(|person| erased.contains(person))
            }
            _ => false,
        });
        destroyed |= taken.is_some();
    }
    destroyed
}
