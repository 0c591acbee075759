//! The table of a system's settings.
//!
//! A system enters each setting once, in [`super::SystemRules::settings`]. Filling the table lists
//! the fields of the form, applies what was typed in them, finds any value outside its span,
//! writes the guide's sentences, and tries a value for tuning.

use crate::chess::Rating;
use crate::form::{self, Faults, Span};
use crate::i18n::{Label, Message};

/// The spans within which the arithmetic is sound.
pub mod span {
    use super::Span;

    pub const RATING: Span = Span::new(0.0, 4000.0);
    pub const K: Span = Span::new(1.0, 200.0);
    pub const COUNT: Span = Span::new(0.0, 10_000.0);
    pub const AT_LEAST_ONE: Span = Span::new(1.0, 10_000.0);
    pub const DEVIATION: Span = Span::new(10.0, 1000.0);
    pub const VOLATILITY: Span = Span::new(0.001, 1.0);
}

/// The values of K that tuning tries.
pub const K_VALUES: &[f64] = &[8.0, 12.0, 16.0, 20.0, 24.0, 32.0, 40.0, 50.0, 64.0, 80.0];

const MOST_ROWS: usize = 30;

/// A section of the settings form.
#[derive(Clone, Copy, PartialEq, Eq, Debug, strum::EnumIter)]
pub enum Group {
    Numbers,
    Counting,
    Reports,
    Categories,
    Advanced,
}

labels! {
    Group {
        Numbers => msg!("set-group-numbers"),
        Counting => msg!("set-group-counting"),
        Reports => msg!("set-group-reports"),
        Categories => msg!("guide-categories"),
        Advanced => msg!("set-group-advanced"),
    }
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum FieldKind {
    Number,
    Text,
    Tick,
}

#[derive(Clone, PartialEq, Debug)]
pub struct SettingField {
    pub name: String,
    pub group: Group,
    pub kind: FieldKind,
    pub label: Message,
    /// What the field shows until it is typed in.
    pub value: Message,
}

/// A setting whose value is outside its span.
#[derive(Clone, PartialEq, Debug)]
pub struct BadSetting {
    pub setting: String,
    pub span: Span,
}

impl Label for BadSetting {
    fn label(&self) -> Message {
        msg!(
            "rules-bad-setting",
            setting = &self.setting,
            least = self.span.least.to_string(),
            most = self.span.most.to_string()
        )
    }
}

/// A setting that tuning may change, with the values to try.
#[derive(Clone, Debug)]
pub struct Parameter {
    pub label: Message,
    pub values: &'static [f64],
}

/// A value to give to one of the parameters, by its index.
#[derive(Clone, Copy)]
pub struct TriedValue {
    pub parameter: usize,
    pub value: f64,
}

/// A setting that is a whole number.
pub trait WholeNumber: Copy + ToString + Into<f64> {
    /// `number` is within the setting's span.
    fn from_typed(number: i32) -> Self;
}

impl WholeNumber for u32 {
    fn from_typed(number: i32) -> u32 {
        number as u32
    }
}

impl WholeNumber for Rating {
    fn from_typed(number: i32) -> Rating {
        Rating(number)
    }
}

/// Gives the text of a field, by its name, if it has been typed in.
pub type TypedText<'a> = &'a dyn Fn(&str) -> Option<&'a str>;

pub struct SettingsTable<'a> {
    typed: TypedText<'a>,
    tried: Option<TriedValue>,
    /// The group of the fields that are entered next.
    pub group: Group,
    pub fields: Vec<SettingField>,
    pub faults: Faults,
    /// The first setting that was outside its span before anything was typed over it.
    pub bad_setting: Option<BadSetting>,
    pub sentences: Vec<Message>,
    pub parameters: Vec<Parameter>,
}

impl<'a> SettingsTable<'a> {
    /// A table that changes no setting.
    pub fn new() -> Self {
        SettingsTable::with_typed(&|_| None)
    }

    pub fn with_typed(typed: TypedText<'a>) -> Self {
        SettingsTable {
            typed,
            tried: None,
            group: Group::Numbers,
            fields: Vec::new(),
            faults: Faults::default(),
            bad_setting: None,
            sentences: Vec::new(),
            parameters: Vec::new(),
        }
    }

    pub fn with_tried_value(tried: TriedValue) -> Self {
        SettingsTable {
            tried: Some(tried),
            ..SettingsTable::new()
        }
    }

    /// Adds a sentence to the guide.
    pub fn explain(&mut self, sentence: Message) {
        self.sentences.push(sentence);
    }

    /// Offers a setting to tuning. Gives the value to set while one of `values` is being tried.
    pub fn tuned(&mut self, label: Message, values: &'static [f64]) -> Option<f64> {
        let parameter = self.parameters.len();
        self.parameters.push(Parameter { label, values });
        let tried = self.tried.filter(|tried| tried.parameter == parameter)?;
        Some(tried.value)
    }

    /// Lists a field, and gives its text if it has been typed in.
    pub fn field(
        &mut self,
        name: &str,
        kind: FieldKind,
        label: Message,
        value: Message,
    ) -> Option<&'a str> {
        self.fields.push(SettingField {
            name: name.into(),
            group: self.group,
            kind,
            label,
            value,
        });
        (self.typed)(name).map(str::trim)
    }

    fn check(&mut self, name: &str, value: f64, span: Span) {
        if !span.contains(value) && self.bad_setting.is_none() {
            let setting = name.into();
            self.bad_setting = Some(BadSetting { setting, span });
        }
    }

    pub fn decimal(&mut self, name: &str, label: Message, value: &mut f64, span: Span) {
        self.check(name, *value, span);
        if let Some(text) = self.field(name, FieldKind::Number, label, Message::verbatim(*value))
            && let Some(number) = self.faults.check(name, form::within(text, span))
        {
            *value = number;
        }
    }

    pub fn whole<T: WholeNumber>(&mut self, name: &str, label: Message, value: &mut T, span: Span) {
        self.check(name, (*value).into(), span);
        self.threshold(name, label, value, span);
    }

    /// A whole number whose field may be left empty.
    pub fn optional<T: WholeNumber>(
        &mut self,
        name: &str,
        label: Message,
        value: &mut Option<T>,
        span: Span,
    ) {
        if let Some(value) = *value {
            self.check(name, value.into(), span);
        }
        self.optional_threshold(name, label, value, span);
    }

    /// A whole number that no value makes unsound. The span limits only what is typed, so a
    /// rules file may turn a rule off with a threshold that nobody reaches.
    pub fn threshold<T: WholeNumber>(
        &mut self,
        name: &str,
        label: Message,
        value: &mut T,
        span: Span,
    ) {
        let mut given = Some(*value);
        self.optional_threshold(name, label, &mut given, span);
        if let Some(given) = self.faults.check(name, given.ok_or(msg!("field-required"))) {
            *value = given;
        }
    }

    pub fn optional_threshold<T: WholeNumber>(
        &mut self,
        name: &str,
        label: Message,
        value: &mut Option<T>,
        span: Span,
    ) {
        let shown = value.map_or(Message::verbatim(""), Message::verbatim);
        match self.field(name, FieldKind::Number, label, shown) {
            Some("") => *value = None,
            Some(text) => {
                if let Some(number) = self.faults.check(name, form::whole_within(text, span)) {
                    *value = Some(T::from_typed(number));
                }
            }
            None => {}
        }
    }

    pub fn tick(&mut self, name: &str, label: Message, value: &mut bool) {
        let shown = Message::verbatim(if *value { "1" } else { "" });
        if let Some(text) = self.field(name, FieldKind::Tick, label, shown) {
            *value = !text.is_empty();
        }
    }

    /// A part of the rules that a tick turns on, with the value `default`.
    pub fn part<'p, T>(
        &mut self,
        name: &str,
        label: Message,
        part: &'p mut Option<T>,
        default: T,
    ) -> Option<&'p mut T> {
        let mut is_on = part.is_some();
        self.tick(name, label, &mut is_on);
        *part = is_on.then(|| part.take().unwrap_or(default));
        part.as_mut()
    }

    /// One of two ways, where a tick chooses the second.
    pub fn either<T: Copy + PartialEq>(
        &mut self,
        name: &str,
        label: Message,
        value: &mut T,
        ways: [T; 2],
    ) {
        let mut is_second = *value == ways[1];
        self.tick(name, label, &mut is_second);
        *value = ways[usize::from(is_second)];
    }

    /// How many rows a list shows: those that it had or that were typed in, and an empty one.
    /// The first field of each row is named `prefix` and the row's index.
    pub fn rows(&self, prefix: &str, had: usize) -> usize {
        let is_typed =
            |at| (self.typed)(&format!("{prefix}{at}")).is_some_and(|text| !text.is_empty());
        let typed = (0..MOST_ROWS)
            .rposition(is_typed)
            .map_or(0, |last| last + 1);
        (had.max(typed) + 1).min(MOST_ROWS.max(had))
    }
}
