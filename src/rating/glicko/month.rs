//! What a month's games say about each player, under either version of Glicko.

use super::update::{self, Evidence};
use crate::chess::{ByColor, PlayerIdx, Score};
use crate::rating::elo::logistic;
use crate::rating::{Estimate, Period, RatingSystem, Ratings};

/// One player's month, before the update.
#[derive(Clone, Copy)]
pub struct PlayerMonth {
    pub player: PlayerIdx,
    pub at_start: Estimate,
    pub evidence: Evidence,
}

/// Records each game's start values, which `at_start` gives for a player.
pub fn gather<S: RatingSystem<StartValues = Estimate>>(
    ratings: &mut Ratings<S>,
    period: &Period,
    at_start: impl Fn(&mut Ratings<S>, PlayerIdx) -> Estimate,
) -> Vec<PlayerMonth> {
    let players = ratings
        .slots
        .assign(period.games.iter().map(|game| game.players));
    let start_values: Vec<Estimate> = players
        .iter()
        .map(|&player| at_start(ratings, player))
        .collect();
    for side in period.sides() {
        let slot = ratings.slots.of(side.player());
        ratings.set_start_values(side, start_values[slot as usize]);
    }
    let games: Vec<SlotGame> = period
        .games
        .iter()
        .map(|game| SlotGame {
            slots: game.players.map(|player| ratings.slots.of(player)),
            score: game.score,
        })
        .collect();
    let evidence = evidence(&start_values, &games);
    (0..players.len())
        .map(|slot| PlayerMonth {
            player: players[slot],
            at_start: start_values[slot],
            evidence: evidence[slot],
        })
        .collect()
}

/// A game between two indices into a month's start values.
pub struct SlotGame {
    pub slots: ByColor<u32>,
    /// White's score.
    pub score: Score,
}

/// One for each of `start_values`.
/// Each step is a loop of its own, so that the processor can overlap its turns.
pub fn evidence(start_values: &[Estimate], games: &[SlotGame]) -> Vec<Evidence> {
    let weights: Vec<f64> = start_values
        .iter()
        .map(|at_start| update::weight(at_start.deviation))
        .collect();
    let log_odds = |own: u32, other: u32| {
        update::log_odds(
            start_values[own as usize].rating,
            start_values[other as usize].rating,
            weights[other as usize],
        )
    };
    let mut expected: Vec<[f64; 2]> = games
        .iter()
        .map(|game| {
            let ByColor { white, black } = game.slots;
            [log_odds(white, black), log_odds(black, white)]
        })
        .collect();
    for odds in expected.as_flattened_mut() {
        *odds = logistic(*odds);
    }
    let mut evidence = vec![Evidence::default(); start_values.len()];
    for (game, [of_white, of_black]) in games.iter().zip(expected) {
        let ByColor { white, black } = game.slots.map(|slot| slot as usize);
        evidence[white].add(of_white, weights[black], game.score);
        evidence[black].add(of_black, weights[white], game.score.opposite());
    }
    evidence
}
