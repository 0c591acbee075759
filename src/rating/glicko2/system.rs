//! A month at a time, as in Glicko-1.

use super::Glicko2Rules;
use super::update::Played;
use crate::chess::{ByColor, Month, Rating};
use crate::rating::glicko::{self, month};
use crate::rating::{
    Dated, Deviation, Estimate, LineGames, Period, PeriodWorking, RatingSystem, Ratings,
    TypedValues, Volatility,
};

#[derive(Clone, Copy, Default)]
pub struct Glicko2State {
    /// The RD and the volatility at the end of the month `last_rated`.
    deviation: Deviation,
    volatility: Volatility,
    last_rated: Option<Month>,
}

impl Glicko2Rules {
    /// Only idle months widen it. The growth of `month` itself comes later, in step 6.
    fn deviation_at_start(&self, state: &Glicko2State, month: Month) -> Deviation {
        match state.last_rated.map(|last| month.since(last) - 1) {
            Some(idle) if idle > 0 => self.widened(state.deviation, state.volatility, idle),
            _ => state.deviation,
        }
    }
}

impl RatingSystem for Glicko2Rules {
    type State = Glicko2State;
    type StartValues = Estimate;

    const RATES_FROM_START_VALUES: bool = false;

    fn arriving(&self, typed: &TypedValues) -> Glicko2State {
        Glicko2State {
            deviation: typed.deviation.unwrap_or(self.start_deviation),
            volatility: typed.volatility.unwrap_or(self.start_volatility),
            last_rated: None,
        }
    }

    fn close(rules: &Dated<Self>, ratings: &mut Ratings<Self>, periods: &[&Period]) {
        let period = periods[0];
        let rules = rules.on(period.opens);
        let pool = period.pool;
        let month = period.opens.month();
        let at_start = |ratings: &mut Ratings<Self>, player| Estimate {
            rating: ratings.rating_or_start(rules, pool, player),
            deviation: rules.deviation_at_start(ratings.state(pool, player), month),
        };
        let players = month::gather(ratings, period, at_start);
        let played: Vec<Played> = players
            .iter()
            .map(|own| Played {
                at_start: own.at_start,
                volatility: ratings.state(pool, own.player).volatility,
                evidence: own.evidence,
            })
            .collect();
        for (own, updated) in players.iter().zip(rules.rate(&played)) {
            *ratings.state_mut(pool, own.player) = Glicko2State {
                deviation: updated.estimate.deviation,
                volatility: updated.volatility,
                last_rated: Some(month),
            };
            ratings.rate(period, own.player, Some(updated.estimate.rating));
        }
    }

    fn working(_: &Dated<Self>, ratings: &Ratings<Self>, games: &LineGames) -> PeriodWorking {
        glicko::system::working(ratings, games)
    }

    fn forecast(players: ByColor<Estimate>) -> f64 {
        glicko::system::forecast(players)
    }

    fn rating_in(values: Estimate) -> Option<Rating> {
        Some(Rating::nearest(values.rating))
    }

    fn deviation(state: &Glicko2State) -> Option<Deviation> {
        Some(state.deviation)
    }

    /// A list counts its own month as idle, unless the player has played in it.
    fn deviation_in(&self, state: &Glicko2State, month: Month) -> Option<Deviation> {
        Some(self.deviation_at_start(state, month.plus(1)))
    }
}
