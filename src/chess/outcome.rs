//! How a pairing ended.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::chess::{Color, Score};

/// Scores are White's.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Outcome {
    Played(Score),
    /// Decided without play. A draw is one agreed or awarded before a move was made.
    Forfeit(Score),
    DoubleForfeit,
    Unfinished,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
#[error("not a result like 1-0")]
pub struct OutcomeError;

impl Outcome {
    pub const ALL: [Outcome; 8] = [
        Outcome::Played(Score::Win),
        Outcome::Played(Score::Draw),
        Outcome::Played(Score::Loss),
        Outcome::Forfeit(Score::Win),
        Outcome::Forfeit(Score::Loss),
        Outcome::Forfeit(Score::Draw),
        Outcome::DoubleForfeit,
        Outcome::Unfinished,
    ];

    pub fn code(self) -> &'static str {
        match self {
            Outcome::Played(Score::Win) => "1-0",
            Outcome::Played(Score::Draw) => "1/2-1/2",
            Outcome::Played(Score::Loss) => "0-1",
            Outcome::Forfeit(Score::Win) => "+/-",
            Outcome::Forfeit(Score::Loss) => "-/+",
            Outcome::Forfeit(Score::Draw) => "=/=",
            Outcome::DoubleForfeit => "-/-",
            Outcome::Unfinished => "*",
        }
    }

    /// The outcome as a wall chart writes it.
    pub fn sign(self) -> String {
        self.code().replace("1/2", "½")
    }

    /// The same ending, with the players' colours exchanged.
    pub fn reversed(self) -> Outcome {
        match self {
            Outcome::Played(score) => Outcome::Played(score.opposite()),
            Outcome::Forfeit(score) => Outcome::Forfeit(score.opposite()),
            other => other,
        }
    }

    /// What counts in the standings.
    pub fn score(self, color: Color) -> Option<Score> {
        match if color == Color::White {
            self
        } else {
            self.reversed()
        } {
            Outcome::Played(score) | Outcome::Forfeit(score) => Some(score),
            Outcome::DoubleForfeit => Some(Score::Loss),
            Outcome::Unfinished => None,
        }
    }

    pub fn is_played(self) -> bool {
        matches!(self, Outcome::Played(_))
    }
}

impl std::str::FromStr for Outcome {
    type Err = OutcomeError;

    fn from_str(code: &str) -> Result<Outcome, OutcomeError> {
        Outcome::ALL
            .into_iter()
            .find(|outcome| outcome.code() == code)
            .ok_or(OutcomeError)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

crate::as_text!(Outcome, OutcomeError);

/// A round without an opponent.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Serialize, Deserialize, strum::EnumIter)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ByeKind {
    Full,
    Half,
    /// A round that scores nothing: also an absence, or the free round of an odd league.
    Zero,
    /// Given by the pairing to the odd player out, where the others are asked for.
    Pairing,
}

impl ByeKind {
    /// The result that stands for it in a list of games.
    pub fn score(self) -> Score {
        match self {
            ByeKind::Full | ByeKind::Pairing => Score::Win,
            ByeKind::Half => Score::Draw,
            ByeKind::Zero => Score::Loss,
        }
    }
}
