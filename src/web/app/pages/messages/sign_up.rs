//! Someone asks to join the ranking.

use leptos::prelude::*;

use super::Outbox;
use crate::format::feed::FeedSummary;
use crate::format::link::Params;
use crate::web::app::components::*;
use crate::web::app::organiser::form::CommandForm;
use crate::web::app::route::Route;

#[component]
pub fn Page() -> impl IntoView {
    super::with_feed_summary(Route::SignUp, t!("sign-up"), form)
}

fn form(feed_summary: &FeedSummary) -> AnyView {
    let command_form = CommandForm::named(feed_summary.club.id, "sign-up", Params::default());
    let (outbox, club) = (
        Outbox::new(command_form, &feed_summary.club.organiser_address),
        feed_summary.club.name.clone(),
    );
    let write = move || {
        let fields = outbox.fields(
            "sign-up",
            &["name", "born", "email", "phone", "guardian", "terms"],
        );
        outbox.write(fields, |_, form| {
            Some(t!(
                "letter-sign-up",
                club = &club,
                name = form.params.get("name")
            ))
        });
    };
    let field = move |name, label, input| command_form.field(name, label, input);
    view! {
        {field("name", t!("name"), Input::Text).view()}
        {field("born", t!("birth-date"), Input::Date).hint(t!("born-hint")).view()}
        {field("email", t!("email"), Input::Email).view()}
        {field("phone", t!("phone"), Input::Phone).view()}
        {field("guardian", t!("terms-guardian"), Input::Text).view()}
        <p class="quoted">{t!("terms-usual")} "\n" {feed_summary.club.terms.clone()}</p>
        <Checkbox label=t!("terms-accept") value=command_form.bind("terms") />
        {command_form.fault("terms")}
        <div class="actions">
            <Button look=Look::Main label=t!("letter-write") on_press=write />
        </div>
        {outbox.view()}
    }
    .into_any()
}
