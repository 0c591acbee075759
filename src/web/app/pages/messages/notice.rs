//! The page of the opponent's notice, which offers the two replies.

use super::Outbox;
use crate::command::fields::*;
use crate::command::player_messages::{Body, OpponentsVersion};
use crate::format::link::ID;
use crate::format::sealed_link;
use crate::web::app::organiser::form::CommandForm;
use crate::web::app::pages::game_fields::{DateAndClockFields, sign_and_words};
use crate::web::app::prelude::*;

#[component]
pub fn Page(link: Params) -> impl IntoView {
    let replies = sealed_link::unsealed(link).ok().and_then(replies);
    let body = replies.unwrap_or_else(|| refusal(msg!("link-damaged")));
    view! {
        <PageHeader title=t!("report-title") />
        <Card>{body}</Card>
    }
}

fn replies(fields: Params) -> Option<AnyView> {
    let outcome = fields.value(RESULT)?;
    let played = fields.value(DATE)?;
    let clock = fields.value(CLOCK)?;
    let until = fields.value(UNTIL)?;
    let reported = fields.only(&[ID.name, TOKEN.name, DATE.name, CLOCK.name, RESULT.name]);
    let command_form = CommandForm::named(fields.value(CLUB)?, "reply", reported);
    let outbox = Outbox::new(command_form, fields.get(DESK));
    let is_disputing = RwSignal::new(typed::get("reply").is_some());
    let game = StoredValue::new(msg!(
        "game-in-words",
        white = fields.get(WHITE),
        black = fields.get(BLACK),
        result = outcome.sign(),
        day = played
    ));
    let accept = move || {
        is_disputing.set(false);
        let typed = command_form.values.get_untracked();
        let fields = typed.only(&[ID.name, TOKEN.name]);
        let words = t!("letter-accept", game = game.get_value());
        outbox.write(fields.with(KIND, MessageKind::Accept), |_, _| Some(words));
    };
    let dispute = move || {
        let fields = command_form.values.get_untracked();
        outbox.write(fields.with(KIND, MessageKind::Dispute), |message, form| {
            let reported = OpponentsVersion {
                outcome,
                played,
                clock,
                swapped: false,
            };
            if let Body::Reply(_, Some(objection)) = &message.body
                && objection.version == Some(reported)
            {
                form.faults.add(RESULT, msg!("dispute-nothing"));
            }
            Some(t!("letter-dispute", game = game.get_value()))
        });
    };
    let was_played = Memo::new(move |_| !command_form.has(NEVER_PLAYED));
    let names = [fields.get(WHITE), fields.get(BLACK)].map(String::from);
    let results = StoredValue::new([
        t!("name-won", name = &names[0]),
        t!("draw"),
        t!("name-won", name = &names[1]),
    ]);
    let version = move || {
        let results = Outcome::ALL.into_iter().zip(results.get_value());
        (
            command_form.choice(RESULT, t!("result"), results),
            view! { <DateAndClockFields command_form /> }.into_any(),
            command_form.tick(SWAPPED, t!("dispute-swapped")),
        )
    };
    let objection = move || {
        view! {
            {command_form.tick(NEVER_PLAYED, t!("dispute-never-played"))}
            {live(move || was_played.get().then(version))}
            <TextArea label=t!("dispute-my-words") value=command_form.bind(WORDS) />
            {command_form.fault(WORDS.name)}
            <ButtonRow look=Look::Main label=t!("letter-write") on_press=dispute />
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
        (t!("result"), sign_and_words(outcome)),
        (t!("date"), language::day(played)),
        (t!("clock"), clock.to_string()),
    ];
    let page = view! {
        <p class="lead">{t!("notice-lead", club = fields.get(FROM), day = until)}</p>
        {(browser::today() > until).then(|| warning(t!("notice-past")))}

        <Facts facts=shown />

        <div class="actions">
            <Button look=Look::Main label=t!("notice-accept") on_press=accept />
            <Button label=t!("notice-dispute") on_press=open_dispute />
        </div>
        {live(move || is_disputing.get().then(objection))}
        {outbox.view()}
    };
    Some(page.into_any())
}
