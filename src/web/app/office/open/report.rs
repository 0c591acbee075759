//! What was wrong with the open file, and the offer to keep it.

use leptos::prelude::*;

use super::questions;
use crate::query::{GetReview, KeepFile, Review, Source};
use crate::web::app::components::{Look, Task, Tone, bullets, button, details, live, notice};
use crate::web::app::route::{self, Route};
use crate::web::app::{client, language, office};

/// The first few stand in plain sight.
pub fn problems(review: &Review, all_open: bool) -> AnyView {
    if review.problem_count == 0 {
        return ().into_any();
    }
    let mut lines: Vec<_> = review.problems.iter().map(|problem| problem.message()).collect();
    let unlisted = review.problem_count - lines.len() as u32;
    lines.extend((unlisted > 0).then(|| msg!("problems-more", count = unlisted)));
    let (first, rest) = lines.split_at(lines.len().min(if all_open { 10 } else { 3 }));
    view! {
        <div class="notice error" role="alert">
            <strong>{t!("problems-title", count = review.problem_count)}</strong>
            {bullets(first)}
            {(!rest.is_empty()).then(|| details(t!("problems-rest"), false, bullets(rest)))}
        </div>
    }
    .into_any()
}

/// Stands above the ranking of a file.
pub fn above_ranking(needs_clock: Signal<bool>) -> AnyView {
    let review = client::fetch(|| GetReview);
    let show = move |review: Review| {
        let choice = review.choice.clone();
        let answers = review.answers.clone();
        view! {
            {problems(&review, false)}
            {live(move || choice.as_ref().filter(|_| route::param("rules").is_empty()).map(|why| notice(Tone::Info, language::text(why))))}
            {(!review.warnings.is_empty()).then(|| view! { <div class="notice warning">{bullets(&review.warnings)}</div> })}
            {live(move || needs_clock.get().then(|| questions::clock(answers.clone())))}
        }
    };
    view! { {live(move || review.get().and_then(Result::ok).flatten().map(show))} {keep()} }.into_any()
}

fn keep() -> AnyView {
    let task = Task::new();
    let keep = move || {
        let query = KeepFile { rules: untrack(|| route::view(Source::File).rules) };
        task.run(async move {
            office::enter(client::ask(query).await?, Route::Ranking);
            Ok(())
        });
    };
    view! { <div class="actions">{button(Look::Main, t!("keep-button"), keep)}</div> {task.fault()} }.into_any()
}
