//! The same person? What links, merges and files add to the rules of the [`Directory`].

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::history::{EntryHistory, has_brought_back, is_sent_by_player};
use super::spelling::{are_alike, likeness};
use super::{Directory, Doubt, Evidence, Mention, Verdict};
use crate::chess::PlayerIdx;
use crate::club::ancestry::{Ancestry, Apart};
use crate::club::fact::{Birth, Player};
use crate::club::invariants::pairs_with_one_key;
use crate::club::{Action, Club, Fact, Id, Ledger, Member, names};

/// Whether a typed name may be this player's. It needs no directory, which takes long to make.
pub fn may_be_named(player: &Player, name: &str) -> bool {
    names_of(player).any(|own| are_alike(own, name))
}

fn names_of(player: &Player) -> impl Iterator<Item = &String> {
    [&player.name].into_iter().chain(&player.aliases)
}

/// The members whom someone named in a report or a sign-up is, or may be.
///
/// Anyone can write a link, so a name alone proves nothing. A family shares its contacts, so one
/// alone counts only for a reported guest, whose name is as their opponent remembered it.
pub fn matching<'a>(ledger: &Ledger, club: &'a Club, sent: &Player) -> Vec<(&'a Member, Verdict)> {
    let alike = Directory::of(club).alike(Mention::of(sent));
    let sent_contacts = contacts(sent);
    let mut found = Vec::new();
    for (at, member) in PlayerIdx::enumerate(&club.members) {
        let shares_contact = contacts(&member.player)
            .iter()
            .any(|own| sent_contacts.contains(own));
        let verdict = match (alike.contains(&at), shares_contact) {
            (true, true) => Verdict::Same(Evidence::NameAndContact),
            (true, false) => Verdict::Maybe(Evidence::Name),
            (false, true)
                if sent.awaits_answer
                    && came_with_report(ledger, member.id)
                    && !are_born_apart(sent, &member.player) =>
            {
                Verdict::Maybe(Evidence::Contact)
            }
            (false, _) => continue,
        };
        found.push((member, verdict));
    }
    found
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

/// The pairs of members who may be one person.
pub fn in_doubt(ledger: &Ledger, club: &Club) -> Vec<Doubt> {
    let ancestry = Ancestry::of(ledger);
    if ancestry.is_none()
        && !ledger.batches().iter().any(is_sent_by_player)
        && !has_brought_back(ledger)
    {
        return Vec::new();
    }
    let pairs = alike(ledger, club);
    let records = pairs.iter().flat_map(|&(one, other)| [one, other]);
    let history = EntryHistory::of(ledger, club, ancestry, records.collect());
    history.doubts(pairs, |one, other| match history.verdict(one, other) {
        Verdict::Maybe(_) if club.meeting_day(one, other).is_some() => {
            Verdict::Different(Evidence::Opponents)
        }
        verdict => verdict,
    })
}

/// The answers "two people" about records that someone joined without knowing of that answer.
pub fn answers_against_joins(ledger: &Ledger, club: &Club) -> Vec<Id> {
    let Some(ancestry) = Ancestry::of(ledger) else {
        return Vec::new();
    };
    let mut answers = Vec::new();
    for (answer, fact) in ledger.facts() {
        let &Fact::Distinct { one, other } = fact else {
            continue;
        };
        let Some(member) = club.member_with(one).filter(|member| !member.erased) else {
            continue;
        };
        let was_joined_apart = |(join, fact): (Id, &Fact)| {
            matches!(fact, Fact::SamePerson { duplicate, .. } if member.duplicates.contains(duplicate))
                && (ledger.latest_author(join).zip(ledger.latest_author(answer)))
                    .is_some_and(|(join, answer)| ancestry.apart(join, answer) == Apart::Yes)
        };
        if club.find(one) == club.find(other) && ledger.facts().any(was_joined_apart) {
            answers.push(answer);
        }
    }
    answers
}

/// Brothers and sisters share a phone, and are told apart by their birth dates.
fn are_born_apart(one: &Player, other: &Player) -> bool {
    matches!((one.birth, other.birth), (Some(Birth::Day(one)), Some(Birth::Day(other))) if one != other)
}

/// The e-mail address and the phone number that are given, each in one spelling.
fn contacts(player: &Player) -> Vec<String> {
    let email = names::fold(&player.email);
    let phone = player.phone.replace(|c: char| !c.is_ascii_digit(), "");
    let both = [email, phone].into_iter();
    both.filter(|contact| !contact.is_empty()).collect()
}

fn came_with_report(ledger: &Ledger, record: Id) -> bool {
    let origin = ledger.origin(record);
    origin.is_some_and(|batch| batch.action == Action::Report)
}

/// Members who look alike, and then reported guests who share a contact with a sign-up.
fn alike(ledger: &Ledger, club: &Club) -> Vec<(Id, Id)> {
    let mut pairs = Vec::new();
    for (later, earlier) in Directory::of(club).alike_pairs() {
        let ids = [later, earlier].map(|at| club.member(at).id);
        pairs.push((ids[0].min(ids[1]), ids[0].max(ids[1])));
    }
    let mut by_contact = Vec::new();
    for member in club.members.iter().filter(|member| !member.erased) {
        if ledger.origin(member.id).is_some_and(is_sent_by_player) {
            let own = contacts(&member.player).into_iter();
            by_contact.extend(own.map(|contact| (contact, member.id)));
        }
    }
    for (one, other) in pairs_with_one_key(by_contact) {
        let is_guest_and_sign_up = came_with_report(ledger, one) != came_with_report(ledger, other);
        let are_two = (club.member_with(one).zip(club.member_with(other)))
            .is_some_and(|(one, other)| are_born_apart(&one.player, &other.player));
        if is_guest_and_sign_up && !are_two && !pairs.contains(&(one, other)) {
            pairs.push((one, other));
        }
    }
    pairs
}

/// Two people of one file who look alike.
pub struct Lookalikes {
    pub later: PlayerIdx,
    pub earlier: PlayerIdx,
    pub verdict: Verdict,
}

/// In order of the later one. A file shows that two are different by a game between them, or by
/// giving each a place in one start list.
pub fn in_one_file(
    directory: &Directory,
    games: impl Iterator<Item = (PlayerIdx, PlayerIdx)>,
    share_a_start_list: impl Fn(PlayerIdx, PlayerIdx) -> bool,
) -> Vec<Lookalikes> {
    let pairs = directory.alike_pairs();
    if pairs.is_empty() {
        return Vec::new();
    }
    let mut have_met: FxHashMap<_, bool> = pairs.iter().map(|&pair| (pair, false)).collect();
    for (one, other) in games {
        if let Some(have_met) = have_met.get_mut(&(one.max(other), one.min(other))) {
            *have_met = true;
        }
    }
    let judged = |(later, earlier)| {
        let verdict = if have_met[&(later, earlier)] {
            Verdict::Different(Evidence::Opponents)
        } else if share_a_start_list(later, earlier) {
            Verdict::Different(Evidence::SeenTogether)
        } else {
            Verdict::Maybe(Evidence::Name)
        };
        Lookalikes {
            later,
            earlier,
            verdict,
        }
    };
    pairs.into_iter().map(judged).collect()
}

/// Whom the later person of these pairs may be. It cannot be someone who has been joined to their
/// opponent.
pub fn candidates(
    pairs: &[Lookalikes],
    kept_as: impl Fn(PlayerIdx) -> PlayerIdx,
) -> Vec<PlayerIdx> {
    let kept = |pair: &Lookalikes| kept_as(pair.earlier);
    let mut all = crate::sorting::distinct(pairs.iter().map(kept));
    all.retain(|&at| {
        !pairs
            .iter()
            .any(|pair| kept(pair) == at && pair.verdict.is_different())
    });
    all
}

/// An undone record is in no list, and is still in the log. For an erasure, it is of the person who
/// has these `records` if a name or a contact is theirs.
pub fn withdrawn_records(ledger: &Ledger, club: &Club, records: &BTreeSet<Id>) -> Vec<Id> {
    let mut theirs = FxHashSet::default();
    let mut withdrawn = Vec::new();
    for (record, fact) in ledger.ever() {
        let Fact::Player(player) = fact else { continue };
        let names = names_of(player).map(|name| likeness(name));
        let keys = names
            .filter(|name| !name.is_empty())
            .chain(contacts(player));
        if records.contains(&record) {
            theirs.extend(keys);
        } else if club.find(record).is_none() {
            withdrawn.extend(keys.map(|key| (record, key)));
        }
    }
    withdrawn.retain(|(_, key)| theirs.contains(key));
    withdrawn.into_iter().map(|(record, _)| record).collect()
}
