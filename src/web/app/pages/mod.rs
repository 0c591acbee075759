//! A file or folder for each page.

pub mod calc;
pub mod guide;
pub mod player;
pub mod ranking;
pub mod source;

use leptos::prelude::*;

use crate::query::Source;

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
