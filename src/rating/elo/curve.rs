//! The logistic curve, which Glicko also uses.

use std::f64::consts::LN_10;

/// Rating points to natural-log odds.
pub const Q: f64 = LN_10 / 400.0;

pub fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}

/// Plain Elo's expected score. A lead of 400 points gives odds of ten to one.
///
/// ```
/// let expected = escalafon::formulas::elo::expected(1900.0, 1500.0);
/// assert!((expected - 10.0 / 11.0).abs() < 1e-12);
/// ```
pub fn expected(rating: f64, opponent: f64) -> f64 {
    logistic(Q * (rating - opponent))
}
