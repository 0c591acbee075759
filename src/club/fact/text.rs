//! The text in a fact: how it is cleaned, and how long it may be.

use serde_json::Value;

use super::Fact;
use crate::club::{Group, RuleSet, limits, names};
use crate::form;
use crate::rating::category::CategoryName;

/// What a piece of text is for, which sets its limit.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum TextKind {
    Name,
    /// A club or an event can be named after a file, whose name can be longer than a person's.
    Title,
    Address,
    /// The only kind that may have several lines.
    Prose,
}

impl TextKind {
    pub fn most_chars(self) -> usize {
        match self {
            TextKind::Name => limits::NAME_CHARS,
            TextKind::Title => limits::FILE_NAME_CHARS,
            TextKind::Address => form::LINK_BYTES,
            TextKind::Prose => limits::STORED_PROSE_CHARS,
        }
    }

    fn cleaned(self, text: &str) -> String {
        match self {
            TextKind::Prose => text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', ""),
            _ => names::tidy(text),
        }
    }
}

/// Goes on after a text that is too long, so that the others are clean all the same.
pub fn clean_all<'a>(
    texts: impl IntoIterator<Item = (&'a mut String, TextKind)>,
) -> Result<(), TextKind> {
    let mut result = Ok(());
    for (text, kind) in texts.into_iter().filter(|(text, _)| !text.is_empty()) {
        *text = kind.cleaned(text);
        if text.chars().count() > kind.most_chars() {
            result = Err(kind);
        }
    }
    result
}

impl RuleSet {
    /// Cleans the names of the categories, and the prefix of the player numbers.
    pub fn clean(&mut self) -> Result<(), TextKind> {
        clean_all(names_in(self).map(|name| (name, TextKind::Name)))
    }
}

impl Fact {
    /// Removes control characters from every text, and tidies names. The error is the kind of a
    /// text that is too long.
    pub fn clean(&mut self) -> Result<(), TextKind> {
        clean_all(self.texts())
    }

    fn texts(&mut self) -> Vec<(&mut String, TextKind)> {
        let as_name = |text| (text, TextKind::Name);
        match self {
            Fact::Name(name) => vec![(name, TextKind::Title)],
            Fact::Rules(dated) => names_in(&mut dated.rules).map(as_name).collect(),
            Fact::Setting(setting) => strings_in(&mut setting.value)
                .into_iter()
                .map(as_name)
                .collect(),
            Fact::Player(player) => [
                &mut player.name,
                &mut player.member_number,
                &mut player.email,
                &mut player.phone,
                &mut player.fide_id,
            ]
            .into_iter()
            .chain(&mut player.aliases)
            .chain(&mut player.labels)
            .chain(player.terms.as_mut().map(|terms| &mut terms.guardian))
            .map(as_name)
            .collect(),
            Fact::Event(event) => {
                let labels = event
                    .prizes
                    .groups
                    .iter_mut()
                    .filter_map(|group| match group {
                        Group::Label(label) => Some(label),
                        _ => None,
                    });
                let kept_apart = event.regulations.kept_apart.iter_mut();
                let names = [&mut event.venue.city, &mut event.venue.federation]
                    .into_iter()
                    .chain(labels)
                    .chain(kept_apart.flat_map(|group| &mut group.label))
                    .chain(event.closing_labels.iter_mut().map(|held| &mut held.label))
                    .chain(event.teams.iter_mut().flat_map(|teams| &mut teams.labels));
                names
                    .map(as_name)
                    .chain([(&mut event.name, TextKind::Title)])
                    .collect()
            }
            Fact::Listing(listing) => listing.published_labels.iter_mut().map(as_name).collect(),
            Fact::Identity(identity) => identity.texts().map(as_name).into(),
            Fact::About(text) => vec![(text, TextKind::Prose)],
            Fact::Note(note) => vec![(&mut note.text, TextKind::Prose)],
            Fact::Site(site) => vec![
                (&mut site.address, TextKind::Address),
                (&mut site.terms, TextKind::Prose),
            ],
            Fact::Import(record) => {
                let results = record.answers.results.iter_mut().map(|(text, _)| text);
                results
                    .chain(&mut record.answers.encoding)
                    .map(as_name)
                    .collect()
            }
            Fact::Game(_)
            | Fact::Bye(_)
            | Fact::Night(_)
            | Fact::InitialRating(_)
            | Fact::Adjustment(_)
            | Fact::SamePerson { .. }
            | Fact::Distinct { .. }
            | Fact::Erased(_)
            | Fact::MinorsShown(_)
            | Fact::Season(_)
            | Fact::Report(_)
            | Fact::Charge(_) => Vec::new(),
        }
    }
}

fn names_in(rules: &mut RuleSet) -> impl Iterator<Item = &mut String> {
    let categories = rules
        .categories
        .iter_mut()
        .filter_map(|category| match &mut category.name {
            CategoryName::Own(name) => Some(name),
            _ => None,
        });
    categories.chain(
        rules
            .player_numbers
            .as_mut()
            .map(|numbers| &mut numbers.prefix),
    )
}

fn strings_in(value: &mut Value) -> Vec<&mut String> {
    match value {
        Value::String(text) => vec![text],
        Value::Array(items) => items.iter_mut().flat_map(strings_in).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(strings_in).collect(),
        _ => Vec::new(),
    }
}
