//! Reports, charges and private notes.

use serde::{Deserialize, Serialize};

use super::Game;
use crate::chess::{Color, Day};
use crate::club::Id;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Note {
    pub people: Vec<Id>,
    pub text: String,
}

/// What a note on a record says.
#[derive(Clone, Copy, Debug)]
pub enum Topic {
    Reason,
    Dispute,
    Evidence,
    Defence,
    /// What a volunteer calls their device. It may be their own name, so it is kept as a note.
    DeviceName,
    /// The name of an event's chief arbiter.
    ChiefArbiter,
}

impl Topic {
    pub fn record(self, about: Id) -> Id {
        about.derive(match self {
            Topic::Reason => "reason",
            Topic::Dispute => "dispute",
            Topic::Evidence => "evidence",
            Topic::Defence => "defence",
            Topic::DeviceName => "device name",
            Topic::ChiefArbiter => "chief arbiter",
        })
    }
}

/// A game as a player reported it, and each step since. It counts only as the game that confirming
/// it enters.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Report {
    pub game: Game,
    pub reporter: Color,
    pub reported: Day,
    pub notified: Option<Day>,
    /// What the notice carries, and a reply by link must bring back.
    pub token: Option<Id>,
    pub undelivered: bool,
    pub answer: Option<(Day, Reply)>,
    pub decision: Option<Decision>,
    /// A dispute came after the decision, which stands until the club decides again.
    #[serde(default)]
    pub reopened: bool,
    /// The day that the answer's link gives for its writing, if it was opened later.
    #[serde(default)]
    pub answer_written: Option<Day>,
    /// The answer came with the report in a link that anyone can write, and not in reply to the
    /// club's notice.
    #[serde(default)]
    pub handed_over: bool,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    Accept,
    /// With the opponent's version, or `None` if they say that it was never played.
    Dispute(Option<Game>),
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Decision {
    pub day: Day,
    /// The report was confirmed, or the charge proved.
    pub upheld: bool,
}

/// The club's written notice that a dispute seems to be in bad faith.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Charge {
    pub report: Id,
    pub notified: Day,
    pub answered: Option<Day>,
    pub decision: Option<Decision>,
}
