//! A file or folder for each page.

pub mod calc;
mod guide;
pub mod player;
pub mod ranking;
pub mod source;

use leptos::prelude::*;

use super::route::Route;
use crate::query::Source;

pub fn page(route: Route) -> AnyView {
    match route {
        Route::Change => calc::change::page(),
        Route::FirstRating => calc::first::page(),
        Route::Norm => calc::norm::page(),
        Route::WholeEvent => calc::event::page(),
        Route::WhatIf => source::with_source(calc::club::page),
        Route::Guide => guide::page(),
        Route::Ranking => source::with_source(ranking::page),
        Route::Player => source::with_source(player::page),
        #[cfg(feature = "office")]
        view => super::organiser::page(view),
        #[cfg(not(feature = "office"))]
        _ => ().into_any(),
    }
}

pub fn organiser_notices() -> AnyView {
    #[cfg(feature = "office")]
    return super::organiser::saved::notices();
    #[cfg(not(feature = "office"))]
    ().into_any()
}

/// What an organiser can do from a ranking. Only their build can have a file open.
#[cfg_attr(
    not(feature = "office"),
    allow(unused_variables, clippy::match_single_binding)
)]
fn organiser_tools(source: Source, needs_clock: Signal<bool>) -> AnyView {
    match source {
        #[cfg(feature = "office")]
        Source::File => super::organiser::open::report::above_ranking(needs_clock),
        _ => ().into_any(),
    }
}

/// The files that a ranking, or a player's history, can be taken away as.
#[cfg_attr(not(feature = "office"), allow(unused_variables))]
fn downloads(source: Source, player: Option<crate::club::Id>) -> AnyView {
    #[cfg(feature = "office")]
    return super::components::details(
        t!("export-title"),
        false,
        player.map_or_else(
            || super::organiser::export::everything(source),
            |player| super::organiser::export::history(source, player),
        ),
    );
    #[cfg(not(feature = "office"))]
    ().into_any()
}
