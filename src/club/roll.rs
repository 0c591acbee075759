//! From player records to members: merged, erased and withdrawn ones, and namesakes.

use rustc_hash::FxHashMap;

use super::fact::{Player, Tombstone};
use super::{Club, Fact, Id, Ledger, Member, names};
use crate::rating::fide;

pub(super) struct Roll<'a> {
    ledger: &'a Ledger,
    /// From each duplicate to the record that it was merged into, in entry order.
    merged: Vec<(Id, Id)>,
    kept: FxHashMap<Id, Id>,
    tombstones: FxHashMap<Id, &'a Tombstone>,
    last_known: Option<FxHashMap<Id, &'a Player>>,
}

impl<'a> Roll<'a> {
    pub fn new(ledger: &'a Ledger) -> Self {
        let mut roll = Roll {
            ledger,
            merged: Vec::new(),
            kept: FxHashMap::default(),
            tombstones: FxHashMap::default(),
            last_known: None,
        };
        let mut claims = Vec::new();
        for (_, fact) in ledger.facts() {
            match fact {
                Fact::SamePerson { duplicate, kept } => claims.push((*duplicate, *kept)),
                Fact::Erased(tombstone) => _ = roll.tombstones.insert(tombstone.player, tombstone),
                _ => {}
            }
        }
        for (duplicate, kept) in claims {
            // Two devices can merge a pair in opposite directions, or merge someone whom the other erases.
            let (duplicate, kept) = (roll.resolve(duplicate), roll.resolve(kept));
            if duplicate != kept && roll.tombstones.contains_key(&duplicate) == roll.tombstones.contains_key(&kept) {
                roll.kept.insert(duplicate, kept);
                roll.merged.push((duplicate, kept));
            }
        }
        roll
    }

    fn resolve(&self, id: Id) -> Id {
        std::iter::successors(Some(id), |id| self.kept.get(id).copied()).last().unwrap_or(id)
    }

    /// One volunteer can withdraw a player while another enters their game. The player then comes back.
    fn record(&mut self, id: Id) -> Option<&'a Player> {
        let as_player =
            |(id, fact): (Id, &'a Fact)| if let Fact::Player(player) = fact { Some((id, &**player)) } else { None };
        let standing = self.ledger.get(id).and_then(|fact| as_player((id, fact))).map(|(_, player)| player);
        standing.or_else(|| {
            self.last_known.get_or_insert_with(|| self.ledger.ever().filter_map(as_player).collect()).get(&id).copied()
        })
    }

    /// The member with this id, admitted if this is the first call.
    pub fn call(&mut self, club: &mut Club, id: Id) -> u32 {
        if let Some(at) = club.find(id) {
            return at;
        }
        let kept = self.resolve(id);
        let at = club.find(kept).unwrap_or_else(|| {
            let tombstone = self.tombstones.get(&kept).copied();
            let player = self.record(kept).cloned().unwrap_or_default();
            let junior_until = player
                .birth
                .map(|birth| fide::junior_until(birth.year()))
                .or(player.junior_until)
                .or(tombstone.and_then(|tombstone| tombstone.junior_until));
            let (duplicates, tag, conduct) = Default::default();
            club.members.push(Member {
                id: kept,
                player,
                junior_until,
                erased: tombstone.is_some(),
                duplicates,
                tag,
                conduct,
            });
            club.members.len() as u32 - 1
        });
        club.index.extend([(id, at), (kept, at)]);
        at
    }

    pub fn absorb_duplicates(&mut self, club: &mut Club) {
        for (id, _) in self.merged.clone() {
            let at = self.call(club, id) as usize;
            let (duplicate, member) = (self.record(id).cloned().unwrap_or_default(), &mut club.members[at]);
            member.duplicates.push(id);
            member.player.absorb(duplicate);
            member.junior_until =
                member.player.birth.map(|birth| fide::junior_until(birth.year())).or(member.junior_until);
        }
    }
}

impl Player {
    /// The other record's names become aliases, and its details fill what this one leaves empty.
    pub fn absorb(&mut self, other: Player) {
        for alias in [other.name].into_iter().chain(other.aliases).filter(|alias| !alias.is_empty()) {
            let is_new =
                [&self.name].into_iter().chain(&self.aliases).all(|known| names::key(known) != names::key(&alias));
            self.aliases.extend(is_new.then_some(alias));
        }
        self.veil = self.veil.or(other.veil);
        (self.number, self.birth) = (self.number.or(other.number), self.birth.or(other.birth));
        (self.terms, self.federation_rating) =
            (self.terms.take().or(other.terms), self.federation_rating.or(other.federation_rating));
        let texts = [
            (&mut self.email, other.email),
            (&mut self.phone, other.phone),
            (&mut self.fide_id, other.fide_id),
            (&mut self.member_number, other.member_number),
        ];
        texts.into_iter().filter(|(own, _)| own.is_empty()).for_each(|(own, other)| *own = other);
    }
}

/// The indices of the members who share each name, in entry order.
pub(super) fn namesakes(club: &Club) -> Vec<Vec<u32>> {
    let mut keyed: Vec<(String, u32)> = club
        .members
        .iter()
        .zip(0..)
        .filter(|(member, _)| !member.player.name.is_empty())
        .map(|(member, at)| (names::key(&member.player.name), at))
        .collect();
    keyed.sort_unstable();
    keyed
        .chunk_by(|a, b| a.0 == b.0)
        .filter(|same| same.len() > 1)
        .map(|same| same.iter().map(|named| named.1).collect())
        .collect()
}

/// By a public number, and never by a birth date.
pub(super) fn tag_namesakes(club: &mut Club) {
    for (at, order) in namesakes(club).into_iter().flat_map(|same| same.into_iter().zip(1u32..)) {
        club.members[at as usize].tag = club.player_number(club.member(at)).unwrap_or(order.to_string());
    }
}
