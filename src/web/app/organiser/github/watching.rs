//! What a connected club does by itself while the app is open.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::backing_up::{back_up, back_up_soon};
use super::connection;
use super::publishing::{PublishActivity, publish};
use crate::club::Id;
use crate::query::publish::milestones::GetMilestones;
use crate::store::github::Remedy;
use crate::web::app::{browser, client};

/// How often the other volunteers' changes are fetched, and what has failed is tried again.
const CATCH_UP: Duration = Duration::from_secs(120);
/// A pairing that is being corrected is published once.
const ROUND_DELAY: Duration = Duration::from_secs(3);

/// It lasts as long as the component that calls it.
pub fn watch() {
    listen("storage", connection::reload);
    let connected = Memo::new(|_| {
        let with_token = connection::all()
            .get()
            .into_iter()
            .filter(|connection| connection.token.is_some());
        with_token
            .map(|connection| (connection.club, connection.token, connection.repositories))
            .collect::<Vec<_>>()
    });
    Effect::new(move || {
        for (club, ..) in connected.get() {
            untrack(|| watch_club(club));
        }
    });
}

fn listen(event: &'static str, act: impl Fn() + 'static) {
    let listener = window_event_listener_untyped(event, move |_| act());
    on_cleanup(move || listener.remove());
}

fn watch_club(club: Id) {
    let catch_up = move || spawn_local(catch_up(club));
    catch_up();
    listen("online", catch_up);
    // Also when the page goes out of sight, since a phone then stops its timers.
    listen("visibilitychange", catch_up);
    let timer = set_interval_with_handle(catch_up, CATCH_UP).ok();
    on_cleanup(move || timer.into_iter().for_each(|timer| timer.clear()));

    let events = Memo::new(move |_| {
        let followed = connection::read(club, |connection| connection.followed_events.clone());
        followed
            .into_iter()
            .flatten()
            .map(|(event, _)| event)
            .collect::<Vec<Id>>()
    });
    let milestones = client::fetch(move || GetMilestones {
        club,
        events: events.get(),
    });
    let batches = Memo::new(move |_| Some(milestones.get()?.ok()?.batches));
    Effect::new(move || {
        let batches = batches.get();
        connection::edit(club, |connection| connection.backup.club_holds = batches);
        spawn_local(back_up_soon(club));
    });
    let rounds = Memo::new(move |_| Some(milestones.get()?.ok()?.rounds));
    Effect::new(move || {
        if let Some(rounds) = rounds.get() {
            spawn_local(publish_new_rounds(club, rounds));
        }
    });
}

async fn catch_up(club: Id) {
    let Some(connection) = connection::now(club) else {
        return;
    };
    let is_stuck = matches!(&connection.publishing, PublishActivity::Failed(failure) if failure.remedy != Remedy::Wait);
    if connection.owes_publication && !is_stuck {
        publish(club, false).await;
    } else if connection.backup.running == 0 {
        back_up(club).await;
    }
}

async fn publish_new_rounds(club: Id, rounds: Vec<(Id, Id)>) {
    let mut has_new = false;
    connection::edit(club, |connection| {
        for (event, published) in &mut connection.followed_events {
            if let Some(&(_, hash)) = rounds.iter().find(|(id, _)| id == event) {
                has_new |= published.replace(hash) != Some(hash);
            }
        }
        connection.owes_publication |= has_new;
    });
    if !has_new {
        return;
    }
    browser::sleep(ROUND_DELAY).await;
    // An upload that is under way may have begun before this round.
    while connection::now(club).is_some_and(|now| now.publishing == PublishActivity::Sending) {
        browser::sleep(ROUND_DELAY).await;
    }
    publish(club, false).await;
}
