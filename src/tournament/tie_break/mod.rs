//! FIDE's tie-breaks, as in force from 1 March 2026 (Handbook C.07).

mod direct;
mod terms;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

pub use terms::Term;

use super::System;
use super::standings::split_by;
use crate::chess::Points;

/// What a tie-break measures. Its text is its code in a TRF.
#[derive(Clone, Copy, PartialEq, Eq, Debug, strum::EnumIter, strum::Display, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Measure {
    #[strum(serialize = "DE")]
    DirectEncounter,
    #[strum(serialize = "BH")]
    Buchholz,
    #[strum(serialize = "SB")]
    SonnebornBerger,
    #[strum(serialize = "WIN")]
    Wins,
    #[strum(serialize = "WON")]
    GamesWon,
    #[strum(serialize = "BPG")]
    GamesWithBlack,
    #[strum(serialize = "BWG")]
    WinsWithBlack,
    #[strum(serialize = "PS")]
    ProgressiveScore,
    #[strum(serialize = "REP")]
    RoundsElectedToPlay,
    #[strum(serialize = "AOB")]
    AverageBuchholz,
    #[strum(serialize = "KS")]
    Koya,
    #[strum(serialize = "ARO")]
    AverageRating,
    #[strum(serialize = "TPR")]
    Performance,
    #[strum(serialize = "FB")]
    ForeBuchholz,
    #[strum(serialize = "PTP")]
    PerfectPerformance,
    #[strum(serialize = "APRO")]
    AveragePerformance,
    #[strum(serialize = "APPO")]
    AveragePerfectPerformance,
    #[strum(serialize = "RTNG")]
    OwnRating,
}

impl Measure {
    /// The article of C.07 that defines it.
    pub fn article(self) -> &'static str {
        match self {
            Measure::DirectEncounter => "6",
            Measure::Wins => "7.1",
            Measure::GamesWon => "7.2",
            Measure::GamesWithBlack => "7.3",
            Measure::WinsWithBlack => "7.4",
            Measure::ProgressiveScore => "7.5",
            Measure::RoundsElectedToPlay => "7.6",
            Measure::Buchholz => "8.1",
            Measure::AverageBuchholz => "8.2",
            Measure::ForeBuchholz => "8.3",
            Measure::SonnebornBerger => "9.1",
            Measure::Koya => "9.2",
            Measure::AverageRating => "10.1",
            Measure::Performance => "10.2",
            Measure::PerfectPerformance => "10.3",
            Measure::AveragePerformance => "10.4",
            Measure::AveragePerfectPerformance => "10.5",
            Measure::OwnRating => "10.6",
        }
    }

    /// Article 10 has those whose values are ratings.
    pub fn is_a_rating(self) -> bool {
        self.article().starts_with("10.")
    }

    fn is_a_buchholz(self) -> bool {
        self.article().starts_with("8.")
    }

    /// Article 14 defines cuts for these alone.
    fn takes_a_cut(self) -> bool {
        use Measure::*;
        matches!(
            self,
            Buchholz | ForeBuchholz | SonnebornBerger | ProgressiveScore | AverageRating
        )
    }
}

/// Article 14: terms that are left out. Its text is its code in a TRF.
#[derive(Clone, Copy, PartialEq, Eq, Debug, strum::EnumIter, strum::Display, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Cut {
    #[strum(serialize = "C1")]
    Lowest,
    #[strum(serialize = "C2")]
    TwoLowest,
    #[strum(serialize = "M1")]
    LowestAndHighest,
    #[strum(serialize = "M2")]
    TwoLowestAndHighest,
}

impl Cut {
    fn lowest(self) -> usize {
        match self {
            Cut::Lowest | Cut::LowestAndHighest => 1,
            Cut::TwoLowest | Cut::TwoLowestAndHighest => 2,
        }
    }

    fn highest(self) -> usize {
        match self {
            Cut::Lowest | Cut::TwoLowest => 0,
            Cut::LowestAndHighest => 1,
            Cut::TwoLowestAndHighest => 2,
        }
    }
}

/// Its text is its code in a TRF, such as `BH/C1`.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct TieBreak {
    pub measure: Measure,
    pub cut: Option<Cut>,
}

/// The wording is serde's own for a value that only a newer app knows.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[error("unknown variant `{0}`, expected a tie-break such as BH/C1")]
pub struct UnknownTieBreak(pub String);

/// Clubs and feeds store these tie-breaks by a name, and the others by FIDE's code.
const STORED_NAMES: [(&str, TieBreak); 8] = [
    ("direct_encounter", TieBreak::of(Measure::DirectEncounter)),
    ("sonneborn_berger", TieBreak::of(Measure::SonnebornBerger)),
    ("wins", TieBreak::of(Measure::GamesWon)),
    ("wins_with_black", TieBreak::of(Measure::WinsWithBlack)),
    ("koya", TieBreak::of(Measure::Koya)),
    ("buchholz", TieBreak::of(Measure::Buchholz)),
    ("buchholz_cut1", TieBreak::BUCHHOLZ_CUT_1),
    ("average_opponent", TieBreak::of(Measure::AverageRating)),
];

impl TieBreak {
    /// The most that one event has.
    pub const MOST: usize = 20;

    pub const BUCHHOLZ_CUT_1: TieBreak = TieBreak {
        measure: Measure::Buchholz,
        cut: Some(Cut::Lowest),
    };

    pub const fn of(measure: Measure) -> TieBreak {
        TieBreak { measure, cut: None }
    }

    /// Each measure, followed by its cuts.
    pub fn all() -> impl Iterator<Item = TieBreak> {
        Measure::iter().flat_map(|measure| {
            let cuts = Cut::iter().filter(move |_| measure.takes_a_cut()).map(Some);
            [None]
                .into_iter()
                .chain(cuts)
                .map(move |cut| TieBreak { measure, cut })
        })
    }

    /// Article 8: Buchholz is only for a Swiss, since in a league all have the same opponents.
    pub fn suits(self, system: System) -> bool {
        system == System::Swiss || !self.measure.is_a_buchholz()
    }
}

impl fmt::Display for TieBreak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.cut {
            Some(cut) => write!(f, "{}/{cut}", self.measure),
            None => self.measure.fmt(f),
        }
    }
}

impl FromStr for TieBreak {
    type Err = UnknownTieBreak;

    /// FIDE's Handbook writes `BH-C1` where a TRF has `BH/C1`.
    fn from_str(code: &str) -> Result<TieBreak, UnknownTieBreak> {
        let read = || match code.trim().split_once(['/', '-']) {
            Some((measure, cut)) => Some(TieBreak {
                measure: measure.parse().ok().filter(|&m| Measure::takes_a_cut(m))?,
                cut: Some(cut.parse().ok()?),
            }),
            None => code.trim().parse().ok().map(TieBreak::of),
        };
        read().ok_or_else(|| UnknownTieBreak(code.into()))
    }
}

impl From<TieBreak> for String {
    fn from(tie_break: TieBreak) -> String {
        let named = STORED_NAMES.iter().find(|(_, known)| *known == tie_break);
        named.map_or_else(|| tie_break.to_string(), |&(name, _)| name.into())
    }
}

impl TryFrom<String> for TieBreak {
    type Error = UnknownTieBreak;

    fn try_from(text: String) -> Result<TieBreak, UnknownTieBreak> {
        let named = STORED_NAMES.iter().find(|(name, _)| *name == text);
        named.map_or_else(|| text.parse(), |&(_, tie_break)| Ok(tie_break))
    }
}

#[cfg(test)]
impl schemars::JsonSchema for TieBreak {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "TieBreak".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        let names: Vec<String> = TieBreak::all().map(String::from).collect();
        schemars::json_schema!({ "type": "string", "enum": names })
    }
}

/// A tie-break's value, in millionths so that equal values compare as equal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct Value(i64);

impl Value {
    const DECIMALS: u32 = 6;
    const ONE: i64 = 10_i64.pow(Value::DECIMALS);

    pub(super) fn whole(number: i64) -> Value {
        Value(Value::ONE * number)
    }

    /// Halves go up.
    fn rounded(self, decimals: u32) -> Value {
        let step = 10_i64.pow(Value::DECIMALS - decimals);
        Value((self.0 + step / 2).div_euclid(step) * step)
    }

    /// Rounds to two decimals, or to as many more as keep different values apart.
    pub(super) fn shorten(values: &mut [Option<Value>]) {
        let everyone: Vec<usize> = (0..values.len()).collect();
        let distinct = |decimals| {
            let rounded = |at: usize| Some(values[at]?.rounded(decimals).0);
            split_by(&everyone, &rounded).len()
        };
        let all = distinct(Value::DECIMALS);
        let enough = (2..Value::DECIMALS).find(|&decimals| distinct(decimals) == all);
        for value in values.iter_mut().flatten() {
            *value = value.rounded(enough.unwrap_or(Value::DECIMALS));
        }
    }

    pub(super) fn millionths(self) -> i64 {
        self.0
    }

    pub fn get(self) -> f64 {
        self.0 as f64 / Value::ONE as f64
    }
}

impl From<Points> for Value {
    fn from(points: Points) -> Value {
        Value(Value::ONE / 2 * i64::from(points.halves()))
    }
}
