//! One player's new rating on a monthly list: all their events added up, and rounded once.

use super::change::expectations;
use super::system::OwnValues;
use super::{Edition, Expectation, FideRules, Hundredths, POOLING_MONTHS, Tally, first_rating};
use crate::chess::{Month, Rating};
use crate::rating::{Period, Ratings, Side};
use crate::sorting::Sorting;

/// An unrated player's games in one event, and the month of the list that they went on.
#[derive(Clone, Copy)]
pub struct PooledEvent {
    month: Month,
    tally: Tally,
}

/// A game that changes the player's rating.
pub struct RatedGame<'a> {
    pub side: Side<'a>,
    pub own: OwnValues,
    pub opponent: Rating,
    pub expectation: Expectation,
}

fn by_event<'s, 'a>(sides: &'s [Side<'a>]) -> impl Iterator<Item = &'s [Side<'a>]> {
    sides.chunk_by(|a, b| a.period.number == b.period.number)
}

fn opponent_rating(ratings: &Ratings<FideRules>, side: Side) -> Option<Rating> {
    ratings.start_values(side.opponent()).published
}

/// Those of one player's games in which both players were rated, in the same order.
pub fn rated_games<'a>(ratings: &Ratings<FideRules>, sides: &[Side<'a>]) -> Vec<RatedGame<'a>> {
    let mut games = Vec::new();
    for event in by_event(sides) {
        let period = event[0].period;
        let values = ratings.start_values(event[0]);
        let Some(own) = values.own.filter(|_| !values.is_pooled) else {
            continue;
        };
        let (sides, opponents): (Vec<Side>, Vec<Rating>) = event
            .iter()
            .filter_map(|&side| Some((side, opponent_rating(ratings, side)?)))
            .unzip();
        let edition = Edition::on(period.opens);
        let expectations = expectations(edition, period.pool, own.rating, &opponents);
        for (at, side) in sides.into_iter().enumerate() {
            games.push(RatedGame {
                side,
                own,
                opponent: opponents[at],
                expectation: expectations[at],
            });
        }
    }
    games
}

pub fn change(games: &[RatedGame]) -> Hundredths {
    games
        .iter()
        .map(|game| game.expectation.surplus(game.side.score()) * game.own.k)
        .sum()
}

/// `sides` are all of one player's games on the list, whose first period is `list`.
pub fn publish(rules: &FideRules, ratings: &mut Ratings<FideRules>, list: &Period, sides: &[Side]) {
    let player = sides[0].player();
    let pool = list.pool;
    let day = list.closes;
    // A player who is new to rapid or blitz takes the standard rating that they played with.
    if ratings.histories.of(pool, player).peak.is_none()
        && let Some(standard) = sides
            .iter()
            .find_map(|&side| ratings.start_values(side).published)
    {
        ratings.state_mut(pool, player).pooled.clear();
        let title = msg!("line-from-standard");
        ratings
            .histories
            .apply_rule(pool, player, day, title, Some(standard));
    }
    let Some(last) = ratings.histories.of(pool, player).shown() else {
        return seek_first_rating(ratings, list, sides);
    };

    let games = sides
        .iter()
        .filter(|&&side| opponent_rating(ratings, side).is_some())
        .count() as u32;
    for &side in sides {
        let mut values = ratings.start_values(side);
        // Someone first rated while an event ran is rated in it from that rating.
        values.own = values
            .own
            .or_else(|| rules.own_values(ratings, pool, player, side.period.opens));
        if let Some(own) = &mut values.own {
            own.k = rules.k_on_list(own.k, games);
        }
        ratings.set_start_values(side, values);
    }
    let rating = last + change(&rated_games(ratings, sides)).rounded();
    if let Some(career_games) = &mut ratings.state_mut(pool, player).career_games {
        *career_games += games;
    }
    ratings.rate(list, player, Some(rating.into()));
    ratings
        .histories
        .unrate_below(pool, player, day, Edition::on(day).floor());
}

fn seek_first_rating(ratings: &mut Ratings<FideRules>, list: &Period, sides: &[Side]) {
    let player = sides[0].player();
    let month = list.closes.month();
    for &side in sides {
        let mut values = ratings.start_values(side);
        values.is_pooled = true;
        ratings.set_start_values(side, values);
    }
    let result = |&side: &Side| Some((opponent_rating(ratings, side)?, side.score()));
    let mut events = Vec::new();
    for event in by_event(sides) {
        let tally = Tally::of(event.iter().filter_map(result));
        if tally.games > 0 {
            events.push((event[0].game.played, tally));
        }
    }
    events.order_by_key(|(played, tally)| (*played, tally.points));
    let events = events
        .iter()
        .map(|&(_, tally)| PooledEvent { month, tally });
    let state = ratings.state_mut(list.pool, player);
    state.pooled.extend(events);
    state
        .pooled
        .retain(|event| month.since(event.month) < POOLING_MONTHS);
    let rule = Edition::on(sides[sides.len() - 1].period.opens).first_rule();
    let first = first_rating(rule, state.pooled.iter().map(|event| event.tally))
        .filter(|first| first.is_published() && first.rating >= Edition::on(list.closes).floor());
    if let Some(first) = first {
        state.pooled.clear();
        state.career_games = Some(first.played.games);
    }
    ratings.rate(list, player, first.map(|first| first.rating.into()));
}
