//! Taking down a player's report.

use leptos::prelude::*;

use crate::calculator::fields::{self, Form};
use crate::chess::{Color, Outcome};
use crate::club::Id;
use crate::command::{Command, NewReport};
use crate::web::app::browser;
use crate::web::app::components::*;
use crate::web::app::organiser::form::{CommandForm, DraftedForm, Then};
use crate::web::app::organiser::navigation::PageHeader;
use crate::web::app::organiser::{picker, results};
use crate::web::app::route::Route;

fn read(form: &mut Form, id: Id) -> Option<Command> {
    let (outcome, typed) = (results::read_outcome(form), form.params);
    let (game, reported) = (
        results::read_game(form, id, outcome),
        form.optional("reported", fields::day)
            .unwrap_or(browser::today()),
    );
    let reporter = if typed.get("reporter").is_empty() {
        Color::White
    } else {
        Color::Black
    };
    Some(Command::Report(NewReport {
        game: game?,
        reporter,
        reported,
        email: typed.get("email").into(),
        phone: typed.get("phone").into(),
    }))
}

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let command_form = CommandForm::drafted(club, DraftedForm::Report);
    let has_guest = Memo::new(move |_| {
        picker::is_guest(command_form, "white") || picker::is_guest(command_form, "black")
    });
    let contacts = move || {
        (
            view! { <Hint text=t!("contacts-required") /> }.into_any(),
            command_form
                .field("email", t!("email"), Input::Email)
                .view(),
            command_form
                .field("phone", t!("phone"), Input::Phone)
                .view(),
        )
    };
    let reported = Field::new(
        t!("report-day"),
        Input::Date,
        command_form.bind_or("reported", Signal::stored(browser::today().to_string())),
    );
    let save = move || command_form.create(Then::Go(Route::Inbox), read);
    view! {
        <PageHeader club back=Route::Inbox heading=t!("report-new") />
        <results::DateAndClockFields command_form />
        <results::PlayerFields command_form guests=true next="black" />
        {live(move || has_guest.get().then(contacts))}
        {results::outcome_choice(command_form, &Outcome::ALL[..3])}
        <Select
            label=t!("report-by")
            value=command_form.bind("reporter")
            options=vec![(String::new(), t!("white")), ("black".into(), t!("black"))]
        />
        {reported.fault(move || command_form.fault_of("reported")).view()}
        <div class="actions">
            <Button look=Look::Main label=t!("save") on_press=save />
        </div>
        {command_form.refusal()}
    }
}
