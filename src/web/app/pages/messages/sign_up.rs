//! Someone asks to join the ranking.

use super::outbox::Outbox;
use crate::command::fields::*;
use crate::format::feed::FeedSummary;
use crate::web::app::organiser::form::CommandForm;
use crate::web::app::prelude::*;

#[component]
pub fn Page() -> impl IntoView {
    super::with_feed_summary(Route::SIGN_UP, t!("sign-up"), form)
}

fn form(feed_summary: &FeedSummary) -> AnyView {
    let command_form = CommandForm::named(feed_summary.club.id, "sign-up", Params::default());
    let outbox = Outbox::to(&feed_summary.club, command_form);
    let club = feed_summary.club.name.clone();
    let write = move || {
        let fields = outbox.fields(
            MessageKind::SignUp,
            &[
                NAME.name,
                BORN.name,
                EMAIL.name,
                PHONE.name,
                GUARDIAN.name,
                TERMS.name,
            ],
        );
        outbox.write(fields, |_, form| {
            Some(t!(
                "letter-sign-up",
                club = &club,
                name = form.params.get(NAME)
            ))
        });
    };
    view! {
        {command_form.field(NAME, t!("name"))}
        {command_form.input(BORN, t!("birth-date")).hint(t!("born-hint")).view()}
        {command_form.field(EMAIL, t!("email"))}
        {command_form.field(PHONE, t!("phone"))}
        {command_form.field(GUARDIAN, t!("terms-guardian"))}
        <p class="quoted">{t!("terms-usual")} "\n" {feed_summary.club.terms.clone()}</p>
        {command_form.tick(TERMS, t!("terms-accept"))}
        {command_form.fault(TERMS.name)}
        <ButtonRow look=Look::Main label=t!("letter-write") on_press=write />
        {outbox.view(Some(t!("sign-up-scan")))}
    }
    .into_any()
}
