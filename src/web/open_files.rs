//! Opening files, and keeping what they hold.

use serde::{Deserialize, Serialize};

use crate::club::{Id, Preset};
use crate::command::Command;
use crate::format::review::{
    Answers, Correction, Decoding, EventInDoubt, NameQuestion, Problem, Question, Reading,
    SameSheetQuestion, SheetUse,
};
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
    pub events_in_doubt: Vec<EventInDoubt>,
    /// Why these rules, when the file named none.
    pub choice: Option<Message>,
    /// Games, players and the rest, counted in words.
    pub counts: Vec<Message>,
    pub no_colors: Option<Message>,
    /// Whether any game has no clock of its own.
    pub takes_clock: bool,
    /// Ratings with no game to date them by.
    pub is_roster: bool,
    pub sheets: Vec<SheetUse>,
    pub readings: Vec<Reading>,
    pub decodings: Vec<Decoding>,
    pub corrections: Vec<Correction>,
    /// The first of the games and of the players that are new.
    pub new_games: Vec<Message>,
    pub new_players: Vec<Message>,
    /// Given when the file is that of one tournament.
    pub event: Option<Id>,
    /// Rules that take the file's ratings, if it has any.
    pub preset_for_ratings: Option<Preset>,
    pub names: Vec<NameQuestion>,
    /// Given when the file is to be added to a club.
    pub joining: Option<JoinedClub>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct JoinedClub {
    pub name: String,
    /// Whether the file has anything that the club lacks.
    pub gains: bool,
    pub has_open_question: bool,
    pub same_sheet: Option<SameSheetQuestion>,
    pub has_pools_by_clock: bool,
    /// How many of the new games go to each list.
    pub pools: Vec<Message>,
    pub unused_ratings: Option<UnusedRatings>,
}

/// The club's rules would not use the file's ratings.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct UnusedRatings {
    pub why: Message,
    /// A change to rules that would, in words and as a command.
    pub offer: Message,
    pub command: Command,
}

/// Stores the open file as a new club.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KeepFile {
    pub rules: Option<Preset>,
}

/// Adds the open file to the club that its answers name.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AddFile;
