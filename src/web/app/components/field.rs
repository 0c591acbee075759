//! Labelled fields, each with its own place for a fault.

use std::cell::Cell;

use leptos::prelude::*;

use super::{each, hint, when_some};
use crate::form::{FieldName, Input};
use crate::i18n::Message;
use crate::web::app::{language, route};

/// Where a field's text is kept.
#[derive(Clone, Copy)]
pub struct Binding {
    value: Memo<String>,
    write: Callback<String>,
}

impl Binding {
    pub fn new(
        read: impl Fn() -> String + Send + Sync + 'static,
        write: impl Fn(String) + Send + Sync + 'static,
    ) -> Binding {
        Binding::boxed(Box::new(read), Box::new(write))
    }

    fn boxed(
        read: Box<dyn Fn() -> String + Send + Sync>,
        write: Box<dyn Fn(String) + Send + Sync>,
    ) -> Binding {
        Binding {
            value: Memo::new(move |_| read()),
            write: Callback::new(write),
        }
    }

    /// A field whose text is kept in the link.
    pub fn param(field: impl FieldName) -> Binding {
        Binding::param_or(field, String::new)
    }

    /// A field that is kept in the link, and shows `unset` until something is typed.
    pub fn param_or(
        field: impl FieldName,
        unset: impl Fn() -> String + Send + Sync + 'static,
    ) -> Binding {
        let read = field.key();
        let written = read.clone();
        Binding::new(
            move || {
                route::params()
                    .given(&read)
                    .map_or_else(&unset, String::from)
            },
            move |text| route::edit(|params| params.set(&written, text)),
        )
    }

    /// For a tick box.
    pub fn tick(
        read: impl Fn() -> bool + Send + Sync + 'static,
        write: impl Fn(bool) + Send + Sync + 'static,
    ) -> Binding {
        let text = move || if read() { "1" } else { "" }.into();
        Binding::new(text, move |text| write(!text.is_empty()))
    }

    pub fn of(signal: RwSignal<String>) -> Binding {
        Binding::new(move || signal.get(), move |text| signal.set(text))
    }

    pub fn of_tick(signal: RwSignal<bool>) -> Binding {
        Binding::tick(move || signal.get(), move |is_ticked| signal.set(is_ticked))
    }

    pub fn get(self) -> String {
        self.value.get()
    }

    pub fn set(self, text: String) {
        self.write.run(text);
    }
}

fn next_id() -> String {
    thread_local!(static COUNT: Cell<u32> = const { Cell::new(0) });
    format!("field-{}", COUNT.replace(COUNT.get() + 1))
}

/// A fault must not hide in a section that is folded away.
fn unfold_around(field: &web_sys::Element) {
    if let Ok(Some(details)) = field.closest("details") {
        _ = details.set_attribute("open", "");
    }
}

/// What stands under a field.
fn field_notes(id: String, fault: Signal<Option<Message>>, help: Option<String>) -> impl IntoView {
    let show_fault = |fault| view! { <p class="fault">{language::text(&fault)}</p> };
    view! {
        <div id=id class="field-notes" aria-live="polite">
            {when_some(fault, show_fault)}
            {help.map(hint)}
        </div>
    }
}

pub struct TextInput {
    id: String,
    label: String,
    input: Input,
    value: Binding,
    hint: Option<String>,
    wide: bool,
    fault: Signal<Option<Message>>,
    placeholder: Signal<String>,
}

impl TextInput {
    pub fn new(label: String, input: Input, value: Binding) -> TextInput {
        TextInput {
            id: next_id(),
            label,
            input,
            value,
            hint: None,
            wide: false,
            fault: Signal::stored(None),
            placeholder: Signal::stored(String::new()),
        }
    }

    pub fn id(mut self, id: impl Into<String>) -> TextInput {
        self.id = id.into();
        self
    }

    pub fn hint(mut self, hint: String) -> TextInput {
        self.hint = Some(hint);
        self
    }

    /// A number with a long label.
    pub fn wide(self) -> TextInput {
        TextInput { wide: true, ..self }
    }

    pub fn fault(
        mut self,
        fault: impl Fn() -> Option<Message> + Send + Sync + 'static,
    ) -> TextInput {
        self.fault = Signal::derive(fault);
        self
    }

    pub fn placeholder(mut self, text: impl Fn() -> String + Send + Sync + 'static) -> TextInput {
        self.placeholder = Signal::derive(text);
        self
    }

    pub fn view(self) -> AnyView {
        let TextInput {
            id, value, fault, ..
        } = self;
        let (kind, keypad, class) = match self.input {
            Input::Text => ("text", None, "field"),
            Input::Search => ("search", None, "field"),
            Input::Whole => ("text", Some("numeric"), "field short"),
            Input::Decimal => ("text", Some("decimal"), "field short"),
            Input::Date => ("date", None, "field"),
            Input::Email => ("text", Some("email"), "field"),
            Input::Phone => ("tel", None, "field"),
        };
        // Writing back what is already there would move the caret, and wipe a date that is half
        // typed.
        let element = NodeRef::<leptos::html::Input>::new();
        Effect::new(move || {
            let text = value.get();
            if let Some(element) = element.get().filter(|element| element.value() != text) {
                element.set_value(&text);
            }
        });
        Effect::new(move || {
            if let Some(element) = element.get().filter(|_| fault.get().is_some()) {
                unfold_around(&element);
            }
        });
        // Typing replaces a number that is there. The click that gave the focus would undo the
        // selection in some browsers, and a later one places the caret.
        let is_newly_focused = StoredValue::new(false);
        let select = move |event: &web_sys::Event| {
            if keypad.is_some_and(|keypad| keypad != "email") {
                event_target::<web_sys::HtmlInputElement>(event).select();
            }
        };
        let notes = format!("{id}-notes");
        view! {
            <div class=if self.wide { "field long-label" } else { class }>
                <label for=id.clone()>{self.label}</label>
                <input
                    id=id
                    node_ref=element
                    type=kind
                    inputmode=keypad
                    autocomplete="off"
                    placeholder=self.placeholder
                    aria-invalid=move || fault.get().map(|_| "true")
                    aria-describedby=notes.clone()
                    on:focus=move |event| {
                        is_newly_focused.set_value(true);
                        select(&event);
                    }
                    on:click=move |event| {
                        if is_newly_focused.try_update_value(std::mem::take) == Some(true) {
                            select(&event);
                        }
                    }
                    on:input=move |event| {
                        is_newly_focused.set_value(false);
                        value.set(event_target_value(&event));
                    }
                />
                {field_notes(notes, fault, self.hint)}
            </div>
        }
        .into_any()
    }
}

/// A list to choose from. Each option is its value and its label.
#[component]
pub fn Select(label: String, value: Binding, options: Vec<(String, String)>) -> impl IntoView {
    choice_of(label, value, self::options(value, options))
}

pub fn options(value: Binding, options: Vec<(String, String)>) -> AnyView {
    let chosen = untrack(|| value.get());
    let option = |(code, label): (String, String)| {
        let is_chosen = code == chosen;
        view! {
            <option value=code selected=is_chosen>
                {label}
            </option>
        }
    };
    each(options, option).into_any()
}

/// The options, after one that chooses nothing and has the label `blank`.
pub fn with_blank(
    blank: String,
    options: impl IntoIterator<Item = (String, String)>,
) -> Vec<(String, String)> {
    [(String::new(), blank)]
        .into_iter()
        .chain(options)
        .collect()
}

pub fn choice_of(label: String, value: Binding, options: AnyView) -> AnyView {
    let id = next_id();
    let list = NodeRef::<leptos::html::Select>::new();
    Effect::new(move || {
        let chosen = value.get();
        if let Some(list) = list.get() {
            list.set_value(&chosen);
            list.set_selected_index(list.selected_index().max(0));
        }
    });
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <select
                id=id
                node_ref=list
                on:change=move |event| value.set(event_target_value(&event))
            >
                {options}
            </select>
        </div>
    }
    .into_any()
}

/// A tick box, which is ticked when its text is not empty.
#[component]
pub fn Checkbox(label: String, value: Binding) -> impl IntoView {
    let tick = move |event| {
        value.set(
            if event_target_checked(&event) {
                "1"
            } else {
                ""
            }
            .into(),
        )
    };
    view! {
        <label class="check">
            <input type="checkbox" prop:checked=move || !value.get().is_empty() on:change=tick />
            <span>{label}</span>
        </label>
    }
}

/// Nothing if there are no fields. `help` stands under them.
pub fn fieldset(legend: String, fields: Vec<AnyView>, help: Option<String>) -> Option<AnyView> {
    (!fields.is_empty()).then(|| {
        view! {
            <fieldset class="bare">
                <legend>{legend}</legend>
                {fields}
                {help.map(hint)}
            </fieldset>
        }
        .into_any()
    })
}

/// A field of several lines.
#[component]
pub fn TextArea(
    label: String,
    value: Binding,
    #[prop(optional)] fault: Option<Signal<Option<Message>>>,
) -> impl IntoView {
    let id = next_id();
    let notes = format!("{id}-notes");
    let has_fault = move || fault.is_some_and(|fault| fault.get().is_some());
    let element = NodeRef::<leptos::html::Textarea>::new();
    Effect::new(move || {
        if let Some(element) = element.get().filter(|_| has_fault()) {
            unfold_around(&element);
        }
    });
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <textarea
                id=id
                node_ref=element
                rows="3"
                aria-invalid=move || has_fault().then_some("true")
                aria-describedby=fault.map(|_| notes.clone())
                prop:value=move || value.get()
                on:input=move |event| value.set(event_target_value(&event))
            ></textarea>
            {fault.map(|fault| field_notes(notes.clone(), fault, None))}
        </div>
    }
}
