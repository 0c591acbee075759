//! Files to take away.

mod answer;
mod reopening;
#[cfg(test)]
mod round_trip_tests;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use answer::{export, trf_losses};

use super::View;
use super::organiser::Download;
use crate::club::Id;
use crate::club::public::Audience;
use crate::i18n::{Language, Message};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GetExport {
    pub view: View,
    pub export: Export,
    pub audience: Audience,
    pub language: Language,
    /// Whether the user writes 0,5, as their spreadsheet then does.
    pub decimal_comma: bool,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Exported {
    pub download: Download,
    /// What the file leaves out.
    pub notes: Vec<Message>,
}

/// What an event has that other programs will not find in its TRF.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GetTrfLosses {
    pub view: View,
    pub event: Id,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub enum Export {
    Ranking(SheetFormat),
    Games(SheetFormat),
    History(Id, SheetFormat),
    Pgn,
    GameFile,
    EventPgn(Id),
    EventTrf { event: Id, without_accents: bool },
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub enum SheetFormat {
    Xlsx,
    Csv,
}
