//! The form that every step of one report shares, with the day that the step happened.

use crate::command::Step;
use crate::web::app::organiser::prelude::*;

pub const DAY: Field<Day> = Field::day("day");

#[derive(Clone, Copy)]
pub struct StepForm {
    pub command_form: CommandForm,
    pub report: Id,
}

impl StepForm {
    pub fn read(self, form: &mut Form, step: Step) -> Option<Command> {
        Some(Command::Advance {
            report: self.report,
            day: form.optional(DAY).unwrap_or(browser::today()),
            step,
        })
    }

    pub fn button(
        self,
        look: Look,
        label: String,
        step: impl Fn(&mut Form) -> Option<Step> + 'static,
    ) -> AnyView {
        let read = move |form: &mut Form| step(form).and_then(|step| self.read(form, step));
        button(look, label, move || {
            self.command_form.submit(Then::Stay, &read)
        })
    }

    pub fn plain(self, look: Look, label: String, step: Step) -> AnyView {
        self.button(look, label, move |_| Some(step.clone()))
    }
}
