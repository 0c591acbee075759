//! The public view of a player, from which everything that leaves the club is built.

pub mod contacts;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::fact::MinorsShown;
use super::identity::spelling;
use super::{Club, Group, Id, Member, names};
use crate::chess::{Day, Month, PlayerIdx};

/// Stands for a name of which nothing can be shown, as it does in chess databases.
const NO_NAME: &str = "N.N.";

/// Who will read a file.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub enum Audience {
    Public,
    /// The club itself, which has asked for every name as it was typed.
    Club,
}

/// An allow-list: what has no field here cannot leave the club.
#[derive(Clone, PartialEq, Debug)]
pub struct PublicPlayer {
    pub id: Id,
    /// Empty for an erased player.
    pub name: String,
    /// Tells apart players who are shown alike. Empty for a name that nobody shares.
    tag: String,
    /// The ranking's own number for them.
    pub number: Option<u32>,
    /// These three are empty for someone shown by initials, whom they would give away.
    pub member_number: String,
    pub fide_id: String,
    pub labels: Vec<String>,
    pub unvalidated: bool,
    /// False for someone whom only a report or an unanswered sign-up names.
    pub has_joined: bool,
    pub is_ranked: bool,
    /// For someone who left or was expelled: the last month whose lists they are in.
    pub listed_until: Option<Month>,
}

impl PublicPlayer {
    /// Every member as they are shown on a day, by their indices.
    pub fn all(club: &Club, day: Day, audience: Audience) -> Vec<PublicPlayer> {
        let mut players: Vec<PublicPlayer> = PlayerIdx::all(&club.members)
            .map(|at| PublicPlayer::of(club, at, day, audience))
            .collect();
        tag_namesakes(club, &mut players);
        players
    }

    /// One member, with nothing to tell them from a namesake.
    pub fn of(club: &Club, at: PlayerIdx, day: Day, audience: Audience) -> PublicPlayer {
        let member = club.member(at);
        let player = &member.player;
        let is_ranked = member.is_ranked(day);
        let has_joined = !player.awaits_answer && (player.terms.is_some() || !player.unvalidated);
        let as_typed = PublicPlayer {
            id: member.id,
            name: player.name.clone(),
            tag: String::new(),
            number: player.number,
            member_number: player.member_number.clone(),
            fide_id: player.fide_id.clone(),
            labels: match audience {
                Audience::Club => member.player.labels.clone(),
                Audience::Public => published_labels(club, member, day),
            },
            unvalidated: player.unvalidated && club.rules.on(day).marks_unvalidated,
            has_joined: is_ranked && (has_joined || audience == Audience::Club),
            is_ranked,
            listed_until: listed_until(member, day),
        };
        if audience == Audience::Club {
            return as_typed;
        }
        if member.erased {
            return PublicPlayer {
                id: Id::ROOT.derive("erased").nth(at.index() as u64),
                ..as_typed
            };
        }
        // An imported player's id is a hash of their name, so it is shown only with the whole name.
        let other_id = player.public_id.unwrap_or(member.anonymous_id);
        let without_contacts = contacts::removed_from(&player.name);
        if club.shows_initials_of(member, day) {
            let name = without_contacts.as_ref().unwrap_or(&player.name);
            return PublicPlayer {
                id: other_id,
                name: or_no_name(names::initials(name)),
                member_number: String::new(),
                fide_id: String::new(),
                labels: Vec::new(),
                ..as_typed
            };
        }
        match without_contacts {
            Some(name) => PublicPlayer {
                id: other_id,
                name: or_no_name(name),
                ..as_typed
            },
            None => as_typed,
        }
    }

    /// The name, with what tells it from the same name of another player.
    pub fn label(&self) -> String {
        if self.tag.is_empty() {
            self.name.clone()
        } else {
            format!("{} ({})", self.name, self.tag)
        }
    }
}

impl Member {
    /// Whether a file may have named them by something that is not published, such as a handle.
    pub fn has_other_name(&self) -> bool {
        let mut aliases = self.player.aliases.iter();
        aliases.any(|alias| !spelling::are_alike(alias, &self.player.name))
    }
}

impl Club {
    /// Until the club says how to show its minors, it shows their initials.
    pub fn shows_initials_of(&self, member: &Member, day: Day) -> bool {
        member.player.public_id.is_some()
            || (self.minors_shown != Some(MinorsShown::FullNames) && member.player.is_minor(day))
    }

    /// The members whose names depend on how the club shows its minors.
    pub fn minors(&self, day: Day) -> impl Iterator<Item = &Member> {
        self.members
            .iter()
            .filter(move |member| member.player.public_id.is_none() && member.player.is_minor(day))
    }
}

/// Tags those of these players who are shown alike, with their number or else their order.
pub fn tag_namesakes<'a>(club: &Club, players: impl IntoIterator<Item = &'a mut PublicPlayer>) {
    let mut by_name = FxHashMap::<String, Vec<&mut PublicPlayer>>::default();
    for player in players {
        player.tag.clear();
        if !player.name.is_empty() {
            let key = names::key(&player.name);
            by_name.entry(key).or_default().push(player);
        }
    }
    for namesakes in by_name.into_values().filter(|same| same.len() > 1) {
        for (player, order) in namesakes.into_iter().zip(1_u32..) {
            player.tag = match player.number {
                Some(number) => club.with_prefix(number),
                None => order.to_string(),
            };
        }
    }
}

fn or_no_name(name: String) -> String {
    if name.is_empty() {
        NO_NAME.into()
    } else {
        name
    }
}

fn published_labels(club: &Club, member: &Member, day: Day) -> Vec<String> {
    let is_own = |label: &&String| Group::Label((*label).clone()).has(&member.player, day.year());
    let published = &club.listing.published_labels;
    published.iter().filter(is_own).cloned().collect()
}

fn listed_until(member: &Member, day: Day) -> Option<Month> {
    let expelled = member.conduct.expulsion().filter(|_| !member.erased);
    let gone = [expelled.map(|fault| fault.day), member.player.left]
        .into_iter()
        .flatten()
        .filter(|&gone| gone <= day)
        .min();
    gone.map(|gone| gone.month().plus(-1))
        .or(member.player.listed_until.map(Day::month))
}
