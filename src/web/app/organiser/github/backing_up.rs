//! Bringing a club and its private repository together, at once or soon.

use std::time::Duration;

use super::{connection, worker};
use crate::club::Id;
use crate::query::organiser::BatchSet;
use crate::store::github::Failure;
use crate::web::app::organiser::form;
use crate::web::app::{browser, client};
use crate::web::github_requests::SyncClub;

/// Changes made one after another go together.
const DELAY: Duration = Duration::from_secs(3);
/// A backup is three writes, and GitHub allows 500 an hour.
const PAUSE: Duration = Duration::from_secs(30);

#[derive(Clone, PartialEq, Default)]
pub struct BackupActivity {
    /// The batches that the club had when the page last asked.
    pub club_holds: Option<BatchSet>,
    /// Those that the repository had after the last backup, unless that failed.
    pub outcome: Option<Result<BatchSet, Failure>>,
    /// How many backups are under way.
    pub running: u32,
    is_scheduled: bool,
}

impl BackupActivity {
    pub fn is_current(&self) -> bool {
        matches!(self.outcome, Some(Ok(holds)) if Some(holds) == self.club_holds)
    }
}

/// Does nothing for a club with no private repository, or no token.
pub async fn back_up(club: Id) {
    let request = connection::now(club).and_then(|connection| {
        Some(SyncClub {
            token: connection.token?,
            club,
            backup: connection.repositories.backup?,
            site: connection.repositories.site,
        })
    });
    let Some(request) = request else { return };
    connection::edit(club, |connection| connection.backup.running += 1);
    let synced = worker::ask(request.clone()).await;
    if synced.as_ref().is_ok_and(|synced| synced.erases) {
        form::clear_drafts(club);
    }
    connection::edit(club, |connection| {
        connection.backup.running = connection.backup.running.saturating_sub(1);
        // The organiser may have chosen another repository meanwhile.
        if connection.repositories.backup == Some(request.backup) {
            connection.backup.outcome = Some(synced.map(|synced| synced.holds));
        }
    });
    client::changed();
}

/// Goes on for as long as the club keeps changing.
pub async fn back_up_soon(club: Id) {
    let activity = move || connection::now(club).map(|connection| connection.backup);
    if activity().is_none_or(|activity| activity.is_scheduled) {
        return;
    }
    connection::edit(club, |connection| connection.backup.is_scheduled = true);
    browser::sleep(DELAY).await;
    let mut tried = None;
    while let Some(now) = activity().filter(|now| !now.is_current() && now.club_holds != tried) {
        tried = now.club_holds;
        back_up(club).await;
        browser::sleep(PAUSE).await;
    }
    connection::edit(club, |connection| connection.backup.is_scheduled = false);
}
