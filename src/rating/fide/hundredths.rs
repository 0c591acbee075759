//! The unit in which FIDE's arithmetic is exact.

use std::iter::Sum;
use std::ops::{Mul, Sub};

use crate::chess::{RatingDifference, Score, divide_rounding};

/// Hundredths of a point, of score or of rating.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, Default)]
pub struct Hundredths(pub i32);

impl Hundredths {
    pub fn rounded(self) -> RatingDifference {
        RatingDifference(divide_rounding(self.0.into(), 100))
    }

    pub fn value(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

impl From<Score> for Hundredths {
    fn from(score: Score) -> Hundredths {
        Hundredths(50 * score.points().halves() as i32)
    }
}

impl Sub for Hundredths {
    type Output = Hundredths;

    fn sub(self, other: Hundredths) -> Hundredths {
        Hundredths(self.0 - other.0)
    }
}

impl Mul<u32> for Hundredths {
    type Output = Hundredths;

    fn mul(self, k: u32) -> Hundredths {
        Hundredths(self.0 * k as i32)
    }
}

impl Sum for Hundredths {
    fn sum<I: Iterator<Item = Hundredths>>(parts: I) -> Hundredths {
        Hundredths(parts.fold(0, |total: i32, part| total.saturating_add(part.0)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_round_away_from_zero() {
        assert_eq!(
            [250, -250, 249, -249, 0].map(|n| Hundredths(n).rounded().0),
            [3, -3, 2, -2, 0]
        );
    }
}
