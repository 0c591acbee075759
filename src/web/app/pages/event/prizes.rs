//! Who wins each of an event's prizes.

use super::state::EventPage;
use crate::query::event::NextStep;
use crate::query::season::Award;
use crate::web::app::prelude::*;

/// The prize list, which prints alone.
#[component]
pub fn Section(event_page: EventPage) -> impl IntoView {
    let settings = event_page
        .controls()
        .map(|controls| (controls.prize_settings)(event_page));
    view! {
        <WithAside aside=(event_page.panel.view(), settings)
            .into_any()>{card(event_page, t!("prizes-title"), None)}</WithAside>
    }
}

/// `action` stands beside the title.
pub fn card(event_page: EventPage, title: String, action: Option<AnyView>) -> AnyView {
    let winners = client::fetch(move || GetPrizes {
        view: route::view(event_page.source),
        event: event_page.event,
    });
    let is_open =
        event_page.part(|file| file.next_step.is_some_and(|step| step != NextStep::Close));
    view! {
        <Card title action=action.into_any() test_id="prizes">
            {when(is_open, || hint(t!("prizes-so-far")))}
            {loaded(winners, table)}
        </Card>
    }
    .into_any()
}

fn table(awards: Vec<Award>) -> AnyView {
    let line = |award: Award| {
        let winner = |(player, place): (Named, Option<Message>)| {
            view! {
                <b>
                    <PlayerName text=player.name />
                </b>
                <small>{place.as_ref().map(language::text)}</small>
            }
        };
        row([
            row_header(language::text(&award.title)),
            cell(each(award.winners, winner)),
        ])
    };
    if awards.is_empty() {
        return hint(t!("prizes-nobody"));
    }
    let columns = [t!("prize"), t!("name")].map(TableColumn::text).into();
    block(
        "prize-list",
        view! { <Table label=t!("prizes-title") columns rows=each(awards, line) /> },
    )
}
