//! What a file leaves open, put as questions.

use leptos::prelude::*;

use super::reading::read;
use crate::calculator::fields;
use crate::chess::{Outcome, Score};
use crate::format::review::{Answers, DateOrder, NameQuestion, Question, RecentEvent};
use crate::web::app::components::{Binding, Button, Details, Field, Input, Look, bullets};
use crate::web::app::language;
use crate::web::open_files::Review;

/// Answering these brings the next.
const MOST_NAMES: usize = 3;

pub fn all(review: &Review) -> AnyView {
    review
        .questions
        .iter()
        .map(|question| one(question, &review.answers))
        .collect::<Vec<_>>()
        .into_any()
}

fn one(question: &Question, answers: &Answers) -> AnyView {
    let option = |label: String, answers: Answers| {
        view! { <Button look=Look::Plain label on_press=move || { read(Vec::new(), answers.clone()) } /> }.into_any()
    };
    let (asked, options) = match question {
        Question::DateOrder {
            line,
            text,
            day_first,
            month_first,
        } => {
            let order = |(day, order)| {
                option(
                    language::day(day),
                    Answers {
                        date_order: Some(order),
                        ..answers.clone()
                    },
                )
            };
            (
                t!("ask-date-order", text = text, line = line.to_string()),
                [
                    (*day_first, DateOrder::DayFirst),
                    (*month_first, DateOrder::MonthFirst),
                ]
                .map(order)
                .into(),
            )
        }
        Question::Date {
            games,
            some_are_dated,
        } => {
            let above = (*some_are_dated && !answers.date_from_above).then(|| {
                option(
                    t!("ask-date-above"),
                    Answers {
                        date_from_above: true,
                        ..answers.clone()
                    },
                )
            });
            (
                t!("ask-date", count = *games),
                date(t!("date"), answers.clone())
                    .into_iter()
                    .chain(above)
                    .collect::<Vec<_>>(),
            )
        }
        Question::Result { text } => {
            let meaning = |score| {
                let mut answers = answers.clone();
                answers.results.push((text.clone(), Outcome::Played(score)));
                option(Outcome::Played(score).to_string(), answers)
            };
            (
                t!("ask-result", text = text),
                Score::BEST_FIRST.map(meaning).into(),
            )
        }
    };
    view! {
        <fieldset class="card">
            <legend>{asked}</legend>
            <div class="actions">{options}</div>
        </fieldset>
    }
    .into_any()
}

pub fn date(label: String, answers: Answers) -> Vec<AnyView> {
    let (typed, fault) = (RwSignal::new(String::new()), RwSignal::new(None));
    let answer = move || match fields::day(&typed.get_untracked()) {
        Ok(day) => read(
            Vec::new(),
            Answers {
                date: Some(day),
                ..answers.clone()
            },
        ),
        Err(why) => fault.set(Some(why)),
    };
    vec![
        Field::new(label, Input::Date, Binding::of(typed))
            .fault(move || fault.get())
            .view(),
        view! { <Button look=Look::Main label=t!("ask-date-use") on_press=answer /> }.into_any(),
    ]
}

/// Offered beside the warning that games have no clock.
pub fn clock(answers: Answers) -> AnyView {
    let (typed, fault) = (RwSignal::new(String::new()), RwSignal::new(None));
    let answer = move || match typed.get_untracked().parse() {
        Ok(clock) => read(
            Vec::new(),
            Answers {
                clock: Some(clock),
                ..answers.clone()
            },
        ),
        Err(_) => fault.set(Some(msg!("clock-unreadable"))),
    };
    let field = Field::new(t!("ask-clock"), Input::Text, Binding::of(typed))
        .placeholder(|| "15+10".into())
        .fault(move || fault.get());
    view! {
        <div class="actions">
            {field.view()} <Button look=Look::Plain label=t!("ask-clock-use") on_press=answer />
        </div>
    }
    .into_any()
}

/// Says whether each is taken to be over, and offers the opposite.
pub fn recent_events(review: &Review) -> AnyView {
    let one = |event: &RecentEvent| {
        let mut answers = review.answers.clone();
        answers.events_over.push((event.id, !event.is_over));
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
                <Button look=Look::Plain label on_press=move || read(Vec::new(), answers.clone()) />
            </div>
        }
    };
    review
        .recent_events
        .iter()
        .map(one)
        .collect_view()
        .into_any()
}

pub fn names(review: &Review) -> AnyView {
    let answers = StoredValue::new(review.answers.clone());
    let answer = move |label: String, people: Vec<_>| {
        let with = move |answers: Answers| Answers {
            people: [answers.people.clone(), people.clone()].concat(),
            ..answers
        };
        view! {
            <Button
                look=Look::Plain
                label
                on_press=move || { read(Vec::new(), with(answers.get_value())) }
            />
        }
        .into_any()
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
        view! {
            <fieldset class="card">
                <legend>{t!("name-who", name = &question.name)}</legend>
                <div class="actions">{same} {other}</div>
            </fieldset>
        }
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
