//! Taking down a player's report.

use leptos::prelude::*;

use crate::calculator::fields::{self, Form};
use crate::chess::{Color, Outcome};
use crate::club::Id;
use crate::command::{Command, NewReport};
use crate::web::app::browser;
use crate::web::app::components::*;
use crate::web::app::organiser::form::{CommandForm, DraftedForm, Then};
use crate::web::app::organiser::navigation::top;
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

pub fn page(club: Id) -> AnyView {
    let command_form = CommandForm::drafted(club, DraftedForm::Report);
    let has_guest = Memo::new(move |_| {
        picker::is_guest(command_form, "white") || picker::is_guest(command_form, "black")
    });
    let contacts = move || {
        (
            hint(t!("contacts-required")),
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
        {top(club, Route::Inbox, t!("report-new"))}
        {results::date_and_clock(command_form)}
        {results::players(command_form, true, "black")}
        {live(move || has_guest.get().then(contacts))}
        {results::outcome_choice(command_form, &Outcome::ALL[..3])}
        {choice(t!("report-by"), command_form.bind("reporter"), vec![(String::new(), t!("white")), ("black".into(), t!("black"))])}
        {reported.fault(move || command_form.fault_of("reported")).view()}
        <div class="actions">{button(Look::Main, t!("save"), save)}</div>
        {command_form.refusal()}
    }
    .into_any()
}
