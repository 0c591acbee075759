//! What waits for the answer about two records that may be one person.

use super::violations;
use crate::club::identity::{Doubt, people};
use crate::club::{Action, Club, Edit, Fact, Id, Ledger};
use crate::i18n::Message;

fn refusal(club: &Club, doubt: Doubt) -> Message {
    msg!(
        "decide-person-first",
        one = violations::name(club, doubt.first),
        other = violations::name(club, doubt.second)
    )
}

/// Refuses while a question is open about a member whom `is_concerned` picks.
pub fn check_none_is_in_doubt(
    ledger: &Ledger,
    club: &Club,
    is_concerned: impl Fn(Id) -> bool,
) -> Result<(), Message> {
    let mut doubts = people::in_doubt(ledger, club).into_iter();
    match doubts.find(|doubt| is_concerned(doubt.first) || is_concerned(doubt.second)) {
        Some(doubt) => Err(refusal(club, doubt)),
        None => Ok(()),
    }
}

pub fn check_is_not_in_doubt(ledger: &Ledger, club: &Club, player: Id) -> Result<(), Message> {
    check_none_is_in_doubt(ledger, club, |member| member == player)
}

/// Two who have played each other can no longer be joined. So they are not put in one game, one
/// event or one pairing of a night while the question is open.
pub(super) fn check_none_are_brought_together(
    ledger: &Ledger,
    club: &Club,
    edit: &Edit,
) -> Result<(), Message> {
    let mut facts = edit.changes().iter().map(|change| change.fact.as_ref());
    if facts.all(|fact| players_in(fact).is_empty()) {
        return Ok(());
    }
    for doubt in people::in_doubt(ledger, club) {
        let has_both = |players: &[Id]| {
            let has = |member| players.iter().any(|&id| club.find(id) == club.find(member));
            has(doubt.first) && has(doubt.second)
        };
        let mut paired_tonight = Vec::new();
        for change in edit.changes() {
            let before = players_in(ledger.get(change.record));
            let after = players_in(change.fact.as_ref());
            if has_both(&after) && !has_both(&before) {
                return Err(refusal(club, doubt));
            }
            if edit.action == Action::Night && before.is_empty() {
                paired_tonight.extend(after);
            }
        }
        if has_both(&paired_tonight) {
            return Err(refusal(club, doubt));
        }
    }
    Ok(())
}

fn players_in(fact: Option<&Fact>) -> Vec<Id> {
    match fact {
        Some(Fact::Game(game)) if !game.void => game.players.both().to_vec(),
        Some(Fact::Report(report)) => report.game.players.both().to_vec(),
        Some(Fact::Bye(bye)) => vec![bye.player],
        Some(Fact::Event(event)) => event
            .entrants
            .iter()
            .map(|entrant| entrant.player)
            .collect(),
        _ => Vec::new(),
    }
}
