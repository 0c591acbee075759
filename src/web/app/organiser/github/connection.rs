//! Which repositories each club uses on this device, and its token.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::backing_up::BackupActivity;
use super::publishing::PublishActivity;
use super::worker;
use crate::club::Id;
use crate::store::github::{Repositories, Token};
use crate::web::app::prefs::Key;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Connection {
    pub club: Id,
    pub repositories: Repositories,
    /// A token that is not kept is here only until the page is closed.
    pub token: Option<Token>,
    pub keeps_token: bool,
    /// Publishing has been asked for, and has not reached GitHub yet.
    pub owes_publication: bool,
    /// The events that publish each round by themselves, each with the hash of its rounds as they
    /// were last published.
    pub followed_events: Vec<(Id, Option<Id>)>,
    #[serde(skip)]
    pub backup: BackupActivity,
    #[serde(skip)]
    pub publishing: PublishActivity,
}

thread_local! {
    static CONNECTIONS: ArcRwSignal<Vec<Connection>> = ArcRwSignal::new(stored());
}

pub fn all() -> ArcRwSignal<Vec<Connection>> {
    CONNECTIONS.with(Clone::clone)
}

fn stored() -> Vec<Connection> {
    let read = Key::GitHub
        .get()
        .and_then(|text| serde_json::from_str(&text).ok());
    read.unwrap_or_default()
}

fn text_to_store(connections: &[Connection]) -> String {
    let mut connections = connections.to_vec();
    for connection in &mut connections {
        connection.token.take_if(|_| !connection.keeps_token);
    }
    match connections.is_empty() {
        true => String::new(),
        false => serde_json::to_string(&connections).expect("a connection has only text keys"),
    }
}

/// It stores only what differs, so that a tab that is behind cannot write back a removed token
/// merely by going on with its work.
fn edit_all(change: impl FnOnce(&mut Vec<Connection>)) {
    all().update(|connections| {
        let before = text_to_store(connections);
        change(connections);
        let after = text_to_store(connections);
        if after != before {
            Key::GitHub.set(&after);
        }
    });
}

/// Takes over what another tab has stored.
pub fn reload() {
    let earlier = all().get_untracked();
    let mut connections = stored();
    for connection in &mut connections {
        let is_same = |old: &&Connection| {
            old.club == connection.club && old.repositories == connection.repositories
        };
        if let Some(old) = earlier.iter().find(is_same).cloned() {
            connection.token = connection.token.take().or(old.token);
            (connection.backup, connection.publishing) = (old.backup, old.publishing);
        }
    }
    if earlier
        .iter()
        .any(|old| connections.iter().all(|new| new.club != old.club))
    {
        worker::stop();
    }
    if connections != earlier {
        all().set(connections);
    }
}

pub fn read<T>(club: Id, part: impl FnOnce(&Connection) -> T) -> Option<T> {
    all().with(|connections| {
        connections
            .iter()
            .find(|connection| connection.club == club)
            .map(part)
    })
}

/// The connection as it is now, for work that does not follow its changes.
pub fn now(club: Id) -> Option<Connection> {
    untrack(|| read(club, Clone::clone))
}

/// Does nothing once the club is disconnected.
pub fn edit(club: Id, change: impl FnOnce(&mut Connection)) {
    edit_all(|connections| {
        if let Some(connection) = connections
            .iter_mut()
            .find(|connection| connection.club == club)
        {
            change(connection);
        }
    });
}

pub fn repositories(club: Id) -> Memo<Repositories> {
    Memo::new(move |_| read(club, |connection| connection.repositories.clone()).unwrap_or_default())
}

pub fn connect(club: Id, repositories: Repositories, token: Token, keeps_token: bool) {
    // What was to be published still is, if the site is the same.
    let same_site = now(club).filter(|old| old.repositories.site == repositories.site);
    let connection = Connection {
        club,
        repositories,
        token: Some(token),
        keeps_token,
        owes_publication: same_site.as_ref().is_some_and(|old| old.owes_publication),
        followed_events: same_site.map(|old| old.followed_events).unwrap_or_default(),
        backup: BackupActivity::default(),
        publishing: PublishActivity::default(),
    };
    edit_all(|connections| {
        connections.retain(|other| other.club != club);
        connections.push(connection);
    });
}

pub fn disconnect(club: Id) {
    if now(club).is_some() {
        edit_all(|connections| connections.retain(|other| other.club != club));
        worker::stop();
    }
}
