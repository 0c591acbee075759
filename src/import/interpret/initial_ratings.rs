//! Ratings in files: the first seen for a player is an initial rating, and later ones are ignored.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use crate::chess::{Clock, Color, Day, GivenRating, PlayerIdx, Pool};
use crate::club::fact::{IndexedGame, InitialRating, InitialRatingSource};
use crate::import::draft::Draft;

#[derive(Default)]
pub struct Sightings {
    /// By player and pool. A roster's rating has no pool, and so sorts first.
    first: BTreeMap<(PlayerIdx, Option<Pool>), Sighting>,
    /// Those that a roster gives a day for. All of them count.
    dated: Vec<InitialRating<PlayerIdx>>,
}

struct Sighting {
    when: (Day, Option<u16>),
    rating: GivenRating,
    varied: bool,
}

fn pool(game: &IndexedGame) -> Pool {
    game.clock.and_then(Clock::pool).unwrap_or(Pool::Classical)
}

impl Sightings {
    /// One for a single pool gives way to any seen with a game.
    pub fn in_roster(&mut self, player: PlayerIdx, pool: Option<Pool>, rating: GivenRating) {
        self.see(
            (player, pool),
            (
                if pool.is_some() {
                    Day::LAST
                } else {
                    Day::FIRST
                },
                None,
            ),
            rating,
        );
    }

    pub fn dated(&mut self, initial_rating: InitialRating<PlayerIdx>) {
        self.dated.push(initial_rating);
    }

    pub fn in_game(&mut self, game: &IndexedGame, color: Color, rating: GivenRating) {
        self.see(
            (game.players[color], Some(pool(game))),
            (game.played, game.round),
            rating,
        );
    }

    /// "First" is by the date of the game, since some sites export the newest first.
    fn see(
        &mut self,
        key: (PlayerIdx, Option<Pool>),
        when: (Day, Option<u16>),
        rating: GivenRating,
    ) {
        let first = self.first.entry(key).or_insert(Sighting {
            when,
            rating,
            varied: false,
        });
        first.varied |= first.rating != rating;
        if when < first.when {
            (first.when, first.rating) = (when, rating);
        }
    }

    /// Dates each initial rating at the player's first game, or else at `otherwise` if nobody has
    /// one, and counts the players who had other ratings too.
    pub fn enter(self, draft: &mut Draft, otherwise: Day) -> usize {
        let mut debuts = vec![[None::<Day>; 3]; draft.people.len()];
        for (_, game) in draft.games.iter().filter(|_| !self.first.is_empty()) {
            for player in game.players.both() {
                let debut = &mut debuts[player.index()][pool(game) as usize];
                *debut = Some(debut.map_or(game.played, |day| day.min(game.played)));
            }
        }
        let start = debuts
            .iter()
            .flatten()
            .flatten()
            .min()
            .copied()
            .unwrap_or(otherwise);
        let dated: FxHashSet<_> = self
            .dated
            .iter()
            .map(|dated| (dated.player, dated.pool, dated.rating.get()))
            .collect();
        let mut ignored = Vec::new();
        for (&(player, pool), sighting) in &self.first {
            // Our own exports repeat a dated rating beside the first game, for other programs.
            if [None, pool]
                .iter()
                .any(|&pool| dated.contains(&(player, pool, sighting.rating.get())))
            {
                continue;
            }
            let listed = self.first.get(&(player, None)).filter(|_| pool.is_some());
            ignored.extend(
                (sighting.varied || listed.is_some_and(|listed| listed.rating != sighting.rating))
                    .then_some(player),
            );
            if listed.is_none() {
                let debuts = debuts[player.index()];
                let day = pool
                    .map_or(debuts.into_iter().flatten().min(), |pool| {
                        debuts[pool as usize]
                    })
                    .unwrap_or(start);
                draft.initial_ratings.push(InitialRating::new(
                    player,
                    day,
                    pool,
                    sighting.rating,
                    InitialRatingSource::File,
                ));
            }
        }
        draft.initial_ratings.extend(self.dated);
        ignored.dedup();
        ignored.len()
    }
}
