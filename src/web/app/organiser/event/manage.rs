//! An event's settings, and deleting it.

use super::regulations::{self, HALF_GAMES_RULE, ROUNDS, StandingsFields};
use crate::club::fact::Venue;
use crate::command::events::{EventSetting, Ruling};
use crate::command::fields::NAME;
use crate::query::event::EventSettings;
use crate::tournament::System;
use crate::web::app::organiser::prelude::*;
use crate::web::app::organiser::results::DateAndClockFields;
use crate::web::app::pages::event::EventPage;
use crate::web::app::pages::event::folded::Folded;

const CITY: Field<String> = Field::text("city");
const FEDERATION: Field<String> = Field::new("federation", |text| Ok(text.to_uppercase()));

#[component]
pub fn Section(event_page: EventPage) -> impl IntoView {
    let settings =
        event_page.part(|file| Some((file.settings.clone(), file.system, file.is_paired_freely)));
    let event = event_page.event;
    let club = event_page.club()?;
    let form = move |(settings, system, is_paired_freely)| {
        let has_rounds = system == System::Swiss && is_paired_freely;
        view! { <SettingsForm club event settings system has_rounds /> }
    };
    Some(view! {
        <Folded summary=t!(
            "event-settings"
        )>{when_some(settings, form)} <Delete club event /></Folded>
    })
}

fn as_fields(settings: &EventSettings) -> Params {
    Params::default()
        .with(NAME, &settings.name)
        .with(DATE, settings.first_day)
        .with(CLOCK, settings.clock)
        .with(CITY, &settings.venue.city)
        .with(FEDERATION, &settings.venue.federation)
        .with(ROUNDS, settings.regulations.rounds)
        .with(HALF_GAMES_RULE, settings.regulations.half_games_rule)
}

/// Only what the user changed, so that the form never writes back what another tab has changed.
fn changes(form: &mut Form, old: &EventSettings, system: System) -> Option<Vec<EventSetting>> {
    let values = form.params;
    let regulations = &old.regulations;
    let mut changes = Vec::new();
    if values.get(NAME) != old.name {
        changes.push(EventSetting::Name(form.required(NAME)?));
    }
    let clock = form.optional(CLOCK);
    if (form.optional(DATE), clock) != (old.first_day, old.clock) {
        changes.push(EventSetting::DayAndClock(form.required(DATE)?, clock));
    }
    let venue = Venue {
        city: form.get(CITY),
        federation: form.get(FEDERATION),
    };
    if form.optional(ROUNDS) != regulations.rounds {
        changes.push(EventSetting::Rounds(form.required(ROUNDS)?));
    }
    let scoring = regulations::read_scoring(values, regulations.scoring, system);
    let order = regulations::read_tie_breaks(values, &old.tie_breaks);
    let half_games_rule = form.get(HALF_GAMES_RULE);
    let others = [
        (venue != old.venue).then_some(EventSetting::Venue(venue)),
        regulations
            .keizer
            .map(|old| EventSetting::Keizer(super::keizer::read(form, old))),
        (scoring != regulations.scoring).then_some(EventSetting::Scoring(scoring)),
        (order != old.tie_breaks).then_some(EventSetting::TieBreaks(order)),
        (half_games_rule != regulations.half_games_rule)
            .then_some(EventSetting::HalfGamesRule(half_games_rule)),
    ];
    changes.extend(others.into_iter().flatten());
    Some(changes)
}

#[component]
fn SettingsForm(
    club: Id,
    event: Id,
    settings: EventSettings,
    system: System,
    has_rounds: bool,
) -> impl IntoView {
    let command_form = CommandForm::named(club, "event-settings", as_fields(&settings));
    let scoring = settings.regulations.scoring;
    let tie_breaks = settings.tie_breaks.clone();
    let are_fixed = settings.are_standings_rules_fixed;
    let keizer = settings.regulations.keizer;
    let save = move || {
        command_form.submit(Then::Stay, |form| {
            let ruling = Ruling::Change(changes(form, &settings, system)?);
            Some(Command::RunEvent { event, ruling })
        });
    };
    view! {
        {command_form.field(NAME, t!("name"))}
        <DateAndClockFields command_form />
        <Hint text=t!("event-date-hint") />
        {has_rounds.then(|| command_form.field(ROUNDS, t!("rounds-count")))}
        {keizer.map(|rules| super::keizer::settings(command_form, rules))}
        {(system != System::Match && keizer.is_none())
            .then(|| {
                view! { <StandingsFields command_form system scoring tie_breaks are_fixed /> }
            })}
        <div class="fields">
            {command_form.field(CITY, t!("event-city"))}
            {command_form.field(FEDERATION, t!("event-federation"))}
        </div>
        {command_form.button(Look::Main, t!("event-save"), save)}
    }
}

/// It shows whose ratings would change, and asks again.
#[component]
fn Delete(club: Id, event: Id) -> impl IntoView {
    let command_form = CommandForm::new(club, Params::default());
    let ruling = Ruling::Delete;
    let command = Command::RunEvent { event, ruling };
    let ask = move || command_form.propose(|_| Some(command.clone()));
    view! {
        <ButtonRow look=Look::Quiet label=t!("event-delete") on_press=ask />
        {command_form.proposal(Then::Go(Route::EVENTS), t!("event-delete-confirm"))}
    }
}
