//! A player reports a game.

use super::newcomer::Newcomer;
use super::outbox::Outbox;
use super::{agree, send};
use crate::club::names;
use crate::command::Who;
use crate::command::fields::*;
use crate::command::player_messages::{Body, check_before_sending};
use crate::format::feed::{FeedPlayer, FeedSummary};
use crate::sorting::Sorting;
use crate::web::app::organiser::form::CommandForm;
use crate::web::app::pages::game_fields::DateAndClockFields;
use crate::web::app::pages::source;
use crate::web::app::prelude::*;

#[component]
pub fn Page() -> impl IntoView {
    super::with_feed_summary(Route::REPORT_GAME, t!("report-game"), form)
}

fn form(feed_summary: &FeedSummary) -> AnyView {
    let newcomer = Newcomer::here(feed_summary);
    let me = source::me()
        .map(|me| me.id)
        .or(newcomer.as_ref().map(|new| new.id));
    let command_form = CommandForm::named(
        feed_summary.club.id,
        "report-game",
        Params::default().with(ME, me).with(DATE, browser::today()),
    );
    let outbox = Outbox::to(&feed_summary.club, command_form);
    let labelled = |player: &FeedPlayer| {
        let prefix = &feed_summary.club.number_prefix;
        let number = player.number.map(|number| format!("{prefix}{number}"));
        (
            player.id,
            with_number(&player.name, &number.unwrap_or_default()),
        )
    };
    let mut players: Vec<_> = feed_summary
        .players
        .iter()
        .filter(|player| !player.unlisted)
        .map(labelled)
        .collect();
    players.order_by_cached_key(|(_, name)| names::fold(name));
    let listed = players.iter().map(|(id, label)| (Some(*id), label.clone()));
    let opponents: Vec<(Option<Id>, String)> = [(None, t!("opponent-unlisted"))]
        .into_iter()
        .chain(listed)
        .collect();
    if let Some(new) = &newcomer {
        players.insert(0, (new.id, with_number(&new.name, &new.number)));
    }
    let all = StoredValue::new(players.clone());
    let club = feed_summary.club.clone();
    let is_unlisted = Memo::new(move |_| command_form.value(OPPONENT) == Some(None));
    let write = move || {
        let mut sent = vec![
            ME.name,
            OPPONENT.name,
            COLOR.name,
            SCORE.name,
            DATE.name,
            CLOCK.name,
        ];
        if is_unlisted.get_untracked() {
            sent.extend([NAME.name, EMAIL.name, PHONE.name]);
        }
        outbox.write(
            outbox.fields(MessageKind::Report, &sent),
            |message, form| {
                let Body::Report(report) = &message.body else {
                    return None;
                };
                check_before_sending(form, report, message.sent, &club);
                let names = report.game.players.clone().map(|who| match who {
                    Who::Guest(name) => name,
                    Who::Member(id) => {
                        let player = all.get_value().into_iter().find(|player| player.0 == id);
                        player.map(|(_, label)| label).unwrap_or_default()
                    }
                });
                let game = msg!(
                    "game-in-words",
                    white = names.white,
                    black = names.black,
                    result = report.game.outcome.sign(),
                    day = report.game.played
                );
                Some(t!("letter-report", club = &club.name, game = game))
            },
        );
    };
    let another = move || {
        command_form.edit(|values| *values = values.only(&[ME.name, DATE.name, CLOCK.name]));
        browser::focus("top");
    };
    let offer_another = move || button(Look::Plain, t!("report-another"), another);
    let unlisted = move || {
        (
            hint(t!("contacts-required")),
            command_form.field(NAME, t!("opponent-name")),
            command_form.field(EMAIL, t!("email")),
            command_form.field(PHONE, t!("phone")),
        )
    };
    let send = move |message| {
        let reporter = untrack(|| command_form.value(ME));
        let newcomer = newcomer.as_ref().filter(|new| Some(new.id) == reporter);
        let opponent = untrack(|| command_form.value(OPPONENT)).flatten();
        let opponent = all
            .get_value()
            .into_iter()
            .find(|(id, _)| Some(*id) == opponent);
        ways_on(
            outbox,
            message,
            opponent.map(|(_, name)| name),
            newcomer.map(|new| new.name.clone()),
        )
    };
    let colors = Color::BOTH.map(|color| (color, language::label(&color)));
    let scores = Score::BEST_FIRST.map(|score| (score, language::label(&score)));
    view! {
        {command_form.choice(ME, t!("report-me"), players)}
        {command_form.choice(OPPONENT, t!("opponent"), opponents)}
        {live(move || is_unlisted.get().then(unlisted))}
        {command_form.choice(COLOR, t!("my-color"), colors)}
        {command_form.choice(SCORE, t!("my-result"), scores)}
        <DateAndClockFields command_form />
        <Hint text=t!("clock-hint") />
        <ButtonRow look=Look::Main label=t!("letter-write") on_press=write />
        {when_some(outbox.written, send)}
        {live(move || outbox.written.with(Option::is_some).then(offer_another))}
    }
    .into_any()
}

fn with_number(name: &str, number: &str) -> String {
    match number {
        "" => name.into(),
        _ => format!("{name} · {}", t!("as-player", number = number)),
    }
}

/// A listed opponent is asked first, which spares the club the notice and the wait for its answer.
fn ways_on(
    outbox: Outbox,
    message: (String, String),
    opponent: Option<String>,
    newcomer: Option<String>,
) -> AnyView {
    let (words, link) = &message;
    let to_opponent = opponent.zip(agree::link_from(link, newcomer));
    let to_opponent = to_opponent.map(|(name, link)| {
        let words = format!("{words} {}", t!("hand-over-ask"));
        view! {
            <Heading text=t!("hand-over-title", name = name) />
            <send::WaysToSend
                words
                link=Some(link)
                scan=Some(t!("hand-over-scan"))
                test_id="hand-over"
            />
        }
    });
    let heading = match to_opponent {
        Some(_) => t!("hand-over-else"),
        None => t!("letter-send"),
    };
    view! {
        <section class="way" id="outbox" tabindex="-1">
            {to_opponent}
            <Heading text=heading />
            {outbox.ways(message, None)}
        </section>
    }
    .into_any()
}
