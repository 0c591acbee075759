//! What was wrong with the open file, and the offer to keep it.

use leptos::prelude::*;

use super::questions;
use super::reading::read;
use crate::format::review::Answers;
use crate::query::{GetClubs, Named, Source};
use crate::web::app::components::{Button, Details, Look, Notice, Task, Tone, bullets, live};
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
    let rest = (!rest.is_empty()).then(|| bullets(rest));
    view! {
        <div class="notice error" role="alert">
            <strong>{t!("problems-title", count = review.problem_count)}</strong>
            {bullets(first)}
            {rest.map(|rest| view! { <Details summary=t!("problems-rest")>{rest}</Details> })}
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
            view! { <Notice tone=Tone::Warning text=language::text(warning) /> }.into_any(),
            view! {
                <Button
                    look=Look::Plain
                    label=t!("colors-first-white")
                    on_press=move || { read(Vec::new(), answers.clone()) }
                />
            }
            .into_any(),
        )
    });
    view! {
        <p data-testid="counts">{language::joined(&review.counts)}</p>
        {(!review.warnings.is_empty())
            .then(|| view! { <div class="notice warning">{bullets(&review.warnings)}</div> })}
        {questions::names(review)}
        {questions::recent_events(review)}
        {colors}
        {review
            .is_roster
            .then(|| {
                view! {
                    <div class="actions">{questions::date(t!("roster-day"), answers.clone())}</div>
                }
            })}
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
            view! {
                <Button
                    look=Look::Plain
                    label=t!("import-offer", club = club.name)
                    on_press=move || read(Vec::new(), answers.clone())
                />
            }
            .into_any()
        };
        view! {
            {problems(&review, false)}
            {live(move || {
                choice
                    .as_ref()
                    .filter(|_| route::param("rules").is_empty())
                    .map(|why| view! { <Notice tone=Tone::Info text=language::text(why) /> })
            })}
            {remarks(&review, needs_clock.get())}
            <div class="actions">
                <KeepAsClub />
                {live(move || {
                    clubs
                        .get()
                        .and_then(Result::ok)
                        .unwrap_or_default()
                        .into_iter()
                        .map(&add)
                        .collect::<Vec<_>>()
                })}
            </div>
        }
    };
    live(move || review.get().and_then(Result::ok).flatten().map(show))
}

#[component]
fn KeepAsClub() -> impl IntoView {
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
    view! {
        <Button look=Look::Main label=t!("keep-button") on_press=keep />
        {task.fault()}
    }
}
