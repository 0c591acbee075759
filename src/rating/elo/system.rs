//! Each game in turn, by the rules of its own day.

use super::{EloRules, curve};
use crate::chess::{ByColor, Color, Rating};
use crate::rating::{
    Dated, GameWorking, LineGames, Period, PeriodWorking, RatingSystem, Ratings, TypedValues,
};

#[derive(Clone, Copy, Default)]
pub struct EloState {
    typed_k: Option<u32>,
}

#[derive(Clone, Copy, Default)]
pub struct EloStartValues {
    rating: f64,
    k: u32,
}

impl RatingSystem for EloRules {
    type State = EloState;
    type StartValues = EloStartValues;

    const RATES_FROM_START_VALUES: bool = false;

    fn arriving(&self, typed: &TypedValues) -> EloState {
        EloState { typed_k: typed.k }
    }

    fn close(rules: &Dated<Self>, ratings: &mut Ratings<Self>, periods: &[&Period]) {
        let period = periods[0];
        let players = ratings
            .slots
            .assign(period.games.iter().map(|game| game.players));
        // By slot: the rating after the games so far, for a player who has had one.
        let mut running: Vec<Option<f64>> = vec![None; players.len()];
        for game in &period.games {
            let rules = rules.on(game.played);
            let slots = game.players.map(|player| ratings.slots.of(player) as usize);
            let ByColor { white, black } = ByColor::from_fn(|color: Color| {
                let player = game.players[color];
                let values = EloStartValues {
                    rating: running[slots[color]]
                        .unwrap_or_else(|| ratings.rating_or_start(rules, period.pool, player)),
                    k: ratings
                        .state(period.pool, player)
                        .typed_k
                        .unwrap_or(rules.k),
                };
                ratings.set_start_values(period.side(game, color), values);
                values
            });
            let surplus = game.score.value() - curve::expected(white.rating, black.rating);
            running[slots.white] = Some(white.rating + f64::from(white.k) * surplus);
            running[slots.black] = Some(black.rating - f64::from(black.k) * surplus);
        }
        for (player, rating) in players.into_iter().zip(running) {
            ratings.rate(period, player, rating);
        }
    }

    fn working(_: &Dated<Self>, ratings: &Ratings<Self>, games: &LineGames) -> PeriodWorking {
        let start = ratings.start_values(games.sides[0]).rating;
        let mut working = PeriodWorking::default();
        for &side in &games.sides {
            let own = ratings.start_values(side);
            let opponent = ratings.start_values(side.opponent()).rating;
            let expected = curve::expected(own.rating, opponent);
            let change = f64::from(own.k) * (side.score().value() - expected);
            working.games.push(GameWorking {
                k: Some(own.k),
                ..GameWorking::new(side, own.rating, opponent, expected, change)
            });
            working.change = own.rating + change - start;
        }
        working
    }

    fn forecast(players: ByColor<EloStartValues>) -> f64 {
        curve::expected(players.white.rating, players.black.rating)
    }

    fn rating_in(values: EloStartValues) -> Option<Rating> {
        Some(Rating::nearest(values.rating))
    }
}
