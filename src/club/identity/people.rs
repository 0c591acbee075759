//! The same person?

use super::history::{EntryHistory, is_sent_by_player};
use super::{Doubt, Evidence, Verdict};
use crate::club::ancestry::Ancestry;
use crate::club::fact::{Event, Player, Schedule};
use crate::club::invariants::pairs_with_one_key;
use crate::club::{Action, Club, Id, Ledger, Member, names};

/// The members whom someone named in a report or a sign-up is, or may be.
pub fn matching<'a>(ledger: &Ledger, club: &'a Club, sent: &Player) -> Vec<(&'a Member, Verdict)> {
    named_members(club)
        .map(|member| (member, compare(ledger, member, sent)))
        .filter(|(_, verdict)| !matches!(verdict, Verdict::Different(_)))
        .collect()
}

/// The one member whom they certainly are.
pub fn recognise<'a>(ledger: &Ledger, club: &'a Club, sent: &Player) -> Option<&'a Member> {
    let mut found = matching(ledger, club, sent);
    found.retain(|(_, verdict)| matches!(verdict, Verdict::Same(_)));
    match found[..] {
        [(member, _)] => Some(member),
        _ => None,
    }
}

/// A family shares its contacts, so one alone says little. It counts only for a reported guest,
/// whose name is as their opponent remembered it.
fn compare(ledger: &Ledger, member: &Member, sent: &Player) -> Verdict {
    let is_name_alike = names::likeness(&member.player.name) == names::likeness(&sent.name);
    let theirs = contacts(&member.player);
    let shares_contact = contacts(sent).iter().any(|own| theirs.contains(own));
    match (is_name_alike, shares_contact) {
        (true, true) => Verdict::Same(Evidence::NameAndContact),
        (true, false) => Verdict::Maybe(Evidence::Name),
        (false, true) if sent.awaits_answer && came_with_report(ledger, member.id) => {
            Verdict::Maybe(Evidence::Contact)
        }
        (false, _) => Verdict::Different(Evidence::NothingInCommon),
    }
}

/// The pairs of members who may be one person.
pub fn in_doubt(ledger: &Ledger, club: &Club) -> Vec<Doubt> {
    let ancestry = Ancestry::of(ledger);
    if ancestry.is_none() && !ledger.batches().iter().any(is_sent_by_player) {
        return Vec::new();
    }
    let pairs = alike(ledger, club);
    let records = pairs.iter().flat_map(|&(one, other)| [one, other]);
    let history = EntryHistory::of(ledger, club, ancestry, records.collect());
    history.doubts(pairs, |one, other| match history.verdict(one, other) {
        Verdict::Maybe(_) if are_opponents(club, one, other) => {
            Verdict::Different(Evidence::Opponents)
        }
        verdict => verdict,
    })
}

fn named_members(club: &Club) -> impl Iterator<Item = &Member> {
    let members = club.members.iter();
    members.filter(|member| !member.erased && !member.player.name.is_empty())
}

/// The e-mail address and the phone number that are given, each in one spelling.
pub fn contacts(player: &Player) -> Vec<String> {
    let email = names::fold(&player.email);
    let phone = player.phone.replace(|c: char| !c.is_ascii_digit(), "");
    let both = [email, phone].into_iter();
    both.filter(|contact| !contact.is_empty()).collect()
}

fn came_with_report(ledger: &Ledger, record: Id) -> bool {
    let origin = ledger.origin(record);
    origin.is_some_and(|batch| batch.action == Action::Report)
}

/// Members with alike names, and then reported guests who share a contact with a sign-up.
fn alike(ledger: &Ledger, club: &Club) -> Vec<(Id, Id)> {
    let mut by_name = Vec::new();
    let mut by_contact = Vec::new();
    for member in named_members(club) {
        by_name.push((names::likeness(&member.player.name), member.id));
        if ledger.origin(member.id).is_some_and(is_sent_by_player) {
            let own = contacts(&member.player).into_iter();
            by_contact.extend(own.map(|contact| (contact, member.id)));
        }
    }
    let mut pairs = pairs_with_one_key(by_name);
    for (one, other) in pairs_with_one_key(by_contact) {
        let is_guest_and_sign_up = came_with_report(ledger, one) != came_with_report(ledger, other);
        if is_guest_and_sign_up && !pairs.contains(&(one, other)) {
            pairs.push((one, other));
        }
    }
    pairs
}

/// They have played each other, or a league or a match will pair them. The gate lets neither happen
/// to two who are in doubt.
fn are_opponents(club: &Club, one: Id, other: Id) -> bool {
    let is_in = |event: &Event, player: Id| {
        let mut entrants = event.entrants.iter();
        entrants.any(|entrant| club.find(entrant.player) == club.find(player))
    };
    let events = club.events.iter().map(|event| &event.event);
    let mut scheduled = events.filter(|event| event.schedule != Schedule::Free);
    club.meeting_day(one, other).is_some()
        || scheduled.any(|event| is_in(event, one) && is_in(event, other))
}
