//! Thursday night: thirty results from paper.

use super::board_offer::BoardOffer;
use super::picker::{BLACK, WHITE};
use crate::command::NewGame;
use crate::command::fields::RESULT;
use crate::form::TOUCHED;
use crate::web::app::organiser::prelude::*;
use crate::web::app::pages::game_fields::{DateAndClockFields, outcome_words, sign_and_words};

pub fn read_game(form: &mut Form, id: Id, outcome: Option<Outcome>) -> Option<NewGame> {
    let played = form.required(DATE);
    let clock = form.optional(CLOCK);
    let players = ByColor::new(WHITE.who(form), BLACK.who(form)).transpose();
    Some(NewGame {
        id,
        played: played?,
        players: players?,
        outcome: outcome?,
        clock,
    })
}

#[component]
pub fn PlayerFields(command_form: CommandForm, guests: bool, next: &'static str) -> impl IntoView {
    view! {
        {WHITE.picker(command_form, guests, BLACK.0).view(t!("white"))}
        {BLACK.picker(command_form, guests, next).view(t!("black"))}
    }
}

pub fn outcome_choice(command_form: CommandForm, outcomes: &[Outcome]) -> AnyView {
    let options = outcomes.iter().map(|&outcome| {
        let label = match outcome {
            Outcome::Irregular { .. } => outcome_words(outcome),
            _ => sign_and_words(outcome),
        };
        (outcome, label)
    });
    command_form.choice(RESULT, t!("result"), options)
}

pub fn begin_with_usual_clock(command_form: CommandForm) {
    let status = client::fetch(move || GetStatus {
        club: command_form.club,
    });
    Effect::new(move || {
        if let Some(clock) = status.answer().and_then(|status| status.rules.usual_clock) {
            command_form.prefill(CLOCK, clock);
        }
    });
}

/// Whether the form's date was last chosen, or confirmed, before today.
fn is_from_another_day(command_form: CommandForm) -> bool {
    command_form.value(TOUCHED) != Some(today::get())
}

fn confirm_date(command_form: CommandForm, date: Day) {
    command_form.edit(|values| {
        values.put(DATE, date);
        values.put(TOUCHED, browser::today());
    });
}

fn date_question(command_form: CommandForm) -> AnyView {
    let today = browser::today();
    let typed = command_form.value(DATE).filter(|&day| day != today);
    let choice =
        move |look, label, day: Day| button(look, label, move || confirm_date(command_form, day));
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
    let is_blank = Memo::new(move |_| !command_form.has(WHITE) && !command_form.has(BLACK));
    // Last week's date is not carried over to this week's games. If one was left half typed, the
    // page asks.
    if untrack(|| is_from_another_day(command_form) && is_blank.get()) {
        confirm_date(command_form, browser::today());
    }
    begin_with_usual_clock(command_form);
    Effect::watch(
        move || is_blank.get(),
        |&blank, _, _| blank.then(|| browser::focus(WHITE.0)),
        false,
    );
    // The last game's receipt gives its room back, so that the buttons are in sight.
    let is_paired = Memo::new(move |_| command_form.has(&BLACK.choice()));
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
    let result = move |score: Score| {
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
        if let Some(score) = score_of_key(&event) {
            event.prevent_default();
            enter(score);
        }
    };
    view! {
        <PageHeader title=t!("results-title") />
        <Columns>
            <Card>
                <DateAndClockFields command_form />
                <PlayerFields command_form guests=true next="result" />
                {live(move || {
                    is_from_another_day(command_form).then(|| date_question(command_form))
                })}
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
            </Card>
            {super::games::latest(club)}
        </Columns>
    }
}
