//! Whose names differ in public, for the pages that ask about that or are printed.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use crate::club::fact::MinorsShown;
use crate::club::public::{Audience, contacts};
use crate::query::RatedClub;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct PublicNames {
    /// The players under 18 whose names follow the club's answer.
    pub minors: Vec<String>,
    /// `None` until the club answers.
    pub minors_shown: Option<MinorsShown>,
    /// The names that hold an e-mail address or a phone number.
    pub with_contacts: Vec<String>,
    /// How many players are not shown as they were typed.
    pub changed: u32,
    /// By first letter, and then the longest first.
    replacements: FxHashMap<char, Vec<Replacement>>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
struct Replacement {
    own: String,
    public: String,
}

pub fn public_names(rated: RatedClub) -> PublicNames {
    let club = rated.club;
    let players = rated.public_players(Audience::Public);
    let all = club.members.iter().zip(players);
    let all = all.map(|(member, player)| Replacement {
        own: member.label(),
        public: player.label(),
    });
    let (changed, mut same): (Vec<_>, Vec<_>) = all.partition(|name| name.own != name.public);
    // "Ana Paz" is listed as herself, so that she is not taken for the "Ana" who is changed.
    let changed_words: FxHashSet<&str> = changed.iter().flat_map(|n| n.own.split(' ')).collect();
    same.retain(|name| name.own.split(' ').any(|word| changed_words.contains(word)));

    let mut replacements = FxHashMap::<char, Vec<Replacement>>::default();
    for name in changed.iter().chain(&same) {
        if let Some(first) = name.own.chars().next() {
            replacements.entry(first).or_default().push(name.clone());
        }
    }
    for names in replacements.values_mut() {
        names.sort_by_key(|name| std::cmp::Reverse(name.own.len()));
    }
    let typed = club.members.iter().map(|member| &member.player.name);
    let with_contacts = typed.filter(|name| contacts::removed_from(name).is_some());
    let minors = club.minors(rated.replay.as_of);
    PublicNames {
        minors: minors.map(|member| member.label()).collect(),
        minors_shown: club.minors_shown,
        with_contacts: with_contacts.cloned().collect(),
        changed: changed.len() as u32,
        replacements,
    }
}

impl PublicNames {
    pub fn must_ask_about_minors(&self) -> bool {
        self.minors_shown.is_none() && !self.minors.is_empty()
    }

    /// A text of the organiser's pages, with each player in it as the public sees them.
    pub fn in_public(&self, text: &str) -> String {
        let mut public = String::new();
        let mut rest = text;
        while let Some(first) = rest.chars().next() {
            let begins_a_word = !public.ends_with(char::is_alphanumeric);
            let is_next = |name: &&Replacement| {
                let after = rest.strip_prefix(name.own.as_str());
                after.is_some_and(|after| !after.starts_with(char::is_alphanumeric))
            };
            let names = self.replacements.get(&first).filter(|_| begins_a_word);
            if let Some(name) = names.and_then(|names| names.iter().find(is_next)) {
                public.push_str(&name.public);
                rest = &rest[name.own.len()..];
            } else {
                public.push(first);
                rest = &rest[first.len_utf8()..];
            }
        }
        public
    }
}
