//! How often a file has already stated the same game.

use rustc_hash::FxHashMap;

use crate::chess::Day;
use crate::club::Id;

/// Equal games are on one day. So while a file is in order of date, only the current day's games
/// need be looked up, in a table that is small and quick.
#[derive(Default)]
pub struct Occurrences {
    counts: FxHashMap<Id, u32>,
    latest: Option<Day>,
    is_out_of_order: bool,
    /// Every game so far, to be counted again if the file turns out not to be in order.
    stated: Vec<Id>,
}

impl Occurrences {
    /// Counts a game, and gives how many equal ones came before it.
    pub fn add(&mut self, played: Day, content: Id) -> u32 {
        if !self.is_out_of_order && self.latest != Some(played) {
            self.counts = FxHashMap::with_capacity_and_hasher(self.counts.len(), <_>::default());
            self.is_out_of_order = Some(played) < self.latest;
            self.latest = Some(played);
            if self.is_out_of_order {
                for earlier in std::mem::take(&mut self.stated) {
                    *self.counts.entry(earlier).or_default() += 1;
                }
            }
        }
        if !self.is_out_of_order {
            self.stated.push(content);
        }
        let count = self.counts.entry(content).or_default();
        *count += 1;
        *count - 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_games_are_counted_in_any_order_of_days() {
        let mut occurrences = Occurrences::default();
        let counts = [1, 1, 2, 3, 3, 1, 2, 3, 4, 4]
            .map(|day| occurrences.add(Day::known(2026, 3, day), Id::ROOT.nth(day.into())));
        assert_eq!(counts, [0, 1, 0, 0, 1, 2, 1, 2, 0, 1]);
    }
}
