//! How a feed says which of the club's changes it has, so that an older one never replaces it.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::club::{Id, Ledger};

/// The state of the private record that a feed was made from.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct MadeFrom {
    /// How many changes it had.
    pub changes: u32,
    /// A short hash of each change that no later one had seen.
    pub latest: Vec<u32>,
}

/// A batch's id can be the secret token of a notice, so only half of a hash of it is published.
fn short_hash(batch: Id) -> u32 {
    batch.derive("feed").bits() as u32
}

impl MadeFrom {
    pub fn of(ledger: &Ledger) -> MadeFrom {
        MadeFrom {
            changes: ledger.batches().len() as u32,
            latest: ledger
                .latest_batches()
                .into_iter()
                .map(short_hash)
                .collect(),
        }
    }

    /// A ledger that has a batch has all that its author had seen. Version 1's batches do not say
    /// what that was, and are only counted.
    pub fn is_within(&self, ledger: &Ledger) -> bool {
        let batches = ledger.batches();
        let known: FxHashSet<u32> = batches.iter().map(|batch| short_hash(batch.id)).collect();
        batches.len() >= self.changes as usize
            && self.latest.iter().all(|hash| known.contains(hash))
    }
}
