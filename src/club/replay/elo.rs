//! Plain Elo: each game in order, with one history line a month.

use super::{Cause, Run, Seat, score};
use crate::chess::Color;
use crate::club::Method;
use crate::rating::elo;

impl Run<'_> {
    pub(super) fn rate_elo(&mut self, at: u32) {
        let period = &self.periods[at as usize];
        let players = self.slots.assign(
            period
                .games
                .iter()
                .map(|&game| self.club.game(game).players),
        );
        let mut ratings: Vec<_> = players
            .iter()
            .map(|&player| self.standing(period.pool, player).rating)
            .collect();
        for &game_at in &period.games {
            let game = self.club.game(game_at);
            let method @ Method::Elo(rules) = &self.club.rules.on(game.played).method else {
                continue;
            };
            let slots = game.players.map(|player| self.slots.of(player) as usize);
            // A newcomer's first change is counted from the start rating.
            let mut start = |slot: usize| {
                self.standing(period.pool, players[slot])
                    .started(method)
                    .rating
            };
            let before =
                slots.map(|slot| ratings[slot].or_else(|| start(slot)).unwrap_or_default());
            let seat = |rating| Seat {
                rating,
                k: Some(rules.k as u16),
                rated: true,
                ..Seat::default()
            };
            self.replay.seats[game_at as usize] = before.map(seat);
            let change = elo::change(
                rules.k,
                before.white,
                before.black,
                score(game, Color::White),
            );
            (ratings[slots.white], ratings[slots.black]) =
                (Some(before.white + change), Some(before.black - change));
        }
        for (player, rating) in players.into_iter().zip(ratings) {
            self.move_to(period.pool, player, period.closes, Cause::Games(at), rating);
        }
    }
}
