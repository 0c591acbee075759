//! The opponent's two answers to a reported game.

use super::outbox::Outbox;
use crate::command::fields::*;
use crate::command::player_messages::{Body, OpponentsVersion};
use crate::web::app::pages::game_fields::{DateAndClockFields, sign_and_words};
use crate::web::app::prelude::*;

/// The game that the opponent is asked about.
pub struct Asked {
    pub names: ByColor<String>,
    pub reported: OpponentsVersion,
}

impl Asked {
    /// What the form of a dispute begins with.
    pub fn values(&self) -> Params {
        Params::default()
            .with(RESULT, self.reported.outcome)
            .with(DATE, self.reported.played)
            .with(CLOCK, self.reported.clock)
    }
}

/// `message` gives the fields of an acceptance or, from what was typed, of a dispute.
pub fn replies(
    Asked { names, reported }: Asked,
    outbox: Outbox,
    message: impl Fn(Option<Params>) -> Params + Copy + Send + Sync + 'static,
) -> AnyView {
    let command_form = outbox.command_form;
    let is_disputing = RwSignal::new(typed::get("reply").is_some());
    let game = StoredValue::new(msg!(
        "game-in-words",
        white = &names.white,
        black = &names.black,
        result = reported.outcome.sign(),
        day = reported.played
    ));
    let accept = move || {
        is_disputing.set(false);
        let words = t!("letter-accept", game = game.get_value());
        outbox.write(message(None), |_, _| Some(words));
    };
    let dispute = move || {
        let typed = command_form.values.get_untracked();
        outbox.write(message(Some(typed)), |message, form| {
            if let Body::Reply(_, Some(objection)) | Body::Both(_, Some(objection)) = &message.body
                && objection.version == Some(reported)
            {
                form.faults.add(RESULT, msg!("dispute-nothing"));
            }
            Some(t!("letter-dispute", game = game.get_value()))
        });
    };
    let was_played = Memo::new(move |_| !command_form.has(NEVER_PLAYED));
    let results = StoredValue::new([
        t!("name-won", name = &names.white),
        t!("draw"),
        t!("name-won", name = &names.black),
    ]);
    let result = match reported.outcome.score(Color::White) {
        Some(Score::Win) => format!("{} · {}", reported.outcome.sign(), results.get_value()[0]),
        Some(Score::Loss) => format!("{} · {}", reported.outcome.sign(), results.get_value()[2]),
        _ => sign_and_words(reported.outcome),
    };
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
    let facts = [
        (t!("white"), names.white),
        (t!("black"), names.black),
        (t!("result"), result),
        (t!("date"), language::day(reported.played)),
        (t!("clock"), reported.clock.to_string()),
    ];
    view! {
        <Facts facts />
        <div class="actions">
            <Button look=Look::Main label=t!("notice-accept") on_press=accept />
            <Button label=t!("notice-dispute") on_press=open_dispute />
        </div>
        {live(move || is_disputing.get().then(objection))}
        {outbox.view(None)}
    }
    .into_any()
}
