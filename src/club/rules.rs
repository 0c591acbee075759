//! A rule set: a rating system, and the settings that are the same under every system.

use serde::{Deserialize, Serialize};

use super::Method;
use crate::chess::{Clock, Pool};
use crate::rating::category::Category;
use crate::rating::{Dated, SystemRules};

/// A club's rules through time.
pub type RuleBook = Dated<RuleSet>;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct RuleSet {
    pub method: Method,
    /// Blitz, rapid and classical apart, or one pool for all.
    pub pools_by_clock: bool,
    /// Whether a game played without a clock is left out.
    pub needs_clock: bool,
    /// The clock that entry forms begin with.
    pub usual_clock: Option<Clock>,
    #[serde(rename = "opening_ratings")]
    pub takes_initial_ratings: bool,
    /// The most games that count between two players on one day.
    pub daily_limit: Option<u32>,
    /// A rating is provisional under this many games in its pool.
    pub provisional_games: u32,
    /// Months without a game that mark a player inactive. Zero marks nobody.
    pub inactive_months: u32,
    pub marks_unvalidated: bool,
    pub player_numbers: Option<PlayerNumbers>,
    pub reports: Option<ReportRules>,
    pub discipline: Option<DisciplineRules>,
    pub categories: Vec<Category>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct PlayerNumbers {
    pub prefix: String,
    pub first: u32,
}

impl Default for PlayerNumbers {
    fn default() -> Self {
        PlayerNumbers {
            prefix: String::new(),
            first: 101,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ReportRules {
    /// A player may report a game up to this many days after it, that day included.
    pub report_days: u32,
    pub answer_days: u32,
}

impl Default for ReportRules {
    fn default() -> Self {
        ReportRules {
            report_days: 60,
            answer_days: 7,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct DisciplineRules {
    pub answer_days: u32,
    pub penalty: u32,
    pub suspension_months: u32,
    pub expiry_months: u32,
    /// Whether an expelled player's earlier games stop counting too.
    pub expulsion_voids_past: bool,
}

impl Default for DisciplineRules {
    fn default() -> Self {
        DisciplineRules {
            answer_days: 7,
            penalty: 25,
            suspension_months: 6,
            expiry_months: 12,
            expulsion_voids_past: false,
        }
    }
}

impl RuleSet {
    /// One pool for all games, and none of the optional parts.
    pub(super) fn plain(method: Method) -> RuleSet {
        RuleSet {
            method,
            pools_by_clock: false,
            needs_clock: false,
            usual_clock: None,
            takes_initial_ratings: true,
            daily_limit: None,
            provisional_games: 0,
            inactive_months: 12,
            marks_unvalidated: false,
            player_numbers: None,
            reports: None,
            discipline: None,
            categories: Vec::new(),
        }
    }

    /// The rules for a report that was taken. If the club has since turned reports off, it runs its
    /// course under the usual ones.
    pub fn report_rules(&self) -> ReportRules {
        self.reports.unwrap_or_default()
    }

    /// The rules for a charge that was brought. If the club has since turned discipline off, it
    /// runs its course under the usual ones.
    pub fn discipline_rules(&self) -> DisciplineRules {
        self.discipline.unwrap_or_default()
    }

    pub fn system(&self) -> &dyn SystemRules {
        self.method.system()
    }

    /// The pool of a game with this clock. One that is not known, or absent, is taken as classical.
    pub fn pool(&self, clock: Option<Clock>) -> Pool {
        if self.pools_by_clock {
            clock.and_then(Clock::pool).unwrap_or(Pool::Classical)
        } else {
            Pool::All
        }
    }

    pub fn pools(&self) -> &'static [Pool] {
        if self.pools_by_clock {
            &Pool::BY_CLOCK
        } else {
            &[Pool::All]
        }
    }

    /// The method and the pools belong to a club's whole history; only other settings can change
    /// from a date.
    pub fn same_system(&self, other: &RuleSet) -> bool {
        self.method.preset() == other.method.preset() && self.pools_by_clock == other.pools_by_clock
    }
}
