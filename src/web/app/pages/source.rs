//! Which club or file the pages show.

use std::cell::Cell;

use leptos::prelude::*;

use crate::club::Id;
use crate::query::{GetClubs, Named, Source};
use crate::web::app::components::{Look, button_link, loaded, title};
use crate::web::app::prefs::Key;
use crate::web::app::route::{self, Route};
use crate::web::app::{client, site};

thread_local! {
    static FILE_IS_OPEN: Cell<bool> = const { Cell::new(false) };
}

pub fn set_file_open(open: bool) {
    FILE_IS_OPEN.set(open);
}

pub fn use_club(club: Id) {
    Key::Club.set(&club.to_string());
    set_file_open(false);
}

pub fn last_club() -> Option<Id> {
    Key::Club.get()?.parse().ok()
}

/// The link's source, else the file just opened, else the site's feed, else the club last used. The demo is only ever asked for by name.
pub fn current() -> Option<Source> {
    route::source()
        .or(FILE_IS_OPEN.get().then_some(Source::File))
        .or(site::feed().map(|_| Source::Feed))
        .or(last_club().map(Source::Club))
}

/// Who the visitor says that they are, in the site's feed.
pub fn me() -> Option<Named> {
    let feed = site::feed()?;
    let id: Id = Key::Me(feed.feed_summary.club.id).get()?.parse().ok()?;
    feed.feed_summary
        .players
        .iter()
        .find(|player| player.id == id)
        .map(|player| Named {
            id,
            name: player.name.clone(),
        })
}

pub fn with_source(page: fn(Source) -> AnyView) -> AnyView {
    let show = move |source: Option<Source>| match source {
        Some(source) => page(source),
        // The preference can be lost while the clubs are not.
        None => loaded(client::fetch(|| GetClubs), move |clubs| {
            clubs
                .first()
                .map_or_else(nothing_yet, |club| untrack(|| page(Source::Club(club.id))))
        }),
    };
    view! { <For each=|| [current()] key=|source| *source children=show /> }.into_any()
}

pub fn demo_link() -> AnyView {
    button_link(
        Look::Plain,
        Route::Ranking.link(&route::source_params(Source::Demo)),
        t!("demo-open"),
    )
}

pub fn ways_to_start() -> AnyView {
    view! { <div class="actions">{button_link(Look::Main, Route::Open.href(), t!("open-title"))} {button_link(Look::Plain, Route::Clubs.href(), t!("club-start"))} {demo_link()}</div> }
        .into_any()
}

fn nothing_yet() -> AnyView {
    view! { {title(t!("nav-ranking"))} <p class="lead">{t!("ranking-empty")}</p> {ways_to_start()} }
        .into_any()
}
