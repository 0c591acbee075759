//! Rows that differ from a game that is already there, and what is to be done with each.

use leptos::prelude::*;

use super::answering::Answering;
use super::questions::card;
use crate::club::Id;
use crate::format::review::{Correction, CorrectionChoice};
use crate::web::app::components::{Details, Heading};
use crate::web::app::language;

/// The rest are folded away.
const MOST_OPEN: usize = 5;

/// A button for each choice but the one that is made already.
fn options(records: &[Id], made: Option<CorrectionChoice>, answering: Answering) -> Vec<AnyView> {
    let choices = [
        (t!("correction-correct"), CorrectionChoice::Correct),
        (t!("correction-add"), CorrectionChoice::AddBoth),
        (t!("correction-keep"), CorrectionChoice::KeepOld),
    ];
    let option = |(label, choice)| {
        let records = records.to_vec();
        answering.button(label, move |answers| {
            answers
                .corrections
                .extend(records.iter().map(|&record| (record, choice)))
        })
    };
    choices
        .into_iter()
        .filter(|(_, choice)| Some(*choice) != made)
        .map(option)
        .collect()
}

pub fn all(corrections: &[Correction], answering: Answering) -> AnyView {
    if corrections.is_empty() {
        return ().into_any();
    }
    let one = |correction: &Correction| {
        view! {
            <div class=if correction.choice.is_some() { "notice" } else { "notice warning" }>
                <p>{language::text(&correction.message())}</p>
                <div class="actions">
                    {options(&[correction.record], correction.choice, answering)}
                </div>
            </div>
        }
        .into_any()
    };
    let (first, rest) = corrections.split_at(corrections.len().min(MOST_OPEN));
    let records: Vec<Id> = corrections
        .iter()
        .map(|correction| correction.record)
        .collect();
    let rest = (!rest.is_empty()).then(|| {
        let others: Vec<_> = rest.iter().map(one).collect();
        let for_all = card(
            t!("corrections-all", count = records.len()),
            options(&records, None, answering),
        );
        (
            view! { <Details summary=t!("problems-rest")>{others}</Details> }.into_any(),
            for_all,
        )
    });
    view! {
        <section data-testid="corrections">
            <Heading text=t!("corrections-title") />
            {first.iter().map(one).collect::<Vec<_>>()}
            {rest}
        </section>
    }
    .into_any()
}
