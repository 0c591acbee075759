//! Plain Elo: each game in order, with one history line a month.

use super::{Cause, Run, Seat, score};
use crate::club::Method;
use crate::rating::{Color, elo};

impl Run<'_> {
    pub(super) fn rate_elo(&mut self, at: u32) {
        let period = &self.periods[at as usize];
        let mut ratings: Vec<f64> = Vec::new();
        for &game_at in &period.games {
            let game = self.club.game(game_at);
            let method = &self.club.rules.on(game.played).method;
            let Method::Elo(rules) = method else { continue };
            let slots = game.players.map(|player| {
                let slot = self.slots.of(player);
                if slot == ratings.len() {
                    ratings.extend(self.standing(period.pool, player).started(method).rating);
                }
                slot
            });
            let seat =
                |slot: usize| Seat { rating: ratings[slot], k: Some(rules.k as u16), rated: true, ..Seat::default() };
            self.replay.seats[game_at as usize] = slots.map(seat);
            let change = elo::change(rules.k, ratings[slots.white], ratings[slots.black], score(game, Color::White));
            ratings[slots.white] += change;
            ratings[slots.black] -= change;
        }
        for (player, rating) in self.slots.release().into_iter().zip(ratings) {
            self.move_to(period.pool, player, period.closes, Cause::Games(at), Some(rating));
        }
    }
}
