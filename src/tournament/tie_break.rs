//! Tie-breaks, each as the list of terms that it adds up.
//!
//! An unplayed round of a Swiss counts as a game against an opponent with the player's own score.

use serde::{Deserialize, Serialize};

use super::standings::{Crosstable, Encounter};
use crate::chess::{Color, whole};

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize, strum::EnumIter)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum TieBreak {
    DirectEncounter,
    SonnebornBerger,
    Wins,
    WinsWithBlack,
    Koya,
    Buchholz,
    BuchholzCut1,
    AverageOpponent,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Term {
    /// `None` for an unplayed round.
    pub opponent: Option<usize>,
    pub value: f64,
    /// The lowest term of Buchholz cut 1.
    pub cut: bool,
}

impl Crosstable {
    /// `tied` are the players level with `player` so far, `player` among them, in ascending order.
    pub fn terms(&self, tie_break: TieBreak, player: usize, tied: &[usize]) -> Vec<Term> {
        let their_points =
            |encounter: &Encounter| self.points[encounter.opponent.unwrap_or(player)].value();
        let has_half =
            |opponent: usize| self.points[opponent].halves() as usize >= self.cards[opponent].len();
        let value = |encounter: &Encounter| match tie_break {
            TieBreak::DirectEncounter => tied
                .binary_search(&encounter.opponent?)
                .ok()
                .map(|_| encounter.points.value()),
            TieBreak::SonnebornBerger => Some(encounter.points.value() * their_points(encounter)),
            TieBreak::Wins => encounter.is_win().then_some(1.0),
            TieBreak::WinsWithBlack => {
                (encounter.is_win() && encounter.color == Some(Color::Black)).then_some(1.0)
            }
            TieBreak::Koya => has_half(encounter.opponent?).then_some(encounter.points.value()),
            TieBreak::Buchholz | TieBreak::BuchholzCut1 => Some(their_points(encounter)),
            TieBreak::AverageOpponent => self.ratings[encounter.opponent?].map(f64::from),
        };
        let term = |encounter: &Encounter| {
            Some(Term {
                opponent: encounter.opponent,
                value: value(encounter)?,
                cut: false,
            })
        };
        let mut terms: Vec<Term> = self.cards[player].iter().filter_map(term).collect();
        if tie_break == TieBreak::BuchholzCut1
            && let Some(lowest) = terms.iter_mut().min_by(|a, b| a.value.total_cmp(&b.value))
        {
            lowest.cut = true;
        }
        terms
    }

    pub(super) fn values(&self, tie_break: TieBreak, tied: &[usize]) -> Vec<Option<f64>> {
        let terms: Vec<Vec<Term>> = tied
            .iter()
            .map(|&player| self.terms(tie_break, player, tied))
            .collect();
        let met_all = |terms: &Vec<Term>| {
            let mut met: Vec<_> = terms.iter().map(|term| term.opponent).collect();
            met.sort_unstable();
            met.dedup();
            met.len() + 1 == tied.len()
        };
        let applies =
            tie_break != TieBreak::DirectEncounter || (tied.len() > 1 && terms.iter().all(met_all));
        let value = |terms: &Vec<Term>| {
            let sum = terms
                .iter()
                .filter(|term| !term.cut)
                .fold(0.0, |sum, term| sum + term.value);
            match tie_break {
                TieBreak::AverageOpponent => {
                    (!terms.is_empty()).then(|| whole(sum / terms.len() as f64).into())
                }
                _ => applies.then_some(sum),
            }
        };
        terms.iter().map(value).collect()
    }
}
