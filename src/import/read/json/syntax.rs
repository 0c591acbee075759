//! JSON as a person edits it: the usual slips are mended, and the others are named.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::i18n::Message;

/// An object's keys and values in the file's order. Unlike a map, it keeps a key that is repeated.
pub struct Object<'a>(pub Vec<(String, &'a RawValue)>);

impl<'a> Object<'a> {
    pub fn of(value: &'a RawValue) -> Option<Object<'a>> {
        (value.get().starts_with('{')).then(|| serde_json::from_str(value.get()).ok())?
    }

    /// The first value under one of these keys, in capitals or not.
    pub fn get(&self, keys: &[&str]) -> Option<&'a RawValue> {
        let is_wanted = |key: &str| keys.iter().any(|own| own.eq_ignore_ascii_case(key.trim()));
        Some(self.0.iter().find(|(key, _)| is_wanted(key))?.1)
    }

    pub fn given(self) -> impl Iterator<Item = (String, &'a RawValue)> {
        (self.0.into_iter()).filter(|(_, value)| value.get() != "null")
    }

    /// The place of a key that was given before. A row has far fewer keys than are looked at.
    pub fn repeated_key(&self) -> Option<usize> {
        const MOST_KEYS: usize = 100;
        let is_repeated = |&at: &usize| self.0[..at].iter().any(|(key, _)| *key == self.0[at].0);
        (1..self.0.len().min(MOST_KEYS)).find(is_repeated)
    }
}

impl<'a> Deserialize<'a> for Object<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Object(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Object<'a> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}

/// Whether a value is neither a list nor an object.
pub fn is_plain(value: &RawValue) -> bool {
    !value.get().starts_with(['[', '{'])
}

/// Only the list's start is read. `None` unless it is an object.
pub fn first_item(list: &RawValue) -> Option<Object<'_>> {
    let items = serde_json::Deserializer::from_str(list.get().strip_prefix('[')?);
    items.into_iter().next()?.ok()
}

pub fn list(value: &RawValue) -> Option<Vec<&RawValue>> {
    (value.get().starts_with('[')).then(|| serde_json::from_str(value.get()).ok())?
}

/// A string, number or truth value as the text of a cell.
pub fn cell(value: &RawValue) -> Cow<'_, str> {
    match value.get() {
        "null" => "".into(),
        raw => serde_json::from_str::<&str>(raw)
            .map(Cow::from)
            .or_else(|_| serde_json::from_str::<String>(raw).map(Cow::from))
            .unwrap_or(raw.into()),
    }
}

/// `None` for any value but a string.
pub fn string(value: &RawValue) -> Option<Cow<'_, str>> {
    value.get().starts_with('"').then(|| cell(value))
}

/// Without a comma after a list's last item, and with one between `}` and `{`. Adding a row by hand
/// invites both slips, and neither has a second meaning. Every line keeps its number.
pub fn with_commas_mended(text: &str) -> String {
    let mut mended = String::with_capacity(text.len());
    let mut in_string = false;
    let mut is_escaped = false;
    // The last character that is neither a space nor inside a string, and where it is in `mended`.
    let mut last = (' ', 0);
    for next in text.chars() {
        if in_string {
            in_string = is_escaped || next != '"';
            is_escaped = !is_escaped && next == '\\';
        } else if !next.is_whitespace() {
            match (last, next) {
                ((',', at), ']' | '}') => mended.replace_range(at..=at, " "),
                (('}', at), '{') => mended.insert(at + 1, ','),
                _ => {}
            }
            in_string = next == '"';
            last = (next, mended.len());
        }
        // Text that was pasted from a document can be indented with spaces that JSON does not know.
        let is_odd_space = !in_string && next.is_whitespace() && !next.is_ascii();
        mended.push(if is_odd_space { ' ' } else { next });
    }
    mended
}

pub fn fault(text: &str, error: &serde_json::Error) -> Message {
    let line = error.line().to_string();
    if error.is_eof() {
        return msg!("json-cut-short", line = line);
    }
    // An error at a line's end, as in a string that is never closed, is at column 0 of the next.
    let (number, bytes) = match error.column() {
        0 => (error.line().saturating_sub(1).max(1), usize::MAX),
        column => (error.line(), column),
    };
    let own = text.lines().nth(number - 1).unwrap_or_default();
    let end = (bytes..own.len()).find(|&at| own.is_char_boundary(at));
    let read = &own[..end.unwrap_or(own.len())];
    let line = number.to_string();
    let column = read.chars().count().max(1).to_string();
    if read.contains(['“', '”', '„']) {
        msg!("json-curly-quotes", line = line, column = column)
    } else {
        msg!("json-syntax", line = line, column = column)
    }
}
