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
mod navigation;
pub mod open;
mod picker;
mod player_messages;
mod publish;
mod results;
pub mod saved;
mod settings;

use leptos::prelude::*;

use super::client;
use super::components::loaded;
use super::pages::source::{self, with_source};
use super::route::{self, Route};
use crate::club::Id;
use crate::query::{GetClubs, Named, Source};

pub fn page(route: Route) -> AnyView {
    match route {
        Route::Open => open::page(),
        Route::Clubs => clubs::page(),
        Route::Compare => with_source(|source| compare::page(source)),
        Route::Events => with_source(|source| event::list(source)),
        Route::Event => with_source(|source| event::page(source)),
        Route::ReportGame => player_messages::report::page(),
        Route::SignUp => player_messages::sign_up::page(),
        Route::Notice => player_messages::each_link(|fields| player_messages::notice::page(fields)),
        Route::Receive => {
            player_messages::each_link(|fields| player_messages::receive::page(fields))
        }
        Route::Club => with_club(|club| home::page(club)),
        Route::Publish => with_club(|club| publish::page(club)),
        Route::Paper => with_club(|club| publish::paper::page(club)),
        Route::NewEvent => with_club(|club| event::new::page(club)),
        Route::Results => with_club(|club| results::page(club)),
        Route::Games => with_club(|club| games::list(club)),
        Route::Game => with_club(|club| games::correction(club)),
        Route::Members => with_club(|club| member::list(club)),
        Route::Member => with_club(|club| member::page(club)),
        Route::Inbox => with_club(|club| inbox::list(club)),
        Route::NewReport => with_club(|club| inbox::new::page(club)),
        Route::Report => with_club(|club| inbox::report::page(club)),
        Route::Settings => with_club(|club| settings::page(club)),
        Route::Activity => with_club(|club| activity::page(club)),
        Route::Export => with_club(|club| export::page(club)),
        Route::Change
        | Route::FirstRating
        | Route::Norm
        | Route::WholeEvent
        | Route::WhatIf
        | Route::Guide
        | Route::Ranking
        | Route::Player => unreachable!("the small build has this page"),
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
