//! The place that clubs are stored in.

use crate::club::Id;
use crate::i18n::Message;

/// A place that holds, for each club, a head and a row for each batch. It understands none of the
/// text.
///
/// Several tabs share one storage. Each call is one transaction: it happens whole or not at all.
pub trait Storage {
    /// Every club, with its head.
    async fn heads(&self) -> Result<Vec<(Id, String)>, StorageError>;

    async fn head(&self, club: Id) -> Result<Option<String>, StorageError>;

    async fn read(&self, club: Id) -> Result<Option<StoredClub>, StorageError>;

    /// Answers only once the write is durable.
    async fn write(&self, club: Id, write: Write<'_>) -> Result<WriteOutcome, StorageError>;

    async fn remove(&self, club: Id) -> Result<(), StorageError>;
}

/// The storage is full, blocked or broken.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct StorageError;

impl From<StorageError> for Message {
    fn from(_: StorageError) -> Message {
        msg!("store-refused")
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
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum WriteOutcome {
    Done,
    /// Another tab wrote first, so nothing was written.
    HeadChanged,
}
