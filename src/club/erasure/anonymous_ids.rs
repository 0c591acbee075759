//! Replacing the ids that were computed from an erased person's name.
//!
//! An import computes ids from the file's content, so that two imports of it agree. Anyone who
//! guesses a name can compute them too. After an erasure such a record is named instead by the
//! place of its first change.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::club::{Action, Batch, Change, Fact, Id, Ledger};

/// A map from old ids to new ones.
#[derive(Default)]
pub struct Renaming(FxHashMap<Id, Id>);

impl Renaming {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn apply(&self, batches: &mut [Batch]) {
        let mut rename = |id: &mut Id| *id = self.0.get(id).copied().unwrap_or(*id);
        for change in batches.iter_mut().flat_map(|batch| &mut batch.changes) {
            rename(&mut change.record);
            if let Some(fact) = &mut change.fact {
                fact.visit_ids(&mut rename);
            }
        }
    }
}

/// Every change, with its batch and the anonymous id of its place.
fn places(batches: &[Batch]) -> impl Iterator<Item = (&Batch, &Change, Id)> {
    batches.iter().flat_map(|batch| {
        batch
            .changes
            .iter()
            .zip(0..)
            .map(move |(change, at)| (batch, change, batch.anonymous_id(at)))
    })
}

/// The records that were changed at these places, under whatever ids they have now.
pub fn records_at(batches: &[Batch], wanted: &FxHashSet<Id>) -> FxHashSet<Id> {
    places(batches)
        .filter(|(.., place)| wanted.contains(place))
        .map(|(_, change, _)| change.record)
        .collect()
}

fn anonymous_ids(batches: &[Batch]) -> FxHashSet<Id> {
    places(batches)
        .filter(|(_, change, place)| change.record == *place)
        .map(|(.., place)| place)
        .collect()
}

/// The records whose ids are, or were, computed from the name of one of the `erased`.
fn revealing(ledger: &Ledger, erased: &FxHashSet<Id>) -> FxHashSet<Id> {
    let made_by = |record: Id| ledger.origin(record).map(|batch| batch.action);
    let is_imported = |record: Id| ledger.began_with(record, Action::Import);
    // Version 1 also computed the id of an event's guest from the name.
    let is_named = |player: &Id| matches!(made_by(*player), Some(Action::Import | Action::Event));
    let mut revealing: FxHashSet<Id> = erased.iter().copied().filter(is_named).collect();
    for (record, fact) in ledger.ever() {
        if fact.refers_to(|id| erased.contains(&id)) && is_imported(record) {
            revealing.insert(record);
            // An imported event's id comes from that of its first game.
            if let Fact::Game(game) = fact {
                revealing.extend(game.event.filter(|&event| is_imported(event)));
            }
        }
    }
    let takes_id_from_others = |fact: &Fact| {
        matches!(
            fact,
            Fact::Bye(_) | Fact::SamePerson { .. } | Fact::Distinct { .. } | Fact::Erased(_)
        )
    };
    let derived = ledger.ever().filter(|(_, fact)| {
        takes_id_from_others(fact) && fact.refers_to(|id| revealing.contains(&id))
    });
    let derived: Vec<Id> = derived.map(|(record, _)| record).collect();
    revealing.extend(derived);
    revealing
}

/// New ids for the revealing records that do not have one yet.
pub fn renaming(ledger: &Ledger, erased: &FxHashSet<Id>) -> Renaming {
    let revealing = revealing(ledger, erased);
    let anonymous = anonymous_ids(ledger.batches());
    let mut renaming = Renaming::default();
    for (_, change, place) in places(ledger.batches()) {
        if revealing.contains(&change.record) && !anonymous.contains(&change.record) {
            renaming.0.entry(change.record).or_insert(place);
        }
    }
    renaming
}

/// Where two copies of a batch name a record differently, both ledgers take the anonymous id, or
/// the lower of two.
///
/// Only the ledger with the other id is renamed. In the first, that id can by now be a newcomer of
/// the same name.
pub fn agree(ours: &mut [Batch], theirs: &mut [Batch]) {
    let mut anonymous = anonymous_ids(ours);
    anonymous.extend(anonymous_ids(theirs));
    let rank = |id: Id| (!anonymous.contains(&id), id);
    // One round is not enough when three devices gave one record three ids.
    loop {
        let mut for_ours = Renaming::default();
        let mut for_theirs = Renaming::default();
        let copies: FxHashMap<Id, &Batch> = theirs.iter().map(|batch| (batch.id, batch)).collect();
        for batch in ours.iter() {
            let their_changes = copies
                .get(&batch.id)
                .into_iter()
                .flat_map(|copy| &copy.changes);
            for (our, their) in batch
                .changes
                .iter()
                .zip(their_changes)
                .map(|(our, their)| (our.record, their.record))
            {
                if rank(their) < rank(our) && anonymous.contains(&their) {
                    for_ours.0.insert(our, their);
                } else if rank(our) < rank(their) && anonymous.contains(&our) {
                    for_theirs.0.insert(their, our);
                }
            }
        }
        if for_ours.is_empty() && for_theirs.is_empty() {
            return;
        }
        for_ours.apply(ours);
        for_theirs.apply(theirs);
    }
}
