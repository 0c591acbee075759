//! The answers so far, with those that are typed in the review and not yet sent.

use super::reading::{read, show_again};
use crate::form;
use crate::format::review::Answers;
use crate::web::app::prelude::*;
use crate::workflow::review::OpenedFiles;

/// Whatever the user presses next takes the typed values with it.
#[derive(Clone, Copy)]
pub struct Answering {
    sent: StoredValue<Answers>,
    date: RwSignal<String>,
    clock: RwSignal<String>,
    date_fault: RwSignal<Option<Message>>,
    clock_fault: RwSignal<Option<Message>>,
}

/// `None` for an empty field. A fault is also shown under the field.
fn parsed<T>(
    typed: RwSignal<String>,
    fault: RwSignal<Option<Message>>,
    parse: fn(&str) -> Result<T, Message>,
) -> Result<Option<T>, Message> {
    let text = typed.get_untracked();
    let value = (!text.trim().is_empty()).then(|| parse(&text)).transpose();
    fault.set(value.as_ref().err().cloned());
    value
}

impl Answering {
    pub fn new(answers: &Answers) -> Answering {
        Answering {
            sent: StoredValue::new(answers.clone()),
            date: RwSignal::new(answers.date.map(String::from).unwrap_or_default()),
            clock: RwSignal::new(answers.lasting.clock.map(String::from).unwrap_or_default()),
            date_fault: RwSignal::new(None),
            clock_fault: RwSignal::new(None),
        }
    }

    fn with_typed(self) -> Result<Answers, Message> {
        let mut answers = self.sent.get_value();
        answers.date = parsed(self.date, self.date_fault, form::day)?;
        answers.lasting.clock = parsed(self.clock, self.clock_fault, |text| {
            text.parse().map_err(|_| msg!("clock-unreadable"))
        })?;
        Ok(answers)
    }

    /// Reads the files again, with this change to the answers.
    pub fn change(self, change: impl FnOnce(&mut Answers)) {
        if let Ok(mut answers) = self.with_typed() {
            change(&mut answers);
            read(Vec::new(), answers);
        }
    }

    pub fn button(self, label: String, change: impl Fn(&mut Answers) + 'static) -> AnyView {
        button(Look::Plain, label, move || self.change(&change))
    }

    /// Gives the worker the typed values, before the file is stored. It says whether to go on: they
    /// can raise a question, which is then shown.
    pub async fn send_typed(self) -> Result<bool, Message> {
        let answers = self.with_typed()?;
        if self.sent.with_value(|sent| *sent == answers) {
            return Ok(true);
        }
        match client::ask(OpenFiles { answers }).await? {
            OpenedFiles::Games(review) if review.is_held_back() => {
                show_again(review);
                Ok(false)
            }
            _ => Ok(true),
        }
    }

    pub fn date_field(self, label: String) -> AnyView {
        TextInput::new(label, Input::Date, Binding::of(self.date))
            .fault(move || self.date_fault.get())
            .view()
    }

    /// The button beside a date that nothing can be ranked without.
    pub fn use_date(self) {
        match form::day(&self.date.get_untracked()) {
            Ok(_) => self.change(|_| {}),
            Err(why) => self.date_fault.set(Some(why)),
        }
    }

    pub fn clock_field(self) -> AnyView {
        let field = TextInput::new(t!("ask-clock"), Input::Text, Binding::of(self.clock));
        field
            .placeholder(|| "15+10".into())
            .fault(move || self.clock_fault.get())
            .view()
    }

    pub fn typed_clock(self) -> Option<Clock> {
        self.clock.get().parse().ok()
    }

    pub fn has_new_clock(self) -> bool {
        self.typed_clock() != self.sent.with_value(|sent| sent.lasting.clock)
    }
}
