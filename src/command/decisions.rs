//! Settling what two volunteers did apart.

use serde::{Deserialize, Serialize};

use super::{Checked, Context, players, three_way_merge, typed_list};
use crate::chess::Day;
use crate::club::fact::{EarlierGames, Entrant, Event};
use crate::club::invariants::{self, Violation};
use crate::club::{Action, Club, Edit, Fact, Id, Ledger};

use crate::club::identity::people;

/// An answer to a [`MergeIssue`](crate::club::merge_issues::MergeIssue).
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub enum MergeAnswer {
    /// Settles a conflict on a record for the version that a batch wrote.
    Prefer {
        record: Id,
        batch: Id,
    },
    /// Takes both versions of a record in conflict, when they changed different fields.
    Combine(Id),
    /// Keeps one of two games, byes or adjustments, and removes the other.
    KeepOne {
        kept: Id,
        dropped: Id,
    },
    /// Two games, adjustments or players that look the same are two.
    Distinct(Id, Id),
    SamePerson {
        duplicate: Id,
        kept: Id,
    },
    /// Parts this record from the person that it was joined to.
    Part(Id),
    /// The entrants of this league who are one person play on from the first of their places.
    EnterOnce(Id),
    Renumber(Id),
    /// Brings back a withdrawn player or event.
    Restore(Id),
    /// Withdraws a game, a setting or a charge.
    Discard(Id),
    /// Withdraws the games and byes of a deleted event.
    DiscardGamesOf(Id),
    /// Gives an event as many rounds as it has games for.
    AddRounds(Id),
    /// Says whether the list that was typed for this day includes the games before it.
    TypedList(Day, EarlierGames),
}

pub(super) fn decide(context: Context, answer: MergeAnswer) -> Checked {
    let Context { ledger, club, .. } = context;
    let mut edit = Edit::new(Action::Decision);
    let settled = msg!("question-settled");
    // Writing a record again as it is makes a conflict with a volunteer who decided to drop it.
    let as_it_is = |record: Id| {
        let mut versions = ledger.versions(record).into_iter();
        let kept = versions.find_map(|(_, fact)| fact.cloned());
        kept.ok_or(settled.clone())
    };
    match answer {
        MergeAnswer::Prefer { record, batch } => {
            let change = ledger
                .batch(batch)
                .and_then(|batch| batch.change_to(record))
                .ok_or(settled.clone())?;
            let versions = ledger.versions(record);
            let is_offered = versions
                .iter()
                .any(|(_, fact)| *fact == change.fact.as_ref());
            super::ensure(is_offered, settled)?;
            typed_list::prefer_for_rest_of_list(ledger, record, batch, &mut edit);
            edit.set(record, change.fact.clone());
        }
        MergeAnswer::Combine(record) => edit.put(record, combined(ledger, record).ok_or(settled)?),
        MergeAnswer::KeepOne { kept, dropped } => {
            edit = edit.with(kept, as_it_is(kept)?).without(dropped)
        }
        MergeAnswer::Distinct(one, other) => {
            if club.find(one).is_none() {
                edit = edit.with(one, as_it_is(one)?).with(other, as_it_is(other)?);
            }
            // A sign-up may look like several members, and must be none of them to get a number.
            let doubts = people::in_doubt(ledger, club).into_iter();
            let still_in_doubt: Vec<Id> = doubts
                .map(|doubt| [doubt.first, doubt.second])
                .filter(|pair| !(pair.contains(&one) && pair.contains(&other)))
                .flatten()
                .collect();
            let mut issued = 0;
            for record in [one, other] {
                if !still_in_doubt.contains(&record)
                    && let Some(player) = players::with_withheld_number(context, record, issued)
                {
                    edit.put(record, player.into());
                    issued += 1;
                }
            }
            // An erasure can have given the record of this answer another id.
            let answer = Fact::Distinct { one, other };
            let given = ledger.facts().find(|(_, fact)| **fact == answer);
            let new = one.min(other).and(one.max(other)).derive("distinct");
            edit.put(given.map_or(new, |(record, _)| record), answer);
        }
        MergeAnswer::SamePerson { duplicate, kept } => {
            edit = players::merge_players(context, duplicate, kept)?;
            edit.action = Action::Decision;
        }
        MergeAnswer::Part(duplicate) => {
            edit = players::parting(ledger, duplicate);
            edit.action = Action::Decision;
        }
        MergeAnswer::EnterOnce(id) => {
            let Some(Fact::Event(event)) = ledger.get(id) else {
                return Err(settled);
            };
            edit.put(id, entered_once(club, event).into());
        }
        MergeAnswer::Renumber(record) => {
            let clashes = |violation: &Violation| match *violation {
                Violation::SameNumber(one, other) => one == record || other == record,
                _ => false,
            };
            if invariants::violations(ledger, club).iter().any(clashes) {
                let mut player = ledger.player(record).ok_or(settled)?.clone();
                player.number = players::next_number(context, 0);
                edit.put(record, player.into());
            }
        }
        MergeAnswer::Restore(record) => {
            // A record that was lost with a damaged batch has no version, and the club shows a
            // stand-in for it.
            let member = club.member_with(record);
            let stand_in = member.map(|member| member.player.clone().into());
            let restored = ledger.last_known(record).cloned().or(stand_in);
            edit.put(record, restored.ok_or(settled)?);
            // An event comes back with its games, which another volunteer may have chosen to
            // remove.
            if club.find(record).is_none() {
                for (own, fact) in games_and_byes_of(ledger, record)
                    .filter(|(own, _)| !ledger.is_in_conflict(*own))
                {
                    edit.put(own, fact.clone());
                }
            }
        }
        MergeAnswer::AddRounds(id) => {
            let event = club.event_with(id).ok_or(settled)?;
            let mut longer = event.event.clone();
            let played = club.last_round_with_a_game(event);
            longer.regulations.rounds = longer.regulations.rounds.max(played);
            edit.put(id, longer.into());
        }
        MergeAnswer::TypedList(day, answer) => return typed_list::answer(context, day, answer),
        MergeAnswer::Discard(record) => edit.set(record, None),
        MergeAnswer::DiscardGamesOf(event) => {
            super::ensure(ledger.get(event).is_none(), settled)?;
            for (record, _) in games_and_byes_of(ledger, event) {
                edit.set(record, None);
            }
        }
    }
    Ok(edit)
}

/// Every place stays, so that the others' rounds and colours do. A second place takes the first
/// one's record, and the player has withdrawn only if both had.
fn entered_once(club: &Club, event: &Event) -> Event {
    let mut once = event.clone();
    for entrant in &mut once.entrants {
        let member = club.find(entrant.player);
        let mut places = event
            .entrants
            .iter()
            .filter(|other| club.find(other.player) == member);
        entrant.player = places
            .clone()
            .next()
            .map_or(entrant.player, |first| first.player);
        entrant.withdrawn = places.all(|place| place.withdrawn);
    }
    once
}

fn games_and_byes_of(ledger: &Ledger, event: Id) -> impl Iterator<Item = (Id, &Fact)> {
    ledger
        .facts()
        .filter(move |(_, fact)| fact.refers_to(|id| id == event))
}

/// Both versions of a record in conflict, if they changed different fields.
pub fn combined(ledger: &Ledger, record: Id) -> Option<Fact> {
    let [(one_batch, Some(one)), (other_batch, Some(other))] = ledger.versions(record)[..] else {
        return None;
    };
    let base = ledger.common_version(record, one_batch, other_batch)?;
    let mut one = one.clone();
    let mut other = other.clone();
    if let (Fact::Event(base), Fact::Event(one), Fact::Event(other)) = (base, &mut one, &mut other)
    {
        one.entrants = both_entrants(&base.entrants, &one.entrants, &other.entrants)?;
        other.entrants.clone_from(&one.entrants);
    }
    let (both, clashed) = three_way_merge::three_way_merge(base, &one, &other)?;
    (!clashed
        && matches!(
            both,
            Fact::Player(_)
                | Fact::Rules(_)
                | Fact::Event(_)
                | Fact::Site(_)
                | Fact::Listing(_)
                | Fact::Identity(_)
        ))
    .then_some(both)
}

/// Both sides' late entries and withdrawals. `None` if either side took an entrant out.
fn both_entrants(base: &[Entrant], one: &[Entrant], other: &[Entrant]) -> Option<Vec<Entrant>> {
    let find = |side: &[Entrant], player: Id| side.iter().copied().find(|e| e.player == player);
    let mut both = one.to_vec();
    for before in base {
        let ours = find(one, before.player)?;
        let theirs = find(other, before.player)?;
        if ours == *before {
            *both.iter_mut().find(|entrant| **entrant == ours)? = theirs;
        }
    }
    // A late entry goes before whoever follows it on its own side's list.
    let mut next = both.len();
    for entrant in other.iter().rev() {
        match both.iter().position(|known| known.player == entrant.player) {
            Some(at) => next = at,
            None => both.insert(next, *entrant),
        }
    }
    Some(both)
}
