//! What was wrong with the open file, and the offer to keep it.

use leptos::prelude::*;

use super::questions;
use super::reading::read;
use crate::format::review::Answers;
use crate::query::{GetClubs, Named, Source};
use crate::web::app::components::{Look, Task, Tone, bullets, button, details, live, notice};
use crate::web::app::route::{self, Route};
use crate::web::app::{client, language, organiser};
use crate::web::open_files::{GetReview, KeepFile, Review};

/// The first few stand in plain sight.
pub fn problems(review: &Review, all_open: bool) -> AnyView {
    if review.problem_count == 0 {
        return ().into_any();
    }
    let mut lines: Vec<_> = review
        .problems
        .iter()
        .map(|problem| problem.message())
        .collect();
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

/// What was read, and what the user can still set. None of it holds the ranking back.
pub fn remarks(review: &Review, needs_clock: bool) -> AnyView {
    let answers = review.answers.clone();
    let colors = review.no_colors.as_ref().map(|warning| {
        let answers = Answers {
            first_is_white: true,
            ..answers.clone()
        };
        (
            notice(Tone::Warning, language::text(warning)),
            button(Look::Plain, t!("colors-first-white"), move || {
                read(Vec::new(), answers.clone())
            }),
        )
    });
    view! {
        <p data-testid="counts">{language::joined(&review.counts)}</p>
        {(!review.warnings.is_empty()).then(|| view! { <div class="notice warning">{bullets(&review.warnings)}</div> })}
        {questions::names(review)}
        {colors}
        {review.is_roster.then(|| view! { <div class="actions">{questions::date(t!("roster-day"), answers.clone())}</div> })}
        {needs_clock.then(|| questions::clock(answers))}
        {super::columns::review(review)}
    }
    .into_any()
}

/// Stands above the ranking of a file.
pub fn above_ranking(needs_clock: Signal<bool>) -> AnyView {
    let (review, clubs) = (client::fetch(|| GetReview), client::fetch(|| GetClubs));
    let show = move |review: Review| {
        let (choice, answers) = (review.choice.clone(), review.answers.clone());
        let add = move |club: Named| {
            let answers = Answers {
                club: Some(club.id),
                ..answers.clone()
            };
            button(
                Look::Plain,
                t!("import-offer", club = club.name),
                move || read(Vec::new(), answers.clone()),
            )
        };
        view! {
            {problems(&review, false)}
            {live(move || choice.as_ref().filter(|_| route::param("rules").is_empty()).map(|why| notice(Tone::Info, language::text(why))))}
            {remarks(&review, needs_clock.get())}
            <div class="actions">{keep()} {live(move || clubs.get().and_then(Result::ok).unwrap_or_default().into_iter().map(&add).collect::<Vec<_>>())}</div>
        }
    };
    live(move || review.get().and_then(Result::ok).flatten().map(show))
}

fn keep() -> AnyView {
    let task = Task::new();
    let keep = move || {
        let query = KeepFile {
            rules: untrack(|| route::view(Source::File).rules),
        };
        task.run(async move {
            organiser::navigation::enter(client::ask(query).await?, Route::Ranking);
            Ok(())
        });
    };
    view! { {button(Look::Main, t!("keep-button"), keep)} {task.fault()} }.into_any()
}
