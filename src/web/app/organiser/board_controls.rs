//! The buttons that give a board its result, in an event or on a club night.

use super::results;
use crate::web::app::prelude::*;

#[derive(Clone, Copy)]
pub enum BoardChoice {
    Result(Outcome),
    Unpair,
}

/// `label` names the two players, and `current` is the result that the board has.
#[component]
pub fn BoardControls(
    #[prop(into)] label: Signal<Option<String>>,
    #[prop(into)] current: Signal<Option<Outcome>>,
    can_unpair: bool,
    choose: Callback<BoardChoice>,
) -> impl IntoView {
    let button = |outcome: Outcome| {
        let is_pressed = move || current.get() == Some(outcome);
        // The second half of a double tap would replace "Saved" and its undo.
        let on_click = move |event: leptos::ev::MouseEvent| {
            if event.detail() < 2 {
                choose.run(BoardChoice::Result(outcome));
            }
        };
        view! {
            <button type="button" aria-pressed=move || is_pressed().to_string() on:click=on_click>
                {outcome.sign()}
            </button>
        }
    };
    let choose_other = move |event| {
        let code = event_target_value(&event);
        event_target::<web_sys::HtmlSelectElement>(&event).set_value("");
        let choice = code
            .parse()
            .map_or(BoardChoice::Unpair, BoardChoice::Result);
        choose.run(choice);
    };
    let option = |outcome: Outcome| {
        view! { <option value=outcome.code()>{results::outcome_words(outcome)}</option> }
    };
    let others = Outcome::ALL
        .into_iter()
        .filter(|outcome| !outcome.is_played());
    view! {
        <div class="board-controls screen" role="group" aria-label=label>
            <div class="scores">{Score::BEST_FIRST.map(Outcome::Played).map(button)}</div>
            <select aria-label=t!("other-results") on:change=choose_other>
                <option value="" hidden>
                    "…"
                </option>
                {others.map(option).collect_view()}
                {can_unpair.then(|| view! { <option value="none">{t!("unpair")}</option> })}
            </select>
        </div>
    }
}
