//! A date long ago is far likelier to be a slip in the year than a game from the club's past.

use super::{Checked, Command, Context};
use crate::chess::Day;
use crate::club::{Action, Fact};
use crate::i18n::Message;

/// Under a year, so that today's date with last year's number is asked about too.
const LONG_AGO_DAYS: i32 = 300;
/// A date this close to one already accepted belongs to the same old season.
const NEAR_DAYS: i32 = 62;

pub fn question(day: Day) -> Message {
    msg!("old-date-question", day = day)
}

/// The date that a refusal asks about, if it is that question.
pub fn asked_in(refusal: &Message) -> Option<Day> {
    refusal.day().filter(|&day| question(day) == *refusal)
}

fn day_of(fact: &Fact) -> Option<Day> {
    match fact {
        Fact::Game(game) => Some(game.played),
        Fact::Event(event) => event.first_day,
        Fact::InitialRating(given) => Some(given.day),
        Fact::Adjustment(adjustment) => Some(adjustment.day),
        _ => None,
    }
}

/// Checks a command, and refuses it with [`question`] if it brings a date long ago that the user
/// has not `confirmed`.
pub fn check(context: Context, command: &Command, confirmed: Option<Day>) -> Checked {
    let edit = super::check(context, command)?;
    if matches!(
        edit.action,
        Action::Undo(_) | Action::Redo(_) | Action::Decision
    ) {
        return Ok(edit);
    }
    let ledger = context.ledger;
    let last_entered = || {
        let mut facts = ledger
            .batches()
            .iter()
            .rev()
            .flat_map(|batch| batch.facts());
        facts.find_map(day_of)
    };
    for change in edit.changes() {
        let Some(fact) = &change.fact else { continue };
        let is_long_ago = |day: &Day| context.stamp.today.days_since(*day) > LONG_AGO_DAYS;
        let Some(day) = day_of(fact).filter(is_long_ago) else {
            continue;
        };
        let event = match fact {
            Fact::Game(game) => game.event.and_then(|event| ledger.get(event)),
            _ => None,
        };
        let accepted = [
            confirmed,
            ledger.get(change.record).and_then(day_of),
            event.and_then(day_of),
            last_entered(),
        ];
        let is_near = |other: Day| day.days_since(other).abs() <= NEAR_DAYS;
        if !accepted.into_iter().flatten().any(is_near) {
            return Err(question(day));
        }
    }
    Ok(edit)
}
