//! A file or folder for each page.

mod answers;
pub mod calc;
pub mod event;
pub mod front;
mod games;
pub mod guide;
pub mod messages;
pub mod player;
pub mod ranking;
pub mod season;
pub mod source;
pub mod versus;
pub mod view_notice;

use super::parts::ORGANISER;
use crate::web::app::prelude::*;

/// What an organiser can do from the ranking of a file.
#[component]
fn OrganiserTools(source: Source, needs_clock: Signal<bool>) -> impl IntoView {
    let organiser = untrack(|| ORGANISER.get()).filter(|_| source == Source::File);
    organiser.map(|organiser| (organiser.above_ranking)(needs_clock))
}

/// The names of a feed and of the demo are public already. Any other source's are changed on paper.
#[component]
pub fn PrintButton(source: Source) -> impl IntoView {
    match untrack(|| ORGANISER.get()).filter(|_| source::is_private(source)) {
        Some(organiser) => (organiser.print_button)(source),
        None => view! {
            <div class="screen actions">
                <Button label=t!("print") on_press=browser::print />
            </div>
        }
        .into_any(),
    }
}

/// The way to the files that a ranking, or a player's history, can be taken away as.
#[component]
pub fn DownloadLink(source: Source, player: Option<Id>) -> impl IntoView {
    live(move || {
        let mut fields = route::viewing(source);
        if let Some(player) = player {
            fields.put(link::ID, player);
        }
        styled_link(
            "onward screen",
            Route::DOWNLOAD.link(&fields),
            t!("export-title"),
        )
    })
}
