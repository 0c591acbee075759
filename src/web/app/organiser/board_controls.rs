//! What gives a board its result, in an event or on a club night: three buttons, the keyboard, and
//! a menu for the rest.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use crate::web::app::pages::game_fields::{outcome_words, sign_and_words};
use crate::web::app::prelude::*;

/// `label` names the two players, and `current` is the result that the board has.
pub fn result_buttons(
    label: Signal<String>,
    current: Signal<Outcome>,
    choose: Callback<Outcome>,
) -> AnyView {
    let chosen = Signal::derive(move || match current.get() {
        Outcome::Played(score) => Some(score),
        _ => None,
    });
    let choose = Callback::new(move |score| choose.run(Outcome::Played(score)));
    let words = |score| (Outcome::Played(score).sign().to_string(), None);
    view! {
        <div on:keydown=move_between_boards>
            <SegmentedScores
                label
                words
                chosen
                on_tap=choose
                on_key=choose
                waits_for_next_key=true
            />
        </div>
    }
    .into_any()
}

/// A result's key does not move on by itself, since the 0 of a typed "1-0" would then be the next
/// board's result.
fn move_between_boards(event: KeyboardEvent) {
    let target: Element = event_target(&event);
    let Ok(Some(board)) = target.closest("li") else {
        return;
    };
    let is_on_button = target.tag_name() == "BUTTON";
    let next = match event.key().as_str() {
        "ArrowUp" => board.previous_element_sibling(),
        "ArrowDown" => board.next_element_sibling(),
        "Enter" if !is_on_button => board.next_element_sibling(),
        // The button that was tapped gives up the focus, or Enter would press it again.
        _ if score_of_key(&event).is_some() => Some(board),
        _ => return,
    };
    event.prevent_default();
    match next.and_then(|board| board.query_selector(".segmented").ok()?) {
        Some(buttons) => _ = buttons.unchecked_into::<HtmlElement>().focus(),
        None if event.key() == "Enter" => browser::focus_first("#next-step .main"),
        None => {}
    }
}

/// The way to begin with the keyboard. A phone has none, and is not shown it.
pub fn keyboard_offer() -> AnyView {
    let begin = || browser::focus_first(".unfinished .segmented");
    let offer = view! {
        <Button look=Look::Quiet icon=icons::LuKeyboard label=t!("keyboard-begin") on_press=begin />
        <Hint text=t!("keyboard-keys") />
    };
    block("wide", offer)
}

/// Forfeits, and taking a result back.
pub fn other_results(current: Outcome, choose: impl Fn(Outcome) + Copy + 'static) -> Vec<MenuItem> {
    let others = Outcome::ALL
        .into_iter()
        .filter(|&other| !other.is_played() && other != current);
    let item = |outcome: Outcome| {
        let icon = match outcome {
            Outcome::Unfinished => icons::LuEraser,
            _ => icons::LuFlag,
        };
        MenuItem::new(icon, outcome_words(outcome), move || choose(outcome))
    };
    others.map(item).collect()
}

/// A result that none of the three buttons shows.
pub fn other_result_note(current: Signal<Outcome>) -> AnyView {
    live(move || {
        let outcome = current.get();
        let is_other = !matches!(outcome, Outcome::Played(_) | Outcome::Unfinished);
        is_other.then(|| block("hint screen", sign_and_words(outcome)))
    })
}

/// "4 of 10 results".
pub fn progress(done: usize, count: usize) -> AnyView {
    let words = t!("results-in", done = done, count = count);
    view! {
        <h2>{words.clone()}</h2>
        <progress aria-label=words max=count value=done></progress>
    }
    .into_any()
}
