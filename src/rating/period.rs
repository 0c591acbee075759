//! A rating period over dense player numbers, with no hashing.

use super::elo::logistic;
use super::glicko::{self, Estimate, Evidence};
use crate::chess::{ByColor, Score};

/// Numbers the players of one period from zero.
pub struct Slots {
    of_player: Vec<u32>,
    /// A bit for each player. All are clear between periods.
    present: Vec<u64>,
}

impl Slots {
    pub fn new(players: usize) -> Slots {
        Slots {
            of_player: vec![0; players],
            present: vec![0; players.div_ceil(64)],
        }
    }

    /// Gives the players in slot order. That is their own order, so that a period walks through a large club's
    /// records once, forwards, instead of missing the processor's cache at each one.
    pub fn assign(&mut self, games: impl Iterator<Item = ByColor<u32>>) -> Vec<u32> {
        for player in games.flat_map(ByColor::both) {
            self.present[player as usize / 64] |= 1 << (player % 64);
        }
        let mut players = Vec::new();
        for (bits, first) in self.present.iter_mut().zip((0..).step_by(64)) {
            while *bits != 0 {
                let player = first + bits.trailing_zeros();
                self.of_player[player as usize] = players.len() as u32;
                players.push(player);
                *bits &= *bits - 1;
            }
        }
        players
    }

    #[inline]
    pub fn of(&self, player: u32) -> u32 {
        self.of_player[player as usize]
    }
}

/// One month of Glicko-1 or Glicko-2. Each step is a loop of its own, so that the processor can overlap its turns.
pub struct GlickoMonth {
    pub players: Vec<u32>,
    /// By slot, as `players` is.
    pub start_values: Vec<Estimate>,
    pub evidence: Vec<Evidence>,
    /// Slots, and White's score.
    pub games: Vec<(ByColor<u32>, Score)>,
}

impl GlickoMonth {
    pub fn new(
        slots: &mut Slots,
        games: impl Iterator<Item = (ByColor<u32>, Score)>,
        at_start: impl FnMut(u32) -> Estimate,
    ) -> GlickoMonth {
        let mut games: Vec<_> = games.collect();
        let players = slots.assign(games.iter().map(|game| game.0));
        for game in games.iter_mut() {
            game.0 = game.0.map(|player| slots.of(player));
        }
        let start_values: Vec<Estimate> = players.iter().copied().map(at_start).collect();
        let weights: Vec<f64> = start_values
            .iter()
            .map(|at_start| glicko::weight(at_start.deviation))
            .collect();
        let log_odds = |own: u32, other: u32| {
            glicko::log_odds(
                start_values[own as usize].rating,
                start_values[other as usize].rating,
                weights[other as usize],
            )
        };
        let mut expected: Vec<_> = games
            .iter()
            .map(|&(ByColor { white, black }, _)| [log_odds(white, black), log_odds(black, white)])
            .collect();
        for odds in expected.as_flattened_mut().iter_mut() {
            *odds = logistic(*odds);
        }
        let mut evidence = vec![Evidence::default(); players.len()];
        for (&(ByColor { white, black }, score), [of_white, of_black]) in games.iter().zip(expected)
        {
            let (white, black) = (white as usize, black as usize);
            evidence[white].add(of_white, weights[black], score);
            evidence[black].add(of_black, weights[white], score.opposite());
        }
        GlickoMonth {
            players,
            start_values,
            evidence,
            games,
        }
    }
}
