//! A file or folder for each page.

pub mod about;
mod answers;
pub mod calc;
pub mod event;
pub mod front;
pub mod game_fields;
mod games;
pub mod guide;
pub mod ladder;
pub mod messages;
pub mod new_ratings;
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

/// A feed's names are public already. Any other source's are changed on paper.
#[component]
pub fn PrintButton(source: Source) -> impl IntoView {
    match untrack(|| ORGANISER.get()).filter(|_| source::is_private(source)) {
        Some(organiser) => (organiser.print_button)(source),
        None => print_button(Look::Plain, browser::print),
    }
}

/// The head of the ranking and of the awards. In the user's own club they are tabs of "Players".
pub fn list_header(source: Source, title: String, is_name: bool, actions: AnyView) -> AnyView {
    match (source, untrack(|| ORGANISER.get())) {
        (Source::Club(club), Some(organiser)) => (organiser.players_header)(club, actions),
        _ => view! {
            <PageHeader title is_name>
                {actions}
            </PageHeader>
        }
        .into_any(),
    }
}
