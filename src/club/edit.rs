//! What a command wants written, before it is a batch.

use super::fact::{Game, TextKind};
use super::{Action, Change, Fact, Id, Ledger};

/// The records that an action writes or withdraws.
#[derive(Clone, Debug)]
pub struct Edit {
    pub action: Action,
    pub(super) changes: Vec<Change>,
    /// The record that the command creates, or had created before.
    pub subject: Option<Id>,
    pub device: Option<Id>,
}

impl Edit {
    pub fn new(action: Action) -> Edit {
        Edit {
            action,
            changes: Vec::new(),
            subject: None,
            device: None,
        }
    }

    pub fn about(self, subject: Id) -> Edit {
        Edit {
            subject: Some(subject),
            ..self
        }
    }

    pub fn set(&mut self, record: Id, fact: Option<Fact>) {
        self.changes.push(Change {
            record,
            replaces: Box::default(),
            revives: Box::default(),
            fact,
        });
    }

    pub fn put(&mut self, record: Id, fact: Fact) {
        self.set(record, Some(fact));
    }

    pub fn with(mut self, record: Id, fact: Fact) -> Edit {
        self.put(record, fact);
        self
    }

    pub fn without(mut self, record: Id) -> Edit {
        self.set(record, None);
        self
    }

    /// Puts back the conflict between the versions that these batches wrote. `fact` is the one that
    /// stood.
    pub fn revive(&mut self, record: Id, fact: Option<Fact>, batches: &[Id]) {
        self.changes.push(Change {
            record,
            replaces: Box::default(),
            revives: batches.into(),
            fact,
        });
    }

    /// `other` must write other records.
    pub fn append(&mut self, other: Edit) {
        self.changes.extend(other.changes);
    }

    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    pub fn retain(&mut self, keep: impl FnMut(&Change) -> bool) {
        self.changes.retain(keep);
    }

    pub fn is_empty(&self) -> bool {
        self.changes.is_empty()
    }

    /// The game, if the edit writes just one.
    pub fn only_game(&self) -> Option<(Id, Game)> {
        let changes = self.changes.iter();
        let mut games =
            changes.filter_map(|change| Some((change.record, *change.fact.as_ref()?.game()?)));
        games.next().filter(|_| games.next().is_none())
    }

    pub fn clean(&mut self) -> Result<(), TextKind> {
        self.changes
            .iter_mut()
            .filter_map(|change| change.fact.as_mut())
            .try_for_each(Fact::clean)
    }

    /// Whether any record would stand differently after it.
    pub fn alters(&self, ledger: &Ledger) -> bool {
        self.changes.iter().any(|change| {
            ledger.get(change.record) != change.fact.as_ref()
                || !change.revives.is_empty()
                || (self.action == Action::Decision && ledger.is_in_conflict(change.record))
        })
    }
}
