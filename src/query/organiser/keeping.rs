//! Backups, and what else only the store knows of a club.

use serde::{Deserialize, Serialize};

use super::Download;
use crate::chess::Day;
use crate::club::{Id, Ledger};
use crate::format::{club_file, export};
use crate::i18n::Message;
use crate::query::Named;

#[derive(Clone, PartialEq, Debug, Default, Serialize, Deserialize)]
pub struct Keeping {
    pub changes_since_backup: u32,
    pub last_backup: Option<Day>,
    /// How many changes the latest merge brought, while it can still be undone.
    pub merged: Option<u32>,
    pub damage: Option<Damage>,
    /// `None` until this device has been given a name.
    pub device: Option<Id>,
}

/// The stored changes that could not be read. The club is shown without them.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Damage {
    pub changes: u32,
    /// The days that they were made on, as far as those can be made out.
    pub days: Vec<Day>,
}

/// Tells whether two ledgers have the same batches.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct BatchSet {
    pub count: u32,
    pub digest: Id,
}

impl BatchSet {
    pub fn of(ledger: &Ledger) -> BatchSet {
        let batches = ledger.batches().iter();
        BatchSet {
            count: batches.len() as u32,
            digest: batches.fold(ledger.club(), |digest, batch| digest.and(batch.id)),
        }
    }
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Backup {
    pub file: Download,
    /// `None` for a club that this version cannot read.
    pub holds: Option<BatchSet>,
}

impl Backup {
    pub fn of(ledger: &Ledger, unreadable: Vec<String>, today: Day) -> Backup {
        let name = export::file_name(&format!("escalafon {} {today}", ledger.name()), "json");
        let bytes = club_file::write_with_unreadable(ledger, unreadable);
        Backup {
            file: Download { name, bytes },
            holds: Some(BatchSet::of(ledger)),
        }
    }
}

/// A club with changes that the storage refused. The page keeps its file, so that they outlast the
/// worker.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct UnsavedClub {
    pub club: Named,
    pub backup: Backup,
    pub why: Message,
}
