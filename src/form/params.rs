//! The `name=value` pairs that a form holds, or that a link carries after its `?`.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Field, FieldName, Fills};
use crate::i18n::Message;

pub const LINK_BYTES: usize = 16 * 1024;

/// A pair with an empty value is kept, since "typed and then cleared" differs from "never given".
#[derive(Clone, PartialEq, Debug, Default, Serialize, Deserialize)]
pub struct Params(Vec<(String, String)>);

impl Params {
    pub fn read(query: &str) -> Result<Params, Message> {
        if query.len() > LINK_BYTES {
            return Err(msg!("limit-link"));
        }
        let pairs: Vec<(String, String)> = form_urlencoded::parse(query.as_bytes())
            .into_owned()
            .collect();
        let broken_escape = query
            .split('%')
            .skip(1)
            .any(|rest| rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() < 2);
        let garbled = pairs
            .iter()
            .any(|(_, value)| value.contains(char::REPLACEMENT_CHARACTER));
        let cut = query
            .split('&')
            .any(|pair| !pair.is_empty() && !pair.contains('='));
        if broken_escape || garbled || cut {
            Err(msg!("link-damaged"))
        } else {
            Ok(Params(pairs))
        }
    }

    pub fn given(&self, field: impl FieldName) -> Option<&str> {
        let at = self.position(&field.key())?;
        Some(&self.0[at].1)
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|(key, _)| key == name)
    }

    /// A field's text, as it was typed.
    pub fn get(&self, field: impl FieldName) -> &str {
        self.given(field).unwrap_or_default()
    }

    pub fn has(&self, field: impl FieldName) -> bool {
        !self.get(field).is_empty()
    }

    /// `None` for an empty field.
    pub fn read_field<T>(&self, field: Field<T>) -> Option<Result<T, Message>> {
        let text = self.get(field).trim();
        (!text.is_empty()).then(|| (field.parse)(text))
    }

    /// `None` for a field that is empty, or at fault.
    pub fn value<T>(&self, field: Field<T>) -> Option<T> {
        self.read_field(field)?.ok()
    }

    /// Takes text as it is typed, which may not yet be a value.
    pub fn set(&mut self, field: impl FieldName, text: String) {
        self.set_named(field.key(), text);
    }

    fn set_named(&mut self, name: String, text: String) {
        match self.position(&name) {
            Some(at) => self.0[at].1 = text,
            None => self.0.push((name, text)),
        }
    }

    pub fn put<F: FieldName>(&mut self, field: F, value: impl Fills<F>) {
        self.set(field, value.text(field));
    }

    pub fn with<F: FieldName>(mut self, field: F, value: impl Fills<F>) -> Params {
        self.put(field, value);
        self
    }

    pub fn remove(&mut self, field: impl FieldName) {
        let name = field.key();
        self.0.retain(|(key, _)| *key != name);
    }

    /// `to` ends up as `from` was: given or not.
    pub fn rename(&mut self, from: impl FieldName, to: impl FieldName) {
        self.remove(to);
        if let Some(at) = self.position(&from.key()) {
            self.0[at].0 = to.key();
        }
    }

    pub fn only(&self, names: &[&str]) -> Params {
        let mut kept = self.clone();
        kept.0.retain(|(key, _)| names.contains(&key.as_str()));
        kept
    }

    /// The fields that differ from `initial`. One that was removed is there as empty.
    pub fn changes_from(&self, initial: &Params) -> Params {
        let mut changes = self.0.clone();
        changes.retain(|(name, value)| initial.given(name) != Some(value));
        for (name, _) in &initial.0 {
            if self.given(name).is_none() {
                changes.push((name.clone(), String::new()));
            }
        }
        Params(changes)
    }

    pub fn overlaid(mut self, changes: Params) -> Params {
        for (name, value) in changes.0 {
            self.set_named(name, value);
        }
        self
    }

    pub fn pairs(&self) -> &[(String, String)] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for Params {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let encoded = form_urlencoded::Serializer::new(String::new())
            .extend_pairs(&self.0)
            .finish();
        // Both are allowed in a fragment, and the link stays readable.
        f.write_str(&encoded.replace("%3A", ":").replace("%2C", ","))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_survives_the_link() {
        let params = Params::default()
            .with("games", "1787:1,2505:0.5")
            .with("p1", "a&b=c #%3A+ñ")
            .with("k", "");
        assert!(params.to_string().starts_with("games=1787:1,2505:0.5&"));
        assert_eq!(Params::read(&params.to_string()), Ok(params));
    }

    #[test]
    fn a_damaged_or_overlong_link_is_refused() {
        assert_eq!(
            ["p1=Pe%C3", "p1=Pe%C", "rating=1500&ga"].map(Params::read),
            [(); 3].map(|()| Err(msg!("link-damaged")))
        );
        assert_eq!(
            Params::read(&format!("a={}", "1".repeat(16 * 1024))),
            Err(msg!("limit-link"))
        );
    }
}
