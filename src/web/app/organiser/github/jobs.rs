//! Carries out the jobs that a connection asks for.

use super::{connection, worker};
use crate::store::github::Token;
use crate::web::app::organiser::{form, publish};
use crate::web::app::prelude::*;
use crate::workflow::github::{Connection, Job, Outcome};

/// Tells a club's connection that something has happened, and begins its next job if one is due.
pub fn tell(club: Id, event: impl FnOnce(&mut Connection)) {
    let next = connection::edit(club, |connection| {
        event(connection);
        let job = connection.next_job(connection::time())?;
        Some((job, connection.token.clone()?, connection.clone()))
    });
    if let Some((job, token, before)) = next.flatten() {
        spawn_local(async move {
            let outcome = carry_out(club, token, job).await;
            report(
                &before,
                Box::new(|now| now.finish(outcome, connection::time())),
            );
        });
    }
}

/// The organiser may have entered another token or chosen other repositories during a job. The event
/// is boxed, since this and [`tell`] call each other.
fn report(before: &Connection, event: Box<dyn FnOnce(&mut Connection)>) {
    tell(before.club, |now| {
        if now.token == before.token && now.repositories == before.repositories {
            event(now);
        }
    });
}

async fn carry_out(club: Id, token: Token, job: Job) -> Outcome {
    match job {
        Job::BackUp => {
            _ = back_up(club).await;
            Outcome::BackedUp
        }
        Job::Publish {
            site,
            replaces_newer,
        } => {
            let request = PublishSite {
                token,
                club,
                site,
                organiser_address: route::home(),
                language: untrack(language::current),
                replaces_newer,
            };
            let sent = worker::ask(request).await;
            worker::progress().set(0.0);
            client::changed();
            Outcome::Sent(sent)
        }
        Job::Look {
            site,
            corrects_address,
        } => {
            let request = LookAtSite {
                token,
                club,
                site,
                corrects_address,
            };
            let seen = worker::ask(request).await;
            if let Ok(Some(seen)) = &seen
                && let Some(edition) = &seen.edition
            {
                publish::live::remember(edition);
            }
            Outcome::Seen(seen)
        }
    }
}

/// Fetches the other volunteers' work and sends this device's, at once. A club with no private
/// repository has nothing to do.
pub async fn back_up(club: Id) -> Result<(), Message> {
    let Some(before) = connection::now(club) else {
        return Ok(());
    };
    let Some(backup) = before.repositories.backup.clone() else {
        return Ok(());
    };
    let request = SyncClub {
        token: before.token.clone().ok_or(msg!("github-token-needed"))?,
        club,
        backup,
        site: before.repositories.site.clone(),
    };
    let synced = worker::ask(request).await;
    if synced.as_ref().is_ok_and(|synced| synced.erases) {
        form::clear_drafts(club);
    }
    let holds = synced.map(|synced| synced.holds);
    let outcome = holds.clone();
    report(&before, Box::new(|now| now.backing_up.finish(outcome)));
    client::changed();
    holds.map(drop).map_err(|failure| failure.why)
}

/// For a change that another volunteer should have without the usual pause.
pub fn back_up_soon(club: Id) {
    tell(club, |connection| connection.backing_up.ask());
}
