//! From player records to members: merged, erased and withdrawn ones, and namesakes.

use rustc_hash::{FxHashMap, FxHashSet};

use super::fact::{Player, Tombstone};
use super::{Club, Fact, Id, Ledger, Member, erasure, names};
use crate::chess::{Day, PlayerIdx};
use crate::rating::fide;
use crate::sorting::Sorting;

/// The name of a player whose record was in a batch that could not be read.
const UNKNOWN_NAME: &str = "?";

pub(super) struct MemberResolver<'a> {
    ledger: &'a Ledger,
    /// From each duplicate to the record that it was merged into, in entry order.
    merged: Vec<(Id, Id)>,
    kept: FxHashMap<Id, Id>,
    /// For each record in a join, the counter of the first batch that joined it.
    joined_at: FxHashMap<Id, u32>,
    tombstones: FxHashMap<Id, &'a Tombstone>,
    erasure_days: FxHashMap<Id, Day>,
    /// The players who have a tombstone, and those joined to them.
    erased: FxHashSet<Id>,
    last_known: Option<FxHashMap<Id, &'a Player>>,
}

impl<'a> MemberResolver<'a> {
    pub fn new(ledger: &'a Ledger) -> Self {
        let mut resolver = MemberResolver {
            ledger,
            merged: Vec::new(),
            kept: FxHashMap::default(),
            joined_at: FxHashMap::default(),
            tombstones: FxHashMap::default(),
            erasure_days: FxHashMap::default(),
            erased: erasure::erased_players(ledger),
            last_known: None,
        };
        let mut claims = Vec::new();
        for (record, fact) in ledger.facts() {
            match fact {
                &Fact::SamePerson { duplicate, kept } => {
                    claims.push((duplicate, kept));
                    let counter = ledger
                        .latest_author(record)
                        .map_or(0, |batch| batch.counter);
                    for player in [duplicate, kept] {
                        resolver.joined_at.entry(player).or_insert(counter);
                    }
                }
                Fact::Erased(tombstone) => {
                    resolver.tombstones.insert(tombstone.player, tombstone);
                    let day = ledger.origin(record).map(|batch| batch.day);
                    resolver
                        .erasure_days
                        .extend(day.map(|day| (tombstone.player, day)));
                }
                _ => {}
            }
        }
        for (duplicate, kept) in claims {
            // Two devices can merge a pair in opposite directions.
            let duplicate = resolver.resolve(duplicate);
            let kept = resolver.resolve(kept);
            if duplicate != kept {
                resolver.kept.insert(duplicate, kept);
                resolver.merged.push((duplicate, kept));
            }
        }
        resolver
    }

    fn resolve(&self, id: Id) -> Id {
        std::iter::successors(Some(id), |id| self.kept.get(id).copied())
            .last()
            .unwrap_or(id)
    }

    /// One volunteer can withdraw a player while another enters their game. The player then comes
    /// back.
    fn record(&mut self, id: Id) -> Option<&'a Player> {
        let ledger = self.ledger;
        let as_player = |(id, fact): (Id, &'a Fact)| match fact {
            Fact::Player(player) => Some((id, &**player)),
            _ => None,
        };
        let all_ever = || ledger.ever().filter_map(as_player).collect();
        let standing = ledger.player(id);
        standing.or_else(|| {
            self.last_known
                .get_or_insert_with(all_ever)
                .get(&id)
                .copied()
        })
    }

    /// The member with this id, admitted if this is the first call.
    pub fn call(&mut self, club: &mut Club, id: Id) -> PlayerIdx {
        if let Some(at) = club.find(id) {
            return at;
        }
        let kept = self.resolve(id);
        let at = club.find(kept).unwrap_or_else(|| {
            let tombstone = self.tombstones.get(&kept).copied();
            let erased = self.erased.contains(&kept);
            let stand_in = || Player::named(if erased { "" } else { UNKNOWN_NAME });
            let player = self.record(kept).cloned().unwrap_or_else(stand_in);
            let junior_until = player
                .birth
                .map(|birth| fide::junior_until(birth.year()))
                .or(player.junior_until)
                .or(tombstone.and_then(|tombstone| tombstone.junior_until));
            let (duplicates, tag, conduct) = Default::default();
            club.members.push(Member {
                id: kept,
                // A player with no record has no name to hide.
                anonymous_id: self.ledger.anonymous_id(kept).unwrap_or(kept),
                player,
                junior_until,
                erased,
                erased_on: self.erasure_days.get(&kept).copied(),
                duplicates,
                tag,
                conduct,
            });
            PlayerIdx::new(club.members.len() - 1)
        });
        club.index.extend([(id, at), (kept, at)]);
        at
    }

    pub fn absorb_duplicates(&mut self, club: &mut Club) {
        for (id, _) in self.merged.clone() {
            let at = self.call(club, id).index();
            let duplicate = self.record(id).cloned().unwrap_or_default();
            let member = &mut club.members[at];
            member.duplicates.push(id);
            member.player.absorb(duplicate);
            let by_birth = member
                .player
                .birth
                .map(|birth| fide::junior_until(birth.year()));
            let kept = self
                .tombstones
                .get(&id)
                .and_then(|tombstone| tombstone.junior_until);
            member.junior_until = by_birth.or(member.junior_until).or(kept);
        }
    }

    /// Finds the initial ratings that a record began with, before it was known to be someone else's
    /// second record.
    pub fn mark_first_initial_ratings(&self, club: &mut Club) {
        if self.joined_at.is_empty() {
            return;
        }
        let mut first_days = FxHashMap::<Id, Day>::default();
        for (_, fact) in self.ledger.facts() {
            let Some(game) = fact.game().filter(|game| game.was_played()) else {
                continue;
            };
            for player in game.players.both() {
                if self.joined_at.contains_key(&player) {
                    let first = first_days.entry(player).or_insert(game.played);
                    *first = game.played.min(*first);
                }
            }
        }
        let mut opened = FxHashSet::default();
        club.initial_ratings
            .order_by_key(|(_, initial_rating)| initial_rating.day);
        for (id, initial_rating) in &mut club.initial_ratings {
            let (Some(Fact::InitialRating(stored)), Some(origin)) =
                (self.ledger.get(*id), self.ledger.origin(*id))
            else {
                continue;
            };
            let precedes_join = self
                .joined_at
                .get(&stored.player)
                .is_some_and(|&joined| origin.counter <= joined);
            let precedes_games = first_days
                .get(&stored.player)
                .is_none_or(|&first| stored.day <= first);
            initial_rating.only_if_unrated |=
                precedes_join && precedes_games && opened.insert((stored.player, stored.pool));
        }
    }
}

impl Player {
    pub fn named(name: impl Into<String>) -> Player {
        Player {
            name: name.into(),
            ..Player::default()
        }
    }

    /// The old name becomes an alias.
    pub fn rename(&mut self, name: &str) {
        let old = std::mem::replace(&mut self.name, name.into());
        self.aliases
            .retain(|alias| names::key(alias) != names::key(name));
        self.absorb(Player::named(old));
    }

    /// The other record's names become aliases, and its details fill what this one leaves empty.
    pub fn absorb(&mut self, other: Player) {
        for alias in [other.name]
            .into_iter()
            .chain(other.aliases)
            .filter(|alias| !alias.is_empty())
        {
            let is_new = [&self.name]
                .into_iter()
                .chain(&self.aliases)
                .all(|known| names::key(known) != names::key(&alias));
            self.aliases.extend(is_new.then_some(alias));
        }
        super::group::add_labels(&mut self.labels, other.labels);
        self.public_id = self.public_id.or(other.public_id);
        self.junior_until = self.junior_until.max(other.junior_until);
        self.number = self.number.or(other.number);
        self.birth = self.birth.or(other.birth);
        self.terms = self.terms.take().or(other.terms);
        self.federation_rating = self.federation_rating.or(other.federation_rating);
        let texts = [
            (&mut self.email, other.email),
            (&mut self.phone, other.phone),
            (&mut self.fide_id, other.fide_id),
            (&mut self.member_number, other.member_number),
        ];
        for (own, other) in texts.into_iter().filter(|(own, _)| own.is_empty()) {
            *own = other;
        }
    }
}

/// The indices of the members who share each name, in entry order.
pub(super) fn namesakes(club: &Club) -> Vec<Vec<PlayerIdx>> {
    let mut keyed: Vec<(String, PlayerIdx)> = PlayerIdx::enumerate(&club.members)
        .filter(|(_, member)| !member.player.name.is_empty())
        .map(|(at, member)| (names::key(&member.player.name), at))
        .collect();
    keyed.order();
    keyed
        .chunk_by(|a, b| a.0 == b.0)
        .filter(|same| same.len() > 1)
        .map(|same| same.iter().map(|named| named.1).collect())
        .collect()
}

/// Tells namesakes apart by a public number, and never by a birth date.
pub(super) fn tag_namesakes(club: &mut Club) {
    for (at, order) in namesakes(club)
        .into_iter()
        .flat_map(|same| same.into_iter().zip(1u32..))
    {
        club.members[at.index()].tag = club
            .player_number(club.member(at))
            .unwrap_or(order.to_string());
    }
}
