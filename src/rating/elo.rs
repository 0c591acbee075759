//! Plain logistic Elo, game by game and unrounded.

use std::f64::consts::LN_10;

use serde::{Deserialize, Serialize};

use crate::chess::Score;

/// Rating points to natural-log odds.
pub const Q: f64 = LN_10 / 400.0;

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct EloRules {
    pub start: i32,
    pub k: u32,
}

impl Default for EloRules {
    fn default() -> Self {
        EloRules { start: 1500, k: 32 }
    }
}

pub fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}

pub fn expected(rating: f64, opponent: f64) -> f64 {
    logistic(Q * (rating - opponent))
}

pub fn change(k: u32, rating: f64, opponent: f64, score: Score) -> f64 {
    f64::from(k) * (score.value() - expected(rating, opponent))
}
