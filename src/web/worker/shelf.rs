//! The user's own clubs, in memory and in the store. A change that the store refuses stays in memory, marked unsaved.

use rustc_hash::{FxHashMap, FxHashSet};

use super::store::{Head, Store};
use crate::club::{Action, Batch, Id, Ledger, Stamp};
use crate::command::{Checked, Context};
use crate::format::{club_file, export};
use crate::i18n::Message;
use crate::query::office::{Done, Download, Keep, Keeping};
use crate::query::{Book, Named, Opened};
use crate::rating::Day;

/// Tabs that keep writing in turn could otherwise make each other try for ever.
const MOST_TRIES: usize = 10;

struct Held {
    book: Book,
    /// The head as it is to be written, and as the store last had it.
    head: Head,
    stored_head: Option<Head>,
    stored: FxHashSet<Id>,
}

impl Held {
    fn loaded((head, ledger): (Head, Ledger)) -> Held {
        let stored = ledger.batches().iter().map(|batch| batch.id).collect();
        Held { book: Book::new(ledger), stored_head: Some(head.clone()), head, stored }
    }

    fn unsaved(&self) -> impl Iterator<Item = &Batch> {
        self.book.ledger().batches().iter().filter(|batch| !self.stored.contains(&batch.id))
    }
}

pub struct Shelf {
    store: Store,
    held: FxHashMap<Id, Held>,
}

impl Shelf {
    pub fn new(store: Store) -> Shelf {
        Shelf { store, held: FxHashMap::default() }
    }

    pub async fn clubs(&mut self) -> Vec<Named> {
        let mut clubs = self.store.clubs().await.unwrap_or_default();
        let only_in_memory: Vec<Named> =
            self.unsaved().into_iter().filter(|club| clubs.iter().all(|stored| stored.id != club.id)).collect();
        clubs.extend(only_in_memory);
        clubs
    }

    pub fn unsaved(&self) -> Vec<Named> {
        let unsaved = self.held.iter().filter(|(_, held)| held.unsaved().next().is_some());
        unsaved.map(|(&id, held)| Named { id, name: held.book.ledger().name().into() }).collect()
    }

    /// The store is asked every time, since another tab may have written. What is unsaved here is merged with that.
    async fn current(&mut self, club: Id) -> Result<&mut Held, Message> {
        let has_unsaved = self.held.get(&club).is_some_and(|held| held.unsaved().next().is_some());
        match self.store.head(club).await {
            Ok(head) if self.held.get(&club).is_some_and(|held| held.stored_head == head) => {}
            Ok(Some(_)) => match self.store.load(club).await {
                Ok((head, mut ledger)) => {
                    let stored = ledger.batches().iter().map(|batch| batch.id).collect();
                    self.held
                        .get(&club)
                        .filter(|_| has_unsaved)
                        .into_iter()
                        .for_each(|held| ledger.merge(held.unsaved().cloned()));
                    self.held.insert(club, Held { stored, ..Held::loaded((head, ledger)) });
                }
                Err(damage) if !has_unsaved => return Err(damage),
                Err(_) => {}
            },
            Ok(None) if has_unsaved => self
                .held
                .get_mut(&club)
                .into_iter()
                .for_each(|held| (held.stored_head, held.stored) = Default::default()),
            Ok(None) => _ = self.held.remove(&club),
            Err(refusal) if !self.held.contains_key(&club) => return Err(refusal),
            Err(_) => {}
        }
        self.held.get_mut(&club).ok_or(msg!("club-not-here"))
    }

    pub async fn book(&mut self, club: Id) -> Result<&mut Book, Message> {
        Ok(&mut self.current(club).await?.book)
    }

    /// `Ok` only once the transaction has committed.
    async fn save(&mut self, club: Id) -> Result<(), Message> {
        for _ in 0..MOST_TRIES {
            let held = self.held.get_mut(&club).ok_or(msg!("club-not-here"))?;
            let ledger = held.book.ledger();
            let (head, ids): (_, FxHashSet<Id>) =
                (held.head.next(ledger), ledger.batches().iter().map(|batch| batch.id).collect());
            // Only an erasure alters batches that are already stored.
            let rewrite = held.unsaved().any(|batch| batch.action == Action::Erase);
            let put = ledger.batches().iter().filter(|batch| rewrite || !held.stored.contains(&batch.id));
            let delete: Vec<Id> = held.stored.difference(&ids).copied().collect();
            if self.store.save(club, held.stored_head.as_ref(), &head, put, &delete).await? {
                (held.stored_head, held.head, held.stored) = (Some(head.clone()), head, ids);
                return Ok(());
            }
            self.current(club).await?;
        }
        Err(msg!("store-refused"))
    }

    pub async fn carry_out(
        &mut self,
        club: Id,
        stamp: Stamp,
        action: impl FnOnce(Context) -> Checked,
    ) -> Result<Done, Message> {
        let done = self.book(club).await?.carry_out(stamp, action)?;
        Ok(Done { saved: self.save(club).await.is_ok(), ..done })
    }

    /// Holds a new club. If the store refuses it, it is among the unsaved.
    pub async fn add(&mut self, ledger: Ledger, backed_up: Option<Day>) -> Id {
        let (club, mut head) = (ledger.club(), Head::new());
        head.backup = backed_up.map(|day| (day, ledger.batches().len()));
        self.held.insert(club, Held { book: Book::new(ledger), head, stored_head: None, stored: FxHashSet::default() });
        _ = self.save(club).await;
        club
    }

    /// Restores a club file, or merges it with the club that is here.
    pub async fn take_in(&mut self, file: Ledger, today: Day) -> Result<Opened, Message> {
        let club = file.club();
        if self.clubs().await.iter().all(|known| known.id != club) {
            return Ok(Opened::Restored(self.add(file, Some(today)).await));
        }
        let held = self.current(club).await.map_err(|damage| msg!("club-in-the-way", why = damage))?;
        let known: FxHashSet<Id> = held.book.ledger().batches().iter().map(|batch| batch.id).collect();
        let new: Vec<Batch> = file.batches().iter().filter(|batch| !known.contains(&batch.id)).cloned().collect();
        let (count, erasures) = (new.len(), new.iter().filter(|batch| batch.action == Action::Erase).count());
        if count > 0 {
            held.head.merge = Some((new.iter().map(|batch| batch.id).collect(), known.len() + count));
            held.book.alter(|ledger| ledger.merge(new));
            _ = self.save(club).await;
        }
        Ok(Opened::Merged(club, count as u32, erasures as u32))
    }

    pub async fn keeping(&mut self, club: Id) -> Result<Keeping, Message> {
        let held = self.current(club).await?;
        let batches = held.book.ledger().batches().len();
        Ok(Keeping {
            changes_since_backup: batches.saturating_sub(held.head.backup.map_or(0, |(_, saved)| saved)) as u32,
            last_backup: held.head.backup.map(|(day, _)| day),
            merged: held
                .head
                .merge
                .as_ref()
                .filter(|(_, total)| *total == batches)
                .map(|(brought, _)| brought.len() as u32),
        })
    }

    pub async fn backup(&mut self, club: Id, today: Day) -> Result<Download, Message> {
        let (name, bytes) = match self.current(club).await {
            Ok(held) => (held.book.ledger().name().to_string(), club_file::write(held.book.ledger())),
            Err(_) => (club.to_string(), self.store.salvage(club).await?.into_bytes()),
        };
        Ok(Download { name: export::file_name(&format!("escalafon {name} {today}"), "json"), bytes })
    }

    pub async fn keep(&mut self, keep: Keep, today: Day) -> Result<(), Message> {
        match keep {
            Keep::SaveAgain(club) => self.save(club).await,
            Keep::UndoMerge(club) => {
                self.keeping(club).await?.merged.ok_or(msg!("undo-changed-since"))?;
                let held = self.current(club).await?;
                let (brought, _) = held.head.merge.take().unwrap_or_default();
                held.book.alter(|ledger| ledger.unmerge(&brought));
                held.head
                    .backup
                    .iter_mut()
                    .for_each(|(_, saved)| *saved = (*saved).min(held.book.ledger().batches().len()));
                let saved = self.save(club).await;
                // Not done, then: the next question reads the store again.
                saved.inspect_err(|_| self.held.get_mut(&club).into_iter().for_each(|held| held.stored_head = None))
            }
            // A club that cannot be read, or saved, has no head to note this in.
            Keep::BackedUp(club) => {
                if let Ok(held) = self.current(club).await {
                    held.head.backup = Some((today, held.book.ledger().batches().len()));
                    _ = self.save(club).await;
                }
                Ok(())
            }
            Keep::Remove(club) => self.store.remove(club).await.inspect(|()| _ = self.held.remove(&club)),
        }
    }
}
