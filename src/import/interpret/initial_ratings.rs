//! Ratings in files: the first seen for a player is an initial rating, and later ones are ignored.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use crate::chess::{Color, Day, GivenRating, PlayerIdx, Pool};
use crate::club::fact::{IndexedGame, InitialRating, InitialRatingSource};
use crate::format::export::roster::pool_of;
use crate::import::draft::Draft;

#[derive(Default)]
pub struct Sightings {
    /// By player and pool. A roster's rating has no pool, and so sorts first.
    first: BTreeMap<(PlayerIdx, Option<Pool>), Sighting>,
    /// Those that a roster gives a day for. All of them count.
    pub dated: Vec<InitialRating<PlayerIdx>>,
}

/// The day and the round.
type When = (Day, Option<u16>);

struct Sighting {
    when: When,
    rating: GivenRating,
    varied: bool,
}

impl Sightings {
    /// One for a single pool gives way to any seen with a game.
    pub fn in_roster(&mut self, player: PlayerIdx, pool: Option<Pool>, rating: GivenRating) {
        let day = pool.map_or(Day::FIRST, |_| Day::LAST);
        self.see(player, pool, (day, None), rating);
    }

    pub fn in_game(&mut self, game: &IndexedGame, color: Color, rating: GivenRating) {
        let pool = Some(pool_of(game));
        self.see(game.players[color], pool, (game.played, game.round), rating);
    }

    /// "First" is by the date of the game, since some sites export the newest first.
    fn see(&mut self, player: PlayerIdx, pool: Option<Pool>, when: When, rating: GivenRating) {
        let first = self.first.entry((player, pool)).or_insert(Sighting {
            when,
            rating,
            varied: false,
        });
        first.varied |= first.rating != rating;
        if when < first.when {
            first.when = when;
            first.rating = rating;
        }
    }

    /// Dates each initial rating at the player's first game, or else at `otherwise` if nobody has
    /// one, and counts the players who had other ratings too.
    pub fn enter(self, draft: &mut Draft, otherwise: Day) -> usize {
        let mut debuts = vec![[None::<Day>; 3]; draft.people.len()];
        for game in draft.games.iter().filter(|_| !self.first.is_empty()) {
            for player in game.players.both() {
                let debut = &mut debuts[player.index()][pool_of(game) as usize];
                *debut = Some(debut.map_or(game.played, |day| day.min(game.played)));
            }
        }
        let first_debut = debuts.iter().flatten().flatten().min();
        let start = first_debut.copied().unwrap_or(otherwise);
        let stated = |given: &InitialRating<_>| (given.player, given.pool, given.rating.get());
        let dated: FxHashSet<_> = self.dated.iter().map(stated).collect();
        let mut ignored = Vec::new();
        for (&(player, pool), sighting) in &self.first {
            // Our own exports repeat a dated rating beside the first game, for other programs.
            let is_dated = |pool| dated.contains(&(player, pool, sighting.rating.get()));
            if is_dated(None) || is_dated(pool) {
                continue;
            }
            let listed = self.first.get(&(player, None)).filter(|_| pool.is_some());
            if sighting.varied || listed.is_some_and(|listed| listed.rating != sighting.rating) {
                ignored.push(player);
            }
            if listed.is_none() {
                let debuts = debuts[player.index()];
                let debut = match pool {
                    Some(pool) => debuts[pool as usize],
                    None => debuts.into_iter().flatten().min(),
                };
                let day = debut.unwrap_or(start);
                let source = InitialRatingSource::File;
                let given = InitialRating::new(player, day, pool, sighting.rating, source);
                draft.initial_ratings.push(given);
            }
        }
        draft.initial_ratings.extend(self.dated);
        ignored.dedup();
        ignored.len()
    }
}
