//! What a device knows of a club beyond its ledger.

use serde::{Deserialize, Serialize};

use crate::chess::Day;
use crate::club::{Id, Ledger};
use crate::format::club_file::{self, ReadError};
use crate::query::Named;
use crate::query::organiser::BatchSet;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Head {
    format: String,
    version: u32,
    /// Goes up with every write, so that a tab can tell that another has written.
    revision: u32,
    pub name: String,
    /// How many batches there should be. Fewer rows mean that some were lost.
    pub batches: usize,
    /// The day of the last backup, and how many batches it held.
    backup: Option<(Day, usize)>,
    /// Which batches that backup held. Version 1 knew only how many.
    #[serde(default)]
    backup_digest: Option<Id>,
    /// The batches that the last merge brought, and how many there were in all after it.
    merge: Option<(Vec<Id>, usize)>,
    /// What this device signs its changes with, once it has been given a name.
    #[serde(default)]
    pub device: Option<Id>,
}

impl Head {
    pub fn new() -> Head {
        Head {
            format: club_file::FORMAT.into(),
            version: club_file::VERSION,
            revision: 0,
            name: String::new(),
            batches: 0,
            backup: None,
            backup_digest: None,
            merge: None,
            device: None,
        }
    }

    /// A damaged head is replaced, since the rows hold the whole club.
    pub fn read(text: &str) -> Result<Head, ReadError> {
        match club_file::read_versioned(text) {
            Err(ReadError::Damaged(_)) => Ok(Head::new()),
            read => read,
        }
    }

    /// The name is empty for a club that this version cannot read.
    pub fn named((id, text): (Id, String)) -> Named {
        let name = Head::read(&text).unwrap_or(Head::new()).name;
        Named { id, name }
    }

    /// The head to write with the ledger. `damaged` batches are not in the ledger, and still count.
    pub fn next(&self, ledger: &Ledger, damaged: usize) -> Head {
        Head {
            version: club_file::VERSION,
            revision: self.revision.wrapping_add(1),
            name: ledger.name().into(),
            batches: ledger.batches().len() + damaged,
            ..self.clone()
        }
    }

    pub fn record_backup(&mut self, day: Day, held: BatchSet) {
        (self.backup, self.backup_digest) = (Some((day, held.count as usize)), Some(held.digest));
    }

    pub fn last_backup(&self) -> Option<Day> {
        self.backup.map(|(day, _)| day)
    }

    pub fn last_backup_holds(&self, batches: BatchSet) -> bool {
        self.backup_digest == Some(batches.digest)
    }

    /// Zero only if the backup holds exactly the ledger's batches.
    pub fn changes_since_backup(&self, ledger: &Ledger) -> u32 {
        let now = BatchSet::of(ledger);
        let added = now
            .count
            .abs_diff(self.backup.map_or(0, |(_, count)| count as u32));
        added.max(
            self.backup_digest
                .is_some_and(|digest| digest != now.digest)
                .into(),
        )
    }

    pub fn record_merge(&mut self, brought: Vec<Id>, ledger: &Ledger) {
        self.merge = Some((brought, ledger.batches().len()));
    }

    pub fn forget_merge(&mut self) {
        self.merge = None;
    }

    /// The batches of the last merge, while nothing has been built on them.
    pub fn undoable_merge(&self, ledger: &Ledger) -> Option<&[Id]> {
        let (brought, total) = self.merge.as_ref()?;
        (*total == ledger.batches().len()).then_some(brought)
    }
}
