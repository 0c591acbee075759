//! How late and corrected games changed months that had already closed.
//!
//! The late facts are taken back a day of confirmation at a time, newest first, and each replay is
//! compared with the one before. A day's games are taken back one by one, which tells whose numbers
//! each of them moved.
//! That is one replay for each late game, and only as far back as someone asks.

use rustc_hash::FxHashMap;

use super::{Action, Batch, Club, Fact, Id, Ledger, Replay};
use crate::chess::{Day, Month, PlayerIdx, Pool, Rating};
use crate::club::fact::IndexedGame;
use crate::sorting::Sorting;

/// A day's late games are taken back one by one up to this many, and while the replays cover this
/// many games in all.
const MOST_SINGLE_REPLAYS: usize = 50;
const MOST_REPLAYED_GAMES: usize = 500_000;

/// A game as it was before a late change, and after. `None` where it did not exist.
#[derive(Clone, Copy, Debug)]
pub struct Amendment {
    pub before: Option<IndexedGame>,
    pub after: Option<IndexedGame>,
}

impl Amendment {
    /// The game before and after, where it counted.
    pub fn counted(&self) -> [Option<IndexedGame>; 2] {
        [self.before, self.after].map(|game| game.filter(|game| game.was_played()))
    }

    /// A game that had been voided counts again.
    pub fn is_restored(&self) -> bool {
        self.before.is_some_and(|game| game.void) && self.counted()[1].is_some()
    }
}

/// A player's number at the end of a month.
#[derive(Clone, PartialEq, Debug)]
pub struct Shift {
    pub player: PlayerIdx,
    pub pool: Pool,
    pub month: Month,
    pub from: Option<Rating>,
    pub to: Option<Rating>,
    /// The amendments that moved it, by their place. Empty on a day with too many to take back one
    /// by one.
    pub causes: Vec<u32>,
}

#[derive(Clone, Debug)]
pub struct Restatement {
    pub confirmed: Day,
    pub amendments: Vec<Amendment>,
    pub shifts: Vec<Shift>,
}

/// Each player's number after each month that moved it, sorted.
type Numbers = Vec<((PlayerIdx, Pool), Month, Option<Rating>)>;

pub struct Restatements {
    /// The club without the late facts of the days in `found`, and its numbers.
    peeled: Option<(Club, Numbers)>,
    /// Oldest first.
    remaining: Vec<(Day, Vec<(Id, Amendment)>)>,
    /// Newest first.
    pub found: Vec<Restatement>,
}

impl Restatements {
    pub fn new(ledger: &Ledger, club: &Club) -> Restatements {
        let game = |fact: Option<&Fact>| club.indexed(fact?.game()?);
        // A first import restates nothing: there were no numbers before it.
        let has_games = |batch: &&Batch| batch.facts().any(|fact| fact.game().is_some());
        let first = ledger.batches().iter().find(has_games);
        let first_import = first
            .filter(|batch| batch.action == Action::Import)
            .map(|batch| batch.id);
        let mut late: Vec<(Day, Id, Amendment)> = Vec::new();
        for batch in ledger
            .batches()
            .iter()
            .filter(|batch| Some(batch.id) != first_import)
        {
            let mut before = ledger.before(batch);
            for change in &batch.changes {
                let amendment = Amendment {
                    before: game(before(change)),
                    after: game(change.fact.as_ref()),
                };
                let in_closed_month = amendment.before.iter().chain(&amendment.after).any(|game| {
                    game.outcome.is_played() && game.played.month() < batch.day.month()
                });
                if in_closed_month && amendment.before != amendment.after {
                    late.push((batch.day, change.record, amendment));
                }
            }
        }
        late.order_by_key(|&(day, ..)| day);
        let remaining = late
            .chunk_by(|a, b| a.0 == b.0)
            .map(|day| (day[0].0, net_amendments(day)))
            .filter(|(_, amendments)| !amendments.is_empty())
            .collect();
        Restatements {
            peeled: None,
            remaining,
            found: Vec::new(),
        }
    }

    /// Restatements that a feed gives, and that need no replay to find.
    pub fn known(found: Vec<Restatement>) -> Restatements {
        Restatements {
            peeled: None,
            remaining: Vec::new(),
            found,
        }
    }

    pub fn are_complete(&self) -> bool {
        self.remaining.is_empty()
    }

    /// Works back until `days` days of confirmation are explained.
    pub fn look_back(&mut self, club: &Club, days: usize) {
        while self.found.len() < days {
            let Some((confirmed, amendments)) = self.remaining.pop() else {
                return;
            };
            let (club, with) = self
                .peeled
                .get_or_insert_with(|| (club.clone(), numbers(club, confirmed)));
            let start = club.rules.first.system().start_rating();
            let with_all = with.clone();
            let one_by_one = amendments.len()
                <= MOST_SINGLE_REPLAYS.min((MOST_REPLAYED_GAMES / club.games.len().max(1)).max(1));
            let mut moved_by: Vec<(u32, Shift)> = Vec::new();
            for (at, group) in amendments
                .chunks(if one_by_one { 1 } else { amendments.len() })
                .enumerate()
                .rev()
            {
                club.alter_games(group.iter().map(|(id, amendment)| (*id, amendment.before)));
                let without = numbers(club, confirmed);
                if one_by_one {
                    for shift in shifts(&without, with, confirmed.month(), start) {
                        moved_by.push((at as u32, shift));
                    }
                }
                *with = without;
            }
            let shifts = with_causes(shifts(with, &with_all, confirmed.month(), start), &moved_by);
            self.found.push(Restatement {
                confirmed,
                amendments: amendments
                    .into_iter()
                    .map(|(_, amendment)| amendment)
                    .collect(),
                shifts,
            });
        }
    }
}

/// One for each game, from how it began the day to how it ended it. A void that was undone at once
/// is none.
fn net_amendments(day: &[(Day, Id, Amendment)]) -> Vec<(Id, Amendment)> {
    let mut net = Vec::<(Id, Amendment)>::new();
    let mut places = FxHashMap::default();
    for &(_, id, amendment) in day {
        let place = *places.entry(id).or_insert(net.len());
        match net.get_mut(place) {
            Some((_, earlier)) => earlier.after = amendment.after,
            None => net.push((id, amendment)),
        }
    }
    net.retain(|(_, amendment)| amendment.counted()[0] != amendment.counted()[1]);
    net
}

/// A number that moved in one month stays moved in the next, so a shift is also caused by what
/// moved earlier ones.
fn with_causes(mut shifts: Vec<Shift>, moved_by: &[(u32, Shift)]) -> Vec<Shift> {
    let mut by_player = FxHashMap::<(PlayerIdx, Pool), Vec<(u32, Month)>>::default();
    for (cause, moved) in moved_by {
        by_player
            .entry((moved.player, moved.pool))
            .or_default()
            .push((*cause, moved.month));
    }
    for shift in &mut shifts {
        let moves = by_player
            .get(&(shift.player, shift.pool))
            .into_iter()
            .flatten();
        shift.causes = moves
            .filter(|(_, month)| *month <= shift.month)
            .map(|(cause, _)| *cause)
            .collect();
        shift.causes.order();
        shift.causes.dedup();
    }
    shifts
}

fn numbers(club: &Club, as_of: Day) -> Numbers {
    let mut numbers: Numbers = Replay::run(club, as_of)
        .lines()
        .iter()
        .map(|line| ((line.player, line.pool), line.day.month(), line.after))
        .collect();
    numbers.order_by_key(|&(whose, ..)| whose);
    numbers
}

fn shifts(from: &Numbers, to: &Numbers, open: Month, start: Option<Rating>) -> Vec<Shift> {
    let at_end = |numbers: &Numbers, whose, month| {
        let last = numbers
            [..numbers.partition_point(|number| (number.0, number.1) <= (whose, month))]
            .last();
        last.filter(|number| number.0 == whose)
            .map_or(start, |number| number.2)
    };
    let mut months: Vec<_> = from
        .iter()
        .chain(to)
        .map(|&(whose, month, _)| (whose, month))
        .filter(|&(_, month)| month < open)
        .collect();
    months.order();
    months.dedup();
    let shift = |(whose, month): ((PlayerIdx, Pool), Month)| Shift {
        player: whose.0,
        pool: whose.1,
        month,
        from: at_end(from, whose, month),
        to: at_end(to, whose, month),
        causes: Vec::new(),
    };
    months
        .into_iter()
        .map(shift)
        .filter(|shift| shift.from != shift.to)
        .collect()
}
