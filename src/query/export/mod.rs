//! Files to take away.

mod answer;
mod reopening;
#[cfg(test)]
mod round_trip_tests;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::organiser::Download;
use crate::club::Id;
use crate::i18n::Message;
pub use answer::{export, trf_losses};

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Exported {
    pub download: Download,
    /// What the file leaves out.
    pub notes: Vec<Message>,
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
