//! Results and their totals.

use std::iter::Sum;
use std::ops::{Add, AddAssign};

use serde::{Deserialize, Serialize};

/// One player's result in one played game.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Serialize, Deserialize)]
pub enum Score {
    Loss,
    Draw,
    Win,
}

impl Score {
    pub const BEST_FIRST: [Score; 3] = [Score::Win, Score::Draw, Score::Loss];

    /// The best score of one game that does not exceed this many half points.
    pub(crate) fn taking(halves: usize) -> Score {
        Score::BEST_FIRST[2 - halves.min(2)]
    }

    pub fn opposite(self) -> Score {
        Score::BEST_FIRST[self as usize]
    }

    pub fn points(self) -> Points {
        Points::from_halves(self as u32)
    }

    pub fn value(self) -> f64 {
        self.points().value()
    }
}

/// A total of scores, kept in half points.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Points(u32);

impl Points {
    pub const ZERO: Points = Points(0);

    pub const fn from_halves(halves: u32) -> Points {
        Points(halves)
    }

    pub fn halves(self) -> u32 {
        self.0
    }

    pub fn value(self) -> f64 {
        f64::from(self.0) / 2.0
    }

    /// The points as a wall chart writes them: `4½`.
    pub fn sign(self) -> String {
        match (self.0 / 2, self.0 % 2) {
            (0, 1) => "½".into(),
            (whole, 1) => format!("{whole}½"),
            (whole, _) => whole.to_string(),
        }
    }
}

impl Add for Points {
    type Output = Points;

    fn add(self, other: Points) -> Points {
        Points(self.0 + other.0)
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Points) {
        self.0 += other.0;
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Points>>(points: I) -> Points {
        points.fold(Points::ZERO, Add::add)
    }
}
