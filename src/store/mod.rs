//! Keeping clubs: writing, saving, retrying and merging, over any `Storage`.
//!
//! The page needs only the messages. The rest is for the worker and the command line.

#[cfg(feature = "files")]
mod carry_out;
pub mod github;
#[cfg(feature = "files")]
mod head;
#[cfg(feature = "files")]
mod loaded;
#[cfg(test)]
mod memory;
mod messages;
#[cfg(feature = "files")]
mod repository;
#[cfg(test)]
mod simulation;
#[cfg(feature = "files")]
mod source;
#[cfg(feature = "files")]
mod storage;
#[cfg(feature = "files")]
mod sync;
#[cfg(test)]
mod tests;

pub use messages::{Arrival, ClubFileOpened, Receipt, StorageCommand, Synced};
#[cfg(feature = "files")]
pub use {
    carry_out::carry_out,
    repository::ClubRepository,
    source::LoadedSource,
    storage::{Storage, StorageError, StoredClub, StoredRow, Write, WriteOutcome},
};
