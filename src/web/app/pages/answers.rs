//! The questions that a page raises, each folded over its answer.

use crate::query::answers::Answer;
use crate::web::app::prelude::*;

#[component]
pub fn Answers(source: Source, player: Option<Id>) -> impl IntoView {
    let asked = Memo::new(move |_| (route::view(source), route::value(link::POOL)));
    let answers = client::fetch(move || GetAnswers {
        view: asked.get().0,
        pool: asked.get().1,
        player,
    });
    let one = |answer: Answer| {
        let paragraph = |words| view! { <p>{language::text(words)}</p> };
        let paragraphs = each(&answer.paragraphs, paragraph);
        view! { <Details summary=language::text(&answer.question)>{paragraphs}</Details> }
    };
    view! {
        <div class="answers" data-testid="answers">
            {loaded(answers, move |all| each(all, one).into_any())}
        </div>
    }
}

/// They need a replay, and so the worker, which is not fetched until they are opened.
#[component]
pub fn FoldedAnswers(source: Source) -> impl IntoView {
    let is_wanted = RwSignal::new(false);
    let was_opened = Memo::new(move |_| is_wanted.get());
    view! {
        <details on:toggle=move |_| is_wanted.set(true)>
            <summary>{t!("answers-title")}</summary>
            {when(was_opened, move || view! { <Answers source player=None /> })}
        </details>
    }
}
