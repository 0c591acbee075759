//! The page of the opponent's notice, which offers the two replies.

use leptos::prelude::*;

use super::Outbox;
use crate::chess::{Clock, Day, Outcome};
use crate::command::player_messages::{Body, Objection, OpponentsVersion};
use crate::format::link::Params;
use crate::format::sealed_link;
use crate::web::app::components::*;
use crate::web::app::organiser::form::CommandForm;
use crate::web::app::organiser::results;
use crate::web::app::{browser, language, typed};

#[component]
pub fn Page(link: Params) -> impl IntoView {
    let body = sealed_link::unsealed(link)
        .ok()
        .and_then(replies)
        .unwrap_or_else(|| {
            view! { <Notice tone=Tone::Error text=t!("link-damaged") /> }.into_any()
        });
    (view! { <Title text=t!("report-title") /> }.into_any(), body)
}

fn replies(fields: Params) -> Option<AnyView> {
    let (outcome, played, clock): (Outcome, Day, Clock) = (
        fields.get("result").parse().ok()?,
        fields.get("date").parse().ok()?,
        fields.get("clock").parse().ok()?,
    );
    let (until, command_form): (Day, _) = (
        fields.get("until").parse().ok()?,
        CommandForm::named(
            fields.get("club").parse().ok()?,
            "reply",
            fields.only(&["id", "token", "date", "clock", "result"]),
        ),
    );
    let (outbox, is_disputing) = (
        Outbox::new(command_form, fields.get("desk")),
        RwSignal::new(typed::get("reply").is_some()),
    );
    let game = StoredValue::new(msg!(
        "game-in-words",
        white = fields.get("white"),
        black = fields.get("black"),
        result = outcome.sign(),
        day = played
    ));
    let accept = move || {
        is_disputing.set(false);
        outbox.write(
            command_form
                .values
                .get_untracked()
                .only(&["id", "token"])
                .with("kind", "accept"),
            |_, _| Some(t!("letter-accept", game = game.get_value())),
        );
    };
    let dispute = move || {
        outbox.write(command_form.values.get_untracked().with("kind", "dispute"), |message, form| {
            let reported = OpponentsVersion { outcome, played, clock, swapped: false };
            let is_same = matches!(message.body, Body::Reply(_, Some(Objection { version: Some(version), .. })) if version == reported);
            form.check("result", (!is_same).then(|| t!("letter-dispute", game = game.get_value())).ok_or(msg!("dispute-nothing")))
        });
    };
    let was_played = Memo::new(move |_| command_form.get("never").is_empty());
    let names = [fields.get("white"), fields.get("black")].map(String::from);
    let results = StoredValue::new([
        t!("name-won", name = &names[0]),
        t!("draw"),
        t!("name-won", name = &names[1]),
    ]);
    let version = move || {
        let results = Outcome::ALL
            .into_iter()
            .zip(results.get_value())
            .map(|(outcome, label)| (outcome.code().into(), label));
        (
            command_form.choice("result", t!("result"), results),
            view! { <results::DateAndClockFields command_form /> }.into_any(),
            view! { <Checkbox label=t!("dispute-swapped") value=command_form.bind("swapped") /> }
                .into_any(),
        )
    };
    let objection = move || {
        view! {
            <Checkbox label=t!("dispute-never-played") value=command_form.bind("never") />
            {live(move || was_played.get().then(version))}
            <TextArea label=t!("dispute-my-words") value=command_form.bind("words") />
            {command_form.fault("words")}
            <div class="actions">
                <Button look=Look::Main label=t!("letter-write") on_press=dispute />
            </div>
        }
    };
    let open_dispute = move || {
        outbox.written.set(None);
        is_disputing.set(true);
    };
    let [white, black] = names;
    let shown = [
        (t!("white"), white),
        (t!("black"), black),
        (
            t!("result"),
            format!("{} · {}", outcome.sign(), results::outcome_words(outcome)),
        ),
        (t!("date"), language::day(played)),
        (t!("clock"), clock.to_string()),
    ];
    let page = view! {
        <p class="lead">{t!("notice-lead", club = fields.get("from"), day = until)}</p>
        {(browser::today() > until)
            .then(|| view! { <Notice tone=Tone::Warning text=t!("notice-past") /> })}
        <div class="card reported-game">
            <Facts facts=shown />
        </div>
        <div class="actions">
            <Button look=Look::Main label=t!("notice-accept") on_press=accept />
            <Button look=Look::Plain label=t!("notice-dispute") on_press=open_dispute />
        </div>
        {live(move || is_disputing.get().then(objection))}
        {outbox.view()}
    };
    Some(page.into_any())
}
