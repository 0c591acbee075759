//! What a club keeps of an import, so that next month's file is read as this month's was.

use serde::{Deserialize, Serialize};

use crate::chess::{Clock, Day, Outcome};
use crate::club::Id;

/// It is written once, with the import's games, and holds no name.
#[derive(Clone, PartialEq, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub struct ImportRecord {
    /// For a later copy of a sheet: the batch that first imported that sheet.
    pub continues: Option<Id>,
    /// The date that the user gave to the games that had none.
    pub given_date: Option<Day>,
    pub answers: LastingAnswers,
    /// The corrections that the user turned down, each by a hash of its dates and results.
    pub refused_corrections: Vec<Id>,
}

/// The answers about a file that are likely to hold for the club's next file too.
#[derive(Clone, PartialEq, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
pub struct LastingAnswers {
    pub date_order: Option<DateOrder>,
    /// A row with no date has that of the row above, as under a merged cell.
    pub date_from_above: bool,
    /// The clock of games that give none.
    pub clock: Option<Clock>,
    /// What each doubtful result stands for.
    pub results: Vec<(String, Outcome)>,
    /// Whether the first player had White, in games that give no colours.
    pub first_is_white: bool,
    /// The label of the encoding of text that is not UTF-8.
    pub encoding: Option<String>,
    /// What each column holds, by a hash of the sheet's header or first row.
    pub columns: Vec<(Id, Vec<Option<Column>>)>,
    /// The sheets to leave out, by a hash of their names.
    pub skipped_sheets: Vec<Id>,
    /// What a doubtful cell or column stands for, by a hash of the question's topic.
    pub checks: Vec<(Id, String)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

impl DateOrder {
    pub fn other(self) -> DateOrder {
        match self {
            DateOrder::DayFirst => DateOrder::MonthFirst,
            DateOrder::MonthFirst => DateOrder::DayFirst,
        }
    }
}

/// What a sheet's column, or a JSON key, holds. Those up to `BlackId` are also the cells of a row.
#[derive(
    Clone,
    Copy,
    PartialEq,
    Eq,
    Debug,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[strum(serialize_all = "kebab-case")]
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
    /// The second player's score, where `Result` is the first's.
    SecondScore,
    /// Says that the game changes no rating.
    Unrated,
    /// Says "no" where the game changes no rating.
    Rated,
    /// Says that the result was given without a game.
    Forfeit,
    /// The day from which a roster's rating or adjustment holds.
    From,
    Adjustment,
    /// The last day on which the player has a junior's K.
    JuniorUntil,
    /// A player's section, school or team. Several columns can hold one.
    Group,
    /// The colour of the player whose own list of games it is.
    Color,
    /// A player's total, which their games are checked against.
    Points,
    /// As `Group`, but a comma is part of the name, as in "San José, Cádiz".
    School,
}

impl Column {
    /// Whether several columns of one sheet can hold it.
    pub fn may_repeat(self) -> bool {
        matches!(self, Column::Surname | Column::Group | Column::School)
    }
}
