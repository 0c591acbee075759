//! Who is on the club's lists, and what these show.

use crate::club::Group;
use crate::club::fact::{LadderRules, Listing};
use crate::web::app::organiser::prelude::*;

const HIDES_AFTER: Field<u8> = Field::filled_in("hide");
const CHANGE_OVER: Field<u8> = Field::filled_in("change");
const HAS_LADDER: Field<bool> = Field::tick("ladder");
const LADDER_FROM: Field<Day> = Field::day("ladder_from");
/// Zero for any number of places.
const LADDER_REACH: Field<u8> = Field::filled_in("reach");
const USUAL_REACH: u8 = 3;

fn read_ladder(form: &mut Form) -> Option<LadderRules> {
    Some(LadderRules {
        first_day: form.required(LADDER_FROM)?,
        reach: Some(form.chosen(LADDER_REACH)?).filter(|&reach| reach > 0),
        earlier_reaches: Vec::new(),
    })
}

fn ladder_fields(command_form: CommandForm) -> AnyView {
    let reach = |count: u8| match count {
        0 => (count, t!("ladder-reach-any")),
        _ => (count, t!("ladder-reach-some", count = u32::from(count))),
    };
    let has_ladder = Memo::new(move |_| command_form.has(HAS_LADDER));
    let rules = move || {
        (
            hint(t!("ladder-about")),
            command_form.field(LADDER_FROM, t!("ladder-from")),
            command_form.select(
                LADDER_REACH,
                t!("ladder-reach"),
                [1, 2, 3, 4, 5, 6, 8, 10, 0].map(reach),
            ),
            hint(t!("ladder-reach-hint")),
        )
    };
    (
        command_form.tick(HAS_LADDER, t!("ladder-tick")),
        when(has_ladder, rules),
    )
        .into_any()
}

fn label_field(label: &str) -> String {
    format!("publish {label}")
}

pub fn form(club: Id, listing: &Listing, groups: Vec<Group>) -> AnyView {
    let mut labels: Vec<String> = groups
        .into_iter()
        .filter_map(|group| match group {
            Group::Label(label) => Some(label),
            _ => None,
        })
        .collect();
    let mut values = Params::default()
        .with(HIDES_AFTER, listing.hides_after_months)
        .with(CHANGE_OVER, listing.change_months)
        .with(HAS_LADDER, listing.ladder.is_some())
        .with(
            LADDER_FROM,
            listing
                .ladder
                .as_ref()
                .map_or(browser::today(), |ladder| ladder.first_day),
        )
        .with(
            LADDER_REACH,
            listing
                .ladder
                .as_ref()
                .map_or(USUAL_REACH, |ladder| ladder.reach.unwrap_or(0)),
        );
    for label in &listing.published_labels {
        values.put(&label_field(label), 1);
        if !labels.contains(label) {
            labels.push(label.clone());
        }
    }
    let command_form = CommandForm::named(club, "listing", values);
    let tick = |label: &String| command_form.tick(&label_field(label), label.clone());
    let ticks: Vec<_> = labels.iter().map(tick).collect();
    let read = move |form: &mut Form| {
        let mut published_labels = labels.clone();
        published_labels.retain(|label| form.params.has(&label_field(label)));
        Some(Command::SetListing(Listing {
            hides_after_months: form.chosen(HIDES_AFTER)?,
            change_months: form.chosen(CHANGE_OVER)?,
            published_labels,
            ladder: form.get(HAS_LADDER).then(|| read_ladder(form)).flatten(),
        }))
    };
    let save = move || command_form.submit(Then::Stay, &read);
    let months = |count: u8| match count {
        0 => (count, t!("listing-never")),
        _ => (count, t!("months-count", count = u32::from(count))),
    };
    view! {
        {command_form.select(HIDES_AFTER, t!("listing-hide"), [0, 3, 6, 12, 24].map(months))}
        {command_form.select(CHANGE_OVER, t!("listing-change"), [1, 3, 6, 12].map(months))}
        {fieldset(t!("listing-labels"), ticks, Some(t!("listing-labels-hint")))}
        {ladder_fields(command_form)}
        {command_form.button(Look::Plain, t!("listing-save"), save)}
        {listing
            .ladder
            .as_ref()
            .map(|_| onward_link(href(Route::LADDER, club), t!("ladder-title")))}
    }
    .into_any()
}
