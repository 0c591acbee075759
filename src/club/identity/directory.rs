//! People by their names and FIDE ids, and what it means to have one of those in common.

use rustc_hash::FxHashMap;

use super::spelling::{likeness, share_a_word};
use super::{Evidence, Verdict};
use crate::chess::PlayerIdx;
use crate::club::fact::Player;
use crate::club::{Club, names};
use crate::sorting;

/// How many people of one name are considered, which keeps the cost linear.
const MOST_NAMESAKES: usize = 20;

/// What a file, a link or a form says of someone.
#[derive(Clone, Copy, Default)]
pub struct Mention<'a> {
    pub name: &'a str,
    pub fide_id: &'a str,
    /// A TRF's id may be a national one, so it counts only if the names have a word in common.
    pub id_is_doubtful: bool,
}

impl<'a> Mention<'a> {
    pub fn named(name: &'a str) -> Self {
        Mention {
            name,
            ..Mention::default()
        }
    }

    /// A record does not say where its id came from, so the id is in doubt.
    pub fn of(player: &'a Player) -> Self {
        Mention {
            name: &player.name,
            fide_id: &player.fide_id,
            id_is_doubtful: true,
        }
    }
}

/// Whom a mention is of. It is one person if the verdict is "same", and nobody if it is "different".
pub struct Found {
    pub verdict: Verdict,
    pub people: Vec<PlayerIdx>,
}

impl Found {
    pub fn same(person: PlayerIdx, evidence: Evidence) -> Found {
        Found {
            verdict: Verdict::Same(evidence),
            people: vec![person],
        }
    }

    pub fn certain(&self) -> Option<PlayerIdx> {
        matches!(self.verdict, Verdict::Same(_)).then(|| self.people[0])
    }
}

struct Listed {
    name: String,
    fide_id: String,
}

#[derive(Default)]
struct Index(FxHashMap<String, Vec<PlayerIdx>>);

impl Index {
    fn add(&mut self, key: String, person: PlayerIdx) {
        if !key.is_empty() {
            let people = self.0.entry(key).or_default();
            if !people
                .iter()
                .rev()
                .take(MOST_NAMESAKES)
                .any(|&at| at == person)
            {
                people.push(person);
            }
        }
    }

    fn get(&self, key: &str) -> impl Iterator<Item = PlayerIdx> + use<'_> {
        self.0
            .get(key)
            .into_iter()
            .flatten()
            .copied()
            .take(MOST_NAMESAKES)
    }

    /// Those who share a key, with the later one first.
    fn pairs(&self) -> impl Iterator<Item = (PlayerIdx, PlayerIdx)> {
        self.0.values().flat_map(|people| {
            people.iter().enumerate().flat_map(move |(at, &one)| {
                let before = &people[at.saturating_sub(MOST_NAMESAKES)..at];
                before
                    .iter()
                    .map(move |&other| (one.max(other), one.min(other)))
            })
        })
    }
}

/// People have their indices in the order in which they are added.
#[derive(Default)]
pub struct Directory {
    people: Vec<Listed>,
    by_fide_id: Index,
    by_spelling: Index,
    by_likeness: Index,
}

impl Directory {
    /// An erased member has no name, and so is never found.
    pub fn of(club: &Club) -> Directory {
        let mut directory = Directory::default();
        for member in &club.members {
            if member.erased {
                directory.add(Mention::default());
                continue;
            }
            let at = directory.add(Mention::of(&member.player));
            for alias in &member.player.aliases {
                directory.also_know(at, Mention::named(alias));
            }
            // An export tells namesakes apart by their labels, and a TRF cuts a long name.
            for written in [member.label(), names::cut_for_trf(&member.player.name)] {
                if written != member.player.name {
                    directory.also_know(at, Mention::named(&written));
                }
            }
        }
        directory
    }

    /// Adds a new person, whoever else has the name.
    pub fn add(&mut self, who: Mention) -> PlayerIdx {
        let at = PlayerIdx::new(self.people.len());
        self.people.push(Listed {
            name: who.name.into(),
            fide_id: String::new(),
        });
        self.also_know(at, who);
        at
    }

    /// Notes another name of someone, and their id if they had none.
    pub fn also_know(&mut self, person: PlayerIdx, who: Mention) {
        self.by_spelling.add(names::key(who.name), person);
        self.by_likeness.add(likeness(who.name), person);
        let listed = &mut self.people[person.index()];
        if listed.fide_id.is_empty() {
            listed.fide_id = who.fide_id.into();
            self.by_fide_id.add(who.fide_id.into(), person);
        }
    }

    pub fn name(&self, person: PlayerIdx) -> &str {
        &self.people[person.index()].name
    }

    /// How many people have this very spelling.
    pub fn count_named(&self, name: &str) -> usize {
        self.by_spelling
            .0
            .get(&names::key(name))
            .map_or(0, Vec::len)
    }

    /// Two FIDE ids are two people, whatever their names.
    pub fn may_be(&self, person: PlayerIdx, who: Mention) -> bool {
        let id = &self.people[person.index()].fide_id;
        id.is_empty() || who.fide_id.is_empty() || id == who.fide_id
    }

    fn has_id_of(&self, person: PlayerIdx, who: Mention) -> bool {
        !who.id_is_doubtful || share_a_word(&self.people[person.index()].name, who.name)
    }

    /// For a file or a typed list, which has one spelling for one person. Only those who are
    /// `eligible` are considered.
    pub fn look_up(&self, who: Mention, eligible: &dyn Fn(PlayerIdx) -> bool) -> Found {
        let found = |verdict, people| Found { verdict, people };
        let by_id = self.by_fide_id.get(who.fide_id);
        let by_id: Vec<_> = by_id
            .filter(|&at| eligible(at) && self.has_id_of(at, who))
            .collect();
        if by_id.len() == 1 {
            return found(Verdict::Same(Evidence::FideId), by_id);
        }
        let spelt = self.by_spelling.get(&names::key(who.name));
        let spelt: Vec<_> = spelt
            .filter(|&at| eligible(at) && self.may_be(at, who))
            .collect();
        match spelt.len() {
            0 => {}
            1 => return found(Verdict::Same(Evidence::Spelling), spelt),
            _ => return found(Verdict::Maybe(Evidence::Namesakes), spelt),
        }
        let mut alike = self.alike(who);
        alike.retain(|&at| eligible(at));
        match alike.len() {
            0 => found(Verdict::Different(Evidence::NothingInCommon), alike),
            _ => found(Verdict::Maybe(Evidence::Name), alike),
        }
    }

    /// Everyone whom the mention may be of.
    pub fn alike(&self, who: Mention) -> Vec<PlayerIdx> {
        let by_id = self
            .by_fide_id
            .get(who.fide_id)
            .filter(|&at| self.has_id_of(at, who));
        let by_name = self.by_likeness.get(&likeness(who.name));
        sorting::distinct(by_id.chain(by_name.filter(|&at| self.may_be(at, who))))
    }

    /// The pairs who may be one person, in order, each with the later one first.
    pub fn alike_pairs(&self) -> Vec<(PlayerIdx, PlayerIdx)> {
        let mention = |at: PlayerIdx| Mention {
            name: &self.people[at.index()].name,
            fide_id: &self.people[at.index()].fide_id,
            id_is_doubtful: true,
        };
        let by_id = self
            .by_fide_id
            .pairs()
            .filter(|&(one, other)| self.has_id_of(one, mention(other)));
        let by_name = self
            .by_likeness
            .pairs()
            .filter(|&(one, other)| self.may_be(one, mention(other)));
        sorting::distinct(by_id.chain(by_name).filter(|(one, other)| one != other))
    }
}
