//! Play: the ways to get games played and entered, the tournaments and the latest results.

use super::games;
use crate::web::app::organiser::prelude::*;
use crate::web::app::pages::event;

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let to = |route, icon, label, detail| {
        ListLink::new(href(route, club), label, detail).with_icon(icon)
    };
    let items = vec![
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
    view! {
        <PageHeader title=t!("place-play") />
        <Columns>
            <div>
                <Card>
                    <LinkList items />
                </Card>
                <Card title=t!("events-title")>{event::list(Source::Club(club))}</Card>
            </div>
            {games::latest(club)}
        </Columns>
    }
}
