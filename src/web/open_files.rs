//! The requests of an import's review.

use serde::{Deserialize, Serialize};

use crate::club::Preset;
use crate::format::review::Answers;

/// Reads the files sent with it or, with none, the same files again under new answers.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OpenFiles {
    pub answers: Answers,
}

/// What the open file holds, and what is wrong with it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GetReview;

/// Stores the open file as a new club.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KeepFile {
    pub rules: Option<Preset>,
}

/// Adds the open file to the club that its answers name.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AddFile;
