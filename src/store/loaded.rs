//! A club in memory, and how it differs from what the storage has.

use rustc_hash::FxHashMap;

use super::head::Head;
use super::{Storage, StoredClub, StoredRow, Write, WriteOutcome};
use crate::club::{Action, Batch, Id, Ledger};
use crate::format::club_file::{self, ReadError};
use crate::query::LoadedSource;
use crate::query::organiser::Damage;

pub struct LoadedClub {
    pub loaded_source: LoadedSource,
    pub head: Head,
    /// The text of the head when this tab last read or wrote the club. `None` if it is not stored.
    pub stored_head: Option<String>,
    /// Each with the digest of its row's text.
    stored_batches: FxHashMap<Id, Id>,
    /// [`Ledger::rewrites`] when the rows were last the same as the batches.
    stored_rewrites: u32,
    /// Rows that could not be read. They stay in the storage until a backup mends them or the user
    /// gives them up.
    unreadable: Vec<StoredRow>,
    /// How many rows the head counts that are not there.
    missing: usize,
    gives_up_damaged: bool,
}

fn read_row(text: &str) -> Result<Batch, ReadError> {
    let mut batch = club_file::read_batch(text)?;
    // A text past its limit must not lock a club that is already here.
    _ = batch.clean();
    Ok(batch)
}

impl LoadedClub {
    /// A club that is not stored yet.
    pub fn new(ledger: Ledger) -> LoadedClub {
        LoadedClub {
            loaded_source: LoadedSource::new(ledger),
            head: Head::new(),
            stored_head: None,
            stored_batches: FxHashMap::default(),
            stored_rewrites: 0,
            unreadable: Vec::new(),
            missing: 0,
            gives_up_damaged: false,
        }
    }

    /// Opens what can be read. Only something from a newer version stops it.
    pub fn read(club: Id, stored: StoredClub) -> Result<LoadedClub, ReadError> {
        LoadedClub::new(Ledger::empty(club)).read_again(stored)
    }

    /// The club as another tab has left it. Only the rows that are new or changed are parsed.
    pub fn read_again(&self, stored: StoredClub) -> Result<LoadedClub, ReadError> {
        let head = Head::read(&stored.head)?;
        let missing = head.batches.saturating_sub(stored.rows.len());
        let mut known = FxHashMap::default();
        if !self.needs_rewrite() {
            for batch in self.ledger().batches() {
                known.extend(
                    self.stored_batches
                        .get(&batch.id)
                        .map(|&text| (text, batch)),
                );
            }
        }
        let mut batches = Vec::new();
        let mut stored_batches = FxHashMap::default();
        let mut unreadable = Vec::new();
        for row in stored.rows {
            let digest = Id::ROOT.derive(&row.text);
            let known = known.get(&digest).map(|&batch| Ok(batch.clone()));
            match known.unwrap_or_else(|| read_row(&row.text)) {
                Ok(batch) if batch.id.to_string() == row.key => {
                    stored_batches.insert(batch.id, digest);
                    batches.push(batch);
                }
                Ok(_) | Err(ReadError::Damaged(_)) => unreadable.push(row),
                Err(newer) => return Err(newer),
            }
        }
        Ok(LoadedClub {
            head,
            stored_head: Some(stored.head),
            stored_batches,
            unreadable,
            missing,
            ..LoadedClub::new(Ledger::of_stored(self.ledger().club(), batches))
        })
    }

    pub fn ledger(&self) -> &Ledger {
        self.loaded_source.ledger()
    }

    pub fn merge(&mut self, other: &Ledger) {
        self.loaded_source.alter(|ledger| ledger.merge(other));
    }

    fn unsaved_batches(&self) -> impl Iterator<Item = &Batch> {
        self.ledger()
            .batches()
            .iter()
            .filter(|batch| !self.stored_batches.contains_key(&batch.id))
    }

    pub fn has_unsaved(&self) -> bool {
        self.unsaved_batches().next().is_some()
    }

    /// Whether an erasure has altered batches since they were stored.
    pub fn needs_rewrite(&self) -> bool {
        self.ledger().rewrites() != self.stored_rewrites
    }

    /// Nobody can tell whether an unreadable row names an erased person, so an erasure destroys it.
    fn keeps_unreadable(&self) -> bool {
        !self.gives_up_damaged
            && !self
                .unsaved_batches()
                .any(|batch| batch.action == Action::Erase)
    }

    /// The unreadable rows that no merge has mended.
    fn unmended(&self) -> impl Iterator<Item = &StoredRow> {
        self.unreadable.iter().filter(|row| {
            !self
                .unsaved_batches()
                .any(|batch| batch.id.to_string() == row.key)
        })
    }

    pub fn unreadable_texts(&self) -> Vec<String> {
        self.unmended()
            .filter(|_| self.keeps_unreadable())
            .map(|row| row.text.clone())
            .collect()
    }

    fn damaged_count(&self) -> usize {
        if self.gives_up_damaged {
            0
        } else {
            self.unmended().count() + self.missing
        }
    }

    pub fn damage(&self) -> Option<Damage> {
        let day = |row: &StoredRow| row.text.split_once("\"day\":\"")?.1.get(..10)?.parse().ok();
        let mut days: Vec<_> = self.unmended().filter_map(day).collect();
        days.sort_unstable();
        days.dedup();
        Some(Damage {
            changes: self.damaged_count() as u32,
            days,
        })
        .filter(|damage| damage.changes > 0)
    }

    pub fn give_up_damaged(&mut self) {
        self.gives_up_damaged = true;
    }

    /// Makes the storage agree with the memory, unless someone else has written to it since.
    pub async fn write_to<S: Storage>(&mut self, storage: &S) -> Result<WriteOutcome, S::Error> {
        let batches = self.ledger().batches();
        let mut put = Vec::new();
        let mut present = FxHashMap::default();
        for batch in batches {
            let stored = self.stored_batches.get(&batch.id).copied();
            let digest = stored.filter(|_| !self.needs_rewrite()).unwrap_or_else(|| {
                let key = batch.id.to_string();
                let text = serde_json::to_string(batch).expect("a batch has only text keys");
                let digest = Id::ROOT.derive(&text);
                put.push(StoredRow { key, text });
                digest
            });
            present.insert(batch.id, digest);
        }
        let stored = self.stored_batches.keys();
        let taken_out = stored
            .filter(|id| !present.contains_key(id))
            .map(Id::to_string);
        let destroyed = self
            .unmended()
            .filter(|_| !self.keeps_unreadable())
            .map(|row| row.key.clone());
        let head = self.head.next(self.ledger(), self.damaged_count());
        let head_text = serde_json::to_string(&head).expect("a head has only text keys");
        let write = Write {
            expected_head: self.stored_head.as_deref(),
            head: &head_text,
            put,
            delete: taken_out.chain(destroyed).collect(),
            erases: self.needs_rewrite() || !self.keeps_unreadable(),
        };
        let outcome = storage.write(self.ledger().club(), write).await?;
        if outcome == WriteOutcome::Done {
            self.mark_stored(head, head_text);
            self.stored_batches = present;
        }
        Ok(outcome)
    }

    fn mark_stored(&mut self, head: Head, head_text: String) {
        let kept: Vec<StoredRow> = self
            .unmended()
            .filter(|_| self.keeps_unreadable())
            .cloned()
            .collect();
        self.missing = self.damaged_count() - kept.len();
        self.unreadable = kept;
        self.stored_rewrites = self.ledger().rewrites();
        self.head = head;
        self.stored_head = Some(head_text);
    }
}
