//! What a page asks of the store, and what the store answers.

use serde::{Deserialize, Serialize};

use crate::club::Id;
use crate::command::CommandEffect;
use crate::i18n::Message;
use crate::query::Named;
use crate::query::organiser::BatchSet;
use crate::query::organiser::preview::Move;

/// What became of a command that was not refused.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Receipt {
    pub effect: CommandEffect,
    /// The record that the command created, now or before.
    pub record: Option<Id>,
    /// The batch, if it can be undone.
    pub undo: Option<Id>,
    /// Whether the storage has committed it.
    pub stored: bool,
    /// For a game: both players' ratings, and why it does not count if it does not.
    pub moves: Vec<Move>,
    pub remark: Option<Message>,
}

/// What to do with a club as a whole.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum StorageCommand {
    SaveAgain(Id),
    UndoMerge(Id),
    /// The user has the file that `GetBackup` gave.
    BackedUp(Id, BatchSet),
    GiveUpDamaged(Id),
    Remove(Id),
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct ClubFileOpened {
    pub club: Named,
    pub arrival: Arrival,
    /// How many of the file's changes could not be read.
    pub unreadable: u32,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub enum Arrival {
    /// The club was not in this browser, and now is.
    Restored { beside_others: bool },
    /// The club was here. The file brought these changes, and perhaps the erasure of a person.
    Merged { changes: u32, erases: bool },
}

/// The club here and its backup now agree.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct Synced {
    pub holds: BatchSet,
    /// Whether another device's changes erase a person.
    pub erases: bool,
}
