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

pub fn is_file_open() -> bool {
    FILE_IS_OPEN.get()
}

/// The demo never becomes the club that the app opens on.
pub fn use_club(club: Id) {
    if club != Id::DEMO {
        Key::Club.set(&club.to_string());
        set_file_open(false);
    }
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
    let href = route::player_link(source, me.id);
    let link = onward_link(href, t!("me-link", name = me.name));
    Some(view! { <div translate="no">{link}</div> }.into_any())
}

/// Where a source is from, unless it is the site's own.
pub fn origin(source: Source) -> Option<String> {
    match source {
        Source::File => Some(t!("source-file")),
        Source::DEMO => Some(t!("source-demo")),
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
            let Some(club) = clubs.first() else {
                return nothing_yet();
            };
            route::edit(|params| params.put(link::SOURCE, club.id.to_string()));
            ().into_any()
        }),
    };
    view! { <Keyed each=|| [current()] key=|source| *source children=show /> }.into_any()
}

#[component]
pub fn DemoLink() -> impl IntoView {
    button_link(Look::Plain, Route::CLUB.of(Source::DEMO), t!("demo-open"))
}

#[component]
pub fn WaysToStart() -> impl IntoView {
    view! {
        <ButtonLink look=Look::Main href=Route::OPEN.href() label=t!("open-title") />
        <ButtonLink href=Route::CLUBS.href() label=t!("club-start") />
        <DemoLink />
    }
}

fn nothing_yet() -> AnyView {
    view! {
        <PageHeader title=t!("nav-ranking") />
        <Card>
            <EmptyState icon=icons::LuListOrdered text=t!("ranking-empty")>
                <WaysToStart />
            </EmptyState>
        </Card>
    }
    .into_any()
}
