//! Taking down a player's report.

use crate::command::NewReport;
use crate::command::fields::RESULT;
use crate::web::app::organiser::picker::{BLACK, WHITE};
use crate::web::app::organiser::prelude::*;
use crate::web::app::organiser::results;
use crate::web::app::pages::game_fields::DateAndClockFields;

const REPORTER: Field<Color> = Field::coded("reporter");
const REPORTED: Field<Day> = Field::day("reported");
const EMAIL: Field<String> = Field::text("email").typed_as(Input::Email);
const PHONE: Field<String> = Field::text("phone").typed_as(Input::Phone);

fn read(form: &mut Form, id: Id) -> Option<Command> {
    let outcome = form.required(RESULT);
    Some(Command::Report(NewReport {
        reported: form.optional(REPORTED).unwrap_or(browser::today()),
        game: results::read_game(form, id, outcome)?,
        reporter: form.optional(REPORTER).unwrap_or(Color::White),
        email: form.get(EMAIL),
        phone: form.get(PHONE),
    }))
}

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let command_form = CommandForm::drafted(club, DraftedForm::Report);
    let has_guest =
        Memo::new(move |_| WHITE.is_guest(command_form) || BLACK.is_guest(command_form));
    let contacts = move || {
        (
            hint(t!("contacts-required")),
            command_form.field(EMAIL, t!("email")),
            command_form.field(PHONE, t!("phone")),
        )
    };
    let reported = command_form.input_or(REPORTED, t!("report-day"), browser::today().to_string());
    let colors = [(Color::White, t!("white")), (Color::Black, t!("black"))];
    let save = move || command_form.create(Then::Go(Route::INBOX), read);
    view! {
        {back_to(Route::INBOX, club)}
        <PageHeader title=t!("report-new") />
        <FormCard>
            <DateAndClockFields command_form />
            <results::PlayerFields command_form guests=true next=BLACK.0 />
            {live(move || has_guest.get().then(contacts))}
            {results::outcome_choice(command_form, &Outcome::ALL[..3])}
            {command_form.select(REPORTER, t!("report-by"), colors)}
            {reported.view()}
            {command_form.button(Look::Main, t!("save"), save)}
        </FormCard>
    }
}
