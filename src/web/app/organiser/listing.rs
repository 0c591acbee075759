//! Who is on the club's lists, and what these show.

use leptos::prelude::*;

use super::form::{CommandForm, Then};
use crate::calculator::fields::Form;
use crate::club::fact::Listing;
use crate::club::{Group, Id};
use crate::command::Command;
use crate::format::link::Params;
use crate::web::app::components::*;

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
    labels.extend(
        listing
            .published_labels
            .iter()
            .filter(|label| !labels.contains(label))
            .cloned()
            .collect::<Vec<_>>(),
    );
    let values = Params::default()
        .with("hide", listing.hides_after_months)
        .with("change", listing.change_months);
    let values = listing
        .published_labels
        .iter()
        .fold(values, |values, label| {
            values.with(&label_field(label), "1")
        });
    let command_form = CommandForm::named(club, "listing", values);
    let ticks: Vec<_> = labels.iter().map(|label| view! { <Checkbox label=label.clone() value=command_form.bind(&label_field(label)) /> }).collect();
    let read = move |form: &mut Form| {
        Some(Command::SetListing(Listing {
            hides_after_months: form.params.get("hide").parse().ok()?,
            change_months: form.params.get("change").parse().ok()?,
            published_labels: labels
                .iter()
                .filter(|label| !form.params.get(&label_field(label)).is_empty())
                .cloned()
                .collect(),
        }))
    };
    let months = |count: u32| {
        (
            count.to_string(),
            if count == 0 {
                t!("listing-never")
            } else {
                t!("months-count", count = count)
            },
        )
    };
    view! {
        <Select
            label=t!("listing-hide")
            value=command_form.bind("hide")
            options=[0, 3, 6, 12, 24].map(months).into()
        />
        <Select
            label=t!("listing-change")
            value=command_form.bind("change")
            options=[1, 3, 6, 12].map(months).into()
        />
        {(!ticks.is_empty())
            .then(|| {
                view! {
                    <fieldset class="bare">
                        <legend>{t!("listing-labels")}</legend>
                        {ticks}
                        <Hint text=t!("listing-labels-hint") />
                    </fieldset>
                }
            })}
        <div class="actions">
            <Button
                look=Look::Plain
                label=t!("listing-save")
                on_press=move || command_form.submit(Then::Stay, &read)
            />
        </div>
        {command_form.refusal()}
    }
    .into_any()
}
