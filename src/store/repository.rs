//! One tab's clubs. A change that the storage refuses stays in memory, and goes with the next
//! write.

use rustc_hash::{FxHashMap, FxHashSet};

use super::head::Head;
use super::loaded::LoadedClub;
use super::{
    Arrival, ClubFileOpened, Receipt, Storage, StorageCommand, StorageError, WriteOutcome,
};
use crate::chess::Day;
use crate::club::{Action, Batch, Id, Ledger, Stamp};
use crate::command::{Checked, Context};
use crate::format::club_file::{self, Contents, Heading, ReadError};
use crate::format::export;
use crate::i18n::{Label, Message};
use crate::query::organiser::{Backup, BatchSet, Download, Keeping};
use crate::query::{LoadedSource, Named, demo};

/// Tabs that keep writing in turn could otherwise make each other try for ever.
pub(super) const MOST_TRIES: usize = 10;

/// Why a stored club cannot be read now.
enum Unavailable {
    Storage(Message),
    Unreadable(ReadError),
}

impl From<Unavailable> for Message {
    fn from(why: Unavailable) -> Message {
        match why {
            Unavailable::Storage(why) => why,
            Unavailable::Unreadable(error) => error.label(),
        }
    }
}

fn named(ledger: &Ledger) -> Named {
    Named {
        id: ledger.club(),
        name: ledger.name().into(),
    }
}

pub struct ClubRepository<S> {
    storage: S,
    loaded: FxHashMap<Id, LoadedClub>,
    last_refusal: Message,
    /// The day that a new demo club's games lead up to. Without it, none is made.
    pub demo_day: Option<Day>,
}

impl<S: Storage<Error: Into<Message>>> ClubRepository<S> {
    pub fn new(storage: S) -> Self {
        ClubRepository {
            storage,
            loaded: FxHashMap::default(),
            last_refusal: StorageError::Refused.into(),
            demo_day: None,
        }
    }

    /// Why the storage last refused a write.
    pub fn last_refusal(&self) -> &Message {
        &self.last_refusal
    }

    /// A storage that fails is an error, and not a list of no clubs, unless there are clubs in
    /// memory to show. The demo is not among the user's clubs.
    pub async fn clubs(&self) -> Result<Vec<Named>, Message> {
        let (mut clubs, in_memory): (Vec<Named>, Vec<&Ledger>) = match self.storage.heads().await {
            Ok(heads) => (
                heads.into_iter().map(Head::named).collect(),
                self.unsaved().collect(),
            ),
            Err(error) if self.loaded.is_empty() => return Err(error.into()),
            Err(_) => (
                Vec::new(),
                self.loaded.values().map(LoadedClub::ledger).collect(),
            ),
        };
        for ledger in in_memory {
            if clubs.iter().all(|club| club.id != ledger.club()) {
                clubs.push(named(ledger));
            }
        }
        clubs.retain(|club| club.id != Id::DEMO);
        Ok(clubs)
    }

    /// The clubs with changes that the storage refused.
    pub fn unsaved(&self) -> impl Iterator<Item = &Ledger> {
        self.loaded
            .values()
            .filter(|club| club.has_unsaved())
            .map(LoadedClub::ledger)
    }

    /// Asks the storage every time, since another tab may have written. What is unsaved here is
    /// merged with that.
    async fn refresh(&mut self, club: Id) -> Result<(), Unavailable> {
        let failed = |error: S::Error| Unavailable::Storage(error.into());
        let head = self.storage.head(club).await.map_err(failed)?;
        let known = self.loaded.get(&club);
        if known.is_some_and(|loaded| loaded.stored_head == head) {
            return Ok(());
        }
        let stored = self.storage.read(club).await.map_err(failed)?;
        let stored = stored.map(|stored| match known {
            Some(loaded) => loaded.read_again(stored),
            None => LoadedClub::read(club, stored),
        });
        let stored = stored.transpose().map_err(Unavailable::Unreadable)?;
        let unsaved = self.loaded.remove(&club).filter(LoadedClub::has_unsaved);
        let current = match (stored, unsaved) {
            (Some(mut stored), Some(unsaved)) => {
                stored.merge(unsaved.ledger());
                Some(stored)
            }
            (None, Some(unsaved)) => Some(LoadedClub::new(unsaved.ledger().clone())),
            (stored, None) => stored,
        };
        self.loaded.extend(current.map(|current| (club, current)));
        Ok(())
    }

    /// The club as it is now, if it is here. While the storage fails, that is the copy in memory.
    async fn find(&mut self, club: Id) -> Result<Option<&mut LoadedClub>, Unavailable> {
        if let Err(why) = self.refresh(club).await {
            let is_newer = matches!(why, Unavailable::Unreadable(_));
            if self
                .loaded
                .get(&club)
                .is_none_or(|loaded| is_newer && !loaded.has_unsaved())
            {
                return Err(why);
            }
        }
        Ok(self.loaded.get_mut(&club))
    }

    /// The demo is made when it is first asked for, and again after it has been removed.
    pub(super) async fn current(&mut self, club: Id) -> Result<&mut LoadedClub, Message> {
        if let (Id::DEMO, Some(today)) = (club, self.demo_day)
            && matches!(
                self.find(club).await,
                Ok(None) | Err(Unavailable::Storage(_))
            )
        {
            self.add(demo::ledger(today)?).await;
        }
        self.find(club).await?.ok_or(msg!("club-not-here"))
    }

    pub async fn loaded_source(&mut self, club: Id) -> Result<&mut LoadedSource, Message> {
        Ok(&mut self.current(club).await?.loaded_source)
    }

    /// Writes what is in memory, after `prepare`. If another tab wrote first, it reads that and
    /// does both again.
    pub(super) async fn save_with(
        &mut self,
        club: Id,
        prepare: impl Fn(&mut LoadedClub),
    ) -> Result<(), Message> {
        for _ in 0..MOST_TRIES {
            let loaded = self.loaded.get_mut(&club).ok_or(msg!("club-not-here"))?;
            prepare(loaded);
            let written = loaded.write_to(&self.storage).await.map_err(Into::into);
            if written.inspect_err(|why| self.last_refusal = why.clone())? == WriteOutcome::Done {
                return Ok(());
            }
            self.refresh(club).await?;
        }
        Err(StorageError::Refused.into())
    }

    /// Whether everything in memory is now stored.
    pub(super) async fn save(&mut self, club: Id) -> bool {
        let is_stored = self
            .loaded
            .get(&club)
            .is_some_and(|loaded| !loaded.has_unsaved() && !loaded.needs_rewrite());
        is_stored || self.save_with(club, |_| {}).await.is_ok()
    }

    pub async fn carry_out(
        &mut self,
        club: Id,
        stamp: Stamp,
        command: impl FnOnce(Context) -> Checked,
    ) -> Result<Receipt, Message> {
        let loaded = self.current(club).await?;
        let mut device = loaded.head.device;
        let signed = |context: Context| {
            let mut edit = command(context)?;
            device = edit.device.or(device);
            edit.device = device;
            Ok(edit)
        };
        let receipt = super::carry_out(&mut loaded.loaded_source, stamp, signed)?;
        loaded.head.device = device;
        Ok(Receipt {
            stored: self.save(club).await,
            ..receipt
        })
    }

    /// Takes a new club. If the storage refuses it, it is among the unsaved.
    pub async fn add(&mut self, ledger: Ledger) -> Id {
        let club = ledger.club();
        self.loaded.insert(club, LoadedClub::new(ledger));
        self.save(club).await;
        club
    }

    /// Takes back the unsaved changes that the page kept when an earlier worker ended.
    pub async fn recover(&mut self, unsaved: Ledger) {
        let club = unsaved.club();
        match self.find(club).await {
            Ok(Some(loaded)) => loaded.merge(&unsaved),
            _ => _ = self.loaded.insert(club, LoadedClub::new(unsaved)),
        }
        self.save(club).await;
    }

    /// Restores a club file, or merges it with the club that is here.
    pub async fn open_file(
        &mut self,
        file: Contents,
        today: Day,
    ) -> Result<ClubFileOpened, Message> {
        let club = named(&file.ledger);
        let arrival = match self.find(club.id).await {
            Ok(Some(_)) => self.merge(file.ledger).await?,
            Err(Unavailable::Unreadable(why)) => {
                return Err(msg!("club-in-the-way", why = why.label()));
            }
            // Without a storage the club is still shown, as unsaved.
            Ok(None) | Err(Unavailable::Storage(_)) => self.restore(file.ledger, today).await,
        };
        Ok(ClubFileOpened {
            club,
            arrival,
            unreadable: file.unreadable,
        })
    }

    async fn restore(&mut self, ledger: Ledger, today: Day) -> Arrival {
        let beside_others = self.clubs().await.is_ok_and(|clubs| !clubs.is_empty());
        let club = ledger.club();
        let in_file = BatchSet::of(&ledger);
        self.loaded.insert(club, LoadedClub::new(ledger));
        _ = self
            .save_with(club, |loaded| loaded.head.record_backup(today, in_file))
            .await;
        Arrival::Restored { beside_others }
    }

    async fn merge(&mut self, file: Ledger) -> Result<Arrival, Message> {
        let club = file.club();
        let loaded = self.loaded.get_mut(&club).ok_or(msg!("club-not-here"))?;
        let ours = loaded.ledger().batches();
        let known: FxHashSet<Id> = ours.iter().map(|batch| batch.id).collect();
        let theirs = file.batches().iter();
        let new: Vec<&Batch> = theirs.filter(|batch| !known.contains(&batch.id)).collect();
        let rewrites = loaded.ledger().rewrites();
        let was_damaged = loaded.damage().is_some();
        loaded.merge(&file);
        let erases = new.iter().any(|batch| batch.action == Action::Erase);
        // What an erasure destroyed cannot be put back, and what mended the club should not be
        // taken out.
        if erases || loaded.ledger().rewrites() != rewrites || was_damaged {
            loaded.head.forget_merge();
        } else if !new.is_empty() {
            loaded.head.record_merge(
                new.iter().map(|batch| batch.id).collect(),
                loaded.loaded_source.ledger(),
            );
        }
        self.save(club).await;
        Ok(Arrival::Merged {
            changes: new.len() as u32,
            erases,
        })
    }

    pub async fn keeping(&mut self, club: Id) -> Result<Keeping, Message> {
        // An erasure by version 1 can have left something for this version to destroy.
        if self.current(club).await?.needs_rewrite() {
            self.save(club).await;
        }
        let loaded = self.current(club).await?;
        Ok(Keeping {
            changes_since_backup: loaded.head.changes_since_backup(loaded.ledger()),
            last_backup: loaded.head.last_backup(),
            merged: loaded
                .head
                .undoable_merge(loaded.ledger())
                .map(|brought| brought.len() as u32),
            damage: loaded.damage(),
            device: loaded.head.device,
        })
    }

    /// The club file or, for a club that a newer version wrote, the stored text in the shape of
    /// one.
    pub async fn backup(&mut self, club: Id, today: Day) -> Result<Backup, Message> {
        if let Ok(loaded) = self.current(club).await {
            return Ok(Backup::of(
                loaded.ledger(),
                loaded.unreadable_texts(),
                today,
            ));
        }
        let stored = self
            .storage
            .read(club)
            .await
            .map_err(Into::into)?
            .ok_or(msg!("club-not-here"))?;
        let version =
            Heading::of(&stored.head).map_or(club_file::VERSION, |heading| heading.version);
        let texts: Vec<String> = stored.rows.into_iter().map(|row| row.text).collect();
        let name = export::file_name(&format!("escalafon {club} {today}"), "json");
        Ok(Backup {
            file: Download {
                name,
                bytes: club_file::write_unread(club, version, &texts),
            },
            holds: None,
        })
    }

    pub async fn run_storage_command(
        &mut self,
        command: StorageCommand,
        today: Day,
    ) -> Result<(), Message> {
        match command {
            StorageCommand::SaveAgain(club) => {
                self.current(club).await?;
                self.save_with(club, |_| {}).await
            }
            StorageCommand::UndoMerge(club) => self.undo_merge(club).await,
            StorageCommand::BackedUp(club, holds) => {
                self.current(club).await?;
                self.save_with(club, |loaded| loaded.head.record_backup(today, holds))
                    .await
            }
            StorageCommand::GiveUpDamaged(club) => {
                self.current(club).await?;
                self.save_or_forget(club, LoadedClub::give_up_damaged).await
            }
            StorageCommand::Remove(club) => {
                self.storage.remove(club).await.map_err(Into::into)?;
                self.loaded.remove(&club);
                Ok(())
            }
        }
    }

    async fn undo_merge(&mut self, club: Id) -> Result<(), Message> {
        let loaded = self.current(club).await?;
        let brought = loaded
            .head
            .undoable_merge(loaded.ledger())
            .ok_or(msg!("undo-changed-since"))?
            .to_vec();
        let unmerge = |loaded: &mut LoadedClub| {
            // Another tab may have built on the merge in the meantime.
            if loaded.head.undoable_merge(loaded.ledger()) == Some(&brought) {
                loaded.head.forget_merge();
                loaded
                    .loaded_source
                    .alter(|ledger| ledger.unmerge(&brought));
            }
        };
        self.save_or_forget(club, unmerge).await?;
        match self.current(club).await?.ledger().batch(brought[0]) {
            Some(_) => Err(msg!("undo-changed-since")),
            None => Ok(()),
        }
    }

    /// For a change that takes something away. If it cannot be stored, it is not made in memory
    /// either.
    async fn save_or_forget(
        &mut self,
        club: Id,
        change: impl Fn(&mut LoadedClub),
    ) -> Result<(), Message> {
        self.refresh(club).await?;
        if !self.save(club).await {
            return Err(self.last_refusal.clone());
        }
        let saved = self.save_with(club, change).await;
        if saved.is_err() {
            self.loaded.remove(&club);
        }
        saved
    }
}
