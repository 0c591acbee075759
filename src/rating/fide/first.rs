//! An unrated player's first rating (8.2).

use serde::{Deserialize, Serialize};

use super::{Tally, table};
use crate::chess::{Points, Rating, RatingDifference, divide_rounding};

pub const GAMES_NEEDED: u32 = 5;
pub const POOLING_MONTHS: i32 = 26;

const HIGHEST_NEW: Rating = Rating(2200);
const TWO_DRAWS_AGAINST_1800: Tally = Tally {
    games: 2,
    points: Points::from_halves(2),
    opponents: 2 * 1800,
};

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub enum FirstRule {
    /// Until February 2024.
    Old,
    New,
}

impl FirstRule {
    pub fn floor(self) -> Rating {
        match self {
            FirstRule::Old => Rating(1000),
            FirstRule::New => Rating(1400),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct FirstRating {
    pub rule: FirstRule,
    /// The real games that were pooled.
    pub played: Tally,
    /// Those, with the new rule's two draws.
    pub counted: Tally,
    pub percent: i32,
    /// What is added to the average: dp, or the old rule's 20 for each half point over 50 %.
    pub addition: RatingDifference,
    pub capped: bool,
    pub rating: Rating,
}

impl FirstRating {
    pub fn games_missing(&self) -> u32 {
        GAMES_NEEDED.saturating_sub(self.played.games)
    }

    pub fn is_published(&self) -> bool {
        self.games_missing() == 0 && self.rating >= self.rule.floor()
    }
}

/// From the player's events against rated opponents, oldest first. `None` until they have half a
/// point.
///
/// ```
/// use escalafon::formulas::{Rating, Score, fide};
///
/// // With two draws against 1800 this is 6 of 7, or 86 %, against an average of 1586.
/// // The Handbook's table adds 309.
/// let event = fide::Tally::of([(Rating(1500), Score::Win); 5]);
/// let first = fide::first_rating(fide::FirstRule::New, [event].into_iter()).unwrap();
/// assert_eq!(first.rating, Rating(1895));
/// ```
pub fn first_rating(rule: FirstRule, events: impl Iterator<Item = Tally>) -> Option<FirstRating> {
    let played = events
        .skip_while(|event| event.points == Points::ZERO)
        .reduce(|a, b| a + b)?;
    let counted = if rule == FirstRule::New {
        played + TWO_DRAWS_AGAINST_1800
    } else {
        played
    };
    let percent = table::percent(counted.points, counted.games);
    let halves_over = counted.points.halves() as i32 - counted.games as i32;
    let addition = if rule == FirstRule::Old && halves_over >= 0 {
        RatingDifference(20 * halves_over)
    } else {
        table::difference(percent)
    };
    let games = i64::from(counted.games);
    let rating = Rating(divide_rounding(
        counted.opponents + i64::from(addition.0) * games,
        games,
    ));
    let capped = rule == FirstRule::New && rating > HIGHEST_NEW;
    Some(FirstRating {
        rule,
        played,
        counted,
        percent,
        addition,
        capped,
        rating: if capped { HIGHEST_NEW } else { rating },
    })
}
