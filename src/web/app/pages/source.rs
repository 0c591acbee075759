//! Which club or file the pages show.

use std::cell::Cell;

use crate::web::app::parts;
use crate::web::app::prelude::*;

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

/// The link's source, else the file just opened, else the site's feed, else the club last used. The
/// demo is only ever asked for by name.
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

/// The way to the page of a visitor who has said who they are.
pub fn my_page(source: Source) -> Option<AnyView> {
    let me = me().filter(|_| source == Source::Feed)?;
    let link = view! {
        <a class="onward screen" translate="no" href=route::player_link(source, me.id)>
            {t!("me-link", name = me.name)}
        </a>
    };
    Some(link.into_any())
}

/// Where a source is from, unless it is the site's own.
pub fn origin(source: Source) -> Option<String> {
    match source {
        Source::File => Some(t!("source-file")),
        Source::Demo => Some(t!("source-demo")),
        Source::Club(_) => Some(t!("source-club")),
        Source::Feed => None,
    }
}

/// Whether it is the user's own, so that its pages have the organiser's controls.
pub fn is_private(source: Source) -> bool {
    matches!(source, Source::File | Source::Club(_))
}

pub fn with_source(page: fn(Source) -> AnyView) -> AnyView {
    let page = move |source| match is_private(source) {
        true => parts::ORGANISER.draw(move |_| page(source)),
        false => page(source),
    };
    let show = move |source: Option<Source>| match source {
        Some(source) => page(source),
        // The preference can be lost while the clubs are not.
        None => loaded(client::fetch(|| GetClubs {}), move |clubs| {
            clubs
                .first()
                .map_or_else(nothing_yet, |club| untrack(|| page(Source::Club(club.id))))
        }),
    };
    view! { <Keyed each=|| [current()] key=|source| *source children=show /> }.into_any()
}

#[component]
pub fn DemoLink() -> impl IntoView {
    button_link(Look::Plain, Route::FRONT.of(Source::Demo), t!("demo-open"))
}

#[component]
pub fn WaysToStart() -> impl IntoView {
    view! {
        <div class="actions">
            <ButtonLink look=Look::Main href=Route::OPEN.href() label=t!("open-title") />
            <ButtonLink href=Route::CLUBS.href() label=t!("club-start") />
            <DemoLink />
        </div>
    }
}

fn nothing_yet() -> AnyView {
    view! {
        <Title text=t!("nav-ranking") />
        <p class="lead">{t!("ranking-empty")}</p>
        <WaysToStart />
    }
    .into_any()
}
