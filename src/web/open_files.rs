//! Opening files, and keeping what they hold.

use serde::{Deserialize, Serialize};

use crate::club::Preset;
use crate::format::review::RecentEvent;
use crate::format::review::{Answers, Mapping, NameQuestion, Problem, Question};
use crate::i18n::Message;
use crate::store::ClubFileOpened;

/// Reads the files sent with it or, with none, the same files again under new answers.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OpenFiles {
    pub answers: Answers,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum OpenedFiles {
    Games(Box<Review>),
    Club(ClubFileOpened),
}

/// What the open file holds, and what is wrong with it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GetReview;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Review {
    pub answers: Answers,
    pub usable: bool,

    /// The first of them, and how many there are in all.
    pub problems: Vec<Problem>,
    pub problem_count: u32,
    pub warnings: Vec<Message>,
    pub questions: Vec<Question>,
    pub recent_events: Vec<RecentEvent>,
    /// Why these rules, when the file named none.
    pub choice: Option<Message>,
    /// Games, players and the rest, counted in words.
    pub counts: Vec<Message>,
    pub no_colors: Option<Message>,
    pub has_no_clock: bool,
    /// Ratings with no game to date them by.
    pub is_roster: bool,
    pub mappings: Vec<Mapping>,
    pub names: Vec<NameQuestion>,
    /// Given when the file is to be added to a club.
    pub joining: Option<JoinedClub>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct JoinedClub {
    pub name: String,
    /// Whether the file has anything that the club lacks.
    pub gains: bool,
}

/// Stores the open file as a new club.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KeepFile {
    pub rules: Option<Preset>,
}

/// Adds the open file to the club that its answers name.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AddFile;
