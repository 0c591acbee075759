//! Whether two batches were written apart, with neither author knowing of the other's.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Batch, Id, Ledger};

/// Whether two records were entered apart, from the least certain answer to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Apart {
    No,
    /// Version 1 did not record what an author had seen.
    Perhaps,
    Yes,
}

pub struct Ancestry<'a> {
    batches: FxHashMap<Id, &'a Batch>,
    /// A batch's ancestors have every counter below its own. So a batch that shares its counter
    /// with no other is an ancestor of all the later ones.
    shared_counters: FxHashSet<u32>,
}

impl<'a> Ancestry<'a> {
    /// `None` for a ledger in which every batch was written knowing all the earlier ones.
    pub fn of(ledger: &'a Ledger) -> Option<Ancestry<'a>> {
        let neighbours = ledger
            .batches()
            .windows(2)
            .filter(|pair| pair[0].counter == pair[1].counter);
        let shared_counters: FxHashSet<u32> = neighbours.map(|pair| pair[0].counter).collect();
        (!shared_counters.is_empty()).then(|| Ancestry {
            batches: ledger
                .batches()
                .iter()
                .map(|batch| (batch.id, batch))
                .collect(),
            shared_counters,
        })
    }

    pub fn apart(&self, one: &Batch, other: &Batch) -> Apart {
        let (earlier, later) = if one.counter <= other.counter {
            (one, other)
        } else {
            (other, one)
        };
        if one.id == other.id || !self.shared_counters.contains(&earlier.counter) {
            Apart::No
        } else if earlier.after.is_none() || later.after.is_none() {
            Apart::Perhaps
        } else if self.descends(later, earlier) {
            Apart::No
        } else {
            Apart::Yes
        }
    }

    /// Whether the author of `later` had certainly seen `earlier`.
    pub fn precedes(&self, earlier: &Batch, later: &Batch) -> bool {
        earlier.counter < later.counter && self.apart(earlier, later) == Apart::No
    }

    fn descends(&self, later: &Batch, earlier: &Batch) -> bool {
        let mut pending = vec![later];
        let mut seen = FxHashSet::default();
        while let Some(batch) = pending.pop() {
            if batch.id == earlier.id {
                return true;
            }
            let parents = batch
                .after
                .iter()
                .flatten()
                .filter_map(|id| self.batches.get(id).copied());
            pending.extend(
                parents
                    .filter(|parent| parent.counter >= earlier.counter && seen.insert(parent.id)),
            );
        }
        false
    }
}
