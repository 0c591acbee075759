//! The three results side by side, of which one can be chosen.

use leptos::prelude::*;
use web_sys::{KeyboardEvent, MouseEvent};

use crate::calculator::rows::TypedResult;
use crate::chess::Score;

/// In milliseconds. Safari on a phone does not count taps, so the time tells a double one.
const DOUBLE_TAP: f64 = 400.0;
/// In milliseconds: keys that follow each other sooner than this may spell one result.
const ONE_RESULT: f64 = 1500.0;

/// `words` gives each button's text, and its name where the text alone would not do.
#[component]
pub fn SegmentedScores(
    label: Signal<String>,
    words: fn(Score) -> (String, Option<String>),
    chosen: Signal<Option<Score>>,
    on_tap: Callback<Score>,
    on_key: Callback<Score>,
) -> impl IntoView {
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
    // `1/2` and `1-0` are several keys, so what was typed just before is read as a whole.
    let typed = StoredValue::new((String::new(), 0.0));
    let on_keydown = move |event: KeyboardEvent| {
        let (mut text, at) = typed.get_value();
        if event.time_stamp() - at >= ONE_RESULT {
            text.clear();
        }
        let before = spelt(&text).or_else(|| score_of(&text));
        text += &event.key();
        let whole = spelt(&text);
        let score = whole.or_else(|| score_of_key(&event));
        typed.set_value((
            if whole.is_some() { text } else { event.key() },
            event.time_stamp(),
        ));
        if let Some(score) = score {
            event.prevent_default();
            if whole.is_none() || whole != before {
                on_key.run(score);
            }
        }
    };
    view! {
        <div class="segmented" role="group" tabindex="-1" aria-label=label on:keydown=on_keydown>
            {Score::BEST_FIRST.map(segment)}
        </div>
    }
}

/// The result that these two or more keys begin.
fn spelt(keys: &str) -> Option<Score> {
    let mut all = ["1-0", "0-1", "1/2-1/2", "0.5", "0,5"].into_iter();
    let whole = all.find(|whole| keys.len() > 1 && whole.starts_with(keys))?;
    TypedResult::read(whole)?.played()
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
