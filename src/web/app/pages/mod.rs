//! A file or folder for each page.

mod answers;
pub mod calc;
pub mod front;
mod games;
pub mod guide;
pub mod player;
pub mod ranking;
pub mod source;
pub mod versus;
pub mod view_notice;

use leptos::prelude::*;

use super::components::live;
use super::route::{self, Route};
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

/// The way to the files that a ranking, or a player's history, can be taken away as.
#[component]
pub fn DownloadLink(source: Source, player: Option<Id>) -> impl IntoView {
    live(move || {
        let fields = player
            .into_iter()
            .fold(route::viewing(source), |fields, id| fields.with("id", id));
        view! {
            <a class="onward screen" href=Route::Download.link(&fields)>
                {t!("export-title")}
            </a>
        }
    })
}
