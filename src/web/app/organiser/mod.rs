//! The organiser's pages, events and messages. They are only in the larger build, which `boot.js` loads for their routes.

mod activity;
mod backup;
mod clubs;
mod compare;
mod event;
pub mod export;
mod form;
mod games;
mod home;
mod inbox;
mod member;
pub mod open;
mod picker;
mod player_messages;
mod publish;
mod results;
pub mod saved;
mod settings;

use leptos::prelude::*;

use super::components::{link, loaded, name, title};
use super::pages::source;
use super::route::{self, Route};
use super::{browser, client};
use crate::club::Id;
use crate::query::{GetClubs, Named, Source};

pub fn page(route: Route) -> AnyView {
    let page = match route {
        Route::Open => return open::page(),
        Route::Clubs => return clubs::page(),
        Route::Compare => return source::with_source(compare::page),
        Route::Events => return source::with_source(event::list),
        Route::Event => return source::with_source(event::page),
        Route::ReportGame => return player_messages::report::page(),
        Route::SignUp => return player_messages::sign_up::page(),
        Route::Notice => return player_messages::each_link(player_messages::notice::page),
        Route::Receive => return player_messages::each_link(player_messages::receive::page),
        Route::Publish => publish::page,
        Route::Paper => publish::paper::page,
        Route::NewEvent => event::new::page,
        Route::Results => results::page,
        Route::Games => games::list,
        Route::Game => games::correction,
        Route::Members => member::list,
        Route::Member => member::page,
        Route::Inbox => inbox::list,
        Route::NewReport => inbox::new::page,
        Route::Report => inbox::report::page,
        Route::Settings => settings::page,
        Route::Activity => activity::page,
        Route::Export => export::page,
        _ => home::page,
    };
    let show = move |(source, _): (Option<Source>, String)| match source {
        Some(Source::Club(club)) => {
            view! { <div class="narrow-page">{page(club)}</div> }.into_any()
        }
        _ => loaded(client::fetch(|| GetClubs), |clubs| {
            untrack(|| usual_club(clubs))
        }),
    };
    view! { <For each=|| [(route::source(), route::param("id"))] key=Clone::clone children=show /> }
        .into_any()
}

/// A club's pages always name it in the link, so that two tabs can keep to two clubs.
fn usual_club(clubs: Vec<Named>) -> AnyView {
    let Some(club) = clubs
        .iter()
        .find(|club| Some(club.id) == source::last_club())
        .or(clubs.first())
    else {
        return clubs::page();
    };
    route::edit(|params| params.set("source", club.id.to_string()));
    ().into_any()
}

fn href(route: Route, club: Id) -> String {
    route.link(&route::source_params(Source::Club(club)))
}

fn href_of(route: Route, club: Id, record: Id) -> String {
    route.link(&route::source_params(Source::Club(club)).with("id", record))
}

/// The record that the link names.
fn asked() -> Option<Id> {
    untrack(|| route::param("id")).parse().ok()
}

/// Makes a club the one in use, and goes to one of its pages.
fn enter(club: Id, route: Route) {
    browser::ask_to_persist();
    source::use_club(club);
    route::go(&href(route, club));
    client::changed();
}

fn top(club: Id, back: Route, heading: String) -> AnyView {
    let label = match back {
        Route::Games => t!("games"),
        Route::Members => t!("players"),
        Route::Inbox => t!("inbox-title"),
        Route::Events => t!("events-title"),
        Route::Publish => t!("publish-title"),
        _ => t!("nav-club"),
    };
    view! { <p class="back">{link(href(back, club), label)}</p> {title(heading)} }.into_any()
}

/// Links, each with its label and a line under it.
fn menu(items: impl IntoIterator<Item = (String, String, String)>) -> AnyView {
    let item = |(href, label, detail): (String, String, String)| {
        view! { <li><a href=href>{name(label)}<small>{detail}</small></a></li> }.into_any()
    };
    view! { <ul class="menu">{items.into_iter().map(item).collect::<Vec<_>>()}</ul> }.into_any()
}
