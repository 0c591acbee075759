//! The ledger: a set of immutable batches of changes, each change naming those that it replaces.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::fact::{Game, TextKind};
use super::{Fact, Id, erasure};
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

impl Batch {
    pub fn facts(&self) -> impl DoubleEndedIterator<Item = &Fact> + Clone {
        self.changes.iter().filter_map(|change| change.fact.as_ref())
    }

    /// Cleans the text of every fact, also after one that is too long.
    pub fn clean(&mut self) -> Result<(), TextKind> {
        self.changes.iter_mut().filter_map(|change| change.fact.as_mut()).map(Fact::clean).fold(Ok(()), Result::and)
    }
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
    Create,
    Settings,
    Import,
    Game,
    Correction,
    Player,
    MergePlayers,
    Erase,
    Rating,
    Report,
    Decision,
    Event,
    Undo(Id),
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

    /// The game, if the edit writes just one.
    pub fn only_game(&self) -> Option<(Id, Game)> {
        let mut games = self.changes.iter().filter_map(|change| {
            if let Some(Fact::Game(game)) = change.fact { Some((change.record, game)) } else { None }
        });
        games.next().filter(|_| games.next().is_none())
    }

    pub fn is_empty(&self) -> bool {
        self.changes.is_empty()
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
    /// The batch of its first change.
    origin: u32,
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
    rewrites: u32,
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
        let rewrites = erasure::scrub(&mut batches).into();
        let mut ledger =
            Ledger { club, batches: Vec::new(), records: Vec::new(), index: FxHashMap::default(), rewrites };
        batches.into_iter().for_each(|batch| ledger.append(batch));
        ledger
    }

    pub fn club(&self) -> Id {
        self.club
    }

    pub fn name(&self) -> &str {
        if let Some(Fact::Name(name)) = self.get(Fact::name_record()) { name } else { "" }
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

    pub fn write(&mut self, edit: Edit, stamp: Stamp) {
        let Edit { action, mut changes } = edit;
        for change in &mut changes {
            let heads = self.record(change.record).into_iter().flat_map(Record::heads);
            change.replaces = heads.map(|head| self.batch_at(head).id).collect();
        }
        let counter = self.batches.last().map_or(1, |last| last.counter.saturating_add(1));
        self.append(Batch { id: stamp.id, counter, day: stamp.today, action, changes });
        if action == Action::Erase {
            self.rewrites += u32::from(erasure::scrub(&mut self.batches));
        }
    }

    /// The union, in whichever order and however often it is taken.
    pub fn merge(&mut self, batches: impl IntoIterator<Item = Batch>) {
        let rewrites = self.rewrites;
        *self = Ledger::new(self.club, std::mem::take(&mut self.batches).into_iter().chain(batches).collect());
        self.rewrites += rewrites;
    }

    /// Takes out batches that a merge brought and nothing has been built on.
    pub fn unmerge(&mut self, brought: &[Id]) {
        let kept = |batch: &Batch| batch.action == Action::Erase || !brought.contains(&batch.id);
        *self = Ledger::new(self.club, std::mem::take(&mut self.batches).into_iter().filter(kept).collect());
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
                self.records.push(Record { origin: at, standing: new, rivals: Box::default() });
                continue;
            };
            let survives =
                |head: &Position| head.batch != at && !self.change(new).replaces.contains(&self.batch_at(*head).id);
            let mut heads: Vec<Position> = record.heads().filter(survives).chain([new]).collect();
            heads.sort_by_key(|&head| self.batch_at(head).id);
            self.records[slot] = Record { origin: record.origin, standing: heads[0], rivals: heads[1..].into() };
        }
    }

    fn batch_at(&self, position: Position) -> &Batch {
        &self.batches[position.batch as usize]
    }

    fn change(&self, position: Position) -> &Change {
        &self.batch_at(position).changes[position.change as usize]
    }

    fn record(&self, id: Id) -> Option<&Record> {
        self.index.get(&id).map(|&slot| &self.records[slot as usize])
    }

    pub fn get(&self, record: Id) -> Option<&Fact> {
        self.change(self.record(record)?.standing).fact.as_ref()
    }

    /// The batch that first wrote a record.
    pub fn origin(&self, record: Id) -> Option<&Batch> {
        self.record(record).map(|record| &self.batches[record.origin as usize])
    }

    /// Gives what stood before each change of a batch. Each earlier batch is indexed once, since it may be an import.
    pub fn before<'a>(&'a self, batch: &Batch) -> impl FnMut(&Change) -> Option<&'a Fact> + use<'a> {
        let many = batch.changes.len() > 8;
        let mut indexed: FxHashMap<Id, FxHashMap<Id, &Change>> = FxHashMap::default();
        move |change| {
            let id = *change.replaces.iter().min()?;
            let changes =
                || self.batches.iter().rfind(|batch| batch.id == id).into_iter().flat_map(|batch| &batch.changes);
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

    /// The records that concurrent changes left with different facts, each with its versions: the one that stands first.
    pub fn conflicts(&self) -> impl Iterator<Item = (Id, Vec<(&Batch, Option<&Fact>)>)> {
        let conflict = |record: &Record| {
            let mut versions: Vec<(&Batch, Option<&Fact>)> = Vec::new();
            for head in record.heads() {
                let fact = self.change(head).fact.as_ref();
                versions
                    .extend(versions.iter().all(|version| version.1 != fact).then_some((self.batch_at(head), fact)));
            }
            (versions.len() > 1).then_some((self.change(record.standing).record, versions))
        };
        self.records.iter().filter(|record| !record.rivals.is_empty()).filter_map(conflict)
    }

    /// Empty for a record that is in no conflict.
    pub fn versions(&self, record: Id) -> Vec<(&Batch, Option<&Fact>)> {
        self.conflicts().find(|conflict| conflict.0 == record).map(|conflict| conflict.1).unwrap_or_default()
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
        let changes = self.records.iter().map(|record| self.change(record.standing));
        changes.filter_map(|change| Some((change.record, change.fact.as_ref()?)))
    }
}

impl Record {
    fn heads(&self) -> impl Iterator<Item = Position> {
        [self.standing].into_iter().chain(self.rivals.iter().copied())
    }
}
