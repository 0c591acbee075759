//! The buttons of a row of a calculator.

use web_sys::{KeyboardEvent, MouseEvent};

use crate::calculator::rows::TypedResult;
use crate::web::app::prelude::*;

/// Win, draw and loss. Pressing the chosen one takes it back; the keys 1, = and 0 work on any of
/// the three.
#[component]
pub fn ScoreButtons(
    label: String,
    chosen: Signal<Option<Score>>,
    choose: Callback<Option<Score>>,
) -> impl IntoView {
    let one = |score: Score| {
        let points = language::points(score.points());
        let label = format!("{points} {}", language::label(&score));
        let is_pressed = move || chosen.get() == Some(score);
        let press = move |_| choose.run((!untrack(is_pressed)).then_some(score));
        view! {
            <button
                type="button"
                aria-label=label
                aria-pressed=move || is_pressed().to_string()
                on:click=press
            >
                {points}
            </button>
        }
    };
    // `1/2` and `1-0` are several keys, so what was typed just before is read as a whole.
    let typed = StoredValue::new((String::new(), 0.0));
    let key = move |event: KeyboardEvent| {
        let (mut text, at) = typed.get_value();
        if event.time_stamp() - at >= 1500.0 {
            text.clear();
        }
        text += &event.key();
        let meant = ["1-0", "0-1", "1/2-1/2", "0.5", "0,5"]
            .into_iter()
            .find(|whole| text.len() > 1 && whole.starts_with(&text));
        let score = meant.map_or(super::score_of_key(&event), |whole| {
            TypedResult::read(whole).and_then(TypedResult::played)
        });
        typed.set_value((
            if meant.is_some() { text } else { event.key() },
            event.time_stamp(),
        ));
        if let Some(score) = score {
            choose.run(Some(score));
        }
    };
    view! {
        <div class="scores" role="group" aria-label=label on:keydown=key>
            {Score::BEST_FIRST.map(one)}
        </div>
    }
}

#[component]
pub fn RemoveButton(label: String, remove: impl Fn() + 'static) -> impl IntoView {
    // The second half of a double tap would remove the row that has moved up.
    let on_click = move |event: MouseEvent| {
        if event.detail() < 2 {
            remove();
        }
    };
    view! {
        <button type="button" class="remove" aria-label=label on:click=on_click>
            "×"
        </button>
    }
}
