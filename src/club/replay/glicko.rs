//! Glicko-1 and Glicko-2: a month at a time, every game against start-of-month values.

use super::{Cause, Replay, Run, Seat, Standing, score};
use crate::chess::{Color, Month, Pool};
use crate::club::{Club, Method};
use crate::rating::glicko::{self, Estimate};
use crate::rating::period::GlickoMonth;

pub(super) fn reset_deviation(standing: &mut Standing, method: &Method) {
    standing.deviation = method
        .start_deviation_and_width()
        .map_or(0.0, |(deviation, _)| deviation);
    standing.volatility = if let Method::Glicko2(rules) = method {
        rules.start_volatility
    } else {
        0.0
    };
    standing.settled = None;
}

/// The RD that a player opens `month` with. Glicko-2 adds the month's own growth later, in its step 6.
fn start_of_month_deviation(standing: &Standing, method: &Method, month: Month) -> f64 {
    match (standing.settled, method) {
        (Some(settled), Method::Glicko(rules)) => {
            rules.widened(standing.deviation, month.since(settled))
        }
        (Some(settled), Method::Glicko2(rules)) if month.since(settled) > 1 => rules.widened(
            standing.deviation,
            standing.volatility,
            month.since(settled) - 1,
        ),
        _ => standing.deviation,
    }
}

impl Replay {
    /// A player's estimate on the day of the list: idle months widen it and leave the number alone.
    pub fn estimate(&self, club: &Club, pool: Pool, player: u32) -> Option<Estimate> {
        let (standing, month) = (self.standing(pool, player)?, self.as_of.month());
        let method = &club.rules.on(month.first_day()).method;
        let deviation = match method {
            _ if standing.settled == Some(month) => standing.deviation,
            Method::Glicko2(_) => start_of_month_deviation(standing, method, month.plus(1)),
            _ => start_of_month_deviation(standing, method, month),
        };
        method
            .start_deviation_and_width()
            .and(standing.rating)
            .map(|rating| Estimate { rating, deviation })
    }
}

impl Run<'_> {
    pub(super) fn rate_glicko(&mut self, at: u32, method: &Method) {
        let period = &self.periods[at as usize];
        let (month, standings) = (
            period.opens.month(),
            &mut self.replay.standings[period.pool as usize],
        );
        let games = period
            .games
            .iter()
            .map(|&game| self.club.game(game))
            .map(|game| (game.players, score(game, Color::White)));
        let GlickoMonth {
            players,
            start_values,
            evidence,
            games,
        } = GlickoMonth::new(&mut self.slots, games, |player| {
            let standing = standings[player as usize].started(method);
            Estimate {
                rating: standing.rating.unwrap_or_default(),
                deviation: start_of_month_deviation(standing, method, month),
            }
        });
        let seat = |Estimate { rating, deviation }| Seat {
            rating,
            deviation,
            rated: true,
            ..Seat::default()
        };
        for (&game, (slots, _)) in period.games.iter().zip(games) {
            self.replay.seats[game as usize] = slots.map(|slot| seat(start_values[slot as usize]));
        }
        for ((player, at_start), evidence) in players.into_iter().zip(start_values).zip(evidence) {
            let standing = self.standing(period.pool, player);
            let (closing, volatility) = match method {
                Method::Glicko2(rules) => rules.rate(at_start, standing.volatility, evidence),
                _ => (glicko::rate(at_start, evidence), 0.0),
            };
            (standing.deviation, standing.volatility, standing.settled) =
                (closing.deviation, volatility, Some(month));
            self.move_to(
                period.pool,
                player,
                period.closes,
                Cause::Games(at),
                Some(closing.rating),
            );
        }
    }
}
