//! What a file leaves open, put as questions.

use leptos::prelude::*;

use super::read;
use crate::calculator::fields;
use crate::format::review::{Answers, DateOrder, Question};
use crate::query::Review;
use crate::rating::Score;
use crate::tournament::Outcome;
use crate::web::app::components::{Binding, Field, Input, Look, button};
use crate::web::app::language;

pub fn all(review: &Review) -> AnyView {
    review.questions.iter().map(|question| one(question, &review.answers)).collect::<Vec<_>>().into_any()
}

fn one(question: &Question, answers: &Answers) -> AnyView {
    let option =
        |label: String, answers: Answers| button(Look::Plain, label, move || read(Vec::new(), answers.clone()));
    let (asked, options) = match question {
        Question::DateOrder { line, text, day_first, month_first } => {
            let order =
                |(day, order)| option(language::day(day), Answers { date_order: Some(order), ..answers.clone() });
            (
                t!("ask-date-order", text = text, line = line.to_string()),
                [(*day_first, DateOrder::DayFirst), (*month_first, DateOrder::MonthFirst)].map(order).into(),
            )
        }
        Question::Date { games } => (t!("ask-date", count = *games), date(answers.clone())),
        Question::Result { text } => {
            let meaning = |score| {
                let mut answers = answers.clone();
                answers.results.push((text.clone(), Outcome::Played(score)));
                option(Outcome::Played(score).to_string(), answers)
            };
            (t!("ask-result", text = text), Score::BEST_FIRST.map(meaning).into())
        }
    };
    view! { <fieldset class="card"><legend>{asked}</legend><div class="actions">{options}</div></fieldset> }.into_any()
}

fn date(answers: Answers) -> Vec<AnyView> {
    let (typed, fault) = (RwSignal::new(String::new()), RwSignal::new(None));
    let answer = move || match fields::day(&typed.get_untracked()) {
        Ok(day) => read(Vec::new(), Answers { date: Some(day), ..answers.clone() }),
        Err(why) => fault.set(Some(why)),
    };
    vec![
        Field::new(t!("date"), Input::Date, Binding::of(typed)).fault(move || fault.get()).view(),
        button(Look::Main, t!("ask-date-use"), answer),
    ]
}

/// Offered beside the warning that games have no clock.
pub fn clock(answers: Answers) -> AnyView {
    let (typed, fault) = (RwSignal::new(String::new()), RwSignal::new(None));
    let answer = move || match typed.get_untracked().parse() {
        Ok(clock) => read(Vec::new(), Answers { clock: Some(clock), ..answers.clone() }),
        Err(_) => fault.set(Some(msg!("clock-unreadable"))),
    };
    let field = Field::new(t!("ask-clock"), Input::Text, Binding::of(typed))
        .placeholder(|| "15+10".into())
        .fault(move || fault.get());
    view! { <div class="actions">{field.view()} {button(Look::Plain, t!("ask-clock-use"), answer)}</div> }.into_any()
}
