//! A charge of bad faith: the written notice, the answer and the club's decision.

use leptos::prelude::*;

use super::step_form::StepForm;
use crate::command::Step;
use crate::query::organiser::inbox::{ChargeFile, ReportFile};
use crate::web::app::components::*;
use crate::web::app::language;
use crate::web::app::organiser::player_messages::send;

pub fn section(steps: StepForm, file: &ReportFile) -> AnyView {
    match &file.charge {
        Some(charge) => pending_or_decided(steps, charge, &file.contacts),
        None => file
            .may_charge
            .then(|| details(t!("charge-title"), false, notice_form(steps)))
            .into_any(),
    }
}

fn notice_form(steps: StepForm) -> AnyView {
    view! {
        {hint(t!("charge-lead"))}
        {area(t!("charge-evidence"), steps.command_form.bind("evidence"))}
        {steps.button(Look::Plain, t!("charge-give"), |form| Some(Step::Charge(form.params.get("evidence").into())))}
    }
    .into_any()
}

fn pending_or_decided(steps: StepForm, file: &ChargeFile, contacts: &[String; 2]) -> AnyView {
    let (charge, command_form) = (file.charge, steps.command_form);
    let answer = (charge.decision.is_none() && charge.answered.is_none()).then(|| {
        let save = steps.button(Look::Plain, t!("charge-answer-save"), |form| {
            Some(Step::Defend(form.params.get("defence").into()))
        });
        (
            area(t!("charge-answer"), command_form.bind("defence")),
            save,
        )
    });
    let decision = match charge.decision {
        Some(decision) => decision.upheld.then(|| hint(language::text(&file.consequence))).into_any(),
        None if !file.can_be_decided => hint(t!("charge-wait", day = file.last_day)),
        None => view! {
            {hint(language::text(&file.consequence))}
            <div class="actions">
                {button(Look::Main, t!("charge-uphold"), move || command_form.propose(|form| steps.read(form, Step::Judge(true))))}
                {steps.button(Look::Plain, t!("charge-dismiss"), |_| Some(Step::Judge(false)))}
            </div>
        }
        .into_any(),
    };
    let written_notice = match charge.decision {
        None => send::ways(language::text(&file.notice), None, contacts.clone()),
        Some(_) => view! { <p class="quoted">{language::text(&file.notice)}</p> }.into_any(),
    };
    view! {
        <section class="card" data-testid="charge">
            {heading(language::label(&charge))}
            {written_notice}
            {charge.answered.map(|day| view! { {hint(t!("charge-answered", day = day))} <p class="quoted">{file.defence.clone()}</p> })}
            {answer}
            {decision}
        </section>
    }
    .into_any()
}
