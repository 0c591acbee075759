//! What each step of a replay asks of the rating system.

use rustc_hash::FxHashSet;

use super::Replay;
use super::schedule::{self, ReplayStep};
use crate::chess::{Day, PlayerIdx, Pool, RatingDifference};
use crate::club::event::Rounds;
use crate::club::fact::InitialRatingSource;
use crate::club::{Club, ClubEvent};
use crate::rating::{Cause, Periods, Placing};
use crate::tournament::Crosstable;

/// Not inlined: a browser optimises a function only for its next call, and the loop over the steps
/// is called once.
#[inline(never)]
pub(super) fn take(replay: &mut Replay, club: &Club, day: Day, step: ReplayStep) {
    match step {
        ReplayStep::Reform => replay.run.reform(),
        ReplayStep::InitialRating(at, pool) => give_initial_rating(replay, club, at, pool, day),
        ReplayStep::Open(period) => replay.run.open(period),
        ReplayStep::Close(together) => {
            let period = together[0];
            if club.rules.first.system().periods() == Periods::Events
                && let Some(event) = replay.run.periods()[period as usize].event
            {
                let event = club.event(event);
                if event.is_over(replay.as_of) {
                    let placings = placings(replay, club, event);
                    replay.run.set_placings(period, placings);
                } else if !replay.progress.awaited.contains(&event.event.name) {
                    replay.progress.awaited.push(event.event.name.clone());
                }
            }
            replay.run.close(&together);
            for period in together {
                replay
                    .progress
                    .count_games(&replay.run.periods()[period as usize]);
            }
        }
        ReplayStep::Adjustment(at) => {
            let adjustment = club.adjustments[at as usize].1;
            let pool = schedule::pool_under(club.rules.on(adjustment.day), adjustment.pool);
            let cause = Cause::Adjustment(at);
            let points = RatingDifference(adjustment.points.into());
            replay
                .run
                .adjust(pool, adjustment.player, adjustment.day, day, cause, points);
        }
    }
}

fn give_initial_rating(replay: &mut Replay, club: &Club, at: u32, pool: Pool, day: Day) {
    let given = club.initial_ratings[at as usize].1;
    let rules = club.rules.on(given.day);
    // A rating that was given for every pool is counted once in the notices.
    let count = u32::from(given.pool.is_some() || !pool.is_fast());
    if !rules.takes_initial_ratings {
        replay.progress.unused.refused += count;
        return;
    }
    replay.progress.initial_ratings_due[at as usize] = true;

    let is_rated = replay
        .run
        .histories()
        .of(pool, given.player)
        .exact
        .is_some();
    if is_rated && given.source == InitialRatingSource::File {
        replay.progress.unused.late += count;
        return;
    }
    if is_rated && given.only_if_unrated {
        return;
    }
    match rules.system().floored(given.rating.get(), day) {
        Some(rating) => replay.run.restart(
            pool,
            given.player,
            given.day,
            day,
            Cause::InitialRating(at),
            rating,
        ),
        None => {
            replay.run.list(pool, given.player);
            replay.progress.unused.under_floor += count;
        }
    }
}

fn placings(replay: &Replay, club: &Club, event: &ClubEvent) -> Vec<Placing> {
    let rounds = Rounds::of(club, event, replay.as_of);
    let unticked: FxHashSet<PlayerIdx> = event
        .event
        .not_levelled
        .iter()
        .filter_map(|&id| club.find(id))
        .collect();
    let tournament = replay.tournament(club, event, &rounds);
    let places = Crosstable::of(&tournament).standings(&event.event.tie_breaks);
    places
        .into_iter()
        .map(|place| {
            let player = rounds.field[place.player];
            Placing {
                player,
                place: place.place,
                takes_optional_step: !unticked.contains(&player),
            }
        })
        .collect()
}
