//! The kinds of event.

use serde::{Deserialize, Serialize};

use super::{Measure, TieBreak};
use crate::chess::ByColor;
use crate::sorting::Sorting;

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum System {
    League,
    Match,
    /// A Swiss, or any other event whose rounds are paired freely.
    Swiss,
    /// A knockout.
    Cup,
}

impl System {
    /// For an event that a file only lists the games of: a league if everyone met everyone.
    pub fn of(players: usize, pairings: impl Iterator<Item = ByColor<usize>>) -> System {
        match players {
            2 => System::Match,
            _ if all_have_met(players, pairings) => System::League,
            _ => System::Swiss,
        }
    }

    /// The order that an event has unless another is chosen.
    pub fn tie_breaks(self) -> Vec<TieBreak> {
        use Measure::*;
        match self {
            System::League => [DirectEncounter, SonnebornBerger, GamesWon]
                .map(TieBreak::of)
                .into(),
            System::Swiss => vec![
                TieBreak::BUCHHOLZ_CUT_1,
                TieBreak::of(Buchholz),
                TieBreak::of(SonnebornBerger),
            ],
            System::Match | System::Cup => Vec::new(),
        }
    }
}

pub fn all_have_met(players: usize, pairings: impl Iterator<Item = ByColor<usize>>) -> bool {
    let mut pairs: Vec<_> = pairings.map(ByColor::unordered).collect();
    pairs.order();
    pairs.dedup();
    2 * pairs.len() as u64 == players as u64 * (players as u64).saturating_sub(1)
}
