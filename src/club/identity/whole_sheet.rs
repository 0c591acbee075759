//! Whether a list of games is a later copy of a known sheet, and what has changed in all of it:
//! the order of day and month, an added column, old rows dropped. Names are in [`super::renamed`].
//!
//! One row says little, since the same two players often have the same result again. So these are
//! settled before any row is taken for a correction of another.

use rustc_hash::FxHashSet;

use super::game_lists::{GameLists, ListedGame, Match, SAME};
use super::games::compare;
use super::{Evidence, Verdict};
use crate::chess::Day;
use crate::club::fact::{Game, IndexedGame};

/// 3 April for 4 March. A day that has only one reading stays.
fn swapped(day: Day) -> Day {
    day.with_day_and_month_swapped().unwrap_or(day)
}

/// Equal for the two readings of one written date.
pub(super) fn as_written(day: Day) -> Day {
    day.min(swapped(day))
}

/// Whether two dates are the same but for the year, which is a common slip.
fn share_day_and_month(one: Day, other: Day) -> bool {
    one.day_of_month() == other.day_of_month() && one.month().number() == other.month().number()
}

/// Whether the `later` days go on from the `earlier`, under either reading of those: they lose only
/// days at the start, and gain some after it.
fn follows(earlier: &FxHashSet<Day>, later: &FxHashSet<Day>) -> bool {
    let other_reading = earlier.iter().copied().map(swapped).collect();
    [earlier, &other_reading].into_iter().any(|earlier| {
        let Some(first) = earlier.intersection(later).min() else {
            return false;
        };
        let first_gained = later.difference(earlier).min();
        first_gained > Some(first) && earlier.difference(later).all(|lost| lost < first)
    })
}

impl GameLists {
    /// A known game, with the date that the new list's order of day and month gives it.
    pub(super) fn as_now_read(&self, known: usize) -> ListedGame {
        let mut listed = self.known[known];
        if self.swapped.contains(&known) {
            listed.game.played = swapped(listed.game.played);
        }
        listed
    }

    fn day_of(&self, known: usize) -> Day {
        self.as_now_read(known).game.played
    }

    /// The day of the earliest game of a sheet that the new list has too, if both give dates.
    fn first_shared_day(&self, sheet: &[usize]) -> Option<Day> {
        let is_shared = |at: &&usize| self.matched_known.contains(at) && self.known[**at].is_dated;
        let first = sheet
            .iter()
            .filter(is_shared)
            .map(|&at| self.day_of(at))
            .min();
        first.filter(|_| self.new.iter().any(|listed| listed.is_dated))
    }

    /// The new list is a copy if it has a third of `size` games of the sheet or, having dropped the
    /// old ones, nearly all from some day on. Gives how many of its games a copy has.
    pub fn copied_from(&self, sheet: &[usize], size: usize) -> Option<usize> {
        let repeated = self.repeated(sheet);
        let has_its_end = |first: Day| {
            let since = sheet.iter().filter(|&&at| self.day_of(at) >= first);
            4 * repeated >= 3 * since.count()
        };
        let is_copy = (repeated > 0 && 3 * repeated >= size)
            || (repeated > 1 && self.first_shared_day(sheet).is_some_and(has_its_end));
        is_copy.then_some(repeated)
    }

    /// Of two copies that come in any order, the later is the one whose days go on from the
    /// other's, or else the longer.
    pub fn is_later_than(&self, sheet: &[usize]) -> bool {
        let known: FxHashSet<Day> = sheet.iter().map(|&at| self.known[at].game.played).collect();
        let new: FxHashSet<Day> = self.new.iter().map(|listed| listed.game.played).collect();
        follows(&known, &new) || (!follows(&new, &known) && self.new.len() >= sheet.len())
    }

    /// The games of a sheet that the new list has with day and month the other way round, if that
    /// is true of the sheet as a whole. It is for the user to say whether they are the same.
    pub fn but_for_day_order(&self, sheet: &[usize]) -> Vec<Match> {
        let has_two_readings = |at: &usize| {
            let known = &self.known[*at];
            known.is_dated && swapped(known.game.played) != known.game.played
        };
        let open: Vec<usize> = sheet.iter().copied().filter(has_two_readings).collect();
        let missing = self.missing(open.iter().copied());
        if missing.is_empty() {
            return Vec::new();
        }
        let judge = |known: usize, new: usize| {
            let known = &self.known[known].game;
            // The sheet may have been given its clocks at the same time.
            let row = Game {
                clock: None,
                ..self.new[new].game
            };
            (self.new[new].is_dated && known.played != row.played).then(|| compare(known, &row))
        };
        let key = |game: &IndexedGame| (as_written(game.played), game.players.unordered());
        let mut found = self.pair(missing.clone(), 0..self.new.len(), key, &SAME, judge);

        let days: FxHashSet<Day> = self.new.iter().map(|listed| listed.game.played).collect();
        let expected = missing
            .iter()
            .filter(|&&at| days.contains(&swapped(self.day_of(at))));
        let is_of_whole = found.len() > self.repeated(&open)
            && 2 * found.len() >= expected.count()
            && found.len() + self.repeated(sheet) >= sheet.len().min(2);
        if !is_of_whole {
            return Vec::new();
        }
        for found in &mut found {
            if found.verdict == Verdict::Same(Evidence::Details) {
                found.verdict = Verdict::Same(Evidence::Correction);
            }
        }
        found
    }

    /// Takes the `matches` that [`GameLists::but_for_day_order`] gave for this sheet.
    pub fn accept_day_order(&mut self, sheet: &[usize], matches: Vec<Match>) {
        let missing = self.missing(sheet.iter().copied());
        self.swapped.extend(missing);
        self.accept(matches);
    }

    /// A row that gives a sheet's game the clock, round or event that it lacked corrects that game.
    /// `has_event` tells of each new game.
    pub fn match_added_columns(&mut self, sheet: &[usize], has_event: impl Fn(usize) -> bool) {
        let sheet: FxHashSet<usize> = sheet.iter().copied().collect();
        for found in self.matches.iter_mut().flatten() {
            let known = &self.known[found.known].game;
            let row = &self.new[found.new].game;
            let adds = (known.clock.is_none() && row.clock.is_some())
                || (known.round.is_none() && row.round.is_some())
                || (known.event.is_none() && has_event(found.new));
            let loses_colors = row.colors_unknown && !known.colors_unknown;
            if found.verdict == Verdict::Same(Evidence::Details)
                && sheet.contains(&found.known)
                && adds
                && !loses_colors
            {
                found.verdict = Verdict::Same(Evidence::Correction);
            }
        }
    }

    /// The sheet without the days at its start that the new list has dropped. They were not dropped
    /// if most of their games are still among the old rows, under another date.
    pub(super) fn without_dropped(&self, sheet: &[usize]) -> Vec<usize> {
        let Some(first) = self.first_shared_day(sheet) else {
            return sheet.to_vec();
        };
        let last = sheet.iter().map(|&at| self.day_of(at)).max();
        let days: FxHashSet<Day> = self.new.iter().map(|listed| listed.game.played).collect();
        let mut early = self.missing(sheet.iter().copied());
        early.retain(|&at| {
            // A pairing may yet be played on any day.
            let known = self.as_now_read(at);
            let day = known.game.played;
            known.is_dated && known.game.outcome.is_played() && day < first && !days.contains(&day)
        });
        let verdict = Verdict::Maybe(Evidence::Correction);
        let again = |early: &[usize], fits: &dyn Fn(Day, Day) -> bool| {
            let judge = |known, new: usize| {
                fits(self.day_of(known), self.new[new].game.played).then_some(verdict)
            };
            let kept = |game: &IndexedGame| (game.players, game.outcome);
            self.pair(early.to_vec(), 0..self.new.len(), kept, &[verdict], judge)
        };
        if 2 * again(&early, &|_, day| Some(day) < last).len() > early.len() {
            return sheet.to_vec();
        }
        let mut dropped: FxHashSet<usize> = early.iter().copied().collect();
        for found in again(&early, &share_day_and_month) {
            dropped.remove(&found.known);
        }
        sheet
            .iter()
            .copied()
            .filter(|at| !dropped.contains(at))
            .collect()
    }
}
