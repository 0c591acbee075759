//! Who is on the club's lists, and what these show.

use crate::club::Group;
use crate::club::fact::Listing;
use crate::web::app::organiser::prelude::*;

const HIDES_AFTER: Field<u8> = Field::filled_in("hide");
const CHANGE_OVER: Field<u8> = Field::filled_in("change");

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
        .with(CHANGE_OVER, listing.change_months);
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
        {command_form.button(Look::Plain, t!("listing-save"), save)}
    }
    .into_any()
}
