//! Who wins each of an event's prizes.

use leptos::prelude::*;

use super::state::EventPage;
use crate::query::event::prizes::GetPrizes;
use crate::web::app::components::*;
use crate::web::app::pages::season;
use crate::web::app::{client, route};

#[component]
pub fn Section(event_page: EventPage) -> impl IntoView {
    let winners = client::fetch(move || GetPrizes {
        view: route::view(event_page.source),
        event: event_page.event,
    });
    let is_open = event_page.part(|file| file.is_open);
    view! {
        {live(move || is_open.get().then(|| view! { <Hint text=t!("prizes-so-far") /> }))}
        <div data-testid="prizes">{loaded(winners, season::awards)}</div>
        <div class="screen">
            {event_page.controls().map(|controls| (controls.prize_settings)(event_page))}
        </div>
    }
}
