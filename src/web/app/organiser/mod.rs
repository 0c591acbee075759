//! The organiser's pages. `parts.rs` fetches them when one is first opened.

mod activity;
mod asking;
mod backup;
mod board_controls;
mod board_offer;
mod bulletin;
mod clubs;
mod compare;
mod event;
pub mod export;
pub mod form;
mod games;
pub mod github;
mod home;
mod hosting;
mod identity;
mod inbox;
mod listing;
mod member;
mod minors;
mod navigation;
mod night;
pub mod open;
mod picker;
pub mod print;
mod publish;
pub mod results;
pub mod saved;
mod settings;
mod unsaved;

use leptos::prelude::*;

use super::components::{Keyed, loaded};
use super::pages::messages;
use super::pages::source::{self, with_source};
use super::route::{self, Route, Section};
use super::{client, parts, router, site};
use crate::club::Id;
use crate::format::link;
use crate::query::{GetClubs, Named, Source};

pub const PART: parts::Organiser = parts::Organiser {
    page,
    notices,
    above_ranking: open::report::above_ranking,
    print_with_public_names: print::use_public_names,
    print_button: |source| view! { <print::PrintButton source /> }.into_any(),
    event: event::CONTROLS,
};

/// Once this part is here, it is on every page.
fn notices() -> AnyView {
    open::accept_drops();
    github::watch();
    saved::notices()
}

fn page(route: Route) -> AnyView {
    // A member who downloads the ranking has no use for the rest.
    if matches!(route.section(), Section::Club | Section::Open) {
        site::keep_whole_app();
    }
    match route {
        Route::Open => view! { <open::Page /> }.into_any(),
        Route::Clubs => view! { <clubs::Page /> }.into_any(),
        Route::Compare => with_source(|source| view! { <compare::Page source /> }.into_any()),
        Route::Night => with_club(|club| view! { <night::Page club /> }.into_any()),
        Route::Roster => with_club(|club| view! { <member::roster::Page club /> }.into_any()),
        Route::WallList => with_club(|club| view! { <publish::wall::Page club /> }.into_any()),
        Route::Receive => {
            messages::each_link(|fields| view! { <inbox::receive::Page link=fields /> }.into_any())
        }
        Route::Club => with_club(|club| view! { <home::Page club /> }.into_any()),
        Route::Publish => with_club(|club| view! { <publish::Page club /> }.into_any()),
        Route::GitHub => with_club(|club| view! { <github::Page club /> }.into_any()),
        Route::Paper => with_club(|club| view! { <publish::paper::Page club /> }.into_any()),
        Route::NewEvent => with_club(|club| view! { <event::new::Page club /> }.into_any()),
        Route::Results => with_club(|club| view! { <results::Page club /> }.into_any()),
        Route::Games => with_club(|club| view! { <games::List club /> }.into_any()),
        Route::Game => with_club(|club| view! { <games::Correction club /> }.into_any()),
        Route::Members => with_club(|club| view! { <member::List club /> }.into_any()),
        Route::Member => with_club(|club| view! { <member::Page club /> }.into_any()),
        Route::Inbox => with_club(|club| view! { <inbox::List club /> }.into_any()),
        Route::NewReport => with_club(|club| view! { <inbox::new::Page club /> }.into_any()),
        Route::Report => with_club(|club| view! { <inbox::report::Page club /> }.into_any()),
        Route::Settings => with_club(|club| view! { <settings::Page club /> }.into_any()),
        Route::Identity => with_club(|club| view! { <identity::Page club /> }.into_any()),
        Route::Download => with_source(|source| view! { <export::Downloads source /> }.into_any()),
        Route::Activity => with_club(|club| view! { <activity::Page club /> }.into_any()),
        Route::Export => with_club(|club| view! { <export::Page club /> }.into_any()),
        Route::Hosting => view! { <hosting::Page /> }.into_any(),
        _ => router::in_other_part(),
    }
}

/// A page of one of the user's own clubs. It is drawn afresh for each club and each record.
fn with_club(page: fn(Id) -> AnyView) -> AnyView {
    let show = move |(source, _): (Option<Source>, String)| match source {
        Some(Source::Club(club)) => {
            view! { <div class="narrow-page">{page(club)}</div> }.into_any()
        }
        _ => loaded(client::fetch(|| GetClubs), |clubs| {
            untrack(|| usual_club(clubs))
        }),
    };
    view! { <Keyed each=|| [(route::source(), route::param(link::ID))] key=Clone::clone children=show /> }
        .into_any()
}

/// A club's pages always name it in the link, so that two tabs can keep to two clubs.
fn usual_club(clubs: Vec<Named>) -> AnyView {
    let Some(club) = clubs
        .iter()
        .find(|club| Some(club.id) == source::last_club())
        .or(clubs.first())
    else {
        return view! { <clubs::Page /> }.into_any();
    };
    route::edit(|params| params.set(link::SOURCE, club.id.to_string()));
    ().into_any()
}
