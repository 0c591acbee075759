//! What changed, and when.

use serde::{Deserialize, Serialize};

use super::FirstRule;
use crate::chess::{ByColor, Day, Rating, RatingDifference, divide_rounding};
use crate::rating::Unratable;
use crate::rating::{Period, PeriodGame};

/// The list that carries the one-off rise.
pub const RISE_DAY: Day = Day::known(2024, 3, 1);
/// K was different before this day. We use today's, and warn.
pub const K_KNOWN_FROM: Day = Day::known(2014, 7, 1);
/// An event of more days than this is rated month by month.
pub const LONGEST_EVENT: i32 = 30;

const FAST_GAP_FROM: Day = Day::known(2024, 12, 1);

/// The regulations in force on an event's first day.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, Serialize, Deserialize)]
pub enum Edition {
    July2014,
    /// The favourite gets the 400 limit in one game an event.
    January2022,
    /// The limit in every game again, a floor of 1400 and a new first rating.
    March2024,
    /// No limit for a player rated 2650 or more.
    October2025,
}

impl Edition {
    pub fn on(day: Day) -> Edition {
        let later = [
            Edition::October2025,
            Edition::March2024,
            Edition::January2022,
        ];
        later
            .into_iter()
            .find(|edition| edition.since() <= day)
            .unwrap_or(Edition::July2014)
    }

    pub fn since(self) -> Day {
        match self {
            Edition::July2014 => K_KNOWN_FROM,
            Edition::January2022 => const { Day::known(2022, 1, 1) },
            Edition::March2024 => RISE_DAY,
            Edition::October2025 => const { Day::known(2025, 10, 1) },
        }
    }

    pub fn first_rule(self) -> FirstRule {
        if self < Edition::March2024 {
            FirstRule::Old
        } else {
            FirstRule::New
        }
    }

    pub fn floor(self) -> Rating {
        self.first_rule().floor()
    }
}

/// What a rating gained on the list of March 2024.
pub fn rise_2024(rating: Rating) -> RatingDifference {
    let under_2000 = (Rating(2000) - rating).0.max(0);
    RatingDifference(divide_rounding(4 * i64::from(under_2000), 10))
}

/// Why FIDE does not rate a played rapid or blitz game, if it does not.
pub fn unratable(
    period: &Period,
    game: &PeriodGame,
    ratings: Option<ByColor<Rating>>,
) -> Option<Unratable> {
    let mismatched = |ratings: ByColor<Rating>| {
        let (lower, higher) = ratings.unordered();
        higher - lower >= RatingDifference(600) && higher > Rating(2600)
    };
    if period.is_match && ratings.is_none() {
        // B.02, 6.1.
        Some(Unratable::UnratedMatch)
    } else if !period.pool.is_fast() {
        None
    } else if game.seconds.is_some_and(|seconds| seconds <= 180) {
        Some(Unratable::TooFast)
    } else if game.unequal_clocks {
        Some(Unratable::UnequalClocks)
    } else {
        (period.opens >= FAST_GAP_FROM && ratings.is_some_and(mismatched)).then_some(Unratable::Gap)
    }
}

/// Whether a standard game gave less time than its stronger player needs. FIDE grants exceptions,
/// so it is rated.
pub fn short_for_standard(edition: Edition, seconds: u32, higher_rating: Rating) -> bool {
    let (needs_two_hours, needs_ninety) = if edition < Edition::January2022 {
        (Rating(2200), Rating(1600))
    } else {
        (Rating(2400), Rating(1800))
    };
    (higher_rating >= needs_two_hours && seconds < 120 * 60)
        || (higher_rating >= needs_ninety && seconds < 90 * 60)
}
