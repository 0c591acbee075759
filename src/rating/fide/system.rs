//! Ratings and K come from the list in force on an event's first day.

use strum::IntoEnumIterator;

use super::edition::{self, K_KNOWN_FROM, RISE_DAY};
use super::k::{Career, KReason};
use super::list::{self, PooledEvent};
use super::{Edition, Expectation, FideRules, rise_2024};
use crate::chess::{ByColor, Color, Day, PlayerIdx, Pool, Rating, RatingDifference};
use crate::i18n::{Label, Message};
use crate::rating::{
    Dated, GameWorking, Histories, LineGames, Period, PeriodWorking, RatingSystem, Ratings, Side,
    TypedValues,
};
use crate::sorting::Sorting;

#[derive(Clone, Default)]
pub struct FideState {
    /// The count of rated games. `None` for a player who came with a rating.
    pub career_games: Option<u32>,
    /// An unrated player's events against rated opponents, oldest first.
    pub pooled: Vec<PooledEvent>,
    typed_k: Option<u32>,
}

#[derive(Clone, Copy, Default)]
pub struct FideStartValues {
    /// The rating that the opponent met. `None` for a player who was unrated on the first day.
    pub published: Option<Rating>,
    /// A player who is first rated while an event runs has these, and no published rating.
    pub own: Option<OwnValues>,
    /// Whether the game went towards a first rating, and so changed no rating of this player's.
    pub is_pooled: bool,
}

/// What a player's own change is calculated from.
#[derive(Clone, Copy)]
pub struct OwnValues {
    pub rating: Rating,
    pub k: u32,
    pub k_reason: KReason,
}

impl FideRules {
    /// `None` for an unrated player.
    pub(super) fn own_values(
        &self,
        ratings: &Ratings<Self>,
        pool: Pool,
        player: PlayerIdx,
        day: Day,
    ) -> Option<OwnValues> {
        let in_pool = ratings.histories.of(pool, player);
        // A player with only a standard rating uses it. One who has lost a rapid or blitz rating
        // starts again.
        let (rating, peak) = if pool.is_fast() && in_pool.peak.is_none() {
            let standard = ratings.histories.of(Pool::Classical, player).shown()?;
            (standard, standard)
        } else {
            (in_pool.shown()?, in_pool.peak?)
        };
        let state = ratings.state(pool, player);
        let career = Career {
            peak,
            games: state.career_games,
            junior_until: ratings.junior_until(player),
        };
        let (k, k_reason) = match state.typed_k {
            Some(k) => (k, KReason::Fixed),
            None => self.k(career, pool, day),
        };
        Some(OwnValues {
            rating,
            k,
            k_reason,
        })
    }
}

impl RatingSystem for FideRules {
    type State = FideState;
    type StartValues = FideStartValues;

    fn arriving(&self, typed: &TypedValues) -> FideState {
        FideState {
            career_games: typed.games_played,
            pooled: Vec::new(),
            typed_k: typed.k,
        }
    }

    fn open(rules: &Dated<Self>, ratings: &mut Ratings<Self>, period: &Period) {
        let rules = rules.on(period.opens);
        for game in &period.games {
            let values = game
                .players
                .map(|player| rules.own_values(ratings, period.pool, player, period.opens));
            let published = values.map(|own| Some(own?.rating));
            if let Some(reason) = edition::unratable(period, game, published.transpose()) {
                ratings.refuse(game, reason);
                continue;
            }
            for color in Color::BOTH {
                let values = FideStartValues {
                    published: published[color],
                    own: values[color],
                    is_pooled: false,
                };
                ratings.set_start_values(period.side(game, color), values);
            }
        }
    }

    fn close(rules: &Dated<Self>, ratings: &mut Ratings<Self>, periods: &[&Period]) {
        let list = periods[0];
        let rules = rules.on(list.closes.month().first_day());
        let mut sides: Vec<Side> = periods.iter().flat_map(|period| period.sides()).collect();
        sides.order_by_key(|side| (side.player(), side.period.number, side.game.number));
        for own in sides.chunk_by(|a, b| a.player() == b.player()) {
            list::publish(rules, ratings, list, own);
        }
    }

    fn working(_: &Dated<Self>, ratings: &Ratings<Self>, games: &LineGames) -> PeriodWorking {
        let rated = list::rated_games(ratings, &games.sides);
        let mut working = PeriodWorking {
            change: list::change(&rated).value(),
            ..PeriodWorking::default()
        };
        let mut next = rated.iter().peekable();
        for &side in &games.sides {
            let values = ratings.start_values(side);
            let game = match next.next_if(|game| game.side.game.number == side.game.number) {
                Some(game) => {
                    game.expectation
                        .working(side, game.own.rating, game.opponent, game.own.k)
                }
                None => GameWorking {
                    game: side.game.number,
                    rating: values
                        .own
                        .filter(|_| !values.is_pooled)
                        .map(|own| own.rating),
                    opponent: ratings.start_values(side.opponent()).published,
                    ..GameWorking::default()
                },
            };
            working.games.push(game);
        }
        if games.line.before.is_none() {
            working.why.push(match games.line.after {
                Some(_) => msg!("why-first-rating"),
                None => msg!("why-still-unrated"),
            });
        }
        if let Some(first) = rated.iter().min_by_key(|game| game.side.game.number) {
            let OwnValues { k, k_reason, .. } = first.own;
            let why = msg!("why-k", k = k, reason = k_reason.label());
            working.why.push(why);
        }
        working
    }

    fn share(_: &Dated<Self>, ratings: &Ratings<Self>, games: &LineGames) -> f64 {
        list::change(&list::rated_games(ratings, &games.sides)).value()
    }

    fn forecast(players: ByColor<FideStartValues>) -> f64 {
        match players.map(|values| values.published).transpose() {
            Some(ratings) => Expectation::limited(ratings.white - ratings.black)
                .expected
                .value(),
            // With an unrated player there is nothing to go by.
            None => 0.5,
        }
    }

    fn rating_in(values: FideStartValues) -> Option<Rating> {
        Some(values.own?.rating)
    }

    fn is_junior(values: FideStartValues) -> bool {
        values
            .own
            .is_some_and(|own| own.k_reason == KReason::Junior)
    }

    /// The rise of March 2024.
    fn reform(histories: &mut Histories) {
        for pool in Pool::iter() {
            for player in PlayerIdx::all(histories.in_pool(pool)) {
                if let Some(rating) = histories.of(pool, player).shown()
                    && rise_2024(rating) > RatingDifference::ZERO
                {
                    let risen = Some(rating + rise_2024(rating));
                    histories.apply_rule(pool, player, RISE_DAY, msg!("line-rise"), risen);
                }
            }
        }
    }

    fn notices(ratings: &Ratings<Self>, periods: &[Period]) -> Vec<Message> {
        let mut with_unrated = 0u32;
        let mut before_2014 = 0u32;
        let mut short = 0u32;
        for period in periods {
            let edition = Edition::on(period.opens);
            for game in &period.games {
                let published = ByColor::from_fn(|color| {
                    ratings.start_values(period.side(game, color)).published
                });
                with_unrated += u32::from(published.transpose().is_none());
                before_2014 += u32::from(period.opens < K_KNOWN_FROM);
                if let (Some(seconds), Some(higher)) =
                    (game.seconds, published.white.max(published.black))
                    && period.pool == Pool::Classical
                {
                    short += u32::from(edition::short_for_standard(edition, seconds, higher));
                }
            }
        }
        [
            (with_unrated > 0).then(|| msg!("notice-with-unrated", count = with_unrated)),
            (before_2014 > 0).then(|| msg!("notice-before-2014", count = before_2014)),
            (short > 0).then(|| msg!("notice-short-standard", count = short)),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}
