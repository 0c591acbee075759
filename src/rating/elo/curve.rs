//! The logistic curve, which Glicko also uses.

use std::f64::consts::LN_10;

/// Rating points to natural-log odds.
pub const Q: f64 = LN_10 / 400.0;

pub fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}

pub fn expected(rating: f64, opponent: f64) -> f64 {
    logistic(Q * (rating - opponent))
}
