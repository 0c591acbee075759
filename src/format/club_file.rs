//! The club file: a whole ledger, private fields included.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::club::{Batch, Fact, Id, Ledger};
use crate::i18n::{Label, Message};

pub const FORMAT: &str = "escalafon-club";
pub const VERSION: u32 = 1;

/// A club's complete and private record.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ClubFile<'a> {
    /// Always `escalafon-club`.
    format: Cow<'a, str>,
    version: u32,
    club: Id,
    batches: Cow<'a, [Batch]>,
}

/// What any version of any of our formats begins with.
#[derive(Deserialize)]
pub struct Heading {
    pub format: String,
    pub version: u32,
}

impl Heading {
    pub fn of(text: &str) -> Option<Heading> {
        serde_json::from_str(text).ok()
    }
}

pub fn write(ledger: &Ledger) -> Vec<u8> {
    let file =
        ClubFile { format: FORMAT.into(), version: VERSION, club: ledger.club(), batches: ledger.batches().into() };
    serde_json::to_vec(&file).expect("a ledger has only text keys")
}

/// `version` is that of the text's [`Heading`].
pub fn read(version: u32, text: &str) -> Result<Ledger, Message> {
    if version > VERSION {
        return Err(msg!("club-file-newer"));
    }
    let file: ClubFile =
        serde_json::from_str(text).map_err(|error| msg!("club-file-damaged", detail = error.to_string()))?;
    ledger(file.club, file.batches.into_owned())
}

/// Stored batches are checked like any other input.
pub fn ledger(club: Id, batches: Vec<Batch>) -> Result<Ledger, Message> {
    for change in batches.iter().flat_map(|batch| &batch.changes) {
        if let Some(Fact::Rules(dated)) = &change.fact {
            dated.rules.check().map_err(|bad| bad.label())?;
        }
    }
    Ok(Ledger::new(club, batches))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{assert_schema, english, open_with};

    const VERSION_1: &str = include_str!("../../tests/files/version-1/club.json");

    #[test]
    fn the_schema_in_the_docs_is_current() {
        assert_schema::<ClubFile>("club-file");
    }

    #[test]
    fn a_version_1_file_opens_with_nothing_lost() {
        let written = write(&read(1, VERSION_1).unwrap());
        let json = |bytes: &[u8]| serde_json::from_slice::<serde_json::Value>(bytes).unwrap();
        assert_eq!(json(&written), json(VERSION_1.as_bytes()));
    }

    #[test]
    fn a_newer_version_is_refused_whatever_it_holds() {
        let refusal = open_with(&[br#"{"format": "escalafon-club", "version": 2, "batches": 7}"#], &Default::default())
            .unwrap_err();
        assert!(english(&refusal).contains("newer version"));
    }
}
