//! What the organisers did, and so what any device may show. It knows nothing of records, merging
//! or replays.

use super::promises::Promise;
use crate::chess::{Clock, Day};
use crate::club::{Action, Id};

/// A set of acts, by their place in [`Model::acts`].
pub type ActSet = u128;

/// A game or an adjustment in the real world, whatever records hold it. The lower of two `people`
/// comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Real {
    /// A game that is typed, reported or imported is given a clock of its own, to be known by.
    WithClock(u32),
    InRound {
        event: Id,
        round: u16,
        people: [usize; 2],
    },
    OnNight {
        day: Day,
        people: [usize; 2],
    },
    /// Each has points of its own, to be known by.
    Adjustment(i16),
}

/// That of every board.
pub const EVENT_CLOCK: Clock = Clock::minutes(5, 3);

impl Real {
    pub fn with_clock(clock: Clock) -> Real {
        Real::WithClock(clock.thinking_seconds())
    }

    /// That it is not lost, and that it is not doubled.
    pub fn promises(self) -> [Promise; 2] {
        match self {
            Real::Adjustment(_) => [Promise::NoAdjustmentIsLost, Promise::NoAdjustmentIsDoubled],
            _ => [Promise::NoGameIsLost, Promise::NoGameIsDoubled],
        }
    }
}

/// The games and adjustments that gain a copy, lose one, or get another result.
#[derive(Clone, Debug, Default)]
pub struct Changes {
    pub added: Vec<Real>,
    pub removed: Vec<Real>,
    pub rescored: Vec<Real>,
}

impl Changes {
    pub fn all(&self) -> impl Iterator<Item = Real> {
        self.added
            .iter()
            .chain(&self.removed)
            .chain(&self.rescored)
            .copied()
    }

    pub fn touches(&self, game: Real) -> bool {
        self.all().any(|own| own == game)
    }

    pub fn reversed(&self) -> Changes {
        Changes {
            added: self.removed.clone(),
            removed: self.added.clone(),
            rescored: self.rescored.clone(),
        }
    }

    pub fn is_within(&self, allowed: &Changes) -> bool {
        let is_part = |own: &[Real], all: &[Real]| own.iter().all(|game| all.contains(game));
        is_part(&self.added, &allowed.added)
            && is_part(&self.removed, &allowed.removed)
            && is_part(&self.rescored, &allowed.rescored)
    }
}

/// What the organiser means a command to do to the games, settled before it is sent. By default it
/// is to leave them all as they are.
#[derive(Clone, Debug, Default)]
pub struct Intent {
    pub allowed: Changes,
    /// The games that they mean to have once more, even with a copy in sight.
    pub repeats: Vec<Real>,
}

impl Intent {
    pub fn allowing(allowed: Changes) -> Intent {
        Intent {
            allowed,
            repeats: Vec::new(),
        }
    }

    /// To give a game its result, or another one. Two who meet again on a club night do so in sight
    /// of their first board.
    pub fn score(game: Real) -> Intent {
        let mut intent = Intent::default();
        intent.allowed.added.push(game);
        intent.allowed.rescored.push(game);
        if matches!(game, Real::OnNight { .. }) {
            intent.repeats.push(game);
        }
        intent
    }

    pub fn remove(games: Vec<Real>) -> Intent {
        Intent::allowing(Changes {
            removed: games,
            ..Changes::default()
        })
    }
}

/// A command that was answered "changed".
#[derive(Clone, Debug)]
pub struct Act {
    pub batch: Id,
    pub action: Action,
    /// The acts that its tab knew of.
    pub saw: ActSet,
    /// What it did, all of which was within its intent.
    pub effect: Changes,
    /// What must be there from now on, and what need not.
    pub entered: Vec<Real>,
    pub given_up: Vec<Real>,
    /// The games of which it knowingly made a second copy.
    pub repeated: Vec<Real>,
    /// The people whom it knowingly left with a second record.
    pub said_to_be_two: Vec<usize>,
    /// The people whom it gave a record, and the one whose last record it erased.
    pub enrolled: Vec<usize>,
    pub erased: Option<usize>,
    pub is_link: bool,
    /// The people who had a record, and to whom it gave or gave back another.
    pub doubled: Vec<usize>,
    pub settings: Vec<SettingAct>,
}

impl Act {
    pub fn new(batch: Id, action: Action, saw: ActSet) -> Act {
        Act {
            batch,
            action,
            saw,
            effect: Changes::default(),
            entered: Vec::new(),
            given_up: Vec::new(),
            repeated: Vec::new(),
            said_to_be_two: Vec::new(),
            enrolled: Vec::new(),
            erased: None,
            is_link: false,
            doubled: Vec::new(),
            settings: Vec::new(),
        }
    }

    pub fn is_about(&self, game: Real) -> bool {
        self.effect.touches(game) || self.entered.contains(&game) || self.given_up.contains(&game)
    }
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

    /// The club's first players were added before the model began, by acts that did nothing else.
    pub fn act_of(&self, batch: Id) -> Act {
        let act = self.acts.iter().find(|act| act.batch == batch).cloned();
        act.unwrap_or(Act::new(batch, Action::Player, 0))
    }

    pub fn within(&self, known: ActSet) -> impl Iterator<Item = (usize, &Act)> + Clone {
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

    pub fn has_imports_apart(&self, known: ActSet) -> bool {
        let imports = self
            .within(known)
            .filter(|(_, act)| act.action == Action::Import);
        let is_apart = |(at, act): (usize, &Act)| {
            imports
                .clone()
                .any(|(other, _)| other < at && !contains(act.saw, other))
        };
        imports.clone().any(is_apart)
    }

    pub fn entered(&self, known: ActSet) -> impl Iterator<Item = Real> {
        self.within(known)
            .flat_map(|(_, act)| act.entered.iter().copied())
    }

    /// Whether someone removed the game, and nobody who knew of that put it back.
    pub fn was_given_up(&self, game: Real, known: ActSet) -> bool {
        let is_reversed = |removal| {
            self.within(known)
                .any(|(_, act)| act.entered.contains(&game) && contains(act.saw, removal))
        };
        self.within(known)
            .any(|(at, act)| act.given_up.contains(&game) && !is_reversed(at))
    }

    pub fn was_repeated(&self, game: Real, known: ActSet) -> bool {
        self.within(known)
            .any(|(_, act)| act.repeated.contains(&game))
    }

    pub fn is_said_to_be_two(&self, person: usize, known: ActSet) -> bool {
        self.within(known)
            .any(|(_, act)| act.said_to_be_two.contains(&person))
    }

    /// Whether they got a second record from a link or by its coming back, and not on purpose.
    pub fn was_doubled_unknowingly(&self, person: usize, known: ActSet) -> bool {
        self.within(known).any(|(_, act)| {
            act.doubled.contains(&person) && (act.is_link || act.action != Action::Player)
        })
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
