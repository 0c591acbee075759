//! The quantities that every rule book uses, and the one way of rounding them.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Sub};

use serde::{Deserialize, Serialize};

/// Rounds halves away from zero, as all the rule books do.
pub fn divide_rounding(numerator: i64, denominator: i64) -> i32 {
    let magnitude = (2 * numerator.abs() + denominator) / (2 * denominator);
    (magnitude * numerator.signum()) as i32
}

/// The whole number shown for an unrounded rating.
pub fn whole(rating: f64) -> i32 {
    libm::round(rating) as i32
}

/// A rating that a person or a file gave, checked against the limit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(try_from = "u16")]
pub struct Rating(u16);

#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
pub enum RatingError {
    #[error("a rating is a whole number")]
    Unreadable,
    #[error("a rating is from 0 to 4000")]
    Range,
}

impl Rating {
    pub const MAX: i32 = 4000;

    pub fn new(value: i32) -> Result<Rating, RatingError> {
        (0..=Rating::MAX)
            .contains(&value)
            .then_some(Rating(value as u16))
            .ok_or(RatingError::Range)
    }

    pub fn get(self) -> i32 {
        self.0.into()
    }
}

impl TryFrom<u16> for Rating {
    type Error = RatingError;

    fn try_from(value: u16) -> Result<Rating, RatingError> {
        Rating::new(value.into())
    }
}

impl std::str::FromStr for Rating {
    type Err = RatingError;

    /// Takes `1400`, `1.400`, `1,400` and `1400,5`. No rating is near 1, so three digits after the mark are thousands.
    fn from_str(text: &str) -> Result<Rating, RatingError> {
        let mut text: String = text.chars().filter(|c| !c.is_whitespace()).collect();
        if text.find(['.', ',']) == Some(1)
            && text.bytes().skip(2).take_while(u8::is_ascii_digit).count() == 3
        {
            text.remove(1);
        }
        let (units, decimals) = text.split_once(['.', ',']).unwrap_or((&text, ""));
        let digits = units.strip_prefix('-').unwrap_or(units);
        if digits.is_empty()
            || !digits
                .bytes()
                .chain(decimals.bytes())
                .all(|byte| byte.is_ascii_digit())
        {
            return Err(RatingError::Unreadable);
        }
        let units: i32 = units.parse().map_err(|_| RatingError::Range)?;
        Rating::new(units)?;
        Rating::new(units + i32::from(decimals >= "5"))
    }
}

/// One player's result in one played game.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Serialize, Deserialize)]
pub enum Score {
    Loss,
    Draw,
    Win,
}

impl Score {
    pub const BEST_FIRST: [Score; 3] = [Score::Win, Score::Draw, Score::Loss];

    /// As much of these half points as one game can hold.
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

    pub fn hundredths(self) -> Hundredths {
        Hundredths(self as i32 * 50)
    }
}

/// A total of scores, kept in half points.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, Default, Serialize, Deserialize)]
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

/// Hundredths of a point, of score or of rating. FIDE's arithmetic is exact in these.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, Default)]
pub struct Hundredths(pub i32);

impl Hundredths {
    pub fn rounded(self) -> i32 {
        divide_rounding(self.0.into(), 100)
    }

    pub fn value(self) -> f64 {
        f64::from(self.0) / 100.0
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
            [250, -250, 249, -249, 0].map(|n| Hundredths(n).rounded()),
            [3, -3, 2, -2, 0]
        );
    }

    #[test]
    fn ratings_are_read_as_people_type_them() {
        for text in [
            "1400", " 1400 ", "1.400", "1,400", "1 400", "1400.0", "1399,5", "1.400,00",
        ] {
            assert_eq!(text.parse().map(Rating::get), Ok(1400), "{text}");
        }
        for text in ["4001", "-1", "99999999999", "2147483647.5"] {
            assert_eq!(text.parse::<Rating>(), Err(RatingError::Range), "{text}");
        }
        for text in ["", "abc", "NaN", "1e3", "14oo"] {
            assert_eq!(
                text.parse::<Rating>(),
                Err(RatingError::Unreadable),
                "{text}"
            );
        }
    }
}
