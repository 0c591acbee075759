//! The organiser's pages, events and messages. They are only in the larger build, which `boot.js`
//! loads for their routes.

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
mod form;
mod games;
pub mod github;
mod home;
mod identity;
mod inbox;
mod listing;
mod member;
mod minors;
mod navigation;
mod night;
pub mod open;
mod picker;
mod player_messages;
pub mod print;
mod publish;
mod results;
pub mod saved;
mod season;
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
        Route::Open => view! { <open::Page /> }.into_any(),
        Route::Clubs => view! { <clubs::Page /> }.into_any(),
        Route::Compare => with_source(|source| view! { <compare::Page source /> }.into_any()),
        Route::Season => with_source(|source| view! { <season::Page source /> }.into_any()),
        Route::Night => with_club(|club| view! { <night::Page club /> }.into_any()),
        Route::Roster => with_club(|club| view! { <member::roster::Page club /> }.into_any()),
        Route::WallList => with_club(|club| view! { <publish::wall::Page club /> }.into_any()),
        Route::Events => with_source(|source| view! { <event::List source /> }.into_any()),
        Route::Event => with_source(event::page),
        Route::ReportGame => view! { <player_messages::report::Page /> }.into_any(),
        Route::SignUp => view! { <player_messages::sign_up::Page /> }.into_any(),
        Route::Notice => player_messages::each_link(|fields| {
            view! { <player_messages::notice::Page link=fields /> }.into_any()
        }),
        Route::Receive => player_messages::each_link(|fields| {
            view! { <player_messages::receive::Page link=fields /> }.into_any()
        }),
        Route::Club => with_club(|club| view! { <home::Page club /> }.into_any()),
        Route::Publish => with_club(|club| view! { <publish::Page club /> }.into_any()),
        Route::GitHub => with_club(|club| view! { <github::Page club /> }.into_any()),
        Route::Shared => player_messages::each_link(bulletin::page),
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
        Route::Change
        | Route::FirstRating
        | Route::Norm
        | Route::WholeEvent
        | Route::WhatIf
        | Route::Guide
        | Route::Front
        | Route::Versus
        | Route::Ranking
        | Route::Player => unreachable!("a smaller build has this page"),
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
        return view! { <clubs::Page /> }.into_any();
    };
    route::edit(|params| params.set("source", club.id.to_string()));
    ().into_any()
}
