//! What a ledger is made of: one immutable batch of changes for each action.

use serde::{Deserialize, Serialize};

use super::fact::TextKind;
use super::{Fact, Id};
use crate::chess::Day;

/// What one action wrote. It changes a record at most once, so a batch's id also names its change
/// to any record.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Batch {
    pub id: Id,
    /// A logical clock: higher than that of every batch its author had seen.
    pub counter: u32,
    /// The latest batches that its author had seen. Version 1 did not record them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after: Option<Box<[Id]>>,
    /// The day of the action, and so the day that the club confirmed the games in it. It orders
    /// nothing.
    pub day: Day,
    /// The device that made it, if that has been given a name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub device: Option<Id>,
    pub action: Action,
    pub changes: Vec<Change>,
}

impl Batch {
    pub fn facts(&self) -> impl DoubleEndedIterator<Item = &Fact> + Clone {
        self.changes
            .iter()
            .filter_map(|change| change.fact.as_ref())
    }

    /// Names one of its changes by its place, which says nothing of what it holds.
    pub fn anonymous_id(&self, change: u32) -> Id {
        self.id.derive("anonymous").nth(change.into())
    }

    pub fn change_to(&self, record: Id) -> Option<&Change> {
        self.changes.iter().find(|change| change.record == record)
    }

    /// Cleans the text of every fact, also after one that is too long.
    pub fn clean(&mut self) -> Result<(), TextKind> {
        self.changes
            .iter_mut()
            .filter_map(|change| change.fact.as_mut())
            .map(Fact::clean)
            .fold(Ok(()), Result::and)
    }
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Change {
    pub record: Id,
    /// The batches whose change to this record this one replaces.
    pub replaces: Box<[Id]>,
    /// For the undo of a decision: the batches whose changes to this record stand again, in place
    /// of this one.
    #[serde(default, skip_serializing_if = "<[Id]>::is_empty")]
    pub revives: Box<[Id]>,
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
    /// Pairing a club night, or changing its boards.
    Night,
    Undo(Id),
    /// It names the action that is done again, and not its undo.
    Redo(Id),
}

/// What an action needs from outside: a random id and today's date.
#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    pub id: Id,
    pub today: Day,
}

impl Stamp {
    /// For a club that is only read, and so needs no random id.
    pub const fn root(today: Day) -> Stamp {
        Stamp {
            id: Id::ROOT,
            today,
        }
    }
}
