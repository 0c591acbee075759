//! A file or folder for each page.

pub mod calc;
pub mod guide;
pub mod player;
pub mod ranking;
pub mod source;

use leptos::prelude::*;

use crate::club::Id;
use crate::query::Source;

/// What an organiser can do from a ranking. Only their build can have a file open.
#[cfg_attr(
    not(feature = "office"),
    allow(unused_variables, clippy::match_single_binding)
)]
#[component]
fn OrganiserTools(source: Source, needs_clock: Signal<bool>) -> impl IntoView {
    match source {
        #[cfg(feature = "office")]
        Source::File => super::organiser::open::report::above_ranking(needs_clock),
        _ => ().into_any(),
    }
}

/// The files that a ranking, or a player's history, can be taken away as.
#[cfg(feature = "office")]
#[component]
fn Downloads(source: Source, player: Option<Id>) -> impl IntoView {
    use super::components::Details;
    use super::organiser::export::{AllExports, HistoryExports};

    let files = match player {
        Some(player) => view! { <HistoryExports source player /> }.into_any(),
        None => view! { <AllExports source /> }.into_any(),
    };
    view! { <Details summary=t!("export-title")>{files}</Details> }
}

/// The small build cannot write files.
#[cfg(not(feature = "office"))]
#[component]
fn Downloads(source: Source, player: Option<Id>) -> impl IntoView {
    _ = (source, player);
}
