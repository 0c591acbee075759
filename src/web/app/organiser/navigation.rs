//! Links between the pages of a club.

use leptos::prelude::*;

use crate::club::Id;
use crate::format::link;
use crate::query::Source;
use crate::web::app::components::*;
use crate::web::app::pages::source;
use crate::web::app::route::{self, Route};
use crate::web::app::{browser, client};

pub fn href(route: Route, club: Id) -> String {
    route.link(&route::source_params(Source::Club(club)))
}

pub fn href_of(route: Route, club: Id, record: Id) -> String {
    route.link(&route::source_params(Source::Club(club)).with(link::ID, record))
}

/// The record that the link names.
pub fn asked() -> Option<Id> {
    untrack(|| route::value(link::ID))
}

/// Makes a club the one in use, and goes to one of its pages.
pub fn enter(club: Id, route: Route) {
    browser::ask_to_persist();
    source::use_club(club);
    route::go(&href(route, club));
    client::changed();
}

#[component]
pub fn PageHeader(club: Id, back: Route, heading: String) -> impl IntoView {
    let label = match back {
        Route::Games => t!("games-title"),
        Route::Members => t!("players"),
        Route::Inbox => t!("inbox-title"),
        Route::Events => t!("events-title"),
        Route::Publish => t!("publish-title"),
        _ => t!("nav-club"),
    };
    view! {
        <p class="back">
            <Link href=href(back, club) label />
        </p>
        <Title text=heading />
    }
}
