//! The steps of Glickman's "Example of the Glicko-2 system".

use super::Glicko2Rules;
use crate::rating::Estimate;
use crate::rating::elo::Q;
use crate::rating::glicko::update::{self, Evidence};

const TOLERANCE: f64 = 1e-6;
const MOST_STEPS: usize = 100;

/// A player after a period.
pub struct Updated {
    pub estimate: Estimate,
    pub volatility: f64,
}

impl Glicko2Rules {
    /// Step 6 alone, once for each period without games.
    pub fn widened(&self, deviation: f64, volatility: f64, idle_periods: i32) -> f64 {
        let growth = volatility / Q;
        f64::sqrt(deviation * deviation + growth * growth * f64::from(idle_periods))
            .min(self.start_deviation)
    }

    /// Steps 5 to 8.
    pub fn rate(&self, at_start: Estimate, volatility: f64, evidence: Evidence) -> Updated {
        let volatility = self.next_volatility(at_start.deviation * Q, volatility, evidence);
        let growth = volatility / Q;
        let deviation = f64::sqrt(at_start.deviation * at_start.deviation + growth * growth);
        // Steps 7 and 8 are Glicko-1's update, on the wider RD.
        let estimate = update::rate(
            Estimate {
                deviation,
                ..at_start
            },
            evidence,
        );
        Updated {
            estimate,
            volatility,
        }
    }

    /// Step 5, by the Illinois iteration.
    fn next_volatility(&self, phi: f64, volatility: f64, evidence: Evidence) -> f64 {
        // Not in the paper: a foregone result says nothing, and would divide by zero.
        if evidence.information < 1e-12 {
            return volatility;
        }
        let step = VolatilityStep::new(phi, volatility, self.tau, evidence);
        let (mut a, mut b) = (
            step.at_exp(step.prior, volatility * volatility),
            step.bracket(),
        );
        for _ in 0..MOST_STEPS {
            if (b.x - a.x).abs() <= TOLERANCE || a.f == b.f {
                break;
            }
            let c = step.at(a.x + (a.x - b.x) * a.f / (b.f - a.f));
            a = if c.f * b.f <= 0.0 {
                b
            } else {
                Point { f: a.f / 2.0, ..a }
            };
            b = c;
        }
        // Not in the paper: one period adds no more uncertainty than a newcomer has, or a run of
        // upsets overflows.
        a.exp.sqrt().min(self.start_deviation * Q)
    }
}

/// The paper's x with its f(x), and e^x, which is costly and needed again.
#[derive(Clone, Copy)]
struct Point {
    x: f64,
    exp: f64,
    f: f64,
}

struct VolatilityStep {
    /// The paper's a.
    prior: f64,
    tau: f64,
    /// φ² + v.
    spread: f64,
    delta_squared: f64,
}

impl VolatilityStep {
    fn new(phi: f64, volatility: f64, tau: f64, evidence: Evidence) -> Self {
        let v = 1.0 / evidence.information;
        let delta = v * evidence.surprise;
        VolatilityStep {
            prior: libm::log(volatility * volatility),
            tau,
            spread: phi * phi + v,
            delta_squared: delta * delta,
        }
    }

    fn at(&self, x: f64) -> Point {
        self.at_exp(x, libm::exp(x))
    }

    fn at_exp(&self, x: f64, exp: f64) -> Point {
        let total = self.spread + exp;
        Point {
            x,
            exp,
            f: exp * (self.delta_squared - total) / (2.0 * total * total)
                - (x - self.prior) / (self.tau * self.tau),
        }
    }

    /// The paper's first B.
    fn bracket(&self) -> Point {
        let excess = self.delta_squared - self.spread;
        if excess > 0.0 {
            return self.at_exp(libm::log(excess), excess);
        }
        let below = |k: usize| self.at(self.prior - k as f64 * self.tau);
        (1..MOST_STEPS)
            .map(below)
            .find(|point| point.f >= 0.0)
            .unwrap_or_else(|| below(MOST_STEPS))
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
            deviation: 200.0,
        };
        let Updated {
            estimate: result,
            volatility,
        } = Glicko2Rules::default().rate(at_start, 0.06, evidence);
        let step = VolatilityStep::new(200.0 * Q, 0.06, 0.5, evidence);
        let v = 1.0 / evidence.information;

        // Unrounded values, computed with the paper's scale of 173.7178 where we use 400 / ln 10.
        assert_near(v, 1.7789770897239976, 1e-7);
        assert_near(v * evidence.surprise, -0.4839332609836549, 1e-7);
        assert_near(volatility, 0.059995984400677826, 1e-9);
        assert_near(result.rating, 1464.0506705390892, 1e-5);
        assert_near(result.deviation, 151.51652412430434, 1e-5);

        // Printed values, which carry the paper's rounding from step to step.
        for (ours, printed, tolerance) in [
            (200.0 * Q, 1.1513, 5e-5),
            (v, 1.7785, 1e-3),
            (v * evidence.surprise, -0.4834, 1e-3),
            (step.prior, -5.62682, 5e-6),
            (step.at(step.prior).f, -0.00053567, 1e-6),
            (step.bracket().f, 1.999675, 1e-6),
            (volatility, 0.05999, 1e-5),
            (libm::hypot(200.0 * Q, volatility), 1.152862, 1e-5),
            (result.deviation * Q, 0.8722, 5e-5),
            ((result.rating - 1500.0) * Q, -0.2069, 1e-4),
            (result.rating, 1464.06, 0.01),
            (result.deviation, 151.52, 0.005),
        ] {
            assert_near(ours, printed, tolerance);
        }
    }

    #[test]
    fn idle_periods_add_the_volatility_up_to_the_starting_deviation() {
        let rules = Glicko2Rules::default();
        // 173.7178 * sqrt((200 / 173.7178)² + 3 * 0.06²)
        assert_near(rules.widened(200.0, 0.06, 3), 200.81315, 1e-4);
        assert_eq!(rules.widened(349.9, 0.06, 12), 350.0);
    }
}
