//! One player's expected scores in one event (8.3).

use super::{Edition, table};
use crate::chess::{Pool, Score};
use crate::rating::fide::Hundredths;

pub const GAP_LIMIT: i32 = 400;
const NO_LIMIT_FROM: i32 = 2650;

/// How one game's expected score was found.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Working {
    /// One's own rating less the opponent's.
    pub gap: i32,
    /// Whether the gap was counted as 400.
    pub limited: bool,
    pub expected: Hundredths,
}

impl Working {
    pub fn new(gap: i32, limit: Option<i32>) -> Working {
        let counted = limit.map_or(gap, |limit| gap.clamp(-limit, limit));
        Working {
            gap,
            limited: counted != gap,
            expected: table::expected(counted),
        }
    }

    /// Score less expected score, which K multiplies.
    pub fn surplus(self, score: Score) -> Hundredths {
        Hundredths::from(score) - self.expected
    }
}

/// The working against each rated opponent of an event, in their order.
pub fn workings(
    edition: Edition,
    pool: Pool,
    rating: i32,
    opponents: impl Iterator<Item = i32> + Clone,
) -> impl Iterator<Item = Working> {
    let exempt = edition == Edition::October2025 && !pool.is_fast() && rating >= NO_LIMIT_FROM;
    let only_limited = (edition == Edition::January2022)
        .then(|| {
            opponents
                .clone()
                .enumerate()
                .min_by_key(|&(_, opponent)| opponent)
                .map(|(at, _)| at)
        })
        .flatten();
    opponents.enumerate().map(move |(at, opponent)| {
        // Our reading of the 2022 edition: the underdog keeps the limit in every game.
        let passed_over = rating > opponent && only_limited.is_some_and(|only| only != at);
        Working::new(
            rating - opponent,
            (!exempt && !passed_over).then_some(GAP_LIMIT),
        )
    })
}
