//! Seasons, and what a list leaves out once the ratings have begun again.

use rustc_hash::FxHashSet;

use super::fact::{InitialRatingSource, SeasonStart};
use super::{Club, ClubGame};
use crate::chess::{Day, PlayerIdx};

/// The latest day up to `as_of` on which the ratings began again, if they ever have.
pub fn ratings_began(seasons: &[SeasonStart], as_of: Day) -> Option<Day> {
    let restarts = seasons.iter().filter(|season| season.ratings_begin_again);
    let days = restarts.map(|season| season.first_day);
    days.filter(|&day| day <= as_of).max()
}

impl Club {
    /// The first day whose games count in the list of `as_of`.
    pub fn rated_from(&self, as_of: Day) -> Day {
        ratings_began(&self.seasons, as_of).unwrap_or(Day::FIRST)
    }

    /// Gives the day that decides on which side of a new beginning a game counts. A tournament is
    /// never cut in two, so its games go by its latest one.
    pub fn deciding_day(&self) -> impl Fn(&ClubGame) -> Day + use<> {
        let begins_again = self.seasons.iter().any(|season| season.ratings_begin_again);
        let events = self.events.iter().filter(|_| begins_again);
        let latest: Vec<Option<Day>> = events
            .map(|event| {
                event
                    .last_played(&self.games)
                    .filter(|_| !event.is_keizer())
            })
            .collect();
        move |game| {
            let of_event = game.event.and_then(|at| *latest.get(at.index())?);
            of_event.map_or(game.played, |latest| latest.max(game.played))
        }
    }

    /// The last day up to `as_of` whose list still counts the games of `day`.
    pub fn last_list_with(&self, day: Day, as_of: Day) -> Day {
        let mut seasons = self.seasons.iter();
        let next = seasons.find(|season| season.ratings_begin_again && season.first_day > day);
        next.map_or(as_of, |season| season.first_day.plus_days(-1).min(as_of))
    }

    /// For each initial rating, whether it belongs to the time before `rated_from`. One from a file
    /// opens its player's first game, whatever its own date.
    pub fn earlier_initial_ratings(&self, rated_from: Day) -> Vec<bool> {
        let games = self.games.iter();
        let earlier = games.take_while(|game| game.played < rated_from);
        let had_played: FxHashSet<PlayerIdx> = earlier
            .filter(|game| game.was_played())
            .flat_map(|game| game.players.both())
            .collect();
        let given = self.initial_ratings.iter();
        given
            .map(|(_, given)| {
                let is_from_file = given.source == InitialRatingSource::File;
                given.day < rated_from || (is_from_file && had_played.contains(&given.player))
            })
            .collect()
    }
}
