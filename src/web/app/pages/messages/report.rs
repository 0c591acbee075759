//! A player reports a game.

use leptos::prelude::*;

use super::Outbox;
use crate::chess::{Color, Score};
use crate::club::names;
use crate::command::Who;
use crate::command::player_messages::{Body, UNLISTED, check_before_sending};
use crate::format::feed::FeedSummary;
use crate::format::link::Params;
use crate::sorting::Sorting;
use crate::web::app::components::*;
use crate::web::app::organiser::form::CommandForm;
use crate::web::app::organiser::results;
use crate::web::app::pages::source;
use crate::web::app::route::Route;
use crate::web::app::{browser, language};

#[component]
pub fn Page() -> impl IntoView {
    super::with_feed_summary(Route::ReportGame, t!("report-game"), form)
}

fn form(feed_summary: &FeedSummary) -> AnyView {
    let me = source::me().map(|me| me.id.to_string()).unwrap_or_default();
    let command_form = CommandForm::named(
        feed_summary.club.id,
        "report-game",
        Params::default()
            .with("me", me)
            .with("date", browser::today()),
    );
    let outbox = Outbox::new(command_form, &feed_summary.club.organiser_address);
    let labelled = |player: &crate::format::feed::FeedPlayer| {
        (
            player.id.to_string(),
            player.number.map_or(player.name.clone(), |number| {
                format!(
                    "{} · {}",
                    player.name,
                    t!(
                        "as-player",
                        number = format!("{}{number}", feed_summary.club.number_prefix)
                    )
                )
            }),
        )
    };
    let mut players: Vec<_> = feed_summary
        .players
        .iter()
        .filter(|player| !player.unlisted)
        .map(labelled)
        .collect();
    players.order_by_cached_key(|(_, name)| names::fold(name));
    let (all, club) = (StoredValue::new(players.clone()), feed_summary.club.clone());
    let is_unlisted = Memo::new(move |_| command_form.get("opponent") == UNLISTED);
    let write = move || {
        let contacts: &[&str] = if is_unlisted.get_untracked() {
            &["name", "email", "phone"]
        } else {
            &[]
        };
        outbox.write(
            outbox.fields(
                "report",
                &[
                    &["me", "opponent", "color", "score", "date", "clock"],
                    contacts,
                ]
                .concat(),
            ),
            |message, form| {
                let Body::Report(report) = &message.body else {
                    return None;
                };
                check_before_sending(form, report, message.sent, &club);
                let names = report.game.players.clone().map(|who| match who {
                    Who::Guest(name) => name,
                    Who::Member(id) => {
                        all.get_value()
                            .into_iter()
                            .find(|player| player.0 == id.to_string())
                            .unwrap_or_default()
                            .1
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
        command_form.edit(|values| *values = values.only(&["me", "date", "clock"]));
        browser::focus("top");
    };
    let field = move |name, label, input| command_form.field(name, label, input).view();
    let unlisted = move || {
        (
            view! { <Hint text=t!("contacts-required") /> }.into_any(),
            field("name", t!("opponent-name"), Input::Text),
            field("email", t!("email"), Input::Email),
            field("phone", t!("phone"), Input::Phone),
        )
    };
    view! {
        {command_form.choice("me", t!("report-me"), players.clone())}
        {command_form
            .choice(
                "opponent",
                t!("opponent"),
                [(UNLISTED.into(), t!("opponent-unlisted"))].into_iter().chain(players),
            )}
        {live(move || is_unlisted.get().then(unlisted))}
        {command_form
            .choice(
                "color",
                t!("my-color"),
                ["white", "black"]
                    .into_iter()
                    .zip(Color::BOTH)
                    .map(|(code, color)| (code.into(), language::label(&color))),
            )}
        {command_form
            .choice(
                "score",
                t!("my-result"),
                ["win", "draw", "loss"]
                    .into_iter()
                    .zip(Score::BEST_FIRST)
                    .map(|(code, score)| (code.into(), language::label(&score))),
            )}
        <results::DateAndClockFields command_form />
        <Hint text=t!("clock-hint") />
        <div class="actions">
            <Button look=Look::Main label=t!("letter-write") on_press=write />
        </div>
        {outbox.view()}
        {live(move || {
            outbox
                .written
                .with(Option::is_some)
                .then(|| {
                    view! {
                        <Button look=Look::Plain label=t!("report-another") on_press=another />
                    }
                })
        })}
    }
    .into_any()
}
