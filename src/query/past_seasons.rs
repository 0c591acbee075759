//! The seasons that have ended, each with those who led its final lists.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Lists, Named, RatedClub};
use crate::chess::{Day, Pool, Rating};
use crate::club::fact::SeasonStart;
use crate::sorting::Sorting;

/// Each costs a replay. Earlier lists can still be asked for by their month.
const MOST_SHOWN: usize = 20;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct PastSeason {
    pub first_day: Day,
    pub last_day: Day,
    /// The busiest list first.
    pub leaders: Vec<Leader>,
}

/// Several players can share the first place of a list.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Leader {
    pub pool: Pool,
    pub player: Named,
    pub rating: Rating,
}

/// The latest first.
pub fn past_seasons(rated: RatedClub) -> Vec<PastSeason> {
    let club = rated.club;
    let has_begun = |season: &SeasonStart| season.first_day <= rated.today;
    let starts = &club.seasons[..club.seasons.partition_point(has_begun)];
    let ended = |at: usize| {
        let last_day = starts[at].first_day.plus_days(-1);
        let first_game = club.games.first().map_or(last_day, |game| game.played);
        let lists = Lists::new(club, last_day);
        PastSeason {
            first_day: starts[..at]
                .last()
                .map_or(first_game.min(last_day), |start| start.first_day),
            last_day,
            leaders: leaders(lists.rated_club(club, rated.today)),
        }
    };
    (0..starts.len())
        .rev()
        .take(MOST_SHOWN)
        .map(ended)
        .collect()
}

fn leaders(rated: RatedClub) -> Vec<Leader> {
    let mut pools: Vec<Pool> = rated
        .pools()
        .filter(|&pool| rated.appearances(pool) > 0)
        .collect();
    pools.order_by_key(|&pool| Reverse(rated.appearances(pool)));
    let of_pool = |pool: Pool| {
        let first = rated
            .list(pool)
            .iter()
            .take_while(|row| row.rank == Some(1));
        first.filter_map(move |row| {
            Some(Leader {
                pool,
                player: rated.named(row.player),
                rating: row.rating?,
            })
        })
    };
    pools.into_iter().flat_map(of_pool).collect()
}
