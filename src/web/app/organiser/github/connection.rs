//! This tab's connections to GitHub, in step with what the device has stored.

use std::cell::Cell;

use super::worker;
use crate::store::github::{Repositories, Token};
use crate::web::app::prelude::*;
use crate::workflow::github::{Connection, Seconds, StoredConnection};

thread_local! {
    static CONNECTIONS: ArcRwSignal<Vec<Connection>> = ArcRwSignal::new(read_stored(&[]));
    static CLOCK: Cell<Seconds> = Cell::new(device_time());
}

fn device_time() -> Seconds {
    (js_sys::Date::now() / 1000.0) as Seconds
}

pub fn time() -> Seconds {
    CLOCK.get()
}

/// A second has passed, or more if the device slept. Setting its clock back holds nothing up.
pub fn tick() {
    CLOCK.set(device_time().max(time() + 1));
}

pub fn all() -> ArcRwSignal<Vec<Connection>> {
    CONNECTIONS.with(Clone::clone)
}

fn find(connections: &[Connection], club: Id) -> Option<&Connection> {
    connections.iter().find(|one| one.club == club)
}

fn read_stored(here: &[Connection]) -> Vec<Connection> {
    let stored: Vec<StoredConnection> = Key::GitHub.read().unwrap_or_default();
    let read = |stored: StoredConnection| {
        let here = find(here, stored.club);
        Connection::read(stored, here, time())
    };
    stored.into_iter().map(read).collect()
}

/// It stores only what differs, so that a tab that is behind cannot write back a removed token
/// merely by going on with its work.
fn edit_all<T>(change: impl FnOnce(&mut Vec<Connection>) -> T) -> T {
    let stored = |all: &[Connection]| all.iter().map(Connection::stored).collect::<Vec<_>>();
    let before = all().get_untracked();
    let mut after = before.clone();
    let answer = change(&mut after);
    if stored(&after) != stored(&before) {
        Key::GitHub.write(&stored(&after));
    }
    if after != before {
        all().set(after);
    }
    answer
}

/// Takes over what another tab has stored.
pub fn reload() {
    let earlier = all().get_untracked();
    let connections = read_stored(&earlier);
    if earlier
        .iter()
        .any(|old| find(&connections, old.club).is_none())
    {
        worker::stop();
    }
    if connections != earlier {
        all().set(connections);
    }
}

pub fn read<T>(club: Id, part: impl FnOnce(&Connection) -> T) -> Option<T> {
    all().with(|connections| find(connections, club).map(part))
}

/// The connection as it is now, for work that does not follow its changes.
pub fn now(club: Id) -> Option<Connection> {
    untrack(|| read(club, Clone::clone))
}

/// Does nothing once the club is disconnected.
pub fn edit<T>(club: Id, change: impl FnOnce(&mut Connection) -> T) -> Option<T> {
    edit_all(|connections| {
        connections
            .iter_mut()
            .find(|one| one.club == club)
            .map(change)
    })
}

pub fn repositories(club: Id) -> Memo<Repositories> {
    Memo::new(move |_| read(club, |connection| connection.repositories.clone()).unwrap_or_default())
}

pub fn connect(club: Id, repositories: Repositories, token: Token, keeps_token: bool) {
    let connection = Connection::new(club, repositories, token, keeps_token, now(club).as_ref());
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
