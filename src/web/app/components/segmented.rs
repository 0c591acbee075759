//! The three results side by side, of which one can be chosen.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{FocusEvent, KeyboardEvent, MouseEvent};

use crate::chess::Score;

/// In milliseconds. Safari on a phone does not count taps, so the time tells a double one.
pub(super) const DOUBLE_TAP: f64 = 400.0;
/// How long a 1 or a 0 waits for the key that would make it a draw.
const NEXT_KEY: Duration = Duration::from_millis(1200);

/// `words` gives each button's text, and its name where the text alone would not do.
#[component]
pub fn SegmentedScores(
    label: Signal<String>,
    words: fn(Score) -> (String, Option<String>),
    chosen: Signal<Option<Score>>,
    on_tap: Callback<Score>,
    on_key: Callback<Score>,
    /// For a result that is stored, so that the 1 of `1/2` is not a change of its own.
    #[prop(optional)]
    waits_for_next_key: bool,
) -> impl IntoView {
    let group = NodeRef::<leptos::html::Div>::new();
    let typed = StoredValue::new(String::new());
    let waiting = StoredValue::new(None);
    let segment = |score: Score| {
        let (text, name) = words(score);
        let last_tap = StoredValue::new(f64::MIN);
        // The second half of a double tap would take back the first, or replace its Undo.
        let on_click = move |event: MouseEvent| {
            let is_by_key = event.detail() == 0;
            let is_soon = event.time_stamp() - last_tap.get_value() < DOUBLE_TAP;
            last_tap.set_value(event.time_stamp());
            let is_repeat = is_soon && chosen.get_untracked() == Some(score);
            if is_by_key || (event.detail() == 1 && !is_repeat) {
                typed.set_value(String::new());
                waiting.set_value(None);
                on_tap.run(score);
            }
        };
        view! {
            <button
                type="button"
                aria-label=name
                aria-pressed=move || (chosen.get() == Some(score)).to_string()
                on:click=on_click
            >
                {text}
            </button>
        }
    };
    let give_waiting = move || {
        if let Some(score) = waiting.try_update_value(Option::take).flatten() {
            on_key.run(score);
        }
    };
    // `1/2` and `1-0` are several keys, which are read as a whole however slowly they are typed.
    let on_keydown = move |event: KeyboardEvent| {
        let mut text = typed.get_value() + &event.key();
        // Two keys in quick succession are a result without its dash, and not a correction.
        if waiting.get_value().is_some() && ["10", "01"].contains(&text.as_str()) {
            text.insert(1, '-');
        }
        let before = spelt(&typed.get_value());
        let Some(score) = spelt(&text).or_else(|| score_of_key(&event)) else {
            if event.key() != "Shift" {
                give_waiting();
            }
            return;
        };
        event.prevent_default();
        let is_first_key = spelt(&text).is_none();
        typed.set_value(if is_first_key { event.key() } else { text });
        let was_given = waiting.get_value().is_none() && chosen.get_untracked() == Some(score);
        if !is_first_key && (was_given || before == Some(score)) {
            return;
        }
        waiting.set_value(Some(score));
        match waits_for_next_key && is_first_key && score != Score::Draw {
            true => set_timeout(give_waiting, NEXT_KEY),
            false => give_waiting(),
        }
    };
    let on_leaving = move |event: FocusEvent| {
        let next = event.related_target().and_then(|next| next.dyn_into().ok());
        if !group
            .try_get_untracked()
            .flatten()
            .is_some_and(|group| group.contains(next.as_ref()))
        {
            typed.try_set_value(String::new());
            give_waiting();
        }
    };
    view! {
        <div
            class="segmented"
            role="group"
            tabindex="-1"
            aria-label=label
            node_ref=group
            on:keydown=on_keydown
            on:focusout=on_leaving
        >
            {Score::BEST_FIRST.map(segment)}
        </div>
    }
}

/// The result that these two or more keys begin.
fn spelt(keys: &str) -> Option<Score> {
    let all = [
        ("1-0 1:0 1.0 1,0", Score::Win),
        ("1/2-1/2 0.5-0.5 0,5-0,5 ½-½", Score::Draw),
        ("0-1 0:1 0.0 0,0", Score::Loss),
    ];
    let is_begun = |wholes: &str| wholes.split(' ').any(|whole| whole.starts_with(keys));
    let (_, score) = all.into_iter().find(|(wholes, _)| is_begun(wholes))?;
    keys.chars().nth(1).map(|_| score)
}

fn score_of(key: &str) -> Option<Score> {
    match key {
        "1" => Some(Score::Win),
        "=" | "5" | "½" | "." | "," | "/" => Some(Score::Draw),
        "0" => Some(Score::Loss),
        _ => None,
    }
}

pub fn score_of_key(event: &KeyboardEvent) -> Option<Score> {
    score_of(&event.key()).filter(|_| !event.ctrl_key() && !event.meta_key())
}
