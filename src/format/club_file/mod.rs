//! The club file: a whole ledger, private fields included. The browser's store holds the same
//! batches, one to a row.
//!
//! Version 2 only adds kinds of fact and optional fields, so a version 1 batch is read as it is.
//! What version 1 wrote in another way is migrated by the ledger, since such a batch can also
//! arrive in a later merge.

#[cfg(test)]
mod tests;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::club::{Batch, Fact, Id, Ledger, limits, settings};
use crate::i18n::{Label, Message};

pub const FORMAT: &str = "escalafon-club";
pub const VERSION: u32 = 2;

/// A club's complete and private record.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "ClubFile"))]
struct ClubFile<B> {
    /// Always `escalafon-club`.
    format: String,
    version: u32,
    club: Id,
    batches: Vec<B>,
    /// The stored text of batches that could not be read, for someone to mend by hand.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unreadable: Vec<String>,
}

/// What any version of any of our formats begins with.
#[derive(Deserialize)]
pub struct Heading {
    pub format: String,
    pub version: u32,
}

impl Heading {
    pub fn of(text: &str) -> Option<Heading> {
        serde_json::from_str(text)
            .ok()
            .or_else(|| serde_json::from_str(&Salvage::of(text)?.without_batches).ok())
    }
}

/// What could be read of a club file.
#[derive(Debug)]
pub struct Contents {
    pub ledger: Ledger,
    /// How many batches could not be read.
    pub unreadable: u32,
}

#[derive(Clone, PartialEq, Debug)]
pub enum ReadError {
    /// It has a version, a field or a kind of fact that this app does not know, and would lose in
    /// writing it back.
    Newer,
    Damaged(String),
}

impl Label for ReadError {
    fn label(&self) -> Message {
        match self {
            ReadError::Newer => msg!("club-file-newer"),
            ReadError::Damaged(detail) => msg!("club-file-damaged", detail = detail),
        }
    }
}

/// Reads JSON only if every part of it has a place in `T`.
pub fn read_whole<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, ReadError> {
    let mut has_unknown_field = false;
    let mut json = serde_json::Deserializer::from_str(text);
    match serde_ignored::deserialize(&mut json, |_| has_unknown_field = true) {
        Ok(_) if has_unknown_field => Err(ReadError::Newer),
        Ok(value) => Ok(value),
        // serde has no error code for a variant that it does not know.
        Err(error) if error.to_string().starts_with("unknown variant") && is_json(text) => {
            Err(ReadError::Newer)
        }
        Err(error) => Err(ReadError::Damaged(error.to_string())),
    }
}

fn is_json(text: &str) -> bool {
    serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok()
}

/// Reads a value that begins with a [`Heading`].
pub fn read_versioned<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    match Heading::of(text) {
        Some(heading) if heading.version > VERSION => Err(ReadError::Newer),
        _ => read_whole(text),
    }
}

/// A stored batch is checked like any other input: rules outside their limits could stop a replay.
pub fn read_batch(text: &str) -> Result<Batch, ReadError> {
    let batch: Batch = read_whole(text)?;
    for fact in batch.facts() {
        if let Fact::Rules(dated) = fact {
            settings::check(&dated.rules).map_err(|bad| ReadError::Damaged(bad.setting))?;
        }
    }
    Ok(batch)
}

#[cfg(test)]
pub fn write(ledger: &Ledger) -> Vec<u8> {
    write_with_unreadable(ledger, Vec::new())
}

pub fn write_with_unreadable(ledger: &Ledger, unreadable: Vec<String>) -> Vec<u8> {
    let batches = ledger.batches().iter().collect();
    to_json(ledger.club(), VERSION, batches, unreadable)
}

/// A club file of stored text that this app has not understood, for an app that does.
pub fn write_unread(club: Id, version: u32, texts: &[String]) -> Vec<u8> {
    let mut batches: Vec<&RawValue> = Vec::new();
    let mut unreadable = Vec::new();
    for text in texts {
        match serde_json::from_str(text) {
            Ok(batch) => batches.push(batch),
            Err(_) => unreadable.push(text.clone()),
        }
    }
    to_json(club, version, batches, unreadable)
}

fn to_json(
    club: Id,
    version: u32,
    batches: Vec<impl Serialize>,
    unreadable: Vec<String>,
) -> Vec<u8> {
    let file = ClubFile {
        format: FORMAT.into(),
        version,
        club,
        batches,
        unreadable,
    };
    serde_json::to_vec(&file).expect("a ledger has only text keys")
}

/// What version 1 downloaded of a damaged club: a club file with one stored batch, whole or not, on
/// each line.
struct Salvage<'a> {
    without_batches: String,
    lines: &'a str,
}

impl Salvage<'_> {
    fn of(text: &str) -> Option<Salvage<'_>> {
        let (first, rest) = text
            .split_once('\n')
            .filter(|(first, _)| first.trim_end().ends_with("\"batches\":["))?;
        Some(Salvage {
            without_batches: format!("{first}]}}"),
            lines: rest.trim_end().strip_suffix("]}")?,
        })
    }
}

/// `version` is that of the text's [`Heading`].
pub fn read(version: u32, text: &str) -> Result<Contents, Message> {
    if version > VERSION {
        return Err(ReadError::Newer.label());
    }
    let salvage = Salvage::of(text);
    let json = match &salvage {
        Some(salvage) => &salvage.without_batches,
        None => text,
    };
    let file: ClubFile<&RawValue> = read_whole(json).map_err(|error| error.label())?;
    let texts: Vec<&str> = match &salvage {
        Some(salvage) => salvage
            .lines
            .lines()
            .map(|line| line.trim_end().trim_end_matches(','))
            .collect(),
        None => file.batches.iter().map(|batch| batch.get()).collect(),
    };
    let mut batches = Vec::new();
    let mut unreadable = file.unreadable.len() as u32;
    for text in texts.into_iter().filter(|text| !text.is_empty()) {
        match read_batch(text) {
            Ok(mut batch) => {
                batch.clean().map_err(|kind| kind.label())?;
                batches.push(batch);
            }
            Err(ReadError::Damaged(_)) => unreadable += 1,
            Err(newer) => return Err(newer.label()),
        }
    }
    if batches.is_empty() {
        return Err(ReadError::Damaged(format!("0/{unreadable}")).label());
    }
    let ledger = Ledger::of_stored(file.club, batches);
    limits::check(&ledger).map_err(|limit| limit.label())?;
    Ok(Contents { ledger, unreadable })
}
