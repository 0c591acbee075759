//! What the organisers did, and so what any device may show. It knows nothing of records, merging
//! or replays.

use crate::chess::{Clock, Day};
use crate::club::Id;

/// A set of acts, by their place in [`Model::acts`].
pub type ActSet = u128;

/// A game in the real world, whatever records hold it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum RealGame {
    /// Each game outside an event is given a clock of its own, to be known by.
    WithClock(u32),
    Board(Id),
}

pub const EVENT_CLOCK: Clock = Clock::minutes(5, 3);

impl RealGame {
    pub fn of(record: Id, clock: Option<Clock>) -> RealGame {
        match clock {
            Some(clock) if clock != EVENT_CLOCK => RealGame::WithClock(clock.thinking_seconds()),
            _ => RealGame::Board(record),
        }
    }
}

/// A command that was answered "changed".
#[derive(Clone, Debug)]
pub struct Act {
    pub batch: Id,
    /// The acts that its tab knew of.
    pub saw: ActSet,
    pub added: Vec<RealGame>,
    pub removed: Vec<RealGame>,
    /// It said that records which look alike are different, or brought back one that may have been
    /// entered again.
    pub allows_doubles: bool,
    /// The people whom it gave a record, and the one whose last record it erased.
    pub enrolled: Vec<usize>,
    pub erased: Option<usize>,
    pub settings: Vec<SettingAct>,
    pub is_import: bool,
    pub is_erasure: bool,
}

/// A dated setting, and the values that it can have before and after the act. `None` is no setting
/// on that day.
#[derive(Clone, Debug)]
pub struct SettingAct {
    pub from: Day,
    pub setting: usize,
    pub before: Vec<Option<u32>>,
    pub after: Vec<Option<u32>>,
}

#[derive(Default)]
pub struct Model {
    pub acts: Vec<Act>,
}

fn contains(set: ActSet, act: usize) -> bool {
    set >> act & 1 == 1
}

impl Model {
    /// Leaves room for the answers that end a run.
    pub fn has_room(&self) -> bool {
        self.acts.len() < 80
    }

    pub fn acts_among(&self, has_batch: impl Fn(Id) -> bool) -> ActSet {
        self.acts
            .iter()
            .enumerate()
            .filter(|(_, act)| has_batch(act.batch))
            .fold(0, |set, (at, _)| set | 1 << at)
    }

    fn within(&self, known: ActSet) -> impl Iterator<Item = (usize, &Act)> + Clone {
        self.acts
            .iter()
            .enumerate()
            .filter(move |&(at, _)| contains(known, at))
    }

    /// Whether every act knew of all the earlier ones.
    pub fn is_sequential(&self, known: ActSet) -> bool {
        self.within(known)
            .all(|(at, act)| act.saw == known & ((1 << at) - 1))
    }

    pub fn has_erasure_and_imports_apart(&self, known: ActSet) -> bool {
        let imports = self.within(known).filter(|(_, act)| act.is_import);
        let is_apart = |(at, act): (usize, &Act)| {
            imports
                .clone()
                .any(|(other, _)| other < at && !contains(act.saw, other))
        };
        self.within(known).any(|(_, act)| act.is_erasure) && imports.clone().any(is_apart)
    }

    pub fn entered_games(&self, known: ActSet) -> impl Iterator<Item = RealGame> {
        self.within(known)
            .flat_map(|(_, act)| act.added.iter().copied())
    }

    /// Whether someone removed the game, and nobody who knew of that put it back.
    pub fn was_removed(&self, game: RealGame, known: ActSet) -> bool {
        let is_reversed = |removal| {
            self.within(known)
                .any(|(_, act)| act.added.contains(&game) && contains(act.saw, removal))
        };
        self.within(known)
            .any(|(at, act)| act.removed.contains(&game) && !is_reversed(at))
    }

    pub fn allows_doubles(&self, known: ActSet) -> bool {
        self.within(known).any(|(_, act)| act.allows_doubles)
    }

    /// Whether the person was erased by someone who knew of every record that they were given.
    pub fn is_erased(&self, person: usize, known: ActSet) -> bool {
        let erasures = self
            .within(known)
            .filter(|(_, act)| act.erased == Some(person));
        let Some(seen) = erasures
            .map(|(_, act)| act.saw)
            .reduce(|one, other| one | other)
        else {
            return false;
        };
        self.within(known)
            .all(|(at, act)| !act.enrolled.contains(&person) || contains(seen, at))
    }

    /// The values given for one day by the acts that nothing has replaced.
    pub fn dated_values(&self, from: Day, setting: usize, known: ActSet) -> Vec<Option<u32>> {
        let given = self.within(known).filter_map(|(at, act)| {
            Some((
                at,
                act.saw,
                act.settings
                    .iter()
                    .find(|set| (set.from, set.setting) == (from, setting))?,
            ))
        });
        let standing = given
            .clone()
            .filter(|&(at, ..)| !given.clone().any(|(_, saw, _)| contains(saw, at)));
        let values: Vec<_> = standing
            .flat_map(|(.., set)| set.after.iter().copied())
            .collect();
        if values.is_empty() {
            vec![None]
        } else {
            values
        }
    }

    /// The values that a setting may have on the last of `days`: that of the latest day which sets
    /// it.
    pub fn values_in_force(
        &self,
        days: &[Day],
        setting: usize,
        first: u32,
        known: ActSet,
    ) -> Vec<u32> {
        let Some((&last, earlier)) = days.split_last() else {
            return vec![first];
        };
        let possible = |value: Option<u32>| match value {
            Some(value) => vec![value],
            None => self.values_in_force(earlier, setting, first, known),
        };
        self.dated_values(last, setting, known)
            .into_iter()
            .flat_map(possible)
            .collect()
    }
}
