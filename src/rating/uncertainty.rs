//! How sure Glicko is of a rating.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The uncertainty about a rating (RD), in rating points.
#[derive(Clone, Copy, PartialEq, PartialOrd, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline, description = ""))]
#[serde(transparent)]
pub struct Deviation(pub f64);

/// How erratic a player's results are under Glicko-2, on the paper's scale of log odds.
#[derive(Clone, Copy, PartialEq, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline, description = ""))]
#[serde(transparent)]
pub struct Volatility(pub f64);

impl Deviation {
    pub fn variance(self) -> f64 {
        self.0 * self.0
    }

    pub fn of_variance(variance: f64) -> Deviation {
        Deviation(variance.sqrt())
    }

    pub fn at_most(self, most: Deviation) -> Deviation {
        Deviation(self.0.min(most.0))
    }
}

impl fmt::Display for Deviation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Volatility {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
