//! Whether two records are the same person, the same game or the same adjustment.
//!
//! Someone who adds a second Pedro, or a second game of one pair on one day, while seeing the first
//! means it. So records that look alike are in doubt only when nobody saw them side by side. They
//! stay in doubt until the organiser answers or, for two people, until they play each other.

pub mod adjustments;
pub mod games;
mod history;
pub mod people;

pub(super) use history::choice_between_copies;

use super::Id;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Verdict {
    Same(Evidence),
    Different(Evidence),
    Maybe(Evidence),
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Evidence {
    /// The names differ at most in accents, case and word order.
    Name,
    /// They have an e-mail address or a phone number in common.
    Contact,
    NameAndContact,
    NothingInCommon,
    /// The organiser has said that they are two.
    Answered,
    /// They have played each other, or are paired to.
    Opponents,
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
