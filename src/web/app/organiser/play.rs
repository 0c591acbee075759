//! Play: the ways to get games played and entered, the tournaments and the latest results.

use super::{games, groups};
use crate::web::app::organiser::prelude::*;
use crate::web::app::pages::event;

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let to = |route, icon, label, detail| {
        ListLink::new(href(route, club), label, detail).with_icon(icon)
    };
    let labels = groups::labels(groups::fetch(club, today::get), |_| true);
    let usual = vec![
        to(
            Route::NIGHT,
            icons::LuSwords,
            t!("night-title"),
            t!("play-night"),
        ),
        to(
            Route::NEW_EVENT,
            icons::LuTrophy,
            t!("event-new"),
            t!("play-event"),
        ),
        to(
            Route::RESULTS,
            icons::LuPencil,
            t!("results-title"),
            t!("play-results"),
        ),
    ];
    // Only a club that has groups is offered sections here.
    let links = move || {
        let mut items = usual.clone();
        if !labels.with(Vec::is_empty) {
            let href = super::event::new::href_for_sections(club);
            items.push(
                ListLink::new(href, t!("sections-start"), t!("play-sections"))
                    .with_icon(icons::LuSchool),
            );
        }
        view! { <LinkList items /> }
    };
    view! {
        <PageHeader title=t!("place-play") />
        <Columns>
            <div>
                <Card>{live(links)}</Card>
                <Card title=t!("events-title")>{event::list(Source::Club(club))}</Card>
            </div>
            {games::latest(club)}
        </Columns>
    }
}
