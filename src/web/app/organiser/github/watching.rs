//! Tells each connection what happens while the app is open.

use std::time::Duration;

use super::connection;
use super::jobs::tell;
use crate::web::app::browser::listen;
use crate::web::app::prelude::*;
use crate::workflow::github::Connection;

/// It lasts as long as the component that calls it.
pub fn watch() {
    listen("storage", connection::reload);
    listen("online", || tell_all(Connection::catch_up));
    listen("visibilitychange", || tell_all(Connection::catch_up));
    let tick = || {
        connection::tick();
        tell_all(|_| {});
    };
    if let Ok(timer) = set_interval_with_handle(tick, Duration::from_secs(1)) {
        on_cleanup(move || timer.clear());
    }
    let connected = Memo::new(|_| {
        let all = connection::all().get().into_iter();
        all.filter_map(|one| Some((one.club, one.token?, one.repositories)))
            .collect::<Vec<_>>()
    });
    Effect::new(move || {
        for (club, ..) in connected.get() {
            untrack(|| watch_club(club));
        }
    });
}

fn tell_all(event: fn(&mut Connection)) {
    for connection in connection::all().get_untracked() {
        tell(connection.club, event);
    }
}

fn watch_club(club: Id) {
    let events = Memo::new(move |_| {
        connection::read(club, |connection| connection.publishing.followed_events())
    });
    let milestones = client::fetch(move || GetMilestones {
        club,
        events: events.get().unwrap_or_default(),
    });
    Effect::new(move || {
        if let Some(Ok(milestones)) = milestones.get() {
            tell(club, |one| one.club_is(&milestones, connection::time()));
        }
    });
}
