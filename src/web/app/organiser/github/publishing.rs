//! Publishing, from the tap until the site is seen to have the ranking.

use std::time::Duration;

use leptos::prelude::*;

use super::{backing_up, connection, worker};
use crate::club::Id;
use crate::command::{Command, CommandEffect};
use crate::format::feed::{self, FeedSummary};
use crate::i18n::Message;
use crate::query::organiser::GetStatus;
use crate::store::github::{Failure, PagesState, Published, Remedy};
use crate::web::app::organiser::publish::live_file;
use crate::web::app::prefs::Key;
use crate::web::app::{browser, client, language, route};
use crate::web::github_requests::{GetPagesState, PublishSite};
use crate::web::requests::RunCommand;

/// GitHub's docs give a change ten minutes to show. These add up to fifteen.
const LOOKS: u32 = 180;
const BETWEEN_LOOKS: Duration = Duration::from_secs(5);

#[derive(Clone, PartialEq, Default)]
pub enum PublishActivity {
    #[default]
    Idle,
    Sending,
    /// GitHub has the files, and the site does not show them yet.
    Waiting {
        published: Published,
        is_pages_off: bool,
    },
    Live {
        published: Published,
        address: String,
    },
    Failed(Failure),
}

fn show(club: Id, activity: PublishActivity) {
    connection::edit(club, |connection| connection.publishing = activity);
}

/// If it cannot be done now, it stays owed, and `watching` tries again.
pub async fn publish(club: Id, replaces_newer: bool) {
    connection::edit(club, |connection| connection.owes_publication = true);
    let request = connection::now(club).and_then(|connection| {
        let is_free = connection.publishing != PublishActivity::Sending;
        Some(PublishSite {
            token: connection.token.filter(|_| is_free)?,
            club,
            site: connection.repositories.site?,
            organiser_address: route::home(),
            language: untrack(language::current),
            replaces_newer,
        })
    });
    let Some(request) = request else { return };
    worker::progress().set(0.0);
    show(club, PublishActivity::Sending);
    // This brings the other volunteers' results. If it fails, a newer site is still never replaced.
    backing_up::back_up(club).await;
    if connection::now(club).is_none() {
        return;
    }
    let sent = worker::ask(request.clone()).await;
    // A token that has expired is replaced, and then the ranking should go out.
    let is_owed = sent
        .as_ref()
        .is_err_and(|failure| matches!(failure.remedy, Remedy::Wait | Remedy::ConnectAgain));
    connection::edit(club, |connection| connection.owes_publication = is_owed);
    match sent {
        Ok(published) => {
            Key::Published(club).set(&published.changes.to_string());
            let query = GetPagesState {
                token: request.token,
                site: request.site,
                published,
            };
            if let Err(failure) = wait_until_live(club, query).await {
                show(club, PublishActivity::Failed(failure));
            }
        }
        Err(failure) => show(club, PublishActivity::Failed(failure)),
    }
}

/// It ends early, and shows nothing more, once another publication has begun.
async fn wait_until_live(club: Id, query: GetPagesState) -> Result<(), Failure> {
    let published = &query.published;
    let waiting = |is_pages_off| PublishActivity::Waiting {
        published: published.clone(),
        is_pages_off,
    };
    let is_latest = || {
        connection::now(club)
            .is_some_and(|now| [waiting(false), waiting(true)].contains(&now.publishing))
    };
    show(club, waiting(false));
    client::changed();
    for _ in 0..LOOKS {
        let state = worker::ask(query.clone()).await;
        let is_live =
            matches!(&state, Ok(PagesState::On(address)) if shows(address, published).await);
        if !is_latest() {
            return Ok(());
        }
        match state {
            Ok(PagesState::On(address)) if is_live => {
                let published = published.clone();
                show(
                    club,
                    PublishActivity::Live {
                        published: published.clone(),
                        address: address.clone(),
                    },
                );
                return Ok(record_address(club, address, &published).await?);
            }
            Ok(PagesState::BuildFailed(reason)) => {
                return Err(msg!("github-build-failed", detail = reason).into());
            }
            Ok(state) => show(club, waiting(state == PagesState::Off)),
            Err(failure) if failure.remedy == Remedy::Wait => {}
            Err(failure) => return Err(failure),
        }
        browser::sleep(BETWEEN_LOOKS).await;
        if !is_latest() {
            return Ok(());
        }
    }
    Err(msg!("github-not-live").into())
}

async fn shows(address: &str, published: &Published) -> bool {
    let live = live_file(address, "feed.json")
        .await
        .and_then(|text| feed::read::<FeedSummary>(&text)?.ok());
    live.is_some_and(|live| {
        live.club.revision == published.revision && live.club.date >= published.date
    })
}

/// Notices and posters need the site's address. One that the organiser typed stays if it leads to
/// the same site.
async fn record_address(club: Id, address: String, published: &Published) -> Result<(), Message> {
    let mut site = client::ask(GetStatus { club }).await?.site;
    if site.address == address || shows(&site.address, published).await {
        return Ok(());
    }
    site.address = address;
    let receipt = client::ask(RunCommand::new(club, Command::SetSite(site))).await?;
    // The feed does not have the address, so this change leaves nothing to publish.
    if receipt.effect == CommandEffect::Changed {
        let changes = published.changes + 1;
        Key::Published(club).set(&changes.to_string());
        connection::edit(club, |connection| {
            if let PublishActivity::Live { published, .. } = &mut connection.publishing {
                published.changes = changes;
            }
        });
    }
    client::changed();
    Ok(())
}
