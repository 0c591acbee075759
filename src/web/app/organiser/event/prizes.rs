//! Which prizes an event has.

use leptos::prelude::*;

use crate::calculator::fields::{self, Form};
use crate::club::fact::Prizes;
use crate::club::{Group, Id};
use crate::command::Command;
use crate::command::events::{EventSetting, Ruling};
use crate::format::link::Params;
use crate::i18n::typed::Span;
use crate::web::app::components::*;
use crate::web::app::language;
use crate::web::app::organiser::form::{CommandForm, Then};
use crate::web::app::pages::event::EventPage;

const MOST_BANDS: usize = 10;

pub fn settings(event_page: EventPage) -> AnyView {
    let chosen = event_page.part(|file| (file.settings.prizes.clone(), file.groups.clone()));
    live(move || {
        let club = event_page.club()?;
        let (prizes, groups) = chosen.get();
        Some(untrack(|| form(club, event_page.event, &prizes, groups)))
    })
}

fn form(club: Id, event: Id, prizes: &Prizes, mut groups: Vec<Group>) -> AnyView {
    groups.extend(
        prizes
            .groups
            .iter()
            .filter(|group| !groups.contains(group))
            .cloned()
            .collect::<Vec<_>>(),
    );
    let bands: Vec<String> = prizes
        .under_ratings
        .iter()
        .map(ToString::to_string)
        .collect();
    let values = Params::default()
        .with("places", prizes.places)
        .with("bands", bands.join(" "))
        .with("one", if prizes.one_each { "1" } else { "" });
    let values = prizes
        .groups
        .iter()
        .fold(values, |values, group| values.with(&group.to_string(), "1"));
    let command_form = CommandForm::named(club, "prizes", values);
    let tick = |group: &Group| view! { <Checkbox label=language::label(group) value=command_form.bind(&group.to_string()) /> };
    let ticks: Vec<_> = groups.iter().map(tick).collect();
    let read = move |form: &mut Form| {
        let bands = |text: &str| -> Result<Vec<_>, _> {
            let typed = text.split([' ', ';', ',']).filter(|band| !band.is_empty());
            typed.take(MOST_BANDS).map(fields::rating).collect()
        };
        let mut under_ratings = form.optional("bands", bands).unwrap_or_default();
        under_ratings.sort_unstable_by(|one, other| other.cmp(one));
        under_ratings.dedup();
        let prizes = Prizes {
            places: form.required("places", |text| {
                fields::whole_within(text, Span::new(0.0, 50.0))
            })? as u8,
            under_ratings,
            groups: groups
                .iter()
                .filter(|group| !form.params.get(&group.to_string()).is_empty())
                .cloned()
                .collect(),
            one_each: !form.params.get("one").is_empty(),
        };
        Some(Command::RunEvent {
            event,
            ruling: Ruling::Change(vec![EventSetting::Prizes(prizes)]),
        })
    };
    view! {
        {command_form.field("places", t!("prizes-places"), Input::Whole).wide().view()}
        {command_form
            .field("bands", t!("prizes-bands"), Input::Text)
            .placeholder(|| "1800 1500".into())
            .view()}
        {(!ticks.is_empty())
            .then(|| {
                view! {
                    <fieldset class="bare">
                        <legend>{t!("prizes-groups")}</legend>
                        {ticks}
                    </fieldset>
                }
            })}
        <Checkbox label=t!("prizes-one-each") value=command_form.bind("one") />
        <Button
            look=Look::Plain
            label=t!("prizes-save")
            on_press=move || command_form.submit(Then::Stay, &read)
        />
        {command_form.refusal()}
    }
    .into_any()
}
