//! The ledger: a set of immutable batches of changes, each change naming those that it replaces.
//!
//! Only the [`gate`] writes a new batch to a ledger. Batches that were written elsewhere come in by
//! [`Ledger::of_stored`] and [`Ledger::merge`], and what is only shown by [`Ledger::for_reading`].

pub mod gate;
mod versions;

use crate::sorting::Sorting;
use rustc_hash::{FxHashMap, FxHashSet};

use super::fact::Player;
use super::{Action, Batch, Change, Edit, Fact, Id, Stamp, erasure};

#[derive(Clone, Copy, PartialEq, Debug)]
struct Position {
    batch: u32,
    change: u32,
}

#[derive(Clone, Debug)]
struct Record {
    /// Its first change.
    origin: Position,
    /// Of the changes that nothing replaces, the one with the lowest id.
    standing: Position,
    /// The others that nothing replaces.
    rivals: Box<[Position]>,
}

#[derive(Clone, Debug)]
pub struct Ledger {
    club: Id,
    /// Sorted in entry order: by counter, then id.
    batches: Vec<Batch>,
    /// In the order of their first change, so a correction keeps its place.
    records: Vec<Record>,
    index: FxHashMap<Id, u32>,
    rewrites: u32,
}

impl PartialEq for Ledger {
    fn eq(&self, other: &Ledger) -> bool {
        self.club == other.club && self.batches == other.batches
    }
}

impl Ledger {
    pub fn empty(club: Id) -> Ledger {
        Ledger {
            club,
            batches: Vec::new(),
            records: Vec::new(),
            index: FxHashMap::default(),
            rewrites: 0,
        }
    }

    /// For an open file or a feed. Nothing is checked, so it is not to be stored.
    pub fn for_reading(club: Id, edits: Vec<(Edit, Stamp)>) -> Ledger {
        let mut ledger = Ledger::empty(club);
        for (edit, stamp) in edits {
            ledger.append_edit(edit, stamp);
        }
        ledger
    }

    /// Batches from a storage or a club file, which passed the gate where they were written.
    pub fn of_stored(club: Id, mut batches: Vec<Batch>) -> Ledger {
        batches.order_by_key(|batch| (batch.counter, batch.id));
        batches.dedup_by_key(|batch| batch.id);
        let mut ledger = Ledger {
            batches,
            ..Ledger::empty(club)
        };
        ledger.reindex();
        ledger.enforce_erasures();
        ledger
    }

    pub fn club(&self) -> Id {
        self.club
    }

    pub fn name(&self) -> &str {
        if let Some(Fact::Name(name)) = self.get(Fact::name_record()) {
            name
        } else {
            ""
        }
    }

    pub fn batches(&self) -> &[Batch] {
        &self.batches
    }

    pub fn batch(&self, id: Id) -> Option<&Batch> {
        self.batches.iter().rfind(|batch| batch.id == id)
    }

    /// Goes up whenever an erasure alters batches, so that a store knows to write them again.
    pub fn rewrites(&self) -> u32 {
        self.rewrites
    }

    /// Writes with no check, as a fault or an earlier release might have.
    #[cfg(test)]
    pub fn write(&mut self, edit: Edit, stamp: Stamp) {
        self.append_edit(edit, stamp);
        self.enforce_erasures_on_last();
    }

    /// Until erasures are enforced on it, the new batch can be taken back.
    fn append_edit(&mut self, edit: Edit, stamp: Stamp) {
        let Edit {
            action,
            mut changes,
            device,
            ..
        } = edit;
        for change in &mut changes {
            let heads = self
                .record(change.record)
                .into_iter()
                .flat_map(Record::heads);
            change.replaces = heads.map(|head| self.batch_at(head).id).collect();
        }
        let counter = self
            .batches
            .last()
            .map_or(1, |last| last.counter.saturating_add(1));
        let after = Some(self.latest_batches());
        self.batches.push(Batch {
            id: stamp.id,
            counter,
            after,
            day: stamp.today,
            device,
            action,
            changes,
        });
        self.index_batch(self.batches.len() as u32 - 1);
    }

    /// Of the batches that record what their authors had seen, those that no other had seen.
    pub fn latest_batches(&self) -> Box<[Id]> {
        let seen: FxHashSet<Id> = self
            .batches
            .iter()
            .flat_map(|batch| batch.after.iter().flatten())
            .copied()
            .collect();
        let latest = self
            .batches
            .iter()
            .filter(|batch| batch.after.is_some() && !seen.contains(&batch.id));
        latest.map(|batch| batch.id).collect()
    }

    fn take_back_last(&mut self) {
        self.batches.pop();
        self.reindex();
    }

    /// Reads the ledger as it was before its newest batch.
    fn without_last<T>(&mut self, read: impl FnOnce(&Ledger) -> T) -> T {
        let last = self.batches.pop().expect("a batch was just appended");
        self.reindex();
        let answer = read(self);
        self.batches.push(last);
        self.index_batch(self.batches.len() as u32 - 1);
        answer
    }

    /// Whether the newest batch erases someone, or names someone erased, and batches were altered
    /// for it.
    fn enforce_erasures_on_last(&mut self) -> bool {
        let erased = erasure::erased_players(self);
        let names_erased = |batch: &Batch| {
            batch
                .facts()
                .any(|fact| fact.refers_to(|id| erased.contains(&id)))
        };
        !erased.is_empty()
            && self.batches.last().is_some_and(names_erased)
            && self.enforce_erasures()
    }

    /// Whether any batch was altered.
    fn enforce_erasures(&mut self) -> bool {
        let erased = erasure::erased_players(self);
        if erased.is_empty() {
            return false;
        }
        let recorded = erasure::Erasure::recorded(self, &erased);
        let renaming = erasure::renaming(self, &erased);
        let mut is_altered = !renaming.is_empty();
        for batch in &mut self.batches {
            for change in &mut batch.changes {
                is_altered |= recorded.apply(batch.id, change);
            }
        }
        if !renaming.is_empty() {
            renaming.apply(&mut self.batches);
            self.reindex();
        }
        self.rewrites += u32::from(is_altered);
        is_altered
    }

    /// The union, in whichever order and however often it is taken.
    pub fn merge(&mut self, other: &Ledger) {
        let mut merged = Ledger::of_stored(
            self.club,
            erasure::union(self.batches.clone(), other.batches.clone()),
        );
        let copies: FxHashMap<Id, &Batch> = merged
            .batches
            .iter()
            .map(|batch| (batch.id, batch))
            .collect();
        let is_altered = self
            .batches
            .iter()
            .any(|batch| copies.get(&batch.id) != Some(&batch));
        merged.rewrites = self.rewrites + u32::from(is_altered);
        *self = merged;
    }

    /// Takes out batches that a merge brought and nothing has been built on.
    pub fn unmerge(&mut self, brought: &[Id]) {
        // Version 1 let a merge that brought an erasure be undone, and kept the erasure.
        self.batches
            .retain(|batch| batch.action == Action::Erase || !brought.contains(&batch.id));
        self.reindex();
    }

    fn reindex(&mut self) {
        self.records.clear();
        self.index.clear();
        for batch in 0..self.batches.len() as u32 {
            self.index_batch(batch);
        }
    }

    fn index_batch(&mut self, batch: u32) {
        let count = self.batches[batch as usize].changes.len();
        self.index.reserve(count);
        self.records.reserve(count);
        for new in (0..count as u32).map(|change| Position { batch, change }) {
            let slot = *self
                .index
                .entry(self.change(new).record)
                .or_insert(self.records.len() as u32) as usize;
            let Some(record) = self.records.get(slot) else {
                self.records.push(Record {
                    origin: new,
                    standing: new,
                    rivals: Box::default(),
                });
                continue;
            };
            // An erasure can show that a game that was kept and the copy that was dropped with it
            // are one record.
            let kept = record
                .heads()
                .find(|&head| head.batch == batch && self.change(head).fact.is_some());
            let version = kept
                .filter(|_| self.change(new).fact.is_none())
                .unwrap_or(new);
            let survives = |head: &Position| {
                head.batch != batch && !self.change(new).replaces.contains(&self.batch_at(*head).id)
            };
            let revived = self.revived_by(new);
            let mut heads: Vec<Position> = record.heads().filter(survives).collect();
            heads.extend(if revived.is_empty() {
                vec![version]
            } else {
                revived
            });
            heads.order_by_key(|&head| self.batch_at(head).id);
            heads.dedup();
            self.records[slot] = Record {
                origin: record.origin,
                standing: heads[0],
                rivals: heads[1..].into(),
            };
        }
    }

    fn revived_by(&self, reviving: Position) -> Vec<Position> {
        let Change {
            record, revives, ..
        } = self.change(reviving);
        let position = |id: &Id| {
            let batch = self.batches[..reviving.batch as usize]
                .iter()
                .rposition(|batch| batch.id == *id)?;
            let change = self.batches[batch]
                .changes
                .iter()
                .position(|change| change.record == *record)?;
            Some(Position {
                batch: batch as u32,
                change: change as u32,
            })
        };
        revives.iter().filter_map(position).collect()
    }

    fn batch_at(&self, position: Position) -> &Batch {
        &self.batches[position.batch as usize]
    }

    fn change(&self, position: Position) -> &Change {
        &self.batch_at(position).changes[position.change as usize]
    }

    fn record(&self, id: Id) -> Option<&Record> {
        self.index
            .get(&id)
            .map(|&slot| &self.records[slot as usize])
    }

    pub fn get(&self, record: Id) -> Option<&Fact> {
        self.change(self.record(record)?.standing).fact.as_ref()
    }

    pub fn player(&self, record: Id) -> Option<&Player> {
        if let Some(Fact::Player(player)) = self.get(record) {
            Some(player)
        } else {
            None
        }
    }

    /// The batch that wrote what stands now.
    pub fn latest_author(&self, record: Id) -> Option<&Batch> {
        self.record(record)
            .map(|record| self.batch_at(record.standing))
    }

    /// The record that was first written comes first, on every device.
    pub fn in_entry_order(&self, one: Id, other: Id) -> (Id, Id) {
        if self.index.get(&one) <= self.index.get(&other) {
            (one, other)
        } else {
            (other, one)
        }
    }

    /// The batch that first wrote a record.
    pub fn origin(&self, record: Id) -> Option<&Batch> {
        self.record(record)
            .map(|record| self.batch_at(record.origin))
    }

    /// Whether an action of this kind first wrote the record.
    pub fn began_with(&self, record: Id, action: Action) -> bool {
        self.origin(record)
            .is_some_and(|batch| batch.action == action)
    }

    /// Names a record by the place of its first change, since its own id can be a hash of a name.
    pub fn anonymous_id(&self, record: Id) -> Option<Id> {
        let origin = self.record(record)?.origin;
        Some(self.batch_at(origin).anonymous_id(origin.change))
    }

    /// Every version of every record, oldest first.
    pub fn ever(&self) -> impl Iterator<Item = (Id, &Fact)> {
        self.batches
            .iter()
            .flat_map(|batch| &batch.changes)
            .filter_map(|change| Some((change.record, change.fact.as_ref()?)))
    }

    /// The highest player number ever issued, those since withdrawn or erased included.
    pub fn last_number(&self) -> Option<u32> {
        let number = |(_, fact): (Id, &Fact)| match fact {
            Fact::Player(player) => player.number,
            Fact::Erased(tombstone) => tombstone.last_number,
            _ => None,
        };
        self.ever().filter_map(number).max()
    }

    /// What stands now, in entry order.
    pub fn facts(&self) -> impl Iterator<Item = (Id, &Fact)> {
        let changes = self
            .records
            .iter()
            .map(|record| self.change(record.standing));
        changes.filter_map(|change| Some((change.record, change.fact.as_ref()?)))
    }

    /// The records that once had a fact and have none now.
    pub fn withdrawn(&self) -> impl Iterator<Item = Id> {
        let records = self.records.iter();
        let changes = records.map(|record| self.change(record.standing));
        changes.filter_map(|change| change.fact.is_none().then_some(change.record))
    }
}

impl Record {
    fn heads(&self) -> impl Iterator<Item = Position> {
        [self.standing]
            .into_iter()
            .chain(self.rivals.iter().copied())
    }
}
