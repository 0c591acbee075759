//! What each result is worth in an event's standings. Ratings always count 1, ½ and 0.

use serde::{Deserialize, Serialize};

use crate::chess::{ByeKind, Color, Outcome, Points, Score};

/// Stored in half points.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(remote = "Self")]
pub struct Scoring {
    pub win: Points,
    pub draw: Points,
    pub loss: Points,
    /// A zero-point bye, or a loss by forfeit.
    pub absence: Points,
    pub pairing_bye: Points,
}

impl Scoring {
    pub const USUAL: Scoring = Scoring::in_halves(2, 1);
    pub const THREE_FOR_A_WIN: Scoring = Scoring::in_halves(6, 2);

    /// The most that one round can be worth, which keeps every total far from overflowing.
    pub const MOST: Points = Points::from_halves(20);

    const fn in_halves(win: u32, draw: u32) -> Scoring {
        Scoring {
            win: Points::from_halves(win),
            draw: Points::from_halves(draw),
            loss: Points::ZERO,
            absence: Points::ZERO,
            pairing_bye: Points::from_halves(win),
        }
    }

    pub fn is_valid(self) -> bool {
        let below_a_win = [self.draw, self.absence, self.pairing_bye];
        self.win <= Scoring::MOST
            && self.loss < self.win
            && self.loss <= self.draw
            && below_a_win.iter().all(|&points| points <= self.win)
    }

    /// What the outcome gives White. `None` while the game has no result.
    pub fn of_outcome(self, outcome: Outcome) -> Option<Points> {
        Some(match outcome.score(Color::White)? {
            Score::Win => self.win,
            Score::Draw => self.draw,
            Score::Loss if outcome.had_moves() => self.loss,
            Score::Loss => self.absence,
        })
    }

    pub fn of_bye(self, kind: ByeKind) -> Points {
        match kind {
            ByeKind::Full => self.win,
            ByeKind::Half => self.draw,
            ByeKind::Zero => self.absence,
            ByeKind::Pairing => self.pairing_bye,
        }
    }
}

impl Serialize for Scoring {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Scoring::serialize(self, serializer)
    }
}

/// Whatever file or message a scoring comes from, it is held to its limits.
impl<'de> Deserialize<'de> for Scoring {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Scoring, D::Error> {
        let scoring = Some(Scoring::deserialize(deserializer)?).filter(|read| read.is_valid());
        scoring.ok_or_else(|| serde::de::Error::custom("scoring"))
    }
}
