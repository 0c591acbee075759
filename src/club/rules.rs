//! Rule sets. A preset is only a starting value: every field can be edited.

use serde::{Deserialize, Serialize};

use crate::chess::{Clock, Day, Pool};
use crate::rating::category::{self, Category};
use crate::rating::elo::EloRules;
use crate::rating::fide::FideRules;
use crate::rating::glicko::GlickoRules;
use crate::rating::glicko2::Glicko2Rules;
use crate::rating::house::HouseRules;

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Preset {
    Fide,
    Utuado,
    PuertoReal,
    Elo,
    Glicko2,
}

impl Preset {
    pub const ALL: [Preset; 5] = [
        Preset::Fide,
        Preset::Utuado,
        Preset::PuertoReal,
        Preset::Elo,
        Preset::Glicko2,
    ];

    pub fn code(self) -> &'static str {
        ["fide", "utuado", "puerto-real", "elo", "glicko2"][self as usize]
    }

    pub fn from_code(code: &str) -> Option<Preset> {
        let letters = |text: &str| text.to_ascii_lowercase().replace([' ', '-', '_'], "");
        Preset::ALL
            .into_iter()
            .find(|preset| letters(preset.code()) == letters(code))
    }

    pub fn rules(self) -> RuleSet {
        let plain = |method, pools_by_clock| RuleSet {
            method,
            pools_by_clock,
            needs_clock: pools_by_clock,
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
        };
        match self {
            Preset::Fide => plain(Method::Fide(FideRules::default()), true),
            Preset::Utuado => RuleSet {
                takes_initial_ratings: false,
                daily_limit: Some(3),
                provisional_games: 10,
                marks_unvalidated: true,
                player_numbers: Some(PlayerNumbers::default()),
                reports: Some(ReportRules::default()),
                discipline: Some(DisciplineRules::default()),
                ..plain(Method::Glicko(GlickoRules::default()), true)
            },
            Preset::PuertoReal => RuleSet {
                usual_clock: Some(Clock::minutes(60, 0)),
                categories: category::standard(),
                ..plain(Method::House(HouseRules::default()), false)
            },
            Preset::Elo => plain(Method::Elo(EloRules::default()), false),
            Preset::Glicko2 => RuleSet {
                provisional_games: 10,
                ..plain(Method::Glicko2(Glicko2Rules::default()), true)
            },
        }
    }
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Method {
    Fide(FideRules),
    Glicko(GlickoRules),
    House(HouseRules),
    Elo(EloRules),
    Glicko2(Glicko2Rules),
}

impl Method {
    /// The preset that uses this method.
    pub fn preset(&self) -> Preset {
        match self {
            Method::Fide(_) => Preset::Fide,
            Method::Glicko(_) => Preset::Utuado,
            Method::House(_) => Preset::PuertoReal,
            Method::Elo(_) => Preset::Elo,
            Method::Glicko2(_) => Preset::Glicko2,
        }
    }

    /// A newcomer's rating. FIDE gives none.
    pub fn start(&self) -> Option<i32> {
        match self {
            Method::Fide(_) => None,
            Method::Glicko(rules) => Some(rules.start),
            Method::House(rules) => Some(rules.start),
            Method::Elo(rules) => Some(rules.start),
            Method::Glicko2(rules) => Some(rules.start),
        }
    }

    /// A newcomer's RD and the width of the range, for the methods that keep one.
    pub fn start_deviation_and_width(&self) -> Option<(f64, f64)> {
        match self {
            Method::Glicko(rules) => Some((rules.start_deviation, rules.range_width)),
            Method::Glicko2(rules) => Some((rules.start_deviation, rules.range_width)),
            _ => None,
        }
    }
}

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
            prefix: "OTO-".into(),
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

/// A setting outside the span in which the arithmetic is sound.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct BadSetting {
    pub setting: &'static str,
    pub least: f64,
    pub most: f64,
}

/// The spans that settings must lie in, shared by the check of a file and the form that edits them.
pub mod span {
    pub type Span = (f64, f64);

    pub const RATING: Span = (0.0, 4000.0);
    pub const K: Span = (1.0, 200.0);
    pub const COUNT: Span = (0.0, 10_000.0);
    pub const AT_LEAST_ONE: Span = (1.0, 10_000.0);
    pub const DEVIATION: Span = (10.0, 1000.0);
    pub const C: Span = (0.0, 1000.0);
    pub const RANGE_WIDTH: Span = (0.1, 4.0);
    pub const VOLATILITY: Span = (0.001, 1.0);
    pub const TAU: Span = (0.1, 2.0);
    pub const PLAYER_NUMBER: Span = (0.0, 1e8);
}

impl RuleSet {
    pub fn check(&self) -> Result<(), BadSetting> {
        let mut settings: Vec<(&str, f64, span::Span)> = Vec::new();
        let mut add = |setting, value: f64, span| settings.push((setting, value, span));
        match &self.method {
            Method::Fide(rules) => {
                for k in [rules.master_k, rules.junior_k, rules.newcomer_k, rules.k]
                    .into_iter()
                    .chain(rules.fixed_k)
                {
                    add("k", k.into(), span::K);
                }
                add(
                    "k_times_games",
                    rules.k_times_games.into(),
                    span::AT_LEAST_ONE,
                );
            }
            Method::Glicko(rules) => add("c", rules.c, span::C),
            Method::House(rules) => rules
                .k_steps
                .iter()
                .map(|step| step.k)
                .chain([rules.k])
                .for_each(|k| add("k", k.into(), span::K)),
            Method::Elo(rules) => add("k", rules.k.into(), span::K),
            Method::Glicko2(rules) => {
                add("start_volatility", rules.start_volatility, span::VOLATILITY);
                add("tau", rules.tau, span::TAU);
            }
        }
        add(
            "start",
            self.method.start().unwrap_or(0).into(),
            span::RATING,
        );
        if let Some((deviation, width)) = self.method.start_deviation_and_width() {
            add("start_deviation", deviation, span::DEVIATION);
            add("range_width", width, span::RANGE_WIDTH);
        }
        add(
            "daily_limit",
            self.daily_limit.unwrap_or(1).into(),
            span::AT_LEAST_ONE,
        );
        add("inactive_months", self.inactive_months.into(), span::COUNT);
        add(
            "first",
            self.player_numbers
                .as_ref()
                .map_or(0, |numbers| numbers.first)
                .into(),
            span::PLAYER_NUMBER,
        );
        let (reports, discipline) = (
            self.reports.unwrap_or_default(),
            self.discipline.unwrap_or_default(),
        );
        add("report_days", reports.report_days.into(), span::COUNT);
        add(
            "answer_days",
            reports.answer_days.max(discipline.answer_days).into(),
            span::COUNT,
        );
        add("penalty", discipline.penalty.into(), span::RATING);
        let outside =
            |&(_, value, (least, most)): &(&str, f64, span::Span)| !(least..=most).contains(&value);
        settings
            .into_iter()
            .find(outside)
            .map_or(Ok(()), |(setting, _, (least, most))| {
                Err(BadSetting {
                    setting,
                    least,
                    most,
                })
            })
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

    /// The method and the pools belong to a club's whole history; only other settings can change from a date.
    pub fn same_system(&self, other: &RuleSet) -> bool {
        self.method.preset() == other.method.preset() && self.pools_by_clock == other.pools_by_clock
    }
}

/// A club's rules through time.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct RuleBook {
    pub first: RuleSet,
    /// In order of date.
    pub changes: Vec<(Day, RuleSet)>,
}

impl RuleBook {
    pub fn on(&self, day: Day) -> &RuleSet {
        self.changes[..self.changes.partition_point(|(from, _)| *from <= day)]
            .last()
            .map_or(&self.first, |(_, rules)| rules)
    }
}

impl From<RuleSet> for RuleBook {
    fn from(first: RuleSet) -> RuleBook {
        RuleBook {
            first,
            changes: Vec::new(),
        }
    }
}
