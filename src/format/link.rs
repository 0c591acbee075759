//! The `name=value` pairs that a link carries after its `?`.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::club::limits;
use crate::i18n::Message;

/// A pair with an empty value is kept, since "typed and then cleared" differs from "never given".
#[derive(Clone, PartialEq, Debug, Default, Serialize, Deserialize)]
pub struct Params(Vec<(String, String)>);

impl Params {
    pub fn read(query: &str) -> Result<Params, Message> {
        if query.len() > limits::LINK_BYTES {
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

    pub fn given(&self, name: &str) -> Option<&str> {
        self.0
            .iter()
            .find(|(key, _)| key == name)
            .map(|(_, value)| value.as_str())
    }

    pub fn get(&self, name: &str) -> &str {
        self.given(name).unwrap_or_default()
    }

    pub fn set(&mut self, name: &str, value: String) {
        match self.0.iter_mut().find(|(key, _)| key == name) {
            Some((_, old)) => *old = value,
            None => self.0.push((name.into(), value)),
        }
    }

    pub fn remove(&mut self, name: &str) {
        self.0.retain(|(key, _)| key != name);
    }

    /// `to` ends up as `from` was: given or not.
    pub fn rename(&mut self, from: &str, to: &str) {
        self.remove(to);
        for (key, _) in self.0.iter_mut().filter(|(key, _)| key == from) {
            *key = to.into();
        }
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Params {
        self.set(name, value.to_string());
        self
    }

    pub fn only(&self, names: &[&str]) -> Params {
        Params(
            self.0
                .iter()
                .filter(|(key, _)| names.contains(&key.as_str()))
                .cloned()
                .collect(),
        )
    }

    /// The fields that differ from `initial`. One that was removed is there as empty.
    pub fn changes_from(&self, initial: &Params) -> Params {
        let changed = self
            .0
            .iter()
            .filter(|(name, value)| initial.given(name) != Some(value))
            .cloned();
        let removed = initial
            .0
            .iter()
            .filter(|(name, _)| self.given(name).is_none());
        Params(
            changed
                .chain(removed.map(|(name, _)| (name.clone(), String::new())))
                .collect(),
        )
    }

    pub fn overlaid(self, changes: Params) -> Params {
        changes
            .0
            .into_iter()
            .fold(self, |params, (name, value)| params.with(&name, value))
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
