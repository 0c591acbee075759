//! Links between the pages of a club.

use crate::web::app::pages::source;
use crate::web::app::prelude::*;

pub fn href(route: Route, club: Id) -> String {
    route.of(Source::Club(club))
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

/// The way from a record's page back to its list.
pub fn back_to(list: Route, club: Id) -> AnyView {
    let label = match list {
        Route::GAMES => t!("games-title"),
        Route::MEMBERS => t!("members-title"),
        _ => t!("inbox-title"),
    };
    back_link(href(list, club), label)
}

/// A page of one of the user's own clubs. It is drawn afresh for each club and each record.
pub fn with_club(page: fn(Id) -> AnyView) -> AnyView {
    let show = move |(source, _): (Option<Source>, String)| match source {
        Some(Source::Club(club)) => page(club),
        _ => loaded(client::fetch(|| GetClubs {}), |clubs| {
            untrack(|| usual_club(clubs))
        }),
    };
    view! {
        <Keyed each=|| [(route::source(), route::param(link::ID))] key=Clone::clone children=show />
    }
    .into_any()
}

/// A club's pages always name it in the link, so that two tabs can keep to two clubs.
fn usual_club(clubs: Vec<Named>) -> AnyView {
    let Some(club) = clubs
        .iter()
        .find(|club| Some(club.id) == source::last_club())
        .or(clubs.first())
    else {
        return view! { <super::clubs::Page /> }.into_any();
    };
    route::edit(|params| params.set(link::SOURCE, club.id.to_string()));
    ().into_any()
}
