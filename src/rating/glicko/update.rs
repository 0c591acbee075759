//! The formulas of Glickman's paper "The Glicko system".

use std::f64::consts::PI;

use crate::chess::Score;
use crate::rating::elo::{Q, logistic};
use crate::rating::{Deviation, Estimate};

/// The paper's g: how much a result against this opponent is trusted.
///
/// ```
/// use escalafon::formulas::{Deviation, glicko};
///
/// assert_eq!(format!("{:.4}", glicko::weight(Deviation(300.0))), "0.7242");
/// ```
pub fn weight(Deviation(deviation): Deviation) -> f64 {
    1.0 / f64::sqrt(1.0 + 3.0 * Q * Q * deviation * deviation / (PI * PI))
}

/// The paper's E.
pub fn expected(rating: f64, opponent: f64, opponent_weight: f64) -> f64 {
    logistic(log_odds(rating, opponent, opponent_weight))
}

pub fn log_odds(rating: f64, opponent: f64, opponent_weight: f64) -> f64 {
    Q * opponent_weight * (rating - opponent)
}

/// What a period's games say about one player. Glicko-2 needs the same two sums.
#[derive(Clone, Copy, PartialEq, Debug, Default)]
pub struct Evidence {
    /// The sum of g² E (1 - E).
    pub information: f64,
    /// The sum of g (s - E).
    pub surprise: f64,
}

impl Evidence {
    pub fn add(&mut self, expected: f64, opponent_weight: f64, score: Score) {
        self.information += opponent_weight * opponent_weight * expected * (1.0 - expected);
        self.surprise += opponent_weight * (score.value() - expected);
    }

    pub fn of(rating: f64, games: impl IntoIterator<Item = (Estimate, Score)>) -> Evidence {
        let mut evidence = Evidence::default();
        for (opponent, score) in games {
            let weight = weight(opponent.deviation);
            evidence.add(expected(rating, opponent.rating, weight), weight, score);
        }
        evidence
    }
}

/// Step 2: the estimate after a period.
///
/// The paper's example: 1500 with an RD of 200 wins one game and loses two.
///
/// ```
/// use escalafon::formulas::{Deviation, Estimate, Score, glicko};
///
/// let player = |rating, deviation| Estimate { rating, deviation: Deviation(deviation) };
/// let games = [
///     (player(1400.0, 30.0), Score::Win),
///     (player(1550.0, 100.0), Score::Loss),
///     (player(1700.0, 300.0), Score::Loss),
/// ];
/// let after = glicko::rate(player(1500.0, 200.0), glicko::Evidence::of(1500.0, games));
/// assert_eq!(format!("{:.0} {:.1}", after.rating, after.deviation.0), "1464 151.4");
/// ```
pub fn rate(at_start: Estimate, evidence: Evidence) -> Estimate {
    let variance = 1.0 / (1.0 / at_start.deviation.variance() + Q * Q * evidence.information);
    Estimate {
        rating: at_start.rating + Q * variance * evidence.surprise,
        deviation: Deviation::of_variance(variance),
    }
}

/// One game's share of a period's change. It depends on the closing RD, and so on the period's
/// other games.
pub fn contribution(
    rating: f64,
    closing_deviation: Deviation,
    opponent: Estimate,
    score: Score,
) -> f64 {
    let Deviation(closing) = closing_deviation;
    Q * closing * closing * Evidence::of(rating, [(opponent, score)]).surprise
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::chess::whole;
    use crate::testing::assert_near;

    const NEWCOMER: Estimate = Estimate {
        rating: 1000.0,
        deviation: Deviation(350.0),
    };

    fn at(rating: f64, deviation: f64) -> Estimate {
        Estimate {
            rating,
            deviation: Deviation(deviation),
        }
    }

    fn after(own: Estimate, games: impl IntoIterator<Item = (Estimate, Score)>) -> Estimate {
        rate(own, Evidence::of(own.rating, games))
    }

    pub fn paper_games() -> [(Estimate, Score); 3] {
        [
            (at(1400.0, 30.0), Score::Win),
            (at(1550.0, 100.0), Score::Loss),
            (at(1700.0, 300.0), Score::Loss),
        ]
    }

    #[test]
    fn glickmans_example() {
        for ((opponent, _), (g, e)) in
            paper_games()
                .into_iter()
                .zip([(0.9955, 0.639), (0.9531, 0.432), (0.7242, 0.303)])
        {
            assert_near(weight(opponent.deviation), g, 0.00005);
            assert_near(
                expected(1500.0, opponent.rating, weight(opponent.deviation)),
                e,
                0.0005,
            );
        }
        let d_squared = 1.0 / (Q * Q * Evidence::of(1500.0, paper_games()).information);
        assert_near(d_squared, 53685.74290197874, 1e-6);
        // The paper multiplies values rounded to three places.
        assert_near(d_squared, 53670.85, 20.0);
        let result = after(at(1500.0, 200.0), paper_games());
        assert_near(result.rating, 1464.1064627569112, 1e-9);
        assert_near(result.deviation.0, 151.39890244796933, 1e-9);
        assert_eq!(
            (whole(result.rating), whole(result.deviation.0 * 10.0)),
            (1464, 1514)
        );
    }

    #[test]
    fn five_games_between_newcomers() {
        let ratings = [
            639.4504135591083,
            711.5603308472867,
            783.670248135465,
            855.7801654236433,
            927.8900827118217,
            1000.0,
            1072.1099172881784,
            1144.2198345763566,
            1216.329751864535,
            1288.4396691527133,
            1360.5495864408917,
        ];
        for (halves, rating) in ratings.into_iter().enumerate() {
            let score = |game: usize| Score::taking(halves.saturating_sub(2 * game));
            let result = after(NEWCOMER, (0..5).map(|game| (NEWCOMER, score(game))));
            assert_near(result.rating, rating, 1e-9);
            assert_near(result.deviation.0, 193.50806262707775, 1e-9);
        }
    }

    #[test]
    fn the_clubs_own_example_is_1361_between_1170_and_1550() {
        let result = after(NEWCOMER, [(NEWCOMER, Score::Win); 5]);
        let range = result.range(1.0);
        assert_eq!(
            (whole(result.rating), range.low.0, range.high.0),
            (1361, 1170, 1550)
        );
    }

    #[test]
    fn one_more_win_over_a_weak_opponent_can_lower_a_strong_month() {
        let games = [(NEWCOMER, Score::Win); 5]
            .into_iter()
            .chain([(at(600.0, 60.0), Score::Win)]);
        assert_eq!(whole(after(NEWCOMER, games).rating), 1345);
    }

    /// From scalachess's calculator tests. With no growth of RD in step 6, Glicko-2 is this same
    /// update.
    #[test]
    fn lichess_single_games() {
        for (own, opponent, score, rating, deviation) in [
            (
                at(1500.0, 350.0),
                at(1500.0, 350.0),
                Score::Win,
                1662.21,
                290.2305,
            ),
            (
                at(1500.0, 350.0),
                at(1500.0, 350.0),
                Score::Draw,
                1500.0,
                290.2305,
            ),
            (
                at(1400.0, 79.0),
                at(1550.0, 110.0),
                Score::Win,
                1422.63,
                77.4956,
            ),
            (
                at(1550.0, 110.0),
                at(1400.0, 79.0),
                Score::Loss,
                1506.32,
                105.8706,
            ),
            (
                at(1400.0, 79.0),
                at(1550.0, 110.0),
                Score::Draw,
                1406.31,
                77.4956,
            ),
            (
                at(1200.0, 60.0),
                at(1850.0, 200.0),
                Score::Win,
                1216.73,
                59.9006,
            ),
            (
                at(1850.0, 200.0),
                at(1200.0, 60.0),
                Score::Loss,
                1635.99,
                196.9873,
            ),
            (
                at(1850.0, 200.0),
                at(1200.0, 60.0),
                Score::Draw,
                1745.71,
                196.9873,
            ),
        ] {
            let result = after(own, [(opponent, score)]);
            assert_near(result.rating, rating, 0.005);
            assert_near(result.deviation.0, deviation, 0.0001);
        }
    }
}
