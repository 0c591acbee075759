//! The ledger: a set of immutable batches of changes, each change naming those that it replaces.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Fact, Id};
use crate::rating::Day;

/// What one action wrote. It changes a record at most once, so a batch's id also names its change to any record.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Batch {
    pub id: Id,
    /// A logical clock: higher than that of every batch its author had seen.
    pub counter: u32,
    /// The day of the action, and so the day that the club confirmed the games in it. It orders nothing.
    pub day: Day,
    pub action: Action,
    pub changes: Vec<Change>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Change {
    pub record: Id,
    /// The batches whose change to this record this one replaces.
    pub replaces: Box<[Id]>,
    /// `None` withdraws the record.
    pub fact: Option<Fact>,
}

/// The kind of action. It holds no text, so that no name can outlive an erasure here.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Settings,
    Import,
}

/// What an action needs from outside: a random id and today's date.
#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    pub id: Id,
    pub today: Day,
}

/// The records that an action writes or withdraws.
#[derive(Clone, Debug)]
pub struct Edit {
    action: Action,
    changes: Vec<Change>,
}

impl Edit {
    pub fn new(action: Action) -> Edit {
        Edit { action, changes: Vec::new() }
    }

    pub fn set(&mut self, record: Id, fact: Option<Fact>) {
        self.changes.push(Change { record, replaces: Box::default(), fact });
    }

    pub fn put(&mut self, record: Id, fact: Fact) {
        self.set(record, Some(fact));
    }

    pub fn with(mut self, record: Id, fact: Fact) -> Edit {
        self.put(record, fact);
        self
    }
}

#[derive(Clone, Copy, PartialEq, Debug)]
struct Position {
    batch: u32,
    change: u32,
}

#[derive(Clone, Debug)]
struct Record {
    /// Of the changes that nothing replaces, the one with the lowest id.
    standing: Position,
    /// The others that nothing replaces.
    rivals: Box<[Position]>,
}

#[derive(Clone, Debug)]
pub struct Ledger {
    club: Id,
    /// In entry order: by counter, then id.
    batches: Vec<Batch>,
    /// In the order of their first change, so a correction keeps its place.
    records: Vec<Record>,
    index: FxHashMap<Id, u32>,
}

impl PartialEq for Ledger {
    fn eq(&self, other: &Ledger) -> bool {
        self.club == other.club && self.batches == other.batches
    }
}

impl Ledger {
    pub fn new(club: Id, mut batches: Vec<Batch>) -> Ledger {
        batches.sort_by_key(|batch| (batch.counter, batch.id));
        batches.dedup_by_key(|batch| batch.id);
        let mut ledger = Ledger { club, batches: Vec::new(), records: Vec::new(), index: FxHashMap::default() };
        batches.into_iter().for_each(|batch| ledger.append(batch));
        ledger
    }

    pub fn club(&self) -> Id {
        self.club
    }

    pub fn batches(&self) -> &[Batch] {
        &self.batches
    }

    pub fn write(&mut self, edit: Edit, stamp: Stamp) {
        let Edit { action, mut changes } = edit;
        for change in &mut changes {
            let heads = self.record(change.record).into_iter().flat_map(Record::heads);
            change.replaces = heads.map(|head| self.batch(head).id).collect();
        }
        let counter = self.batches.last().map_or(1, |last| last.counter.saturating_add(1));
        self.append(Batch { id: stamp.id, counter, day: stamp.today, action, changes });
    }

    fn append(&mut self, batch: Batch) {
        let (at, count) = (self.batches.len() as u32, batch.changes.len());
        self.batches.push(batch);
        self.index.reserve(count);
        self.records.reserve(count);
        for change in 0..count as u32 {
            let new = Position { batch: at, change };
            let slot = *self.index.entry(self.change(new).record).or_insert(self.records.len() as u32) as usize;
            let Some(record) = self.records.get(slot) else {
                self.records.push(Record { standing: new, rivals: Box::default() });
                continue;
            };
            let survives =
                |head: &Position| head.batch != at && !self.change(new).replaces.contains(&self.batch(*head).id);
            let mut heads: Vec<Position> = record.heads().filter(survives).chain([new]).collect();
            heads.sort_by_key(|&head| self.batch(head).id);
            self.records[slot] = Record { standing: heads[0], rivals: heads[1..].into() };
        }
    }

    fn batch(&self, position: Position) -> &Batch {
        &self.batches[position.batch as usize]
    }

    fn change(&self, position: Position) -> &Change {
        &self.batch(position).changes[position.change as usize]
    }

    fn record(&self, id: Id) -> Option<&Record> {
        self.index.get(&id).map(|&slot| &self.records[slot as usize])
    }

    pub fn get(&self, record: Id) -> Option<&Fact> {
        self.change(self.record(record)?.standing).fact.as_ref()
    }

    /// What stands now, in entry order.
    pub fn facts(&self) -> impl Iterator<Item = (Id, &Fact)> {
        let changes = self.records.iter().map(|record| self.change(record.standing));
        changes.filter_map(|change| Some((change.record, change.fact.as_ref()?)))
    }

    /// For each record withdrawn, the last that was known of it.
    pub fn withdrawn(&self) -> impl Iterator<Item = (Id, &Fact)> {
        let changes = self.batches.iter().flat_map(|batch| &batch.changes);
        changes
            .filter_map(|change| Some((change.record, change.fact.as_ref()?)))
            .filter(|&(record, _)| self.get(record).is_none())
    }
}

impl Record {
    fn heads(&self) -> impl Iterator<Item = Position> {
        [self.standing].into_iter().chain(self.rivals.iter().copied())
    }
}
