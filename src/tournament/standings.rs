//! Places, by points and then by each tie-break in turn.

use std::cmp::Reverse;
use std::ops::Range;

use super::Crosstable;
use super::tie_break::{Measure, TieBreak, Value};
use crate::chess::Points;
use crate::sorting::Sorting;

#[derive(Clone, PartialEq, Debug)]
pub struct Place {
    pub player: usize,
    /// Players whom no tie-break separates share it.
    pub place: u32,
    pub points: Points,
    /// In the order asked for.
    pub tie_breaks: Vec<TieBreakValue>,
}

#[derive(Clone, PartialEq, Debug)]
pub struct TieBreakValue {
    /// `None` where the tie-break does not apply. For direct encounter, it is the player's place
    /// among the tied.
    pub value: Option<Value>,
    /// Where in the standings those are who were level with the player before this tie-break.
    pub tied: Range<usize>,
}

impl Crosstable {
    /// Best first, and last those who are left out. Players level on everything stay in the order
    /// of their start numbers.
    pub fn standings(&self, order: &[TieBreak]) -> Vec<Place> {
        let everyone: Vec<usize> = (0..self.points.len()).collect();
        let mut scores: Vec<u32> = self.points.iter().map(|points| points.halves()).collect();
        for total in self.keizer_totals.iter().flatten() {
            scores[total.player] = total.total;
        }
        if let Some(ranks) = &self.cup_ranks {
            scores.clone_from(ranks);
        }
        let rank = |player: usize| {
            let is_placed = !self.is_left_out[player];
            let has_won = Some(player) == self.winner;
            is_placed.then_some(if has_won {
                i64::MAX
            } else {
                scores[player].into()
            })
        };
        let mut groups = split_by(&everyone, &rank);
        let mut tie_breaks = vec![Vec::new(); everyone.len()];
        for &tie_break in order.iter().take(TieBreak::MOST) {
            let value = |&player: &usize| self.value(tie_break, player);
            let mut values: Vec<Option<Value>> = everyone.iter().map(value).collect();
            if tie_break.measure == Measure::AverageBuchholz {
                Value::shorten(&mut values);
            }
            let mut above = 0;
            for group in std::mem::take(&mut groups) {
                let parts = match tie_break.measure {
                    Measure::DirectEncounter => self.direct_places(&group, &mut values),
                    _ => split_by(&group, &|player| values[player].map(Value::millionths)),
                };
                for &player in &group {
                    tie_breaks[player].push(TieBreakValue {
                        value: values[player],
                        tied: above..above + group.len(),
                    });
                }
                above += group.len();
                groups.extend(parts);
            }
        }
        let mut places = Vec::new();
        for group in groups {
            let place = places.len() as u32 + 1;
            places.extend(group.into_iter().map(|player| Place {
                player,
                place,
                points: self.points[player],
                tie_breaks: std::mem::take(&mut tie_breaks[player]),
            }));
        }
        places
    }

    /// Splits the tied by direct encounter and, if that separates any, notes their places.
    fn direct_places(&self, tied: &[usize], values: &mut [Option<Value>]) -> Vec<Vec<usize>> {
        let parts = self.direct_encounter(tied);
        let mut place = 1;
        for part in parts.iter().filter(|_| parts.len() > 1) {
            for &player in part {
                values[player] = Some(Value::whole(place));
            }
            place += part.len() as i64;
        }
        parts
    }
}

/// The players in groups of equal keys, the highest first. It is not generic, so that the first
/// visit's bundle has its sort once.
pub(super) fn split_by(players: &[usize], key: &dyn Fn(usize) -> Option<i64>) -> Vec<Vec<usize>> {
    let mut players = players.to_vec();
    players.order_by_key(|&player| (Reverse(key(player)), player));
    let groups = players.chunk_by(|&a, &b| key(a) == key(b));
    groups.map(Vec::from).collect()
}
