//! Step 5 of Glickman's "Example of the Glicko-2 system": the new volatility, which is the root of
//! a function that the Illinois iteration finds.

use super::update::Played;
use crate::rating::Volatility;
use crate::rating::elo::Q;

const TOLERANCE: f64 = 1e-6;
const MOST_STEPS: usize = 100;

/// Few enough for their searches to stay in the processor's nearest cache.
pub const SEARCHED_TOGETHER: usize = 64;

/// Each step of a search waits for the one before it. So several searches take turns, and the
/// processor can work on them at once.
pub fn run(searches: &mut [Search]) {
    let mut running: Vec<&mut Search> = searches
        .iter_mut()
        .filter(|search| search.has_evidence)
        .collect();
    for search in &mut running {
        search.b = search.function.bracket();
    }
    for _ in 0..MOST_STEPS {
        running.retain(|search| !search.is_over());
        if running.is_empty() {
            break;
        }
        for search in &mut running {
            search.step();
        }
    }
}

/// One player's search. The root lies between `a` and `b`, as in the paper.
pub struct Search {
    function: Function,
    a: Point,
    b: Point,
    /// Not in the paper: a foregone result says nothing, and would divide by zero.
    has_evidence: bool,
}

impl Search {
    pub fn new(played: &Played, tau: f64) -> Search {
        let phi = played.at_start.deviation.0 * Q;
        let variance = played.volatility.0 * played.volatility.0;
        let v = 1.0 / played.evidence.information;
        let delta = v * played.evidence.surprise;
        let function = Function {
            prior: libm::log(variance),
            tau,
            spread: phi * phi + v,
            delta_squared: delta * delta,
        };
        let a = function.at_exp(function.prior, variance);
        Search {
            function,
            a,
            b: a,
            has_evidence: played.evidence.information >= 1e-12,
        }
    }

    /// After [`run`]. `None` if the games say nothing about the volatility.
    pub fn found(&self) -> Option<Volatility> {
        self.has_evidence.then(|| Volatility(self.a.exp.sqrt()))
    }

    fn is_over(&self) -> bool {
        (self.b.x - self.a.x).abs() <= TOLERANCE || self.a.f == self.b.f
    }

    fn step(&mut self) {
        let a = self.a;
        let b = self.b;
        let c = self.function.at(a.x + (a.x - b.x) * a.f / (b.f - a.f));
        self.a = if c.f * b.f <= 0.0 {
            b
        } else {
            Point { f: a.f / 2.0, ..a }
        };
        self.b = c;
    }
}

/// The paper's x with its f(x), and e^x, which is costly and needed again.
#[derive(Clone, Copy)]
struct Point {
    x: f64,
    exp: f64,
    f: f64,
}

/// The paper's f.
struct Function {
    /// The paper's a.
    prior: f64,
    tau: f64,
    /// φ² + v.
    spread: f64,
    delta_squared: f64,
}

impl Function {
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
    use crate::rating::glicko::update::Evidence;
    use crate::rating::glicko::update::tests::paper_games;
    use crate::rating::{Deviation, Estimate};
    use crate::testing::assert_near;

    #[test]
    fn the_search_starts_from_the_values_that_glickman_prints() {
        let played = Played {
            at_start: Estimate {
                rating: 1500.0,
                deviation: Deviation(200.0),
            },
            volatility: Volatility(0.06),
            evidence: Evidence::of(1500.0, paper_games()),
        };
        let search = Search::new(&played, 0.5);
        assert_near(search.a.x, -5.62682, 5e-6);
        assert_near(search.a.f, -0.00053567, 1e-6);
        assert_near(search.function.bracket().f, 1.999675, 1e-6);
    }
}
