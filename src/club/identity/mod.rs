//! Whether two records are the same person, game, event, adjustment or sheet.
//!
//! [`Directory`] has the rules for people, and [`games::compare`] those for games. Files, links,
//! typed names and merges all go by them, and a "maybe" is for the organiser to answer.
//!
//! Someone who adds a second Pedro, or a second game of one pair on one day, while seeing the first
//! means it. So stored records that look alike are in doubt only when nobody saw them side by side.
//! They stay in doubt until the organiser answers or, for two people, until they play each other.

pub mod adjustments;
mod corrected_rows;
mod directory;
pub mod earlier_imports;
pub mod erased;
pub mod events;
pub mod game_lists;
pub mod games;
mod history;
pub mod people;
pub mod renamed;
pub mod spelling;
#[cfg(test)]
mod tests;
pub mod whole_sheet;

pub use directory::{Directory, Found, Mention};
pub(super) use history::choice_between_copies;

use super::Id;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Verdict {
    Same(Evidence),
    Different(Evidence),
    Maybe(Evidence),
}

impl Verdict {
    pub fn is_different(self) -> bool {
        matches!(self, Verdict::Different(_))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Evidence {
    NothingInCommon,
    /// The organiser has said so.
    Answered,

    // Of people.
    FideId,
    /// A name or an alias is the same, but for letter case and spacing.
    Spelling,
    /// More than one person has that spelling.
    Namesakes,
    /// The names differ at most in accents, case and word order.
    Name,
    /// They have an e-mail address or a phone number in common.
    Contact,
    NameAndContact,
    /// They have played each other.
    Opponents,

    // Of games.
    /// They were read from rows that say the same.
    Row,
    /// They agree in all that both state.
    Details,
    /// The known one is a pairing, and the new one its result.
    ResultOfPairing,
    /// The new one is a pairing whose result is known by now.
    PairingOfResult,
    /// They are in two copies of one sheet, or on one board of an event, and differ in one thing.
    Correction,
    /// They have their players and their day in common, and differ in something else.
    Meeting,
    Round,

    // Of how two records were entered.
    /// Whoever entered the second could see the first.
    SeenTogether,
    /// Neither author knew of the other's record.
    EnteredApart,
    /// The second came with a report or a sign-up, whose sender cannot see the club's whole list.
    SentByPlayer,
    /// They were entered for two records of one person, before those were joined.
    UnderTwoRecords,
    /// One of them was found to be a copy of a third, which was entered beside the other.
    MatchedElsewhere,
}

/// Two records that may be one. The one that was entered first comes first.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Doubt {
    pub first: Id,
    pub second: Id,
    pub evidence: Evidence,
}
