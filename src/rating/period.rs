//! A rating period over dense player numbers, with no hashing.

use super::glicko::{self, Estimate, Evidence};
use super::{ByColor, Score};

/// Numbers the players of one period from zero.
pub struct Slots {
    of_player: Vec<u32>,
    players: Vec<u32>,
}

impl Slots {
    const FREE: u32 = u32::MAX;

    pub fn new(players: usize) -> Slots {
        Slots { of_player: vec![Slots::FREE; players], players: Vec::new() }
    }

    #[inline]
    pub fn of(&mut self, player: u32) -> usize {
        let slot = &mut self.of_player[player as usize];
        if *slot == Slots::FREE {
            *slot = self.players.len() as u32;
            self.players.push(player);
        }
        *slot as usize
    }

    /// The players in slot order, leaving the slots free again.
    pub fn release(&mut self) -> Vec<u32> {
        self.players.iter().for_each(|&player| self.of_player[player as usize] = Slots::FREE);
        std::mem::take(&mut self.players)
    }
}

/// One month of Glicko-1 or Glicko-2. Each step is a loop of its own, so that the processor can overlap its turns.
pub struct GlickoMonth {
    pub players: Vec<u32>,
    /// By slot, as `players` is.
    pub openings: Vec<Estimate>,
    pub evidence: Vec<Evidence>,
    /// Slots, and White's score.
    pub games: Vec<(ByColor<u32>, Score)>,
}

impl GlickoMonth {
    pub fn new(
        slots: &mut Slots,
        games: impl Iterator<Item = (ByColor<u32>, Score)>,
        opening: impl FnMut(u32) -> Estimate,
    ) -> GlickoMonth {
        let games: Vec<_> =
            games.map(|(players, score)| (players.map(|player| slots.of(player) as u32), score)).collect();
        let players = slots.release();
        let openings: Vec<Estimate> = players.iter().copied().map(opening).collect();
        let weights: Vec<f64> = openings.iter().map(|opening| glicko::weight(opening.deviation)).collect();
        let mut evidence = vec![Evidence::default(); players.len()];
        for &(ByColor { white, black }, score) in &games {
            let (white, black) = (white as usize, black as usize);
            evidence[white].add(openings[white].rating, openings[black].rating, weights[black], score);
            evidence[black].add(openings[black].rating, openings[white].rating, weights[white], score.opposite());
        }
        GlickoMonth { players, openings, evidence, games }
    }
}
