//! Ratings in whole points.

use std::fmt;
use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

use super::whole;

/// A rating as a list shows it. A calculation may take it outside the limits of a [`GivenRating`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline, description = ""))]
#[serde(transparent)]
pub struct Rating(pub i32);

/// The points between two ratings: a gap between players, or a change.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline, description = ""))]
#[serde(transparent)]
pub struct RatingDifference(pub i32);

impl Rating {
    /// The whole number shown for an unrounded rating.
    pub fn nearest(exact: f64) -> Rating {
        Rating(whole(exact))
    }
}

impl RatingDifference {
    pub const ZERO: RatingDifference = RatingDifference(0);

    /// The difference as text, with a sign unless it is zero: `+12`, `0`, `-7`.
    pub fn signed(self) -> String {
        if self == RatingDifference::ZERO {
            "0".into()
        } else {
            format!("{:+}", self.0)
        }
    }
}

impl Sub for Rating {
    type Output = RatingDifference;

    fn sub(self, other: Rating) -> RatingDifference {
        RatingDifference(self.0 - other.0)
    }
}

impl Add<RatingDifference> for Rating {
    type Output = Rating;

    fn add(self, change: RatingDifference) -> Rating {
        Rating(self.0 + change.0)
    }
}

impl Add for RatingDifference {
    type Output = RatingDifference;

    fn add(self, other: RatingDifference) -> RatingDifference {
        RatingDifference(self.0 + other.0)
    }
}

impl From<Rating> for f64 {
    fn from(rating: Rating) -> f64 {
        rating.0.into()
    }
}

impl From<RatingDifference> for f64 {
    fn from(difference: RatingDifference) -> f64 {
        difference.0.into()
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for RatingDifference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A rating that a person or a file gave, checked against the limit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "Rating"))]
#[serde(try_from = "u16")]
pub struct GivenRating(u16);

#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
pub enum RatingError {
    #[error("a rating is a whole number")]
    Unreadable,
    #[error("a rating is from 0 to 4000")]
    Range,
}

impl GivenRating {
    pub const MAX: i32 = 4000;

    pub fn new(value: i32) -> Result<GivenRating, RatingError> {
        (0..=GivenRating::MAX)
            .contains(&value)
            .then_some(GivenRating(value as u16))
            .ok_or(RatingError::Range)
    }

    pub fn get(self) -> Rating {
        Rating(self.0.into())
    }
}

impl TryFrom<u16> for GivenRating {
    type Error = RatingError;

    fn try_from(value: u16) -> Result<GivenRating, RatingError> {
        GivenRating::new(value.into())
    }
}

impl std::str::FromStr for GivenRating {
    type Err = RatingError;

    /// Takes `1400`, `1.400`, `1,400` and `1400,5`. No rating is near 1, so three digits after the
    /// mark are thousands.
    fn from_str(text: &str) -> Result<GivenRating, RatingError> {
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
        GivenRating::new(units)?;
        GivenRating::new(units + i32::from(decimals >= "5"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratings_are_read_as_people_type_them() {
        for text in [
            "1400", " 1400 ", "1.400", "1,400", "1 400", "1400.0", "1399,5", "1.400,00",
        ] {
            assert_eq!(
                text.parse().map(GivenRating::get),
                Ok(Rating(1400)),
                "{text}"
            );
        }
        for text in ["4001", "-1", "99999999999", "2147483647.5"] {
            assert_eq!(
                text.parse::<GivenRating>(),
                Err(RatingError::Range),
                "{text}"
            );
        }
        for text in ["", "abc", "NaN", "1e3", "14oo"] {
            assert_eq!(
                text.parse::<GivenRating>(),
                Err(RatingError::Unreadable),
                "{text}"
            );
        }
    }
}
