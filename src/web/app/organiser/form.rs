//! A form that ends in a command: its text, its faults, its preview and its sending.

use strum::IntoEnumIterator;

use super::asking;
use super::navigation::href;
use crate::form::{Fills, TOUCHED};
use crate::query::organiser::preview::Preview;
use crate::web::app::organiser::prelude::*;

/// The forms whose drafts are kept. They can hold names, so erasing a person clears them.
#[derive(Clone, Copy, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum DraftedForm {
    Results,
    Report,
    Event,
    Night,
    Roster,
}

const RECORD: Field<Id> = Field::filled_in("record");
/// What the next game on a sheet of results shares with the last.
pub const SAME_SHEET: &[&str] = &[DATE.name, CLOCK.name, TOUCHED.name];

pub fn clear_drafts(club: Id) {
    for form in DraftedForm::iter() {
        Key::Draft(club, form.into()).set("");
    }
}

#[derive(Clone, Copy)]
pub struct CommandForm {
    pub club: Id,
    pub values: RwSignal<Params>,
    faults: RwSignal<Faults>,
    task: Task,
    proposal: RwSignal<Option<(Command, Preview)>>,
    /// For a form whose text outlasts a redrawing of the page: its name, and what it held before
    /// any typing.
    kept: Option<(&'static str, StoredValue<Params>)>,
    is_drafted: bool,
}

/// Where a form goes once it is saved.
#[derive(Clone, Copy)]
pub enum Then {
    Stay,
    /// Empties all but these fields.
    Clear(&'static [&'static str]),
    Go(Route),
    /// To the page of the record that the command created.
    Open(Route),
}

impl CommandForm {
    pub fn new(club: Id, values: Params) -> CommandForm {
        CommandForm {
            club,
            values: RwSignal::new(values),
            faults: RwSignal::default(),
            task: Task::new(),
            proposal: RwSignal::new(None),
            kept: None,
            is_drafted: false,
        }
    }

    /// One whose typed fields survive a change of language or of its record. The other fields
    /// follow the record.
    pub fn named(club: Id, name: &'static str, initial: Params) -> CommandForm {
        let values = initial
            .clone()
            .overlaid(typed::get(name).unwrap_or_default());
        CommandForm {
            kept: Some((name, StoredValue::new(initial))),
            ..CommandForm::new(club, values)
        }
    }

    /// One that also survives a reload.
    pub fn drafted(club: Id, form: DraftedForm) -> CommandForm {
        let name: &str = form.into();
        if typed::get(name).is_none() {
            typed::keep(name, Key::Draft(club, name).params().unwrap_or_default());
        }
        let command_form = CommandForm {
            is_drafted: true,
            ..CommandForm::named(club, name, Params::default())
        };
        // When another tab erases someone, this one must not write their name back into the draft.
        let erasures = client::fetch(move || CountErasures { club });
        Effect::new(move |known: Option<Option<u32>>| {
            let known = known.flatten();
            let now = erasures.answer();
            if known.is_some_and(|known| Some(known) < now) {
                command_form.edit(|values| *values = values.only(SAME_SHEET));
            }
            now.or(known)
        });
        command_form
    }

    /// A field's text.
    pub fn get(self, field: impl FieldName) -> String {
        self.values.with(|values| values.get(field).into())
    }

    pub fn has(self, field: impl FieldName) -> bool {
        self.values.with(|values| values.has(field))
    }

    pub fn value<T>(self, field: Field<T>) -> Option<T> {
        self.values.with(|values| values.value(field))
    }

    pub fn put<F: FieldName>(self, field: F, value: impl Fills<F>) {
        self.edit(|values| values.put(field, value));
    }

    /// Leaves alone a field that has been typed in, or cleared.
    pub fn prefill<F: FieldName>(self, field: F, value: impl Fills<F>) {
        if self
            .values
            .with_untracked(|values| values.given(field).is_none())
        {
            self.put(field, value);
        }
    }

    /// A form that is changed is a new request, so it gives up the id of its record.
    pub fn edit(self, change: impl FnOnce(&mut Params)) {
        self.values.update(|values| {
            values.remove(RECORD);
            change(values);
        });
        self.proposal.set(None);
        self.faults.set(Faults::default());
        if let Some((name, initial)) = self.kept {
            let values = self.values.get_untracked();
            self.keep(name, values.changes_from(&initial.get_value()));
        }
    }

    /// What was typed has been saved, so from now on the form follows its record.
    pub fn forget_typing(self) {
        if let Some((name, _)) = self.kept {
            self.keep(name, Params::default());
        }
    }

    fn keep(self, name: &'static str, typed: Params) {
        if self.is_drafted {
            Key::Draft(self.club, name).set(&typed.to_string());
        }
        typed::keep(name, typed);
    }

    pub fn bind(self, field: impl FieldName) -> Binding {
        self.bind_or(field, String::new())
    }

    /// Shows `unset` until something is typed.
    pub fn bind_or(self, field: impl FieldName, unset: impl Into<Signal<String>>) -> Binding {
        self.bind_named(field.key(), unset.into())
    }

    fn bind_named(self, name: String, unset: Signal<String>) -> Binding {
        let written = name.clone();
        let typed = move || {
            self.values
                .with(|values| values.given(&name).map(String::from))
        };
        Binding::new(
            move || typed().unwrap_or_else(|| unset.get()),
            move |text| self.edit(|values| values.set(&written, text)),
        )
    }

    pub fn input<T>(self, field: Field<T>, label: String) -> TextInput {
        self.input_or(field, label, String::new())
    }

    pub fn input_or<T>(
        self,
        field: Field<T>,
        label: String,
        unset: impl Into<Signal<String>>,
    ) -> TextInput {
        TextInput::new(label, field.input, self.bind_or(field, unset))
            .fault(self.fault_of(field.key()))
    }

    pub fn field<T>(self, field: Field<T>, label: String) -> AnyView {
        self.input(field, label).view()
    }

    pub fn tick(self, field: impl FieldName, label: String) -> AnyView {
        view! { <Checkbox label value=self.bind(field) /> }.into_any()
    }

    /// The first of the options is on show until another is chosen.
    pub fn select<T>(
        self,
        field: Field<T>,
        label: String,
        options: impl IntoIterator<Item = (T, String)>,
    ) -> AnyView {
        view! { <Select label value=self.bind(field) options=written(field, options) /> }.into_any()
    }

    /// Nothing is chosen until the user chooses.
    pub fn choice<T>(
        self,
        field: Field<T>,
        label: String,
        options: impl IntoIterator<Item = (T, String)>,
    ) -> AnyView {
        let options = with_blank(t!("choose"), written(field, options));
        let list = view! { <Select label value=self.bind(field) options /> };
        (list.into_any(), self.fault(field.name)).into_any()
    }

    /// The fault of a field that is not typed in.
    pub fn fault(self, name: &str) -> AnyView {
        let fault = self.fault_of(name.into());
        let show = |fault| {
            view! {
                <p class="fault" role="alert">
                    {language::text(&fault)}
                </p>
            }
        };
        live(move || fault().map(show))
    }

    pub fn fault_of(self, name: String) -> impl Fn() -> Option<Message> + Send + Sync {
        move || self.faults.with(|faults| faults.of(&name).cloned())
    }

    /// The form's button, and why the club refused its command.
    pub fn button(self, look: Look, label: String, on_press: impl Fn() + 'static) -> AnyView {
        (actions(button(look, label, on_press)), self.refusal()).into_any()
    }

    /// The id of the record that the form creates. It stays until the form is changed, so sending
    /// twice creates one.
    pub fn record(self) -> Id {
        untrack(|| self.value(RECORD)).unwrap_or_else(|| {
            let id = browser::random_id();
            self.put(RECORD, id);
            id
        })
    }

    pub fn read<T>(self, read: impl FnOnce(&mut Form) -> Option<T>) -> Option<T> {
        let values = self.values.get_untracked();
        let mut form = Form::new(&values);
        let command = read(&mut form).filter(|_| form.faults.is_empty());
        self.faults.set(form.faults);
        command.or_else(|| {
            browser::focus_first("[aria-invalid]");
            None
        })
    }

    pub fn submit(self, then: Then, read: impl FnOnce(&mut Form) -> Option<Command>) {
        if let Some(command) = self.read(read) {
            self.send(command, then);
        }
    }

    /// For a command that creates a record, whose id `read` is given.
    pub fn create(self, then: Then, read: impl FnOnce(&mut Form, Id) -> Option<Command>) {
        let id = self.record();
        self.submit(then, |form| read(form, id));
    }

    pub fn send(self, command: Command, then: Then) {
        let erases = matches!(command, Command::Erase(_) | Command::EraseWithTexts { .. });
        let next = match then {
            Then::Go(route) | Then::Open(route) => Some(route),
            Then::Stay | Then::Clear(_) => None,
        };
        let kept_fields = match then {
            Then::Clear(fields) => fields,
            _ => &[],
        };
        let kept_values = self
            .values
            .with_untracked(|values| values.only(kept_fields));
        self.task.run(async move {
            let acted = saved::act(self.club, command, next).await?;
            if erases {
                clear_drafts(self.club);
            }
            // The draft goes also if the user has left the page while it was being saved.
            if let Some((name, _)) = self.kept {
                self.keep(name, kept_values.clone());
            }
            if !self.values.is_disposed() && !matches!(then, Then::Stay) {
                self.edit(|values| *values = kept_values);
            }
            self.proposal.try_set(None);
            if matches!(then, Then::Open(_)) {
                acted.at_record().leave()
            } else {
                acted.leave()
            }
            Ok(())
        });
    }

    /// Shows whose numbers the command would move, and waits for [`CommandForm::proposal`] to be
    /// confirmed.
    pub fn propose(self, read: impl FnOnce(&mut Form) -> Option<Command>) {
        let Some(mut command) = self.read(read) else {
            return;
        };
        self.task.run(async move {
            let preview = asking::send(self.club, &mut command, |run| GetPreview {
                club: run.club,
                command: run.command,
                confirmed_day: run.confirmed_day,
            })
            .await?;
            self.proposal.try_set(Some((command, preview)));
            browser::focus("proposal");
            Ok(())
        });
    }

    /// Acts when a proposal leaves the page.
    pub fn on_withdrawal(self, act: impl Fn() + 'static) {
        let is_shown = Memo::new(move |_| self.proposal.with(Option::is_some));
        on_change(
            move || is_shown.get(),
            move || {
                if !is_shown.get_untracked() {
                    act()
                }
            },
        );
    }

    /// Why the club refused the command.
    pub fn refusal(self) -> AnyView {
        let questions = href(Route::ACTIVITY, self.club);
        self.task.fault_with(move |why| {
            let waits_for_answer = why.id().starts_with("decide-");
            waits_for_answer
                .then(|| onward_link(questions.clone(), t!("activity-title")))
                .into_any()
        })
    }

    pub fn proposal(self, then: Then, confirm: String) -> AnyView {
        let show = move |(command, preview): (Command, Preview)| {
            let line = |moved: crate::query::organiser::preview::Move| {
                let who = view! {
                    <PlayerName text=moved.player.name />
                    <small>{language::label(&moved.pool)}</small>
                };
                row([
                    row_header(who),
                    number_cell(language::or_dash(moved.from)),
                    number_cell(view! { <b>{language::or_dash(moved.to)}</b> }),
                ])
            };
            let columns = vec![
                TableColumn::text(t!("name")),
                TableColumn::number(t!("preview-now")),
                TableColumn::number(t!("preview-after")),
            ];
            let rows = each(preview.moves, line);
            let moves = view! { <Table label=t!("preview-title") columns rows /> };
            let summary = match preview.count {
                0 => t!("preview-nobody"),
                count => t!("preview-count", count = count),
            };
            let send = move || self.send(command.clone(), then);
            let cancel = move || self.proposal.set(None);
            view! {
                <section class="answer" id="proposal" tabindex="-1" aria-label=t!("preview-title")>
                    <p>
                        <b>{summary}</b>
                    </p>
                    {(preview.count > 0).then_some(moves)}
                    <div class="actions">
                        <Button look=Look::Main label=confirm.clone() on_press=send />
                        <Button look=Look::Quiet label=t!("cancel") on_press=cancel />
                    </div>
                </section>
            }
        };
        (when_some(self.proposal, show), self.refusal()).into_any()
    }
}

/// The options of a list, each with the text that `field` holds for it.
pub fn written<T>(
    field: Field<T>,
    options: impl IntoIterator<Item = (T, String)>,
) -> Vec<(String, String)> {
    let option = |(value, label)| ((field.write)(&value), label);
    options.into_iter().map(option).collect()
}

/// A button for a command that needs no typing.
pub fn command_button(club: Id, look: Look, label: String, command: Command) -> AnyView {
    let command_form = CommandForm::new(club, Params::default());
    view! {
        <div>
            <Button look label on_press=move || command_form.send(command.clone(), Then::Stay) />
            {command_form.refusal()}
        </div>
    }
    .into_any()
}
