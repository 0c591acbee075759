//! Who a player is.

use leptos::prelude::*;

use crate::calculator::fields::{self, Form};
use crate::club::fact::{Birth, Player, Terms};
use crate::club::settings::PLAYER_NUMBER;
use crate::club::{Id, group, names};
use crate::command::{self, Command};
use crate::format::link::Params;
use crate::query::organiser::players::{Closeness, FindPlayers};
use crate::web::app::components::*;
use crate::web::app::organiser::form::{CommandForm, Then};
use crate::web::app::route::Route;
use crate::web::app::{browser, client};

fn year_alone(player: &Player) -> Option<Birth> {
    player.birth.filter(|birth| matches!(birth, Birth::Year(_)))
}

fn values(player: &Player) -> Params {
    let tick = |ticked: bool| if ticked { "1" } else { "" };
    let born = player.birth.and_then(|birth| {
        if let Birth::Day(day) = birth {
            Some(day.to_string())
        } else {
            None
        }
    });
    Params::default()
        .with("name", &player.name)
        .with("aliases", player.aliases.join("; "))
        .with(
            "number",
            player
                .number
                .map(|number| number.to_string())
                .unwrap_or_default(),
        )
        .with("member", &player.member_number)
        .with("labels", player.labels.join("; "))
        .with("left", tick(player.left.is_some()))
        .with("validated", tick(!player.unvalidated))
        .with("initials", tick(player.public_id.is_some()))
        .with("terms", tick(player.terms.is_some()))
        .with(
            "accepted",
            player
                .terms
                .as_ref()
                .map_or(browser::today(), |terms| terms.accepted),
        )
        .with(
            "guardian",
            player.terms.as_ref().map_or("", |terms| &terms.guardian),
        )
        .with("born", born.unwrap_or_default())
        .with("email", &player.email)
        .with("phone", &player.phone)
        .with("fide", &player.fide_id)
        .with(
            "rating",
            player
                .federation_rating
                .map(|rating| rating.get().to_string())
                .unwrap_or_default(),
        )
}

/// `old` gives what the form has no field for, such as a year of birth without a day.
fn read(form: &mut Form, old: &Player) -> Option<Player> {
    let typed = form.params;
    let text = |name| names::tidy(typed.get(name));
    let accepted = if text("terms").is_empty() {
        None
    } else {
        form.required("accepted", fields::day)
    };
    let number = |text: &str| {
        fields::whole_within(
            text.trim_start_matches(|c: char| !c.is_ascii_digit()),
            PLAYER_NUMBER,
        )
    };
    Some(Player {
        aliases: text("aliases")
            .split(';')
            .map(names::tidy)
            .filter(|alias| !alias.is_empty())
            .collect(),
        number: form.optional("number", number).map(|number| number as u32),
        member_number: text("member"),
        labels: group::labels_in(typed.get("labels")),
        left: (!text("left").is_empty()).then(|| old.left.unwrap_or_else(browser::today)),
        unvalidated: text("validated").is_empty(),
        terms: accepted.map(|accepted| Terms {
            accepted,
            guardian: text("guardian"),
        }),
        birth: form
            .optional("born", fields::day)
            .map(Birth::Day)
            .or(year_alone(old)),
        email: text("email"),
        phone: text("phone"),
        fide_id: text("fide"),
        federation_rating: form.optional("rating", fields::given_rating),
        public_id: (!text("initials").is_empty())
            .then(|| old.public_id.unwrap_or_else(browser::random_id)),
        name: form.required("name", command::checked_name)?,
        ..old.clone()
    })
}

pub fn form(club: Id, id: Option<Id>, player: &Player) -> AnyView {
    let (command_form, year) = (
        CommandForm::named(club, "player", values(player)),
        year_alone(player),
    );
    let old = player.clone();
    let save = move || {
        let record = id.unwrap_or_else(|| command_form.record());
        command_form.submit(
            if id.is_some() {
                Then::Stay
            } else {
                Then::Go(Route::Members)
            },
            |form| {
                let player = Box::new(read(form, &old)?);
                Some(if id.is_some() {
                    Command::SavePlayer { id: record, player }
                } else {
                    Command::AddPlayer { id: record, player }
                })
            },
        );
    };
    let typed_name = Memo::new(move |_| command_form.get("name"));
    let alike = client::fetch(move || FindPlayers {
        club,
        search: typed_name.get(),
        page: 0,
        size: 3,
    });
    let namesake = move || {
        let other = alike
            .get()?
            .ok()?
            .rows
            .into_iter()
            .find(|found| Some(found.player.id) != id && found.closeness == Closeness::Name)?;
        Some(view! { <Notice tone=Tone::Warning text=t!("namesake-notice", name = other.player.name) /> }.into_any())
    };
    let has_terms = Memo::new(move |_| !command_form.get("terms").is_empty());
    let field = move |name, label, input| command_form.field(name, label, input).view();
    let take_fide = move |found: FidePlayer| {
        command_form.edit(|values| {
            values.set("fide", found.id);
            values.set("rating", found.rating);
        });
    };
    let more = view! {
        {command_form.field("aliases", t!("aliases"), Input::Text).hint(t!("aliases-hint")).view()}
        <div class="fields">
            {field("fide", t!("fide-id"), Input::Whole)}
            {field("rating", t!("federation-rating"), Input::Whole)}
        </div>
        <Hint text=t!("federation-hint") />
        <Hint text=t!("fide-where") />
        <FideSearch
            field=().into_any()
            name=typed_name.into()
            pool=Signal::stored(crate::chess::Pool::Classical)
            choose=Callback::new(take_fide)
        />
    };
    view! {
        {field("name", t!("name"), Input::Text)}
        {live(namesake)}
        <div class="fields">
            {field("number", t!("player-number"), Input::Whole)}
            {field("member", t!("member-number"), Input::Text)}
        </div>
        {id.is_none().then(|| view! { <Hint text=t!("player-number-hint") /> })}
        <Checkbox label=t!("validated") value=command_form.bind("validated") />
        <Checkbox label=t!("terms-accepted") value=command_form.bind("terms") />
        {live(move || {
            has_terms
                .get()
                .then(|| (
                    field("accepted", t!("terms-day"), Input::Date),
                    field("guardian", t!("terms-guardian"), Input::Text),
                ))
        })}
        <Checkbox label=t!("publish-initials") value=command_form.bind("initials") />
        {command_form.field("labels", t!("groups"), Input::Text).hint(t!("groups-hint")).view()}
        {id
            .is_some()
            .then(|| view! { <Checkbox label=t!("has-left") value=command_form.bind("left") /> })}
        <Heading text=t!("private-title") />
        {field("born", t!("birth-date"), Input::Date)}
        {year.map(|year| view! { <Hint text=t!("born-in", year = year.year()) /> })}
        {field("email", t!("email"), Input::Email)}
        {field("phone", t!("phone"), Input::Phone)}
        <Details summary=t!("member-more")>{more}</Details>
        <div class="actions">
            <Button look=Look::Main label=t!("save") on_press=save />
        </div>
        {command_form.refusal()}
    }
    .into_any()
}
