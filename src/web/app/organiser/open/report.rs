//! What was wrong with the open file, and the offer to keep it.

use super::answering::Answering;
use super::{columns, questions, readings};
use crate::web::app::organiser;
use crate::web::app::prelude::*;
use crate::workflow::review::{Card, Review};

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
    let title = match review.usable {
        true => t!("problems-title", count = review.problem_count),
        false => t!("problems-unread", count = review.problem_count),
    };
    view! {
        <div class="notice error" role="alert">
            <strong>{title}</strong>
            {bullets(first)}
            {rest.map(|rest| view! { <Details summary=t!("problems-rest")>{rest}</Details> })}
        </div>
    }
    .into_any()
}

/// What was read, and what the user can still set. None of it holds the ranking back.
pub fn remarks(review: &Review, answering: Answering) -> AnyView {
    let colors = review.no_colors.as_ref().map(|why| {
        let first_is_white = answering.button(t!("colors-first-white"), |answers| {
            answers.lasting.first_is_white = true
        });
        (warning(language::text(why)), first_is_white)
    });
    let events = review.events_in_doubt.iter().map(Card::of_event);
    let events = each(events, |card| questions::notice(card, "notice", answering));
    view! {
        <p data-testid="counts">{language::joined(&review.counts)}</p>
        {(!review.warnings.is_empty())
            .then(|| view! { <div class="notice warning">{bullets(&review.warnings)}</div> })}
        {readings::decodings(&review.decodings, answering)}
        {questions::about_names(&review.names, answering)}
        {events}
        {questions::about_corrections(&review.corrections, answering)}
        {colors}
        {readings::all(&review.readings, answering)}
    }
    .into_any()
}

/// A list that is short enough stands in plain sight.
pub fn listed(summary: String, lines: &[Message], most_open: usize) -> AnyView {
    let is_open = lines.len() <= most_open;
    let items = bullets(lines);
    (!lines.is_empty())
        .then(|| {
            view! {
                <Details summary open=is_open>
                    {items}
                </Details>
            }
        })
        .into_any()
}

fn with_review(show: impl Fn(Review) -> AnyView + Send + 'static) -> AnyView {
    let review = client::fetch(|| GetReview {});
    live(move || review.answer().flatten().map(&show))
}

/// Stands above the ranking of a file.
pub fn above_ranking(needs_clock: Signal<bool>) -> AnyView {
    with_review(move |review| {
        (
            above_table(&review),
            block("card screen", what_next(review, needs_clock)),
        )
            .into_any()
    })
}

/// For the page of the tournament that the file is: what stands above its table, and what below.
pub fn around_event(event: Id) -> [AnyView; 2] {
    let part = |show: fn(Review) -> AnyView| {
        with_review(move |review| {
            (review.event == Some(event))
                .then(|| show(review))
                .into_any()
        })
    };
    let below = |review: Review| {
        let ranking = Route::RANKING.link(&untrack(|| route::viewing(Source::File)));
        view! {
            <Card>
                {what_next(review, Signal::stored(true))}
                {onward_link(ranking, t!("open-see-ranking"))}
            </Card>
        }
        .into_any()
    };
    [part(|review| above_table(&review)), part(below)]
}

fn above_table(review: &Review) -> AnyView {
    let rules = rules_notice(review.choice.clone(), review.preset_for_ratings);
    (problems(review, false), rules).into_any()
}

/// Which rules the table is by and why, with the likeliest other rules one tap away.
fn rules_notice(choice: Option<Message>, preset_for_ratings: Option<Preset>) -> AnyView {
    live(move || {
        let chosen = route::view(Source::File).rules;
        let said = match chosen {
            Some(chosen) => Some(t!("rules-in-use", rules = chosen.label())),
            None => choice.as_ref().map(language::text),
        }?;
        let offer = preset_for_ratings.map(|taking| {
            let shown = chosen.unwrap_or(taking);
            let other = match shown {
                _ if shown != taking => taking,
                Preset::Fide => Preset::Elo,
                _ => Preset::Fide,
            };
            let label = match shown.rules().takes_initial_ratings {
                true => t!("rules-offer-other", rules = other.label()),
                false => t!("rules-offer-preset", rules = other.label()),
            };
            let fields = route::params().with(link::RULES, other);
            actions(button_link(
                Look::Plain,
                route::current().route.link(&fields),
                label,
            ))
        });
        Some(
            view! {
                <div class="notice" data-testid="rules-in-use">
                    <p>{said}</p>
                    {offer}
                </div>
            }
            .into_any(),
        )
    })
}

fn what_next(review: Review, needs_clock: Signal<bool>) -> AnyView {
    let answering = Answering::new(&review.answers);
    let clubs = client::fetch(|| GetClubs {});
    let add = move |club: Named| {
        answering.button(t!("import-offer", club = club.name), move |answers| {
            answers.club = Some(club.id)
        })
    };
    let takes_clock = review.takes_clock;
    let has_clock = review.answers.lasting.clock.is_some();
    let clock = move || {
        let field = || {
            view! {
                <div class="actions">
                    {answering.clock_field()} {answering.button(t!("ask-clock-use"), |_| {})}
                </div>
            }
        };
        (takes_clock && (has_clock || needs_clock.get())).then(|| untrack(field))
    };
    let roster_day = || {
        view! {
            <div class="actions">
                {answering.date_field(t!("roster-day"))}
                {answering.button(t!("ask-date-use"), |_| {})}
            </div>
        }
    };
    view! {
        {remarks(&review, answering)}
        {review.is_roster.then(roster_day)}
        {live(clock)}
        {columns::review(&review, answering)}
        {listed(t!("review-games-read"), &review.new_games, 0)}
        <div class="actions">
            <KeepAsClub answering />
            {live(move || each(clubs.answer().unwrap_or_default(), add))}
        </div>
    }
    .into_any()
}

#[component]
fn KeepAsClub(answering: Answering) -> impl IntoView {
    let task = Task::new();
    let keep = move || {
        let query = KeepFile {
            rules: untrack(|| route::view(Source::File).rules),
        };
        task.run(async move {
            answering.send_typed().await?;
            let club = client::ask(query).await?;
            super::pasted::forget();
            organiser::navigation::enter(club, Route::RANKING);
            Ok(())
        });
    };
    view! {
        <Button look=Look::Main label=t!("keep-button") on_press=keep />
        {task.fault()}
    }
}
