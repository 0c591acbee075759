//! Keeping a second storage as a club's backup, which other devices also write to.

use super::head::Head;
use super::loaded::LoadedClub;
use super::repository::MOST_TRIES;
use super::{ClubFileOpened, ClubRepository, Storage, Synced, WriteOutcome};
use crate::chess::Day;
use crate::club::{Id, Ledger, limits};
use crate::format::club_file::Contents;
use crate::i18n::{Label, Message};
use crate::query::organiser::{BatchSet, count_erasures};

/// Unlike [`BatchSet::of`], it also tells apart two copies of a batch that an erasure has altered.
fn contents(ledger: &Ledger) -> BatchSet {
    let text = serde_json::to_vec(ledger.batches()).expect("a batch has only text keys");
    BatchSet {
        digest: ledger.club().derive(text),
        ..BatchSet::of(ledger)
    }
}

async fn read_backup<B>(backup: &B, club: Id) -> Result<Option<LoadedClub>, B::Error>
where
    B: Storage<Error: From<Message>>,
{
    let Some(stored) = backup.read(club).await? else {
        return Ok(None);
    };
    let loaded = LoadedClub::read(club, stored).map_err(|error| error.label())?;
    limits::check(loaded.ledger()).map_err(|limit| limit.label())?;
    Ok(Some(loaded))
}

impl<S: Storage<Error: Into<Message>>> ClubRepository<S> {
    /// Fetches the backup, merges it with the club that is here, and writes back what it lacks.
    pub async fn sync<B>(&mut self, backup: &B, club: Id, today: Day) -> Result<Synced, B::Error>
    where
        B: Storage<Error: From<Message>>,
    {
        let ledger = self.current(club).await?.ledger();
        let erasures = count_erasures(ledger);
        for _ in 0..MOST_TRIES {
            let Some(holds) = self.sync_once(backup, club, today).await? else {
                continue;
            };
            self.record_sync(club, holds, today).await?;
            return Ok(Synced {
                holds,
                erases: count_erasures(self.current(club).await?.ledger()) > erasures,
            });
        }
        Err(msg!("backup-busy").into())
    }

    /// Gives the batches that both now hold, or `None` if another device wrote first.
    async fn sync_once<B>(
        &mut self,
        backup: &B,
        club: Id,
        today: Day,
    ) -> Result<Option<BatchSet>, B::Error>
    where
        B: Storage<Error: From<Message>>,
    {
        // The head alone shows when there is nothing to fetch or send.
        let head = backup.head(club).await?;
        let head = head.and_then(|text| Head::read(&text).ok());
        let ours = self.current(club).await?.ledger();
        if head.is_some_and(|head| head.last_backup_holds(contents(ours))) {
            return Ok(Some(BatchSet::of(ours)));
        }
        let stored = read_backup(backup, club).await?;
        let mut theirs = stored.unwrap_or_else(|| LoadedClub::new(Ledger::empty(club)));
        let ours = self.current(club).await?;
        if ours.ledger() != theirs.ledger() {
            ours.merge(theirs.ledger());
            theirs.merge(ours.ledger());
        }
        // What was fetched is kept even if the write below fails.
        self.save(club).await;
        if theirs.has_unsaved() || theirs.needs_rewrite() {
            theirs.head.record_backup(today, contents(theirs.ledger()));
            if theirs.write_to(backup).await? == WriteOutcome::HeadChanged {
                return Ok(None);
            }
        }
        Ok(Some(BatchSet::of(theirs.ledger())))
    }

    /// It writes only if there is something new to record, since every write wakes the other tabs.
    async fn record_sync(&mut self, club: Id, holds: BatchSet, today: Day) -> Result<(), Message> {
        let loaded = self.current(club).await?;
        let is_recorded = loaded.head.last_backup_holds(holds)
            && loaded.head.undoable_merge(loaded.ledger()).is_none();
        if is_recorded && !loaded.has_unsaved() && !loaded.needs_rewrite() {
            return Ok(());
        }
        let record = |loaded: &mut LoadedClub| {
            loaded.head.record_backup(today, holds);
            // A merge that was undone now would only come back from the backup.
            loaded.head.forget_merge();
        };
        self.save_with(club, record).await
    }

    /// Brings a club from the backup, as opening its club file would.
    pub async fn restore_from<B>(
        &mut self,
        backup: &B,
        club: Id,
        today: Day,
    ) -> Result<ClubFileOpened, B::Error>
    where
        B: Storage<Error: From<Message>>,
    {
        let stored = read_backup(backup, club).await?;
        let stored = stored.filter(|stored| !stored.ledger().batches().is_empty());
        let stored = stored.ok_or(msg!("backup-gone"))?;
        let file = Contents {
            ledger: stored.ledger().clone(),
            unreadable: stored.damage().map_or(0, |damage| damage.changes),
        };
        let opened = self.open_file(file, today).await?;
        // The caller may not be the worker that the page reads from, so memory is not enough.
        if self.save(club).await {
            Ok(opened)
        } else {
            Err(self.last_refusal().clone().into())
        }
    }
}
