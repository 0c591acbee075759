//! What an import asks and is told. The page holds these; the reading itself is in `import`.

use serde::{Deserialize, Serialize};

use crate::chess::{Clock, Day, Outcome};
use crate::club::Id;
use crate::i18n::Message;

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

/// What a sheet's column, or a JSON key, holds. Those up to `BlackId` are also the cells of a row.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub enum Column {
    Date,
    White,
    Black,
    Result,
    Clock,
    Event,
    Round,
    WhiteRating,
    BlackRating,
    WhiteId,
    BlackId,
    /// The two players, with no word on colours.
    First,
    Second,
    Winner,
    Loser,
    /// Says that the "winner" and the "loser" drew.
    Drawn,
    Name,
    Rating,
    Birth,
    Email,
    Phone,
    FideId,
    MemberNumber,
    /// More of the name in the column before.
    Surname,
    /// The pool that a roster's rating is for.
    Pool,
    /// Says that "White" is only the first named.
    NoColors,
}

/// A sheet's columns, for the user to review.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Mapping {
    /// A hash of the sheet's header or first row.
    pub key: Id,
    pub sheet: String,
    /// The first cells of each column, and what it is taken for.
    pub columns: Vec<(String, Option<Column>)>,
}

/// Whether a name in a file is someone else in it, or a member of the club.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct NameQuestion {
    pub person: Id,
    pub name: String,
    pub candidates: Vec<(Id, String)>,
    /// Namesakes: the import waits for the answer. Otherwise no answer means a different person.
    pub required: bool,
}

impl NameQuestion {
    /// Answering these brings the next.
    pub const MOST: usize = 200;
}

/// The user's word on what a file leaves open. What the file itself settles is never overridden.
#[derive(Clone, PartialEq, Debug, Default, Serialize, Deserialize)]
pub struct Answers {
    pub date_order: Option<DateOrder>,
    pub date: Option<Day>,
    /// A row with no date has that of the row above, as under a merged cell.
    pub date_from_above: bool,
    pub clock: Option<Clock>,
    /// What each doubtful result stands for.
    pub results: Vec<(String, Outcome)>,
    /// Whether the first player had White, in games that give no colours.
    pub first_is_white: bool,
    /// The columns that the user chose for each sheet, by [`Mapping::key`].
    pub columns: Vec<(Id, Vec<Option<Column>>)>,
    /// Who each person of a [`NameQuestion`] is. `None` is someone else.
    pub people: Vec<(Id, Option<Id>)>,
    /// Whether each [`RecentEvent`] is over.
    pub events_over: Vec<(Id, bool)>,
    /// The club that the file is to be added to.
    pub club: Option<Id>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub enum Question {
    /// No row settles whether `text` is the one day or the other. Nothing is ranked until this is
    /// answered.
    DateOrder {
        line: u32,
        text: String,
        day_first: Day,
        month_first: Day,
    },
    Date {
        games: u32,
        /// Whether other rows have one.
        some_are_dated: bool,
    },
    /// A result that a spreadsheet turned into a date, or a number on an unknown scale.
    Result { text: String },
}

/// An event whose last game is so recent that the file may have only its rounds so far.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct RecentEvent {
    pub id: Id,
    pub name: String,
    /// The user's word or, until it is given, what the dates suggest.
    pub is_over: bool,
}

/// A row that could not be read.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Problem {
    pub file: String,
    pub line: u32,
    pub cause: Message,
}

impl Problem {
    pub fn message(&self) -> Message {
        msg!(
            "line-problem",
            file = &self.file,
            line = self.line.to_string(),
            cause = self.cause.clone()
        )
    }
}
