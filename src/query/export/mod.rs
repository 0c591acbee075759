//! Files to take away.

use serde::{Deserialize, Serialize};

#[cfg(feature = "files")]
pub use answer::export;

use super::View;
use crate::club::Id;
use crate::i18n::Language;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GetExport {
    pub view: View,
    pub export: Export,
    pub language: Language,
    /// Whether the user writes 0,5, as their spreadsheet then does.
    pub decimal_comma: bool,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub enum Export {
    Ranking(SheetFormat),
    Games(SheetFormat),
    History(Id, SheetFormat),
    Pgn,
    GameFile,
    EventPgn(Id),
    EventTrf(Id),
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub enum SheetFormat {
    Xlsx,
    Csv,
}

#[cfg(feature = "files")]
mod answer;
#[cfg(test)]
mod tests;
