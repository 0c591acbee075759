//! How late and corrected games changed months that had already closed.
//!
//! The late facts are taken back a day of confirmation at a time, newest first, and each replay is
//! compared with the one before. A day's games are taken back one by one, which tells whose numbers
//! each of them moved.
//! Each replay covers only the months from that game on, and they go only as far back as someone asks.

use rustc_hash::FxHashMap;

use super::replay::Boundaries;
use super::{Action, Batch, Club, Fact, Id, Ledger, Replay};
use crate::chess::{Day, Month, PlayerIdx, Pool, Rating};
use crate::club::fact::IndexedGame;
use crate::rating::HistoryLine;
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

pub struct Restatements {
    /// The club without the late facts of the days in `found`, and its replay.
    peeled: Option<(Club, Replay)>,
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

    pub fn are_complete(&self) -> bool {
        self.remaining.is_empty()
    }

    /// Works back until `days` days of confirmation are explained.
    pub fn look_back(&mut self, club: &Club, days: usize) {
        while self.found.len() < days {
            let Some((confirmed, amendments)) = self.remaining.pop() else {
                return;
            };
            let (club, replay) = self
                .peeled
                .get_or_insert_with(|| (club.clone(), Replay::run(club, confirmed)));
            let shifts = take_back(club, replay, confirmed, &amendments);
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

/// Takes one day's amendments out of the club, and gives the numbers that they had moved.
fn take_back(
    club: &mut Club,
    replay: &mut Replay,
    confirmed: Day,
    amendments: &[(Id, Amendment)],
) -> Vec<Shift> {
    // Later games change no list of this day or of an earlier one, and would only take time.
    let next_month = confirmed.month().plus(1).first_day();
    if Boundaries::of(club).has(next_month) {
        club.drop_games_from(next_month);
    }
    replay.resume(club, confirmed, confirmed);

    let start = club.rules.first.system().start_rating();
    let open_month = confirmed.month().first_day();
    let one_by_one = can_go_one_by_one(club, amendments);
    let groups = amendments.chunks(if one_by_one { 1 } else { amendments.len() });
    // The lines that the club had with all the amendments, from the day `touched` on.
    let mut with_all = Vec::new();
    let mut touched = open_month;
    let mut moved_by: Vec<(u32, Shift)> = Vec::new();
    for (at, group) in groups.enumerate().rev() {
        let changed = club.alter_games(group.iter().map(|(id, amendment)| (*id, amendment.before)));
        let from = replay.resumes_on(club, confirmed, changed);
        with_all.splice(..0, replay.lines_between(from, touched).iter().copied());
        touched = touched.min(from);
        let with = replay.lines_between(from, open_month).to_vec();
        replay.resume(club, confirmed, changed);
        if one_by_one {
            let moved = shifts(replay.lines_between(from, open_month), &with, start);
            moved_by.extend(moved.into_iter().map(|shift| (at as u32, shift)));
        }
    }
    let without = replay.lines_between(touched, open_month);
    with_causes(shifts(without, &with_all, start), &moved_by)
}

fn can_go_one_by_one(club: &Club, amendments: &[(Id, Amendment)]) -> bool {
    let games = amendments
        .iter()
        .flat_map(|(_, amendment)| amendment.counted())
        .flatten();
    let first = games.map(|game| game.played.month().first_day()).min();
    let replayed = club.games.len() - club.games.partition_point(|game| Some(game.played) < first);
    amendments.len() <= (MOST_REPLAYED_GAMES / replayed.max(1)).clamp(1, MOST_SINGLE_REPLAYS)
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

/// How the numbers at the ends of months differ between two replays. Their lines are given from a
/// day on which they still agreed. A player who has no rating yet is said to have `start`.
fn shifts(from: &[HistoryLine], to: &[HistoryLine], start: Option<Rating>) -> Vec<Shift> {
    let sides = [from, to].into_iter().enumerate();
    let mut lines: Vec<(usize, &HistoryLine)> = sides
        .flat_map(|(side, lines)| lines.iter().map(move |line| (side, line)))
        .collect();
    lines.order_by_cached_key(|(_, line)| (line.player, line.pool, line.day));
    let mut shifts = Vec::new();
    for own in lines.chunk_by(|(_, a), (_, b)| (a.player, a.pool) == (b.player, b.pool)) {
        let first = own[0].1;
        let mut numbers = [first.before.or(start); 2];
        for month in own.chunk_by(|(_, a), (_, b)| a.day.month() == b.day.month()) {
            for &(side, line) in month {
                numbers[side] = line.after;
            }
            let [from, to] = numbers;
            if from != to {
                shifts.push(Shift {
                    player: first.player,
                    pool: first.pool,
                    month: month[0].1.day.month(),
                    from,
                    to,
                    causes: Vec::new(),
                });
            }
        }
    }
    shifts
}
