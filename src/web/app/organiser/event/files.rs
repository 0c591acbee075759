//! Taking an event away as a TRF or a PGN.

use crate::query::export::Export;
use crate::web::app::organiser::export;
use crate::web::app::pages::event::EventPage;
use crate::web::app::prelude::*;

#[component]
pub fn Downloads(event_page: EventPage) -> impl IntoView {
    let EventPage { source, event, .. } = event_page;
    let trf = |without_accents| Export::EventTrf {
        event,
        without_accents,
    };
    let files = vec![
        ("TRF".into(), trf(false)),
        (t!("trf-without-accents"), trf(true)),
        ("PGN".into(), Export::EventPgn(event)),
    ];
    let losses = client::fetch(move || GetTrfLosses {
        view: route::view(source),
        event,
    });
    let list = |losses: Vec<Message>| {
        let lead = (!losses.is_empty()).then(|| view! { <p>{t!("trf-loses")}</p> });
        view! { <div class="hint">{lead} {bullets(&losses)}</div> }.into_any()
    };
    let report = event_page.club().map(|club| {
        let open = move || {
            event_page.panel.open(t!("report-for-rating"), move || {
                super::rating_report::view(event_page, club)
            })
        };
        (
            hint(t!("report-for-rating-hint")),
            actions(button(Look::Plain, t!("report-for-rating"), open)),
        )
    });
    view! {
        {export::offer(source, t!("event"), files)}
        <Hint text=t!("trf-accents-hint") />
        {loaded(losses, list)}
        {report}
    }
}
