//! A record's other versions: what stood before, what is in conflict, and what was undone.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Ledger, Record};
use crate::club::{Action, Batch, Change, Fact, Id, erasure};

impl Ledger {
    /// Gives what stood before each change of a batch. Each earlier batch is indexed once, since it
    /// may be an import.
    pub fn before<'a>(
        &'a self,
        batch: &Batch,
    ) -> impl FnMut(&Change) -> Option<&'a Fact> + use<'a> {
        let many = batch.changes.len() > 8;
        // What a batch replaces comes before it, and most often just before.
        let end = self
            .batches
            .partition_point(|other| other.counter <= batch.counter);
        let mut indexed: FxHashMap<Id, FxHashMap<Id, &Change>> = FxHashMap::default();
        move |change| {
            let id = *change.replaces.iter().min()?;
            let changes = || {
                let replaced = self.batches[..end].iter().rfind(|batch| batch.id == id);
                replaced.into_iter().flat_map(|batch| &batch.changes)
            };
            let earlier = match many {
                true => indexed
                    .entry(id)
                    .or_insert_with(|| changes().map(|change| (change.record, change)).collect())
                    .get(&change.record)
                    .copied(),
                false => changes().find(|earlier| earlier.record == change.record),
            };
            earlier?.fact.as_ref()
        }
    }

    /// The different facts that nothing has replaced, each with its batch. The one that stands
    /// comes first.
    pub fn versions(&self, record: Id) -> Vec<(&Batch, Option<&Fact>)> {
        let mut versions: Vec<(&Batch, Option<&Fact>)> = Vec::new();
        for head in self.record(record).into_iter().flat_map(Record::heads) {
            let fact = self.change(head).fact.as_ref();
            let agrees = |known: Option<&Fact>| match (known, fact) {
                (Some(Fact::Report(known)), Some(Fact::Report(report))) => {
                    known.agrees_with(report)
                }
                _ => known == fact,
            };
            if !versions.iter().any(|&(_, known)| agrees(known)) {
                versions.push((self.batch_at(head), fact));
            }
        }
        versions
    }

    /// Whether changes made apart left the record with different facts, and there is something to
    /// decide.
    pub fn is_in_conflict(&self, record: Id) -> bool {
        let is_final = |(_, fact): &(&Batch, Option<&Fact>)| match fact {
            Some(Fact::Erased(_)) => true,
            Some(Fact::SamePerson { kept, .. }) => erasure::erased_players(self).contains(kept),
            _ => false,
        };
        self.record(record)
            .is_some_and(|found| !found.rivals.is_empty())
            && {
                let versions = self.versions(record);
                versions.len() > 1 && !versions.iter().any(is_final)
            }
    }

    /// What stands now, and the other versions of records in conflict.
    pub fn unreplaced_facts(&self) -> impl Iterator<Item = &Fact> {
        self.records
            .iter()
            .flat_map(Record::heads)
            .filter_map(|head| self.change(head).fact.as_ref())
    }

    pub fn conflicts(&self) -> impl Iterator<Item = Id> {
        let contested = self
            .records
            .iter()
            .filter(|record| !record.rivals.is_empty());
        contested
            .map(|record| self.change(record.standing).record)
            .filter(|&record| self.is_in_conflict(record))
    }

    /// The version from which two others were edited. `None` if a decision lies in between, since
    /// that has no one source.
    pub fn common_version(&self, record: Id, one: &Batch, other: &Batch) -> Option<&Fact> {
        let earlier = |batch: &&Batch| match *batch.change_to(record)?.replaces {
            [only] => self
                .batch(only)
                .filter(|earlier| earlier.counter < batch.counter),
            _ => None,
        };
        let sources: FxHashSet<Id> = std::iter::successors(Some(one), earlier)
            .map(|batch| batch.id)
            .collect();
        let common = std::iter::successors(Some(other), earlier)
            .find(|batch| sources.contains(&batch.id))?;
        self.batch(common.id)?.change_to(record)?.fact.as_ref()
    }

    /// The actions that are undone now, each with the batch that undid it.
    pub fn undone(&self) -> FxHashMap<Id, &Batch> {
        let mut undone = FxHashMap::default();
        for batch in &self.batches {
            match batch.action {
                Action::Undo(action) => _ = undone.insert(action, batch),
                Action::Redo(action) => _ = undone.remove(&action),
                _ => {}
            }
        }
        undone
    }

    /// The kind of action that an undo or a redo is about. Any other action is returned as it is.
    pub fn original_action(&self, action: Action) -> Action {
        match action {
            Action::Undo(batch) | Action::Redo(batch) => {
                self.batch(batch).map_or(action, |batch| batch.action)
            }
            _ => action,
        }
    }

    /// The record's latest version, also if it has been withdrawn since.
    pub fn last_known(&self, record: Id) -> Option<&Fact> {
        self.get(record).or_else(|| {
            self.batches
                .iter()
                .rev()
                .find_map(|batch| batch.change_to(record)?.fact.as_ref())
        })
    }
}
