//! Who wins each of an event's prizes.

use super::state::EventPage;
use crate::web::app::pages::season;
use crate::web::app::prelude::*;

#[component]
pub fn Section(event_page: EventPage) -> impl IntoView {
    let winners = client::fetch(move || GetPrizes {
        view: route::view(event_page.source),
        event: event_page.event,
    });
    let is_open = event_page.part(|file| file.is_open);
    view! {
        {when(is_open, || hint(t!("prizes-so-far")))}
        <div data-testid="prizes">{loaded(winners, season::awards)}</div>
        <div class="screen">
            {event_page.controls().map(|controls| (controls.prize_settings)(event_page))}
        </div>
    }
}
