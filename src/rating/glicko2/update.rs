//! The steps of Glickman's "Example of the Glicko-2 system".

use super::Glicko2Rules;
use super::volatility::{self, Search};
use crate::rating::elo::Q;
use crate::rating::glicko::update::{self, Evidence};
use crate::rating::{Deviation, Estimate, Volatility};

/// A player's period, before the update.
#[derive(Clone, Copy)]
pub struct Played {
    pub at_start: Estimate,
    pub volatility: Volatility,
    pub evidence: Evidence,
}

/// A player after a period.
pub struct Updated {
    pub estimate: Estimate,
    pub volatility: Volatility,
}

impl Glicko2Rules {
    /// Step 6 alone, once for each period without games.
    pub fn widened(
        &self,
        deviation: Deviation,
        volatility: Volatility,
        idle_periods: i32,
    ) -> Deviation {
        let growth = volatility.0 / Q;
        Deviation::of_variance(deviation.variance() + growth * growth * f64::from(idle_periods))
            .at_most(self.start_deviation)
    }

    /// Steps 5 to 8, for each player.
    ///
    /// ```
    /// use escalafon::formulas::*;
    ///
    /// // The paper's example.
    /// let player = |rating, deviation| Estimate { rating, deviation: Deviation(deviation) };
    /// let games = [
    ///     (player(1400.0, 30.0), Score::Win),
    ///     (player(1550.0, 100.0), Score::Loss),
    ///     (player(1700.0, 300.0), Score::Loss),
    /// ];
    /// let played = glicko2::Played {
    ///     at_start: player(1500.0, 200.0),
    ///     volatility: Volatility(0.06),
    ///     evidence: glicko::Evidence::of(1500.0, games),
    /// };
    /// let after = Glicko2Rules::default().rate(&[played])[0].estimate;
    /// assert_eq!(format!("{:.1} {:.2}", after.rating, after.deviation.0), "1464.1 151.52");
    /// ```
    pub fn rate(&self, players: &[Played]) -> Vec<Updated> {
        let mut updated = Vec::with_capacity(players.len());
        for players in players.chunks(volatility::SEARCHED_TOGETHER) {
            let mut searches: Vec<Search> = players
                .iter()
                .map(|played| Search::new(played, self.tau))
                .collect();
            volatility::run(&mut searches);
            let found = players.iter().zip(&searches);
            updated.extend(found.map(|(played, search)| self.updated(played, search)));
        }
        updated
    }

    /// Steps 6 to 8.
    fn updated(&self, played: &Played, search: &Search) -> Updated {
        // Not in the paper: one period adds no more uncertainty than a newcomer has, or a run of
        // upsets overflows.
        let volatility = search.found().map_or(played.volatility, |found| {
            Volatility(found.0.min(self.start_deviation.0 * Q))
        });
        let growth = volatility.0 / Q;
        let widened = Estimate {
            deviation: Deviation::of_variance(
                played.at_start.deviation.variance() + growth * growth,
            ),
            ..played.at_start
        };
        Updated {
            // Steps 7 and 8 are Glicko-1's update, on the wider RD.
            estimate: update::rate(widened, played.evidence),
            volatility,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rating::glicko::update::tests::paper_games;
    use crate::testing::assert_near;

    #[test]
    fn glickmans_example() {
        let evidence = Evidence::of(1500.0, paper_games());
        let at_start = Estimate {
            rating: 1500.0,
            deviation: Deviation(200.0),
        };
        let played = Played {
            at_start,
            volatility: Volatility(0.06),
            evidence,
        };
        let Updated {
            estimate: result,
            volatility,
        } = Glicko2Rules::default().rate(&[played])[0];
        let v = 1.0 / evidence.information;

        // Unrounded values, computed with the paper's scale of 173.7178 where we use 400 / ln 10.
        assert_near(v, 1.7789770897239976, 1e-7);
        assert_near(v * evidence.surprise, -0.4839332609836549, 1e-7);
        assert_near(volatility.0, 0.059995984400677826, 1e-9);
        assert_near(result.rating, 1464.0506705390892, 1e-5);
        assert_near(result.deviation.0, 151.51652412430434, 1e-5);

        // Printed values, which carry the paper's rounding from step to step.
        for (ours, printed, tolerance) in [
            (200.0 * Q, 1.1513, 5e-5),
            (v, 1.7785, 1e-3),
            (v * evidence.surprise, -0.4834, 1e-3),
            (volatility.0, 0.05999, 1e-5),
            (libm::hypot(200.0 * Q, volatility.0), 1.152862, 1e-5),
            (result.deviation.0 * Q, 0.8722, 5e-5),
            ((result.rating - 1500.0) * Q, -0.2069, 1e-4),
            (result.rating, 1464.06, 0.01),
            (result.deviation.0, 151.52, 0.005),
        ] {
            assert_near(ours, printed, tolerance);
        }
    }

    #[test]
    fn players_who_are_rated_together_get_what_each_would_get_alone() {
        let mut random = fastrand::Rng::with_seed(2);
        let players: Vec<Played> = (0..200)
            .map(|_| Played {
                at_start: Estimate {
                    rating: 1500.0,
                    deviation: Deviation(30.0 + 300.0 * random.f64()),
                },
                volatility: Volatility(0.02 + 0.1 * random.f64()),
                evidence: Evidence {
                    information: [0.0, 0.01, 0.2, 4.0][random.usize(..4)],
                    surprise: 8.0 * random.f64() - 4.0,
                },
            })
            .collect();
        let rules = Glicko2Rules::default();
        for (played, together) in players.iter().zip(rules.rate(&players)) {
            let alone = &rules.rate(&[*played])[0];
            assert_eq!(together.estimate, alone.estimate);
            assert_eq!(together.volatility, alone.volatility);
        }
    }

    #[test]
    fn idle_periods_add_the_volatility_up_to_the_starting_deviation() {
        let rules = Glicko2Rules::default();
        // 173.7178 * sqrt((200 / 173.7178)² + 3 * 0.06²)
        assert_near(
            rules.widened(Deviation(200.0), Volatility(0.06), 3).0,
            200.81315,
            1e-4,
        );
        assert_eq!(
            rules.widened(Deviation(349.9), Volatility(0.06), 12).0,
            350.0
        );
    }
}
