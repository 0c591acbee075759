//! Trying rule sets on a club's own history, by how well each predicts its games.

pub mod islands;
#[cfg(test)]
mod tests;
pub mod tuning;

use serde::{Deserialize, Serialize};

use super::{Club, Replay};
use crate::chess::{Color, Day};

/// With fewer games than this, even the spread of the errors is not known.
const FEWEST_GAMES: usize = 100;
/// Nothing is taken for certain, so that one upset cannot outweigh everything.
const LEAST_CHANCE: f64 = 0.01;
const BINS: usize = 10;

/// White's score as predicted, and as it was.
#[derive(Clone, Copy, Debug)]
pub struct Forecast {
    pub expected: f64,
    pub score: f64,
}

impl Forecast {
    fn log_loss(self) -> f64 {
        let expected = self.expected.clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE);
        -(self.score * libm::log(expected) + (1.0 - self.score) * libm::log(1.0 - expected))
    }
}

/// One for each of the club's games.
pub type Forecasts = Vec<Option<Forecast>>;

pub fn forecasts(club: &Club, replay: &Replay) -> Forecasts {
    let forecast = |at: usize| {
        Some(Forecast {
            expected: replay.forecast(at)?,
            score: club.games[at].outcome.score(Color::White)?.value(),
        })
    };
    (0..club.games.len()).map(forecast).collect()
}

pub fn run(club: &Club, as_of: Day) -> Forecasts {
    forecasts(club, &Replay::run(club, as_of))
}

/// Means over the games. A draw is half a win.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct Errors {
    pub games: u32,
    pub log_loss: f64,
    pub brier: f64,
}

impl Errors {
    pub fn of(forecasts: impl Iterator<Item = Forecast>) -> Errors {
        let add = |(games, log_loss, brier): (u32, f64, f64), game: Forecast| {
            (
                games + 1,
                log_loss + game.log_loss(),
                brier + (game.expected - game.score) * (game.expected - game.score),
            )
        };
        let (games, log_loss, brier) = forecasts.fold((0, 0.0, 0.0), add);
        Errors {
            games,
            log_loss: log_loss / f64::from(games.max(1)),
            brier: brier / f64::from(games.max(1)),
        }
    }
}

/// Whether `one` has the lower log loss on the same games, by more than twice the standard error of
/// the difference.
pub fn is_clearly_better(one: &[Option<Forecast>], other: &[Option<Forecast>]) -> bool {
    let gains: Vec<f64> = one
        .iter()
        .zip(other)
        .filter_map(|(one, other)| Some(other.as_ref()?.log_loss() - one.as_ref()?.log_loss()))
        .collect();
    let count = gains.len() as f64;
    let mean = gains.iter().sum::<f64>() / count;
    let variance = gains
        .iter()
        .map(|gain| (gain - mean) * (gain - mean))
        .sum::<f64>()
        / (count - 1.0);
    gains.len() >= FEWEST_GAMES && mean > 2.0 * (variance / count).sqrt()
}

/// The games in which the favourite was expected to score about the same.
#[derive(Clone, Copy, PartialEq, Debug, Default, Serialize, Deserialize)]
pub struct Bin {
    pub games: u32,
    pub expected: f64,
    pub scored: f64,
}

/// In steps of five points from 50 %. Games with no favourite, and empty steps, are left out.
pub fn calibration(forecasts: impl Iterator<Item = Forecast>) -> Vec<Bin> {
    let mut bins = [Bin::default(); BINS];
    for Forecast { expected, score } in forecasts.filter(|forecast| forecast.expected != 0.5) {
        let (expected, score) = if expected > 0.5 {
            (expected, score)
        } else {
            (1.0 - expected, 1.0 - score)
        };
        let bin = &mut bins[(((expected - 0.5) * 2.0 * BINS as f64) as usize).min(BINS - 1)];
        *bin = Bin {
            games: bin.games + 1,
            expected: bin.expected + expected,
            scored: bin.scored + score,
        };
    }
    let mean = |bin: Bin| Bin {
        expected: bin.expected / f64::from(bin.games),
        scored: bin.scored / f64::from(bin.games),
        ..bin
    };
    bins.into_iter()
        .filter(|bin| bin.games > 0)
        .map(mean)
        .collect()
}
