//! Keeping clubs: writing, saving, retrying and merging, over any `Storage`.

mod carry_out;
pub mod github;
mod head;
mod loaded;
#[cfg(test)]
pub mod memory;
mod messages;
mod repository;
#[cfg(test)]
mod simulation;
mod storage;
mod sync;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub use memory::MemoryStorage;
pub use messages::{Arrival, ClubFileOpened, Receipt, StorageCommand, Synced};
pub use {
    carry_out::carry_out,
    repository::ClubRepository,
    storage::{Storage, StorageError, StoredClub, StoredRow, Write, WriteOutcome},
};
