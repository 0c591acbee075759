//! An event's settings, and deleting it.

use super::regulations::{self, BAKU, HALF_GAMES_RULE, ROUNDS, StandingsFields};
use crate::club::fact::Venue;
use crate::command::events::{EventSetting, Ruling};
use crate::command::fields::NAME;
use crate::query::event::EventSettings;
use crate::tournament::System;
use crate::web::app::organiser::prelude::*;
use crate::web::app::pages::event::EventPage;
use crate::web::app::pages::game_fields::DateAndClockFields;

pub const CITY: Field<String> = Field::text("city");
pub const FEDERATION: Field<String> = Field::new("federation", |text| Ok(text.to_uppercase()));

/// The last items of the page's menu.
pub fn tools(event_page: EventPage) -> Vec<MenuItem> {
    let Some(club) = event_page.club() else {
        return Vec::new();
    };
    let EventPage { event, panel, .. } = event_page;
    let mut items = Vec::new();
    if event_page.holds(super::teams::can_have_teams) {
        items.push(MenuItem::link(
            icons::LuSchool,
            t!("teams-title"),
            event_page.link_to_tab("teams"),
        ));
    }
    if !event_page.takes_results() {
        let reopen = move || event_page.rule(Ruling::Reopen);
        items.push(MenuItem::new(icons::LuLockOpen, t!("event-reopen"), reopen));
    }
    items.extend([
        panel.item(icons::LuSettings, t!("event-settings"), move || {
            settings(event_page, club)
        }),
        panel.item(icons::LuTrash2, t!("event-delete"), move || {
            deletion(club, event, panel)
        }),
    ]);
    items
}

fn settings(event_page: EventPage, club: Id) -> AnyView {
    let settings =
        event_page.part(|file| Some((file.settings.clone(), file.system, file.is_paired_freely)));
    when_some(settings, move |(settings, system, is_paired_freely)| {
        let has_rounds = system == System::Swiss && is_paired_freely;
        view! { <SettingsForm club event=event_page.event settings system has_rounds /> }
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
        .with(BAKU, settings.regulations.baku)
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
    let baku = form.get(BAKU);
    let others = [
        (baku != regulations.baku).then_some(EventSetting::Baku(baku)),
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
        {has_rounds.then(|| regulations::baku_field(command_form))}
        {keizer.map(|rules| super::keizer::settings(command_form, rules))}
        {(matches!(system, System::League | System::Swiss) && keizer.is_none())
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
fn deletion(club: Id, event: Id, panel: Panel) -> AnyView {
    let command_form = CommandForm::new(club, Params::default());
    let ruling = Ruling::Delete;
    command_form.propose(|_| Some(Command::RunEvent { event, ruling }));
    command_form.on_withdrawal(move || panel.close());
    command_form.proposal(Then::Go(Route::EVENTS), t!("event-delete-confirm"))
}
