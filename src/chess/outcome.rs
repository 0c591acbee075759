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
    /// Played, but the arbiter gave less than one point in all: ½-0, 0-½ or 0-0. It is not rated.
    Irregular {
        half_point: Option<Color>,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
#[error("not a result like 1-0")]
pub struct OutcomeError;

impl Outcome {
    pub const ALL: [Outcome; 11] = [
        Outcome::Played(Score::Win),
        Outcome::Played(Score::Draw),
        Outcome::Played(Score::Loss),
        Outcome::Forfeit(Score::Win),
        Outcome::Forfeit(Score::Loss),
        Outcome::Forfeit(Score::Draw),
        Outcome::DoubleForfeit,
        Outcome::Irregular {
            half_point: Some(Color::White),
        },
        Outcome::Irregular {
            half_point: Some(Color::Black),
        },
        Outcome::Irregular { half_point: None },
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
            Outcome::Irregular { half_point } => match half_point {
                Some(Color::White) => "1/2-0",
                Some(Color::Black) => "0-1/2",
                // In a club's sheet, a bare 0-0 is a double forfeit.
                None => "(0-0)",
            },
        }
    }

    /// The outcome as a wall chart writes it.
    pub fn sign(self) -> String {
        self.code().replace("1/2", "½").replace(['(', ')'], "")
    }

    /// The same ending, with the players' colours exchanged.
    pub fn reversed(self) -> Outcome {
        match self {
            Outcome::Played(score) => Outcome::Played(score.opposite()),
            Outcome::Forfeit(score) => Outcome::Forfeit(score.opposite()),
            Outcome::Irregular { half_point } => Outcome::Irregular {
                half_point: half_point.map(Color::other),
            },
            other => other,
        }
    }

    /// As if this side had White.
    pub fn seen_by(self, color: Color) -> Outcome {
        match color {
            Color::White => self,
            Color::Black => self.reversed(),
        }
    }

    /// What counts in the standings.
    pub fn score(self, color: Color) -> Option<Score> {
        match self.seen_by(color) {
            Outcome::Played(score) | Outcome::Forfeit(score) => Some(score),
            Outcome::Irregular {
                half_point: Some(Color::White),
            } => Some(Score::Draw),
            Outcome::DoubleForfeit | Outcome::Irregular { .. } => Some(Score::Loss),
            Outcome::Unfinished => None,
        }
    }

    /// Whether it is a win, a draw or a loss over the board, and so can be rated.
    pub fn is_played(self) -> bool {
        matches!(self, Outcome::Played(_))
    }

    /// Whether moves were made, whatever the arbiter then decided.
    pub fn had_moves(self) -> bool {
        matches!(self, Outcome::Played(_) | Outcome::Irregular { .. })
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
