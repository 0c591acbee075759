//! What a file leaves open, put as questions.

use super::answering::Answering;
use crate::format::review::{Correction, NameQuestion, Question};
use crate::web::app::prelude::*;
use crate::workflow::review::{Card, Choice, Review};

/// Answering these brings the next.
const MOST_NAMES: usize = 3;

/// The rest are folded away.
const MOST_CORRECTIONS: usize = 5;

fn buttons(choices: Vec<Choice>, answering: Answering) -> Vec<AnyView> {
    let button = |Choice { label, answer }| {
        answering.button(language::text(&label), move |answers| {
            answer.clone().add_to(answers)
        })
    };
    each(choices, button)
}

/// `fields` follow the card's own choices.
pub fn card(card: Card, fields: Vec<AnyView>, answering: Answering) -> AnyView {
    view! {
        <fieldset class="card">
            <legend>{language::text(&card.text)}</legend>
            <div class="actions">{buttons(card.choices, answering)} {fields}</div>
        </fieldset>
    }
    .into_any()
}

pub fn notice(card: Card, class: &'static str, answering: Answering) -> AnyView {
    view! {
        <div class=class>
            <p>{language::text(&card.text)}</p>
            <div class="actions">{buttons(card.choices, answering)}</div>
        </div>
    }
    .into_any()
}

pub fn about_reading(review: &Review, answering: Answering) -> AnyView {
    let one = |question: &Question| {
        let mut fields = Vec::new();
        let mut odd_date = None;
        match question {
            Question::Date { .. } => {
                let use_date = button(Look::Main, t!("ask-date-use"), move || answering.use_date());
                fields = vec![answering.date_field(t!("date")), use_date];
            }
            Question::DateOrder {
                odd_date: Some((line, text)),
                ..
            } => {
                let text = t!("ask-odd-date", line = line.to_string(), text = text);
                odd_date = Some(hint(text));
            }
            _ => {}
        }
        let asked = Card::of_reading(question, &review.answers)?;
        Some((card(asked, fields, answering), odd_date))
    };
    review
        .questions
        .iter()
        .filter_map(one)
        .collect::<Vec<_>>()
        .into_any()
}

pub fn about_names(questions: &[NameQuestion], answering: Answering) -> AnyView {
    let first = questions.iter().take(MOST_NAMES);
    let first = each(first, |asked| {
        card(Card::of_name(asked), Vec::new(), answering)
    });
    let (for_all, pairs) = Card::of_name_pairs(questions);
    let all = (pairs.len() > MOST_NAMES).then(|| {
        let summary = language::text(&for_all.text);
        let choices = buttons(for_all.choices, answering);
        view! { <Details summary>{bullets(&pairs)} <div class="actions">{choices}</div></Details> }
            .into_any()
    });
    (first, all).into_any()
}

pub fn about_corrections(corrections: &[Correction], answering: Answering) -> AnyView {
    if corrections.is_empty() {
        return ().into_any();
    }
    let one = |correction: &Correction| {
        let class = correction.choice.map_or("notice warning", |_| "notice");
        notice(Card::of_correction(correction), class, answering)
    };
    let (first, rest) = corrections.split_at(corrections.len().min(MOST_CORRECTIONS));
    let waiting = corrections.iter().filter(|own| own.choice.is_none());
    let for_all = (!rest.is_empty() || waiting.count() > 1)
        .then(|| card(Card::of_all_corrections(corrections), Vec::new(), answering));
    let rest = (!rest.is_empty()).then(|| {
        let others: Vec<_> = rest.iter().map(one).collect();
        view! { <Details summary=t!("problems-rest")>{others}</Details> }.into_any()
    });
    view! {
        <section data-testid="corrections">
            <Heading text=t!("corrections-title") />
            {each(first, one)}
            {rest}
            {for_all}
        </section>
    }
    .into_any()
}
