//! Erasing a person: the one thing that alters batches already written.
//!
//! A tombstone is never withdrawn, and every ledger enforces all of its tombstones after every
//! merge.
//! So an older file cannot bring anything back.

mod anonymous_ids;
mod traces;

use rustc_hash::{FxHashMap, FxHashSet};

pub(super) use anonymous_ids::renaming;

use super::ancestry::Ancestry;
use super::{Batch, Fact, Id, Ledger};
use traces::Traces;

/// The records that a tombstone names, and every record that is joined to one of them as the same
/// person. A join that is in conflict counts too, since which of its versions stands for now is a
/// matter of chance.
pub(super) fn erased_players(ledger: &Ledger) -> FxHashSet<Id> {
    let (mut pending, mut joined) = (Vec::new(), FxHashMap::<Id, Vec<Id>>::default());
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

/// The batches that were written in knowledge of every erasure whose person's name is at hand.
/// Such a name in one of their notes is someone else's.
fn written_since(ledger: &Ledger) -> FxHashSet<Id> {
    let has_name = |fact: &Fact| matches!(fact, Fact::Erased(tombstone) if ledger.last_known(tombstone.player).is_some());
    let erasures: Vec<&Batch> = ledger
        .batches()
        .iter()
        .filter(|batch| batch.facts().any(has_name))
        .collect();
    let ancestry = Ancestry::of(ledger);
    let follows = |batch: &Batch, erasure: &Batch| match &ancestry {
        Some(ancestry) => ancestry.precedes(erasure, batch),
        None => erasure.counter < batch.counter,
    };
    let notes = ledger
        .batches()
        .iter()
        .filter(|batch| batch.facts().any(|fact| matches!(fact, Fact::Note(_))));
    let later = notes.filter(|batch| {
        !erasures.is_empty() && erasures.iter().all(|erasure| follows(batch, erasure))
    });
    later.map(|batch| batch.id).collect()
}

/// Given a batch, a record and its fact, says whether that is personal to the erased:
/// their own record, or a note that is about them or names them.
pub(super) fn personal<'a>(
    ledger: &Ledger,
    erased: &'a FxHashSet<Id>,
) -> impl Fn(Id, Id, &Fact) -> bool + use<'a> {
    let traces = Traces::of(ledger, erased);
    let later = if traces.is_empty() {
        FxHashSet::default()
    } else {
        written_since(ledger)
    };
    let mut listed_notes = FxHashSet::default();
    for (_, fact) in ledger.facts() {
        if let Fact::Erased(tombstone) = fact {
            listed_notes.extend(tombstone.notes.iter().copied());
        }
    }
    move |batch, record, fact| match fact {
        Fact::Player(_) => erased.contains(&record),
        Fact::Note(note) => {
            listed_notes.contains(&record)
                || note.people.iter().any(|person| erased.contains(person))
                || (!later.contains(&batch) && traces.are_in(&note.text))
        }
        // These hold no text that is about one person. A fact that would must be listed above.
        Fact::Name(_)
        | Fact::Rules(_)
        | Fact::Setting(_)
        | Fact::Site(_)
        | Fact::Import(_)
        | Fact::Identity(_)
        | Fact::Listing(_)
        | Fact::Event(_)
        | Fact::Game(_)
        | Fact::Bye(_)
        | Fact::Night(_)
        | Fact::InitialRating(_)
        | Fact::Adjustment(_)
        | Fact::SamePerson { .. }
        | Fact::Distinct { .. }
        | Fact::Erased(_)
        | Fact::Report(_)
        | Fact::Charge(_) => false,
    }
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

/// A note that either copy has destroyed stays destroyed. A player's record is taken back for the
/// moment:
/// its name finds the notes that the other device wrote, and then the tombstone destroys it again.
fn combine_copies(ours: &mut Batch, theirs: Batch) {
    for (our_change, their_change) in ours.changes.iter_mut().zip(theirs.changes) {
        match (&our_change.fact, &their_change.fact) {
            (Some(Fact::Note(_)), None) | (None, Some(Fact::Player(_))) => {
                our_change.fact = their_change.fact
            }
            _ => {}
        }
    }
}
