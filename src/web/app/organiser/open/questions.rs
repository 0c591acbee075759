//! What a file leaves open, put as questions.

use leptos::prelude::*;

use super::answering::Answering;
use crate::chess::{Outcome, Score};
use crate::format::review::{
    Answers, DateOrder, EventInDoubt, NameQuestion, Question, SameSheetQuestion,
};
use crate::web::app::components::{Button, Details, Hint, Look, bullets};
use crate::web::app::language;
use crate::web::open_files::Review;

/// Answering these brings the next.
const MOST_NAMES: usize = 3;

pub fn card(asked: String, options: Vec<AnyView>) -> AnyView {
    view! {
        <fieldset class="card">
            <legend>{asked}</legend>
            <div class="actions">{options}</div>
        </fieldset>
    }
    .into_any()
}

pub fn all(review: &Review, answering: Answering) -> AnyView {
    let cards = review
        .questions
        .iter()
        .map(|question| one(question, review, answering));
    cards.collect::<Vec<_>>().into_any()
}

fn one(question: &Question, review: &Review, answering: Answering) -> AnyView {
    match question {
        Question::DateOrder {
            line,
            text,
            day_first,
            month_first,
            odd_date,
        } => {
            let option = |(day, order)| {
                answering.button(language::day(day), move |answers| {
                    answers.lasting.date_order = Some(order)
                })
            };
            let options = [
                (*day_first, DateOrder::DayFirst),
                (*month_first, DateOrder::MonthFirst),
            ];
            let odd = odd_date.as_ref().map(|(line, text)| view! { <Hint text=t!("ask-odd-date", line = line.to_string(), text = text) /> });
            (
                card(
                    t!("ask-date-order", text = text, line = line.to_string()),
                    options.map(option).into(),
                ),
                odd,
            )
                .into_any()
        }
        Question::Year { line, text, likely } => {
            let option = |year: i32| {
                answering.button(year.to_string(), move |answers| answers.year = Some(year))
            };
            let years = (likely - 4..=likely + 1)
                .rev()
                .filter(|year| year != likely);
            let options = [*likely].into_iter().chain(years).map(option);
            card(
                t!("ask-year", text = text, line = line.to_string()),
                options.collect(),
            )
        }
        Question::Date {
            games,
            some_are_dated,
        } => {
            let above = (*some_are_dated && !review.answers.lasting.date_from_above).then(|| {
                answering.button(t!("ask-date-above"), |answers| {
                    answers.lasting.date_from_above = true
                })
            });
            let use_date = view! { <Button look=Look::Main label=t!("ask-date-use") on_press=move || answering.use_date() /> };
            let options = above
                .into_iter()
                .chain([answering.date_field(t!("date")), use_date.into_any()]);
            card(t!("ask-date", count = *games), options.collect())
        }
        Question::Result { text } => {
            let option = |(label, outcome): (String, Outcome)| {
                let meaning = (text.clone(), outcome);
                answering.button(label, move |answers| {
                    answers.lasting.results.insert(0, meaning.clone())
                })
            };
            let played = Score::BEST_FIRST
                .map(Outcome::Played)
                .map(|outcome| (outcome.to_string(), outcome));
            let options = played
                .into_iter()
                .chain([(t!("result-not-played"), Outcome::Unfinished)]);
            let asked = if text.is_empty() {
                t!("ask-no-winner")
            } else {
                t!("ask-result", text = text)
            };
            card(asked, options.map(option).collect())
        }
        // It is put beside the columns themselves.
        Question::Columns { .. } => ().into_any(),
    }
}

pub fn same_sheet(question: SameSheetQuestion, answering: Answering) -> AnyView {
    let option = |(label, is_same)| {
        answering.button(label, move |answers| answers.same_sheet = Some(is_same))
    };
    let options = [(t!("same-sheet-yes"), true), (t!("same-sheet-no"), false)];
    card(
        t!(
            "ask-same-sheet",
            count = question.games,
            day = question.added
        ),
        options.map(option).into(),
    )
}

/// Says whether each is taken to be over, and offers the opposite.
pub fn events_in_doubt(review: &Review, answering: Answering) -> AnyView {
    let one = |event: &EventInDoubt| {
        let opposite = (event.id, !event.is_over);
        let name = Some(event.name.clone())
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| t!("event"));
        let (asked, label) = match event.is_over {
            true => (t!("ask-event-over", name = name), t!("event-is-under-way")),
            false => (t!("ask-event-under-way", name = name), t!("event-is-over")),
        };
        view! {
            <div class="notice">
                <p>{asked}</p>
                {answering.button(label, move |answers| answers.events_over.push(opposite))}
            </div>
        }
    };
    review
        .events_in_doubt
        .iter()
        .map(one)
        .collect_view()
        .into_any()
}

pub fn names(review: &Review, answering: Answering) -> AnyView {
    let answer = move |label: String, people: Vec<_>| {
        answering.button(label, move |answers: &mut Answers| {
            answers.people.extend(people.iter().copied())
        })
    };
    let one = |question: &NameQuestion| {
        let same: Vec<_> = question
            .candidates
            .iter()
            .map(|(id, name)| {
                let label = if name.is_empty() {
                    t!("name-is-erased")
                } else {
                    t!("name-is", name = name)
                };
                answer(label, vec![(question.person, Some(*id))])
            })
            .collect();
        let other = answer(t!("name-is-other"), vec![(question.person, None)]);
        card(
            t!("name-who", name = &question.name),
            same.into_iter().chain([other]).collect(),
        )
    };
    let alike: Vec<_> = review
        .names
        .iter()
        .filter(|question| !question.required && question.candidates.len() == 1)
        .collect();
    let pairs: Vec<_> = alike
        .iter()
        .map(|question| {
            crate::i18n::Message::verbatim(format!(
                "{} = {}",
                question.name, question.candidates[0].1
            ))
        })
        .collect();
    let all = (alike.len() > MOST_NAMES).then(|| {
        let all = answer(
            t!("names-all-same"),
            alike
                .iter()
                .map(|question| (question.person, Some(question.candidates[0].0)))
                .collect(),
        );
        view! {
            <Details summary=t!(
                "names-all", count = alike.len()
            )>{(bullets(&pairs), all).into_any()}</Details>
        }
        .into_any()
    });
    (
        review
            .names
            .iter()
            .take(MOST_NAMES)
            .map(one)
            .collect::<Vec<_>>(),
        all,
    )
        .into_any()
}
