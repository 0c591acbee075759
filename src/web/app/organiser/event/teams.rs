//! Which groups are an event's teams, how many of their scores count, and whether they are published.

use crate::club::Group;
use crate::club::fact::{Listing, Teams};
use crate::club::group::{is_among, labels_in_words};
use crate::command::events::{EventSetting, Ruling};
use crate::query::event::EventFile;
use crate::query::organiser::groups::Family;
use crate::tournament::{KeptApart, MOST_ROUNDS, System};
use crate::web::app::organiser::groups;
use crate::web::app::organiser::prelude::*;
use crate::web::app::pages::event::EventPage;

const USUAL_BEST: u8 = 3;

const LABELS: Field<Vec<String>> = Field::json("teams");
/// Zero for no team standings.
const BEST: Field<u8> = Field::filled_in("best");
/// The last round in which they are kept apart, or zero for none.
pub const APART_UNTIL: Field<u16> = Field::filled_in("apart");

pub fn can_have_teams(file: &EventFile) -> bool {
    let has_labels = file
        .groups
        .iter()
        .any(|group| matches!(group, Group::Label(_)));
    has_labels && matches!(file.system, System::League | System::Swiss) && !file.is_keizer()
}

pub fn read(values: &Params) -> Option<Teams> {
    let labels = values.value(LABELS).filter(|labels| !labels.is_empty())?;
    let best = values.value(BEST).unwrap_or(USUAL_BEST);
    (best > 0).then_some(Teams { labels, best })
}

pub fn read_kept_apart(values: &Params) -> Vec<KeptApart<Id>> {
    let last = values.value(APART_UNTIL).unwrap_or(MOST_ROUNDS);
    let labels = values
        .value(LABELS)
        .filter(|_| last > 0)
        .into_iter()
        .flatten();
    labels
        .map(|label| KeptApart::by_label(label, 1..=last))
        .collect()
}

/// All the rounds, or up to one of the few from `next`.
pub fn apart_options(next: u16) -> Vec<(u16, String)> {
    let some = (next..next + 4).map(|round| (round, t!("apart-until", round = i32::from(round))));
    [(MOST_ROUNDS, t!("apart-always"))]
        .into_iter()
        .chain(some)
        .collect()
}

fn best_field(command_form: CommandForm) -> AnyView {
    let option = |best: u8| match best {
        0 => (best.to_string(), t!("teams-no-standings")),
        _ => (best.to_string(), t!("teams-best", count = u32::from(best))),
    };
    let value = command_form.bind_or(BEST, USUAL_BEST.to_string());
    view! { <Select label=t!("teams-title") value options=(0..=10).map(option).collect() /> }
        .into_any()
}

/// Nothing, for a club with no labels.
pub fn fields(
    command_form: CommandForm,
    labels: Memo<Vec<Family>>,
    can_keep_apart: bool,
) -> AnyView {
    let has_teams = Memo::new(move |_| {
        command_form
            .value(LABELS)
            .is_some_and(|all| !all.is_empty())
    });
    let choices = move || {
        let options = apart_options(1).into_iter().chain([(0, t!("apart-never"))]);
        let apart =
            can_keep_apart.then(|| command_form.select(APART_UNTIL, t!("apart-groups"), options));
        (apart, best_field(command_form))
    };
    let chips = groups::chips_of_labels(command_form, LABELS);
    (
        chips.view(t!("teams-which"), labels),
        when(has_teams, choices),
    )
        .into_any()
}

pub fn settings(event_page: EventPage) -> AnyView {
    let Some(club) = event_page.club() else {
        return ().into_any();
    };
    let labels = groups::labels(groups::fetch(club, today::get), |_| true);
    let teams = event_page.part(|file| file.settings.teams.clone());
    let form = move || {
        let teams = teams.get();
        let values = Params::default()
            .with(BEST, teams.as_ref().map_or(USUAL_BEST, |teams| teams.best))
            .with(LABELS, teams.map(|teams| teams.labels));
        untrack(|| {
            let command_form = CommandForm::named(club, "teams", values);
            let save = move || {
                command_form.submit(Then::Stay, |form| {
                    let ruling = Ruling::Change(vec![EventSetting::Teams(read(form.params))]);
                    Some(super::in_each(&[event_page.event], ruling))
                });
            };
            (
                fields(command_form, labels, false),
                command_form.button(Look::Plain, t!("teams-save"), save),
            )
        })
    };
    view! { <Card>{live(form)} {publishing(club, teams)}</Card> }.into_any()
}

/// Says which teams the club's site leaves unnamed, and offers to publish their labels.
fn publishing(club: Id, teams: Memo<Option<Teams>>) -> AnyView {
    let listing = client::fetch(move || GetStatus { club }).part(|status| status.listing);
    live(move || {
        let listing = listing.get()?;
        let mut private = teams.get()?.labels;
        private.retain(|label| !is_among(label, &listing.published_labels));
        let text = t!("teams-private", groups = labels_in_words(&private));
        (!private.is_empty()).then(|| {
            let published_labels = [listing.published_labels.clone(), private].concat();
            let publish = Command::SetListing(Listing {
                published_labels,
                ..listing
            });
            let button =
                untrack(|| command_button(club, Look::Plain, t!("teams-publish"), publish));
            (info(text), hint(t!("listing-labels-hint")), actions(button))
        })
    })
}
