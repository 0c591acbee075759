//! A charge of bad faith: the written notice, the answer and the club's decision.

use super::step_form::StepForm;
use crate::club::fact::Contact;
use crate::command::Step;
use crate::query::organiser::inbox::{ChargeFile, ReportFile};
use crate::web::app::pages::messages::send;
use crate::web::app::prelude::*;

const EVIDENCE: Field<String> = Field::text("evidence");
const DEFENCE: Field<String> = Field::text("defence");

pub fn section(steps: StepForm, file: &ReportFile) -> AnyView {
    match &file.charge {
        Some(charge) => pending_or_decided(steps, charge, &file.contact),
        None if file.may_charge => {
            view! { <Details summary=t!("charge-title")>{notice_form(steps)}</Details> }.into_any()
        }
        None => ().into_any(),
    }
}

fn notice_form(steps: StepForm) -> AnyView {
    view! {
        <Hint text=t!("charge-lead") />
        <TextArea label=t!("charge-evidence") value=steps.command_form.bind(EVIDENCE) />
        {steps
            .button(Look::Plain, t!("charge-give"), |form| Some(Step::Charge(form.get(EVIDENCE))))}
    }
    .into_any()
}

fn pending_or_decided(steps: StepForm, file: &ChargeFile, contact: &Contact) -> AnyView {
    let charge = file.charge;
    let command_form = steps.command_form;
    let answer = (charge.decision.is_none() && charge.answered.is_none()).then(|| {
        let save = steps.button(Look::Plain, t!("charge-answer-save"), |form| {
            Some(Step::Defend(form.get(DEFENCE)))
        });
        view! {
            <TextArea label=t!("charge-answer") value=command_form.bind(DEFENCE) />
            {save}
        }
    });
    let uphold = move || command_form.propose(|form| steps.read(form, Step::Judge(true)));
    let decision = match charge.decision {
        Some(decision) if decision.upheld => hint(language::text(&file.consequence)),
        Some(_) => ().into_any(),
        None if !file.can_be_decided => hint(t!("charge-wait", day = file.last_day)),
        None => view! {
            <Hint text=language::text(&file.consequence) />
            <div class="actions">
                <Button look=Look::Main label=t!("charge-uphold") on_press=uphold />
                {steps.plain(Look::Plain, t!("charge-dismiss"), Step::Judge(false))}
            </div>
        }
        .into_any(),
    };
    let written_notice = match charge.decision {
        None => view! { <send::WaysToSend words=language::text(&file.notice) link=None to=contact.clone() /> }
        .into_any(),
        Some(_) => view! { <p class="quoted">{language::text(&file.notice)}</p> }.into_any(),
    };
    view! {
        <section class="card" data-testid="charge">
            <Heading text=language::label(&charge) />
            {written_notice}
            {charge
                .answered
                .map(|day| {
                    view! {
                        <Hint text=t!("charge-answered", day = day) />
                        <p class="quoted">{file.defence.clone()}</p>
                    }
                })}
            {answer}
            {decision}
        </section>
    }
    .into_any()
}
