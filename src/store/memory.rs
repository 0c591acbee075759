//! A storage in memory that fails when told to. Clones share it, as tabs share a browser's.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use futures_lite::future::yield_now;

use super::{Storage, StorageError, StoredClub, StoredRow, Write, WriteOutcome};
use crate::club::Id;

#[derive(Clone, Copy, PartialEq, Debug, Default)]
pub enum Failure {
    #[default]
    None,
    /// Reads work, and writes fail.
    Full,
    /// Everything fails.
    Blocked,
    /// Everything fails, as it does in Safari after a time in the background.
    Disconnected,
    /// A write commits, and is reported as failed.
    AnswerLost,
}

#[derive(Clone, PartialEq, Debug, Default)]
pub struct MemoryClub {
    pub head: String,
    pub rows: BTreeMap<String, String>,
}

#[derive(Clone, Default)]
pub struct MemoryStorage {
    pub clubs: Rc<RefCell<BTreeMap<Id, MemoryClub>>>,
    pub failure: Rc<Cell<Failure>>,
}

impl MemoryStorage {
    /// Lets another tab run first, as a real storage would.
    async fn begin(&self, writes: bool) -> Result<(), StorageError> {
        yield_now().await;
        match self.failure.get() {
            Failure::Blocked => Err(StorageError::Refused),
            Failure::Disconnected => Err(StorageError::Disconnected),
            Failure::Full if writes => Err(StorageError::Refused),
            _ => Ok(()),
        }
    }

    pub fn all_text(&self) -> String {
        let clubs = self.clubs.borrow();
        clubs
            .values()
            .flat_map(|club| club.rows.values().chain([&club.head]))
            .map(String::as_str)
            .collect()
    }
}

impl Storage for MemoryStorage {
    type Error = StorageError;

    async fn heads(&self) -> Result<Vec<(Id, String)>, StorageError> {
        self.begin(false).await?;
        Ok(self
            .clubs
            .borrow()
            .iter()
            .map(|(&id, club)| (id, club.head.clone()))
            .collect())
    }

    async fn head(&self, club: Id) -> Result<Option<String>, StorageError> {
        self.begin(false).await?;
        Ok(self.clubs.borrow().get(&club).map(|club| club.head.clone()))
    }

    async fn read(&self, club: Id) -> Result<Option<StoredClub>, StorageError> {
        self.begin(false).await?;
        Ok(self
            .clubs
            .borrow()
            .get(&club)
            .cloned()
            .map(|club| StoredClub {
                head: club.head,
                rows: club
                    .rows
                    .into_iter()
                    .map(|(key, text)| StoredRow { key, text })
                    .collect(),
            }))
    }

    async fn write(&self, club: Id, write: Write<'_>) -> Result<WriteOutcome, StorageError> {
        self.begin(true).await?;
        let mut clubs = self.clubs.borrow_mut();
        if clubs.get(&club).map(|club| club.head.as_str()) != write.expected_head {
            return Ok(WriteOutcome::HeadChanged);
        }
        let stored = clubs.entry(club).or_default();
        stored.head = write.head.into();
        stored.rows.retain(|key, _| !write.delete.contains(key));
        stored
            .rows
            .extend(write.put.into_iter().map(|row| (row.key, row.text)));
        if self.failure.get() == Failure::AnswerLost {
            Err(StorageError::Refused)
        } else {
            Ok(WriteOutcome::Done)
        }
    }

    async fn remove(&self, club: Id) -> Result<(), StorageError> {
        self.begin(true).await?;
        self.clubs.borrow_mut().remove(&club);
        Ok(())
    }
}
