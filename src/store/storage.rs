//! The place that clubs are stored in.

use crate::club::Id;
use crate::i18n::Message;

/// A place that holds, for each club, a head and a row for each batch. It understands none of the
/// text.
///
/// Several tabs, or several devices, share one storage. Each call is one transaction: it happens whole or not at all.
pub trait Storage {
    type Error;

    /// Every club, with its head.
    async fn heads(&self) -> Result<Vec<(Id, String)>, Self::Error>;

    async fn head(&self, club: Id) -> Result<Option<String>, Self::Error>;

    async fn read(&self, club: Id) -> Result<Option<StoredClub>, Self::Error>;

    /// Answers only once the write is durable.
    async fn write(&self, club: Id, write: Write<'_>) -> Result<WriteOutcome, Self::Error>;

    async fn remove(&self, club: Id) -> Result<(), Self::Error>;
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum StorageError {
    /// The storage is full, blocked or broken.
    Refused,
    /// Safari can lose its storage in the background, and finds it again only after a reload.
    Disconnected,
}

impl From<StorageError> for Message {
    fn from(error: StorageError) -> Message {
        match error {
            StorageError::Refused => msg!("store-refused"),
            StorageError::Disconnected => msg!("store-disconnected"),
        }
    }
}

/// A batch as JSON, under the batch's id.
#[derive(Clone, PartialEq, Debug)]
pub struct StoredRow {
    pub key: String,
    pub text: String,
}

pub struct StoredClub {
    pub head: String,
    pub rows: Vec<StoredRow>,
}

pub struct Write<'a> {
    /// The head that the writer last read. `None` for a club that is not stored yet.
    pub expected_head: Option<&'a str>,
    pub head: &'a str,
    pub put: Vec<StoredRow>,
    pub delete: Vec<String>,
    /// It destroys something, so a storage that keeps earlier versions must drop them.
    pub erases: bool,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum WriteOutcome {
    Done,
    /// Another tab or device wrote first, so nothing was written.
    HeadChanged,
}
