//! Asking whether a typed list includes the games before its date, and storing the answer.

use super::{Checked, Command, Context, MergeAnswer};
use crate::chess::Day;
use crate::club::fact::{EarlierGames, InitialRating};
use crate::club::gate::violations::list_question;
use crate::club::{Action, Batch, Edit, Fact, Id, Ledger, typed_list};
use crate::i18n::Message;

/// The date of the list that a refusal asks about, if it is that question.
pub fn asked_in(refusal: &Message) -> Option<Day> {
    refusal.day().filter(|&day| list_question(day) == *refusal)
}

pub(super) fn answer(context: Context, list_day: Day, answer: EarlierGames) -> Checked {
    let mut edit = Edit::new(Action::Decision);
    for record in typed_list::records_to_answer(context.ledger, context.club, list_day) {
        if let Some(&Fact::InitialRating(given)) = context.ledger.get(record) {
            let answered = InitialRating {
                earlier_games: Some(answer),
                ..given
            };
            edit.put(record, Fact::InitialRating(answered));
        }
    }
    Ok(edit)
}

/// Two volunteers who answered differently disagree about every rating of the list. Preferring
/// one's `batch` for the `chosen` record settles the others too.
pub(super) fn prefer_for_rest_of_list(ledger: &Ledger, chosen: Id, batch: Id, edit: &mut Edit) {
    let is_contested_answer = |record: Id| {
        let is_answer = |&(batch, fact): &(&Batch, Option<&Fact>)| {
            batch.action == Action::Decision && matches!(fact, Some(Fact::InitialRating(_)))
        };
        ledger.is_in_conflict(record) && ledger.versions(record).iter().all(is_answer)
    };
    let Some(batch) = ledger.batch(batch).filter(|_| is_contested_answer(chosen)) else {
        return;
    };
    for change in &batch.changes {
        if change.record != chosen && is_contested_answer(change.record) {
            edit.set(change.record, change.fact.clone());
        }
    }
}

impl Command {
    /// Takes the answer to the question that this command raised. A rating that is not yet stored
    /// brings the answer with it. Otherwise this gives the command that must be sent first.
    pub fn take_list_answer(&mut self, list_day: Day, answer: EarlierGames) -> Option<Command> {
        if let Command::SetInitialRating { initial_rating, .. } = self {
            initial_rating.earlier_games = Some(answer);
            return None;
        }
        Some(Command::Decide(MergeAnswer::TypedList(list_day, answer)))
    }
}
