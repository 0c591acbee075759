//! Each period from the ratings at its own start, added on its last day.

use rustc_hash::FxHashMap;

use super::HouseRules;
use super::steps::{HouseEntrant, HouseSteps, Played};
use crate::chess::{ByColor, PlayerIdx, Rating};
use crate::rating::fide::Expectation;
use crate::rating::{
    Dated, LineGames, Period, PeriodWorking, RatingSystem, Ratings, Side, TypedValues,
};

#[derive(Clone, Copy, Default)]
pub struct HouseState {
    typed_k: Option<u32>,
}

#[derive(Clone, Copy)]
pub struct HouseStartValues {
    rating: Rating,
    k: u32,
}

impl Default for HouseStartValues {
    fn default() -> Self {
        HouseStartValues {
            rating: Rating(0),
            k: 0,
        }
    }
}

/// The players of a period, and the steps of each. A levelling's rival is an index into both.
struct RatedPeriod {
    players: Vec<PlayerIdx>,
    steps: Vec<HouseSteps>,
}

impl HouseRules {
    fn rating_now(
        &self,
        ratings: &mut Ratings<Self>,
        period: &Period,
        player: PlayerIdx,
    ) -> Rating {
        Rating::nearest(ratings.rating_or_start(self, period.pool, player)).max(self.start)
    }

    fn rate_period(&self, ratings: &Ratings<Self>, period: &Period) -> RatedPeriod {
        let mut players = Vec::new();
        let mut entrants = Vec::new();
        let mut indices = FxHashMap::default();
        let mut games = Vec::new();
        for game in &period.games {
            let pair = ByColor::from_fn(|color| {
                *indices.entry(game.players[color]).or_insert_with(|| {
                    let HouseStartValues { rating, k } =
                        ratings.start_values(period.side(game, color));
                    players.push(game.players[color]);
                    entrants.push(HouseEntrant {
                        rating,
                        k,
                        place: 0,
                        may_level: true,
                    });
                    players.len() - 1
                })
            });
            games.push(Played {
                players: pair,
                score: game.score,
            });
        }
        for placing in period.placings.iter().flatten() {
            if let Some(&index) = indices.get(&placing.player) {
                entrants[index].place = placing.place;
                entrants[index].may_level = placing.takes_optional_step;
            }
        }
        let steps = match period.placings {
            Some(_) => self.rate_event(&entrants, &games),
            None => self.rate_normally(&entrants, &games),
        };
        RatedPeriod { players, steps }
    }
}

impl RatingSystem for HouseRules {
    type State = HouseState;
    type StartValues = HouseStartValues;

    fn arriving(&self, typed: &TypedValues) -> HouseState {
        HouseState { typed_k: typed.k }
    }

    fn open(rules: &Dated<Self>, ratings: &mut Ratings<Self>, period: &Period) {
        let rules = rules.on(period.opens);
        for side in period.sides() {
            let rating = rules.rating_now(ratings, period, side.player());
            let peak = ratings.histories.of(period.pool, side.player()).peak;
            let typed_k = ratings.state(period.pool, side.player()).typed_k;
            let k = typed_k.unwrap_or(rules.k(rating, peak));
            ratings.set_start_values(side, HouseStartValues { rating, k });
        }
    }

    fn close(rules: &Dated<Self>, ratings: &mut Ratings<Self>, periods: &[&Period]) {
        let period = periods[0];
        let rules = rules.on(period.opens);
        let rated = rules.rate_period(ratings, period);
        for (player, steps) in rated.players.into_iter().zip(rated.steps) {
            // An overlapping period may have moved the rating since this one opened.
            let now = rules.rating_now(ratings, period, player);
            let mut rating = (now + (steps.before_levelling() - steps.start)).max(rules.start);
            // The rival's rating is a target and not a gain, so two events cannot add it twice.
            if let Some(levelling) = steps.levelling.filter(|levelling| levelling.applied) {
                rating = rating.max(levelling.rating);
            }
            ratings.rate(period, player, Some(rating.into()));
        }
    }

    fn working(rules: &Dated<Self>, ratings: &Ratings<Self>, games: &LineGames) -> PeriodWorking {
        let period = games.sides[0].period;
        let rules = rules.on(period.opens);
        let rated = rules.rate_period(ratings, period);
        let own = rated
            .players
            .iter()
            .position(|&player| player == games.line.player);
        let steps = rated.steps[own.expect("the player has a game in the period")];
        let rival = steps
            .levelling
            .map(|levelling| (games.name)(rated.players[levelling.rival]));

        let mut why = vec![msg!(
            "why-house-normal",
            start = steps.start,
            rating = steps.normal
        )];
        if steps.normal != steps.start + steps.change.rounded() {
            why.push(match rules.never_falls {
                true => msg!("why-house-never-falls"),
                false => msg!("calc-house-floor", floor = rules.start),
            });
        }
        why.extend(steps.simplified.map(|step| step.why()));
        if let (Some(levelling), Some(rival)) = (steps.levelling, &rival)
            && levelling.applied
        {
            why.push(msg!(
                "why-house-levelled",
                rival = rival.clone(),
                rating = levelling.rating
            ));
        }
        if let Some(before) = games.line.before {
            if before < rules.start {
                why.push(msg!("why-house-raised", from = before, to = rules.start));
            }
            if before.max(rules.start) != steps.start {
                why.push(msg!("why-house-overlap", from = steps.start, to = before));
            }
        }
        let game = |&side: &Side| {
            let own = ratings.start_values(side);
            let opponent = ratings.start_values(side.opponent()).rating;
            Expectation::limited(own.rating - opponent).working(side, own.rating, opponent, own.k)
        };
        PeriodWorking {
            games: games.sides.iter().map(game).collect(),
            change: steps.change.value(),
            event: period.event,
            steps: Some(steps.table(rival)),
            why,
        }
    }

    fn forecast(players: ByColor<HouseStartValues>) -> f64 {
        Expectation::limited(players.white.rating - players.black.rating)
            .expected
            .value()
    }

    fn rating_in(values: HouseStartValues) -> Option<Rating> {
        Some(values.rating)
    }
}
