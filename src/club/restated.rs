//! How late and corrected games changed months that had already closed.
//!
//! The late facts are taken back a day of confirmation at a time, newest first, and each replay is compared
//! with the one before. That is one replay a day, and only as far back as someone asks.

use super::fact::Game;
use super::{Action, Club, Fact, Id, Ledger, Replay};
use crate::rating::{Day, Month, Pool};

/// A game as it was before a late change, and after. `None` where it did not exist.
#[derive(Clone, Copy, Debug)]
pub struct Amendment {
    pub before: Option<Game<u32>>,
    pub after: Option<Game<u32>>,
}

/// A player's number at the end of a month.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Shift {
    pub player: u32,
    pub pool: Pool,
    pub month: Month,
    pub from: Option<i32>,
    pub to: Option<i32>,
}

#[derive(Clone, Debug)]
pub struct Restatement {
    pub confirmed: Day,
    pub amendments: Vec<Amendment>,
    pub shifts: Vec<Shift>,
}

/// Each player's number after each month that moved it, sorted.
type Numbers = Vec<((u32, Pool), Month, Option<i32>)>;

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
        let game = |fact: Option<&Fact>| if let Some(Fact::Game(game)) = fact { club.indexed(game) } else { None };
        // A first import restates nothing: there were no numbers before it.
        let first = ledger
            .batches()
            .iter()
            .find(|batch| batch.changes.iter().any(|change| matches!(change.fact, Some(Fact::Game(_)))));
        let first_import = first.filter(|batch| batch.action == Action::Import).map(|batch| batch.id);
        let mut late: Vec<(Day, Id, Amendment)> = Vec::new();
        for batch in ledger.batches().iter().filter(|batch| Some(batch.id) != first_import) {
            let mut before = ledger.before(batch);
            for change in &batch.changes {
                let amendment = Amendment { before: game(before(change)), after: game(change.fact.as_ref()) };
                let in_closed_month = amendment
                    .before
                    .iter()
                    .chain(&amendment.after)
                    .any(|game| game.outcome.is_played() && game.played.month() < batch.day.month());
                late.extend((in_closed_month && amendment.before != amendment.after).then_some((
                    batch.day,
                    change.record,
                    amendment,
                )));
            }
        }
        late.sort_by_key(|&(day, ..)| day);
        let remaining = late
            .chunk_by(|a, b| a.0 == b.0)
            .map(|day| (day[0].0, day.iter().map(|&(_, id, amendment)| (id, amendment)).collect()))
            .collect();
        Restatements { peeled: None, remaining, found: Vec::new() }
    }

    /// As a feed gives them.
    pub fn known(found: Vec<Restatement>) -> Restatements {
        Restatements { peeled: None, remaining: Vec::new(), found }
    }

    pub fn are_complete(&self) -> bool {
        self.remaining.is_empty()
    }

    /// Works back until `days` days of confirmation are explained.
    pub fn look_back(&mut self, club: &Club, days: usize) {
        while self.found.len() < days {
            let Some((confirmed, amendments)) = self.remaining.pop() else { return };
            let (club, with) = self.peeled.get_or_insert_with(|| (club.clone(), numbers(club, confirmed)));
            // Backwards, so that a game changed twice that day ends as it began.
            club.alter_games(amendments.iter().rev().map(|(id, amendment)| (*id, amendment.before)));
            let without = numbers(club, confirmed);
            let shifts = shifts(&without, with, confirmed.month(), club.rules.first.method.start());
            *with = without;
            self.found.push(Restatement {
                confirmed,
                amendments: amendments.into_iter().map(|(_, amendment)| amendment).collect(),
                shifts,
            });
        }
    }
}

fn numbers(club: &Club, as_of: Day) -> Numbers {
    let mut numbers: Numbers = Replay::run(club, as_of)
        .lines
        .iter()
        .map(|line| ((line.player, line.pool), line.day.month(), line.after))
        .collect();
    numbers.sort_by_key(|&(whose, ..)| whose);
    numbers
}

fn shifts(from: &Numbers, to: &Numbers, open: Month, start: Option<i32>) -> Vec<Shift> {
    let at_end = |numbers: &Numbers, whose, month| {
        let last = numbers[..numbers.partition_point(|number| (number.0, number.1) <= (whose, month))].last();
        last.filter(|number| number.0 == whose).map_or(start, |number| number.2)
    };
    let mut months: Vec<_> =
        from.iter().chain(to).map(|&(whose, month, _)| (whose, month)).filter(|&(_, month)| month < open).collect();
    months.sort();
    months.dedup();
    let shift = |(whose, month): ((u32, Pool), Month)| Shift {
        player: whose.0,
        pool: whose.1,
        month,
        from: at_end(from, whose, month),
        to: at_end(to, whose, month),
    };
    months.into_iter().map(shift).filter(|shift| shift.from != shift.to).collect()
}
