//! One player's expected scores in one event (8.3).

use super::{Edition, Hundredths, table};
use crate::chess::{Pool, Rating, RatingDifference, Score};
use crate::rating::{GameWorking, Side};

const GAP_LIMIT: i32 = 400;
const NO_LIMIT_FROM: Rating = Rating(2650);

/// One game's expected score, by the table. A gap is one's own rating less the opponent's.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Expectation {
    /// Whether the gap was counted as 400.
    pub is_limited: bool,
    pub expected: Hundredths,
}

impl Expectation {
    /// A gap of more than 400 counts as 400.
    ///
    /// ```
    /// use escalafon::formulas::{Rating, Score, fide::Expectation};
    ///
    /// // The Handbook's table gives 0.92 for a gap of 400, so a win with K = 20 gains 1.6.
    /// let game = Expectation::limited(Rating(2100) - Rating(1500));
    /// assert_eq!((game.surplus(Score::Win) * 20).value(), 1.6);
    /// ```
    pub fn limited(gap: RatingDifference) -> Expectation {
        let counted = RatingDifference(gap.0.clamp(-GAP_LIMIT, GAP_LIMIT));
        Expectation {
            is_limited: counted != gap,
            expected: table::expected(counted),
        }
    }

    fn unlimited(gap: RatingDifference) -> Expectation {
        Expectation {
            is_limited: false,
            expected: table::expected(gap),
        }
    }

    /// Score less expected score, which K multiplies.
    pub fn surplus(self, score: Score) -> Hundredths {
        Hundredths::from(score) - self.expected
    }

    pub fn working(self, side: Side, rating: Rating, opponent: Rating, k: u32) -> GameWorking {
        GameWorking {
            game: side.game.number,
            rating: Some(rating),
            opponent: Some(opponent),
            limited: self.is_limited,
            expected: Some(self.expected.value()),
            k: Some(k),
            change: Some((self.surplus(side.score()) * k).value()),
        }
    }
}

/// One for each rated opponent of an event, in their order.
pub fn expectations(
    edition: Edition,
    pool: Pool,
    rating: Rating,
    opponents: &[Rating],
) -> Vec<Expectation> {
    let is_exempt = edition == Edition::October2025 && !pool.is_fast() && rating >= NO_LIMIT_FROM;
    let weakest = (0..opponents.len()).min_by_key(|&at| opponents[at]);
    let expectation = |(at, &opponent): (usize, &Rating)| {
        // In 2022 the favourite had the limit in one game. We read the underdog as keeping it in
        // all.
        let is_used_up =
            edition == Edition::January2022 && rating > opponent && Some(at) != weakest;
        if is_exempt || is_used_up {
            Expectation::unlimited(rating - opponent)
        } else {
            Expectation::limited(rating - opponent)
        }
    };
    opponents.iter().enumerate().map(expectation).collect()
}
