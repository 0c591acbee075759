//! Which prizes an event has.

use crate::chess::Rating;
use crate::club::Group;
use crate::club::fact::Prizes;
use crate::command::events::{EventSetting, Ruling};
use crate::form::{self, Span};
use crate::query::event::EventFile;
use crate::query::organiser::groups::reading_order;
use crate::sorting::{self, Sorting};
use crate::web::app::organiser::prelude::*;
use crate::web::app::pages::event::EventPage;

const MOST_BANDS: usize = 10;

const PLACES: Field<u8> = Field::whole("places", |text| {
    form::whole_within(text, Span::new(0.0, 50.0))
});
pub const BANDS: Field<Vec<Rating>> = Field::written("bands", bands, |bands| {
    let each: Vec<String> = bands.iter().map(Rating::to_string).collect();
    each.join(" ")
});
const PER_GROUP: Field<u8> = Field::whole("each", |text| {
    form::whole_within(text, Span::new(1.0, 50.0))
});
const ONE_EACH: Field<bool> = Field::tick("one");

/// The highest first.
fn bands(text: &str) -> Result<Vec<Rating>, Message> {
    let typed = text.split([' ', ';', ',']).filter(|band| !band.is_empty());
    let mut bands: Vec<Rating> = typed
        .take(MOST_BANDS)
        .map(form::rating)
        .collect::<Result<_, _>>()?;
    bands.sort_unstable_by(|one, other| other.cmp(one));
    bands.dedup();
    Ok(bands)
}

pub fn settings(event_page: EventPage) -> AnyView {
    let club = event_page.club();
    let diplomas = club.map(|club| href_of(Route::DIPLOMAS, club, event_page.event));
    diplomas
        .map(|diplomas| card(vec![event_page], diplomas))
        .into_any()
}

/// For one event, or for all the sections of a tournament. It shows the first one's prizes.
pub fn card(pages: Vec<EventPage>, diplomas: String) -> AnyView {
    let events: Vec<Id> = pages.iter().map(|page| page.event).collect();
    let chosen = Memo::new(move |_| {
        let files: Vec<EventFile> = pages.iter().filter_map(|page| page.file.get()).collect();
        let groups = sorting::distinct(files.iter().flat_map(|file| file.groups.clone()));
        Some((
            pages.first()?.club()?,
            files.first()?.settings.prizes.clone(),
            groups,
        ))
    });
    let form = when_some(chosen, move |(club, prizes, groups)| {
        form(club, events.clone(), &prizes, groups)
    });
    let diplomas = icon_button_link(
        Look::Main,
        Some(icons::LuAward),
        diplomas,
        t!("diplomas-title"),
    );
    view! { <Card>{actions(diplomas)} {form}</Card> }.into_any()
}

fn form(club: Id, events: Vec<Id>, prizes: &Prizes, mut groups: Vec<Group>) -> AnyView {
    let mut values = Params::default()
        .with(PLACES, prizes.places)
        .with(BANDS, prizes.under_ratings.clone())
        .with(PER_GROUP, prizes.per_group)
        .with(ONE_EACH, prizes.one_each);
    for group in &prizes.groups {
        values.put(&group.to_string(), 1);
        if !groups.contains(group) {
            groups.push(group.clone());
        }
    }
    let command_form = CommandForm::named(club, "prizes", values);
    let tick = |group: &Group| command_form.tick(&group.to_string(), language::label(group));
    let is_label = |group: &&Group| matches!(group, Group::Label(_));
    let (mut labels, ages): (Vec<&Group>, Vec<&Group>) = groups.iter().partition(is_label);
    labels.order_by_key(|label| reading_order(label));
    let [labels, ages] = [labels, ages].map(|groups| groups.into_iter().map(tick).collect());
    let read = move |form: &mut Form| {
        let mut groups = groups.clone();
        groups.retain(|group| form.params.has(&group.to_string()));
        let prizes = Prizes {
            under_ratings: form.get(BANDS),
            places: form.required(PLACES)?,
            groups,
            per_group: form.required(PER_GROUP)?,
            one_each: form.get(ONE_EACH),
        };
        Some(super::in_each(
            &events,
            Ruling::Change(vec![EventSetting::Prizes(prizes)]),
        ))
    };
    view! {
        {command_form.input(PLACES, t!("prizes-places")).wide().view()}
        {command_form.input(BANDS, t!("prizes-bands")).placeholder(|| "1800 1500".into()).view()}
        {fieldset(t!("prizes-groups"), labels, None)}
        {fieldset(t!("prizes-ages"), ages, None)}
        {command_form.input(PER_GROUP, t!("prizes-per-group")).wide().view()}
        {command_form.tick(ONE_EACH, t!("prizes-one-each"))}
        {command_form
            .button(Look::Plain, t!("prizes-save"), move || command_form.submit(Then::Stay, &read))}
    }
    .into_any()
}
