//! Thursday night: thirty results from paper.

use leptos::prelude::*;

use super::board_offer::BoardOffer;
use super::form::{CommandForm, DraftedForm};
use super::picker::{self, Picker};
use crate::calculator::fields::{self, Form};
use crate::chess::{ByColor, Day, Outcome, Score};
use crate::club::Id;
use crate::command::NewGame;
use crate::query::organiser::GetStatus;
use crate::web::app::components::*;
use crate::web::app::organiser::navigation::{PageHeader, href};
use crate::web::app::route::Route;
use crate::web::app::{browser, client, language, today};

pub fn read_game(form: &mut Form, id: Id, outcome: Option<Outcome>) -> Option<NewGame> {
    let (played, clock) = (
        form.required("date", fields::day),
        form.optional("clock", fields::clock),
    );
    let players = ByColor::new(picker::who(form, "white"), picker::who(form, "black")).transpose();
    Some(NewGame {
        id,
        played: played?,
        players: players?,
        outcome: outcome?,
        clock,
    })
}

/// The date is spelt out under its field, since a browser shows it in an order of its own.
#[component]
pub fn DateAndClockFields(command_form: CommandForm) -> impl IntoView {
    let spelt = move || {
        let day = command_form.get("date").parse().ok().map(language::day);
        let pool = command_form
            .get("clock")
            .parse()
            .ok()
            .and_then(crate::chess::Clock::pool)
            .map(|pool| language::label(&pool));
        let parts: Vec<String> = day.into_iter().chain(pool).collect();
        view! { <Hint text=parts.join(" · ") /> }.into_any()
    };
    view! {
        <div class="fields">
            {command_form.field("date", t!("date"), Input::Date).view()}
            {command_form
                .field("clock", t!("clock"), Input::Text)
                .placeholder(|| t!("clock-example"))
                .view()}
        </div>
        {live(spelt)}
    }
}

#[component]
pub fn PlayerFields(command_form: CommandForm, guests: bool, next: &'static str) -> impl IntoView {
    view! {
        {Picker {
            command_form,
            name: "white",
            guests,
            next: "black",
        }
            .view(t!("white"))}
        {Picker {
            command_form,
            name: "black",
            guests,
            next,
        }
            .view(t!("black"))}
    }
}

pub fn outcome_words(outcome: Outcome) -> String {
    match outcome {
        Outcome::Played(Score::Win) => t!("white-wins"),
        Outcome::Played(Score::Draw) => t!("draw"),
        Outcome::Played(Score::Loss) => t!("black-wins"),
        Outcome::Forfeit(Score::Win) => t!("white-by-forfeit"),
        Outcome::Forfeit(Score::Loss) => t!("black-by-forfeit"),
        Outcome::Forfeit(Score::Draw) => t!("draw-unplayed"),
        Outcome::DoubleForfeit => t!("double-forfeit"),
        Outcome::Unfinished => t!("no-result"),
        Outcome::Irregular { .. } => t!("by-the-arbiter", result = outcome.sign()),
    }
}

pub fn outcome_choice(command_form: CommandForm, outcomes: &[Outcome]) -> AnyView {
    let options = outcomes.iter().map(|&outcome| {
        let label = match outcome {
            Outcome::Irregular { .. } => outcome_words(outcome),
            _ => format!("{} · {}", outcome.sign(), outcome_words(outcome)),
        };
        (outcome.code().into(), label)
    });
    command_form.choice("result", t!("result"), options)
}

pub fn read_outcome(form: &mut Form) -> Option<Outcome> {
    form.required("result", |code| {
        code.parse().map_err(|_| msg!("field-required"))
    })
}

pub fn begin_with_usual_clock(command_form: CommandForm) {
    let status = client::fetch(move || GetStatus {
        club: command_form.club,
    });
    Effect::new(move || {
        let usual = status
            .get()
            .and_then(|status| status.ok()?.rules.usual_clock)
            .filter(|_| {
                command_form
                    .values
                    .with_untracked(|values| values.given("clock").is_none())
            });
        if let Some(clock) = usual {
            command_form.edit(|values| values.set("clock", clock.to_string()));
        }
    });
}

/// Whether the form's date was last chosen, or confirmed, before today.
fn is_from_another_day(command_form: CommandForm) -> bool {
    command_form.get("touched") != today::get().to_string()
}

fn confirm_date(command_form: CommandForm, date: String) {
    command_form.edit(|values| {
        values.set("date", date);
        values.set("touched", browser::today().to_string());
    });
}

fn date_question(command_form: CommandForm) -> AnyView {
    let today = browser::today();
    let typed = command_form
        .get("date")
        .parse::<Day>()
        .ok()
        .filter(|&day| day != today);
    let choice = move |look, label, day: Day| {
        view! { <Button look label on_press=move || { confirm_date(command_form, day.to_string()) } /> }.into_any()
    };
    view! {
        <div class="notice warning" id="date-question" role="alert" tabindex="-1">
            <p>{t!("results-which-day")}</p>
            <div class="actions">
                {choice(Look::Main, t!("results-today", day = today), today)}
                {typed.map(|day| choice(Look::Plain, language::day(day), day))}
            </div>
        </div>
    }
    .into_any()
}

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let command_form = CommandForm::drafted(club, DraftedForm::Results);
    // Last week's date is not carried over to this week's games. If one was left half typed, the
    // page asks.
    if untrack(|| {
        is_from_another_day(command_form)
            && command_form.get("white").is_empty()
            && command_form.get("black").is_empty()
    }) {
        confirm_date(command_form, browser::today().to_string());
    }
    begin_with_usual_clock(command_form);
    let is_blank = Memo::new(move |_| {
        command_form.get("white").is_empty() && command_form.get("black").is_empty()
    });
    Effect::watch(
        move || is_blank.get(),
        |&blank, _, _| blank.then(|| browser::focus("white")),
        false,
    );
    // The last game's receipt must not cover the buttons.
    let is_paired =
        Memo::new(move |_| !command_form.get(&picker::choice_field("black")).is_empty());
    Effect::watch(
        move || is_paired.get(),
        |&paired, _, _| paired.then(super::saved::dismiss),
        false,
    );
    let board_offer = BoardOffer::new(command_form);
    let enter = move |score: Score| {
        today::check();
        if untrack(|| is_from_another_day(command_form)) {
            browser::focus("date-question");
        } else if !is_blank.get_untracked() {
            // The second tap of a double tap finds the form empty, and does not get here.
            let id = command_form.record();
            let outcome = Some(Outcome::Played(score));
            if let Some(game) = command_form.read(|form| read_game(form, id, outcome)) {
                board_offer.enter(game);
            }
        }
    };
    let result = |score: Score| {
        let outcome = Outcome::Played(score);
        view! {
            <button type="button" class="button main" on:click=move |_| enter(score)>
                {outcome.sign()}
                " "
                <small>{outcome_words(outcome)}</small>
            </button>
        }
    };
    // The group takes the focus, and not a button, so that one Enter too many records nothing.
    let key = move |event: web_sys::KeyboardEvent| {
        if let Some(score) = crate::web::app::pages::calc::score_of_key(&event) {
            event.prevent_default();
            enter(score);
        }
    };
    view! {
        <PageHeader club back=Route::Club heading=t!("results-title") />
        <DateAndClockFields command_form />
        <PlayerFields command_form guests=true next="result" />
        {live(move || is_from_another_day(command_form).then(|| date_question(command_form)))}
        <div
            class="result-buttons"
            id="result"
            role="group"
            aria-label=t!("result")
            tabindex="-1"
            on:keydown=key
        >
            {Score::BEST_FIRST.map(result)}
        </div>
        {board_offer.question()}
        {command_form.refusal()}
        <Hint text=t!("results-hint") />
        <p>
            <Link href=href(Route::Games, club) label=t!("results-see-games") />
        </p>
    }
}
