//! A game's date, clock and result, as the members' and the organiser's forms have them.

use crate::web::app::organiser::form::CommandForm;
use crate::web::app::prelude::*;

/// The date is spelt out under its field, since a browser shows it in an order of its own.
#[component]
pub fn DateAndClockFields(command_form: CommandForm) -> impl IntoView {
    let spelt = move || {
        let day = command_form.value(DATE).map(language::day);
        let pool = command_form.value(CLOCK).and_then(Clock::pool);
        let pool = pool.map(|pool| language::label(&pool));
        hint(language::dotted(day.into_iter().chain(pool)))
    };
    view! {
        <div class="fields">
            {command_form.field(DATE, t!("date"))}
            {command_form.input(CLOCK, t!("clock")).placeholder(|| t!("clock-example")).view()}
        </div>
        {live(spelt)}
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

/// "1–0 · White wins".
pub fn sign_and_words(outcome: Outcome) -> String {
    format!("{} · {}", outcome.sign(), outcome_words(outcome))
}
