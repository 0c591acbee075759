//! A month at a time, with every game against the values at the start of the month.

use super::{GlickoRules, month, update};
use crate::chess::{ByColor, Month, Rating, RatingDifference, Score};
use crate::rating::{
    Dated, Deviation, Estimate, GameWorking, LineGames, Period, PeriodWorking, RatingSystem,
    Ratings, TypedValues,
};

#[derive(Clone, Copy, Default)]
pub struct GlickoState {
    /// The RD at the end of the month `last_rated`.
    deviation: Deviation,
    last_rated: Option<Month>,
}

impl GlickoRules {
    fn deviation_at_start(&self, state: &GlickoState, month: Month) -> Deviation {
        match state.last_rated {
            Some(last) => self.widened(state.deviation, month.since(last)),
            None => state.deviation,
        }
    }
}

impl RatingSystem for GlickoRules {
    type State = GlickoState;
    type StartValues = Estimate;

    const RATES_FROM_START_VALUES: bool = false;

    fn arriving(&self, typed: &TypedValues) -> GlickoState {
        GlickoState {
            deviation: typed.deviation.unwrap_or(self.start_deviation),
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
        for own in month::gather(ratings, period, at_start) {
            let closing = update::rate(own.at_start, own.evidence);
            *ratings.state_mut(pool, own.player) = GlickoState {
                deviation: closing.deviation,
                last_rated: Some(month),
            };
            ratings.rate(period, own.player, Some(closing.rating));
        }
    }

    fn working(_: &Dated<Self>, ratings: &Ratings<Self>, games: &LineGames) -> PeriodWorking {
        working(ratings, games)
    }

    fn forecast(players: ByColor<Estimate>) -> f64 {
        forecast(players)
    }

    fn rating_in(values: Estimate) -> Option<Rating> {
        Some(Rating::nearest(values.rating))
    }

    fn deviation(state: &GlickoState) -> Option<Deviation> {
        Some(state.deviation)
    }

    fn deviation_in(&self, state: &GlickoState, month: Month) -> Option<Deviation> {
        Some(if state.last_rated == Some(month) {
            state.deviation
        } else {
            self.deviation_at_start(state, month)
        })
    }
}

/// Glickman's prediction, which allows for the uncertainty about both players.
pub fn forecast(ByColor { white, black }: ByColor<Estimate>) -> f64 {
    let weight = update::weight(Deviation(libm::hypot(white.deviation.0, black.deviation.0)));
    update::expected(white.rating, black.rating, weight)
}

/// The working under either version of Glicko.
pub fn working<S: RatingSystem<StartValues = Estimate>>(
    ratings: &Ratings<S>,
    games: &LineGames,
) -> PeriodWorking {
    let closing = games.line.estimate().expect("Glicko keeps a deviation");
    let own = ratings.start_values(games.sides[0]).rating;
    let mut working = PeriodWorking {
        change: closing.rating - own,
        ..PeriodWorking::default()
    };
    for &side in &games.sides {
        let opponent = ratings.start_values(side.opponent());
        let expected = update::expected(own, opponent.rating, update::weight(opponent.deviation));
        let change = update::contribution(own, closing.deviation, opponent, side.score());
        let game = GameWorking::new(side, own, opponent.rating, expected, change);
        working.games.push(game);
    }
    if games.sides.len() > 1 {
        let fell = games.line.change() < Some(RatingDifference::ZERO);
        let won = games.sides.iter().any(|side| side.score() == Score::Win);
        working.why.push(if won && fell {
            msg!("why-won-and-fell")
        } else {
            msg!("why-month-as-whole")
        });
    }
    working
}
