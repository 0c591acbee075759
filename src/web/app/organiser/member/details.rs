//! Who a player is.

use crate::chess::GivenRating;
use crate::club::fact::{Birth, Player, Terms};
use crate::club::settings::PLAYER_NUMBER;
use crate::club::{group, names};
use crate::command::fields::{BORN, NAME, TERMS};
use crate::form;
use crate::query::organiser::players::Closeness;
use crate::web::app::organiser::prelude::*;

const ALIASES: Field<Vec<String>> = Field::written("aliases", aliases, |all| all.join("; "));
/// One to a line, since a school's name can have a comma.
const LABELS: Field<Vec<String>> =
    Field::written("labels", group::typed_labels, |all| all.join("\n"));
const NUMBER: Field<u32> = Field::whole("number", number);
const MEMBER_NUMBER: Field<String> = Field::new("member", tidy);
const HAS_LEFT: Field<bool> = Field::tick("left");
const VALIDATED: Field<bool> = Field::tick("validated");
const INITIALS: Field<bool> = Field::tick("initials");
const ACCEPTED: Field<Day> = Field::day("accepted");
const GUARDIAN: Field<String> = Field::new("guardian", tidy);
const EMAIL: Field<String> = Field::new("email", tidy).typed_as(Input::Email);
const PHONE: Field<String> = Field::new("phone", tidy).typed_as(Input::Phone);
const FIDE_ID: Field<String> = Field::whole("fide", tidy);
const RATING: Field<GivenRating> = Field::given_rating("rating");

fn tidy(text: &str) -> Result<String, Message> {
    Ok(names::tidy(text))
}

fn aliases(text: &str) -> Result<Vec<String>, Message> {
    let all = text.split(';').map(names::tidy);
    Ok(all.filter(|alias| !alias.is_empty()).collect())
}

/// It may be typed with the club's prefix.
fn number(text: &str) -> Result<u32, Message> {
    let digits = text.trim_start_matches(|c: char| !c.is_ascii_digit());
    form::whole_within(digits, PLAYER_NUMBER)
}

fn year_alone(player: &Player) -> Option<Birth> {
    player.birth.filter(|birth| matches!(birth, Birth::Year(_)))
}

fn values(player: &Player) -> Params {
    let born = match player.birth {
        Some(Birth::Day(day)) => Some(day),
        _ => None,
    };
    let terms = player.terms.as_ref();
    Params::default()
        .with(NAME, &player.name)
        .with(ALIASES, player.aliases.clone())
        .with(NUMBER, player.number)
        .with(MEMBER_NUMBER, &player.member_number)
        .with(LABELS, player.labels.clone())
        .with(HAS_LEFT, player.left.is_some())
        .with(VALIDATED, !player.unvalidated)
        .with(INITIALS, player.public_id.is_some())
        .with(TERMS, terms.is_some())
        .with(
            ACCEPTED,
            terms.map_or(browser::today(), |terms| terms.accepted),
        )
        .with(GUARDIAN, terms.map_or("", |terms| &terms.guardian))
        .with(BORN, born)
        .with(EMAIL, &player.email)
        .with(PHONE, &player.phone)
        .with(FIDE_ID, &player.fide_id)
        .with(RATING, player.federation_rating)
}

/// `old` gives what the form has no field for, such as a year of birth without a day.
fn read(form: &mut Form, old: &Player) -> Option<Player> {
    let accepted = form.get(TERMS).then(|| form.required(ACCEPTED)).flatten();
    let guardian = form.get(GUARDIAN);
    let left = old.left.unwrap_or_else(browser::today);
    let public_id = old.public_id.unwrap_or_else(browser::random_id);
    Some(Player {
        aliases: form.get(ALIASES),
        number: form.optional(NUMBER),
        member_number: form.get(MEMBER_NUMBER),
        labels: form.get(LABELS),
        left: form.get(HAS_LEFT).then_some(left),
        unvalidated: !form.get(VALIDATED),
        terms: accepted.map(|accepted| Terms { accepted, guardian }),
        birth: form.optional(BORN).map(Birth::Day).or(year_alone(old)),
        email: form.get(EMAIL),
        phone: form.get(PHONE),
        fide_id: form.get(FIDE_ID),
        federation_rating: form.optional(RATING),
        public_id: form.get(INITIALS).then_some(public_id),
        name: form.required(NAME)?,
        ..old.clone()
    })
}

pub fn form(club: Id, id: Option<Id>, player: &Player) -> AnyView {
    let command_form = CommandForm::named(club, "player", values(player));
    let year = year_alone(player);
    let old = player.clone();
    let save = move || match id {
        Some(id) => command_form.submit(Then::Stay, |form| {
            let player = Box::new(read(form, &old)?);
            Some(Command::SavePlayer { id, player })
        }),
        None => command_form.create(Then::Go(Route::MEMBERS), |form, id| {
            let player = Box::new(read(form, &old)?);
            Some(Command::AddPlayer { id, player })
        }),
    };
    let typed_name = Memo::new(move |_| command_form.get(NAME));
    let alike = client::fetch(move || FindPlayers {
        club,
        search: typed_name.get(),
        page: 0,
        size: 3,
    });
    let namesake = move || {
        let mut others = alike.answer()?.rows.into_iter();
        let other = others
            .find(|found| Some(found.player.id) != id && found.closeness == Closeness::Name)?;
        Some(warning(t!("namesake-notice", name = other.player.name)))
    };
    let has_terms = Memo::new(move |_| command_form.has(TERMS));
    let terms = move || {
        (
            command_form.field(ACCEPTED, t!("terms-day")),
            command_form.field(GUARDIAN, t!("terms-guardian")),
        )
    };
    let take_fide = move |found: FidePlayer| {
        command_form.edit(|values| {
            values.set(FIDE_ID, found.id);
            values.set(RATING, found.rating);
        });
    };
    let more = view! {
        {command_form.input(ALIASES, t!("aliases")).hint(t!("aliases-hint")).view()}
        <div class="fields">
            {command_form.field(FIDE_ID, t!("fide-id"))}
            {command_form.field(RATING, t!("federation-rating"))}
        </div>
        <Hint text=t!("federation-hint") />
        <Hint text=t!("fide-where") />
        <FideSearch
            field=().into_any()
            name=typed_name.into()
            pool=Signal::stored(Pool::Classical)
            choose=Callback::new(take_fide)
        />
    };
    view! {
        {command_form.field(NAME, t!("name"))}
        {live(namesake)}
        <div class="fields">
            {command_form.field(NUMBER, t!("player-number"))}
            {command_form.field(MEMBER_NUMBER, t!("member-number"))}
        </div>
        {id.is_none().then(|| hint(t!("player-number-hint")))}
        {command_form.tick(VALIDATED, t!("validated"))}
        {command_form.tick(TERMS, t!("terms-accepted"))}
        {when(has_terms, terms)}
        {command_form.tick(INITIALS, t!("publish-initials"))}
        <TextArea
            label=t!("groups")
            value=command_form.bind(LABELS)
            fault=Signal::derive(command_form.fault_of(LABELS.key()))
        />
        <Hint text=t!("groups-hint") />
        {id.is_some().then(|| command_form.tick(HAS_LEFT, t!("has-left")))}
        <Heading text=t!("private-title") />
        {command_form.field(BORN, t!("birth-date"))}
        {year.map(|year| hint(t!("born-in", year = year.year())))}
        {command_form.field(EMAIL, t!("email"))}
        {command_form.field(PHONE, t!("phone"))}
        <Details summary=t!("member-more")>{more}</Details>
        {command_form.button(Look::Main, t!("save"), save)}
    }
    .into_any()
}
