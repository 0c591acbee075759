//! The TRF for a federation: what it still lacks, and its download.

use super::manage::{CITY, FEDERATION};
use crate::club::fact::Venue;
use crate::command::events::{EventSetting, Ruling};
use crate::query::organiser::rating_report::ReportGaps;
use crate::web::app::organiser::prelude::*;
use crate::web::app::pages::event::EventPage;

const ARBITER: Field<String> = Field::text("arbiter");

pub fn view(event_page: EventPage, club: Id) -> AnyView {
    let event = event_page.event;
    let gaps = client::fetch(move || GetReportGaps { club, event });
    let arbiter = gaps.part(|gaps| gaps.chief_arbiter);
    let venue = event_page.part(|file| file.settings.venue.clone());
    let stored = Memo::new(move |_| Some((arbiter.get()?, venue.get())));
    let is_saved = RwSignal::new(true);
    let task = Task::new();
    let download = move || async move {
        if !is_saved.get_untracked() {
            return Err(msg!("report-unsaved"));
        }
        let language = untrack(language::current);
        let file = client::ask(GetRatingReport {
            club,
            event,
            language,
        })
        .await?;
        browser::download(&file.name, &file.bytes)
    };
    view! {
        {warning(t!("report-private"))}
        {when_some(stored, move |(arbiter, venue)| form(club, event, &arbiter, &venue, is_saved))}
        <div data-testid="report-gaps">{loaded(gaps, move |gaps| list(club, gaps))}</div>
        {hint(t!("report-columns"))}
        <ButtonRow
            look=Look::Main
            label=t!("report-download")
            on_press=move || task.run(download())
        />
        {task.fault()}
    }
    .into_any()
}

fn form(club: Id, event: Id, arbiter: &str, venue: &Venue, is_saved: RwSignal<bool>) -> AnyView {
    let values = Params::default()
        .with(ARBITER, arbiter)
        .with(CITY, &venue.city)
        .with(FEDERATION, &venue.federation);
    let command_form = CommandForm::named(club, "rating-report", values.clone());
    Effect::new(move || {
        let is_same = |field: Field<String>| {
            command_form.get(field).trim().to_lowercase() == values.get(field).to_lowercase()
        };
        is_saved.set([ARBITER, CITY, FEDERATION].into_iter().all(is_same));
    });
    let save = move || {
        command_form.submit(Then::Stay, |form| {
            let venue = Venue {
                city: form.get(CITY),
                federation: form.get(FEDERATION),
            };
            let settings = vec![
                EventSetting::ChiefArbiter(form.get(ARBITER)),
                EventSetting::Venue(venue),
            ];
            Some(super::in_each(&[event], Ruling::Change(settings)))
        });
    };
    view! {
        {command_form.field(ARBITER, t!("event-arbiter"))}
        <div class="fields">
            {command_form.field(CITY, t!("event-city"))}
            {command_form.field(FEDERATION, t!("event-federation"))}
        </div>
        {command_form.button(Look::Plain, t!("event-save"), save)}
    }
    .into_any()
}

fn list(club: Id, gaps: ReportGaps) -> AnyView {
    if gaps.of_event.is_empty() && gaps.of_players.is_empty() {
        return info(t!("report-complete"));
    }
    let player = |(player, lacks): (Named, Vec<Message>)| {
        ListLink::new(
            href_of(Route::MEMBER, club, player.id),
            player.name,
            language::joined(&lacks),
        )
    };
    view! {
        <p>
            <b>{t!("report-missing")}</b>
        </p>
        {bullets(&gaps.of_event)}
        <LinkList items=gaps.of_players.into_iter().map(player).collect() />
    }
    .into_any()
}
