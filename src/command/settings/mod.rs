//! Every setting of a rule set as a field in plain words. One walk both lists the fields and reads them.

mod sections;

use crate::calculator::fields::{self, Faults, Form};
use crate::club::RuleSet;
use crate::club::rules::span::Span;
use crate::format::link::Params;
use crate::i18n::Message;

const MOST_ROWS: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Group {
    Numbers,
    Counting,
    Reports,
    Categories,
    Advanced,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Kind {
    Number,
    Text,
    Tick,
}

#[derive(Clone, PartialEq, Debug)]
pub struct SettingField {
    pub name: String,
    pub group: Group,
    pub kind: Kind,
    pub label: Message,
    /// What the field shows until it is typed in.
    pub value: Message,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Edited {
    pub rules: RuleSet,
    pub settings: Vec<SettingField>,
    pub faults: Faults,
}

struct SettingsForm<'a> {
    form: Form<'a>,
    group: Group,
    settings: Vec<SettingField>,
}

impl<'a> SettingsForm<'a> {
    /// Lists a field, and gives its text if it has been typed in.
    fn field(&mut self, name: &str, kind: Kind, label: Message, value: Message) -> Option<&'a str> {
        self.settings.push(SettingField {
            name: name.into(),
            group: self.group,
            kind,
            label,
            value,
        });
        self.form.params.given(name).map(str::trim)
    }

    fn decimal(&mut self, name: &str, label: Message, value: &mut f64, span: Span) {
        let typed = self.field(name, Kind::Number, label, Message::verbatim(*value));
        *value = typed
            .and_then(|text| self.form.check(name, fields::within(text, span)))
            .unwrap_or(*value);
    }

    /// An empty field is `None`.
    fn optional<T: Copy + ToString + TryFrom<i32>>(
        &mut self,
        name: &str,
        label: Message,
        value: &mut Option<T>,
        span: Span,
    ) {
        match self.field(
            name,
            Kind::Number,
            label,
            Message::verbatim(value.map(|value| value.to_string()).unwrap_or_default()),
        ) {
            Some("") => *value = None,
            Some(text) => {
                *value = self
                    .form
                    .check(name, fields::whole_within(text, span))
                    .and_then(|number| T::try_from(number).ok())
                    .or(*value)
            }
            None => {}
        }
    }

    fn whole<T: Copy + ToString + TryFrom<i32>>(
        &mut self,
        name: &str,
        label: Message,
        value: &mut T,
        span: Span,
    ) {
        let mut given = Some(*value);
        self.optional(name, label, &mut given, span);
        *value = self
            .form
            .check(name, given.ok_or(msg!("field-required")))
            .unwrap_or(*value);
    }

    fn tick(&mut self, name: &str, label: Message, value: &mut bool) {
        *value = self
            .field(
                name,
                Kind::Tick,
                label,
                Message::verbatim(if *value { "1" } else { "" }),
            )
            .map_or(*value, |text| !text.is_empty());
    }

    /// A part of the rules that a tick turns on.
    fn part<'p, T>(
        &mut self,
        name: &str,
        label: Message,
        part: &'p mut Option<T>,
        default: T,
    ) -> Option<&'p mut T> {
        let mut on = part.is_some();
        self.tick(name, label, &mut on);
        *part = on.then(|| part.take().unwrap_or(default));
        part.as_mut()
    }

    /// One of two ways, where a tick chooses the second.
    fn either<T: Copy + PartialEq>(
        &mut self,
        name: &str,
        label: Message,
        value: &mut T,
        ways: [T; 2],
    ) {
        let mut second = *value == ways[1];
        self.tick(name, label, &mut second);
        *value = ways[usize::from(second)];
    }

    /// How many rows a list shows: those that it has or that were typed in, and an empty one.
    fn rows(&self, prefix: &str, had: usize) -> usize {
        let typed = (0..MOST_ROWS)
            .rposition(|at| !self.form.params.get(&format!("{prefix}{at}")).is_empty());
        (had.max(typed.map_or(0, |last| last + 1)) + 1).min(MOST_ROWS.max(had))
    }
}

/// `rules` with whatever has been typed over them.
pub fn edit(mut rules: RuleSet, typed: &Params) -> Edited {
    let mut walk = SettingsForm {
        form: Form::new(typed),
        group: Group::Numbers,
        settings: Vec::new(),
    };
    walk.method(&mut rules.method);
    walk.counting(&mut rules);
    walk.reports(&mut rules);
    walk.categories(&mut rules.categories);
    Edited {
        rules,
        settings: walk.settings,
        faults: walk.form.faults,
    }
}
