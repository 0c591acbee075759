//! The buttons of a row of a calculator.

use crate::web::app::prelude::*;

/// Win, draw and loss. Pressing the chosen one again takes it back.
#[component]
pub fn ScoreButtons(
    label: String,
    chosen: Signal<Option<Score>>,
    choose: Callback<Option<Score>>,
) -> impl IntoView {
    let words = |score: Score| {
        let points = language::points(score.points());
        let name = format!("{points} {}", language::label(&score));
        (points, Some(name))
    };
    let on_tap = Callback::new(move |score| {
        choose.run(Some(score).filter(|_| chosen.get_untracked() != Some(score)))
    });
    let on_key = Callback::new(move |score| choose.run(Some(score)));
    view! { <SegmentedScores label=Signal::stored(label) words chosen on_tap on_key /> }
}

#[component]
pub fn RemoveButton(label: String, remove: impl Fn() + 'static) -> impl IntoView {
    icon_button(icons::LuX, label, remove)
}
