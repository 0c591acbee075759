//! All that a system reads and writes while it rates.

use std::any::Any;

use super::histories::EarlierHistories;
use super::{
    Cause, Estimate, Histories, Period, PeriodGame, RatingSystem, RunInput, Side, Slots,
    TypedValues,
};
use crate::chess::{ByColor, Day, GameIdx, PlayerIdx, Pool};

/// Why a system does not rate a game that would otherwise count.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Unratable {
    TooFast,
    /// The players' ratings are too far apart.
    Gap,
    UnequalClocks,
    /// One of the two players of a match is unrated.
    UnratedMatch,
}

#[derive(Clone, Copy, Debug)]
pub struct Refusal {
    pub game: GameIdx,
    pub reason: Unratable,
}

pub struct Ratings<S: RatingSystem> {
    pub histories: Histories,
    /// Indexed by pool, then player, as in `histories`.
    states: [Vec<S::State>; 4],
    /// Indexed by the number of the game. Empty in a run that has no use for them.
    pub(super) start_values: Vec<ByColor<S::StartValues>>,
    pub(super) refusals: Vec<Refusal>,
    junior_until: Vec<Option<Day>>,
    pub slots: Slots,
}

/// All that a system remembered of the players at one moment.
pub struct EarlierRatings {
    histories: EarlierHistories,
    /// A copy of [`Ratings::states`], whose type depends on the system.
    states: Box<dyn Any>,
    refusals: usize,
}

impl<S: RatingSystem> Ratings<S> {
    pub(super) fn new(input: RunInput) -> Self {
        let players = input.junior_until.len();
        let mut players_by_pool = [0; 4];
        for &pool in input.pools {
            players_by_pool[pool as usize] = players;
        }
        Ratings {
            histories: Histories::new(players_by_pool),
            states: players_by_pool.map(|players| vec![S::State::default(); players]),
            start_values: Vec::new(),
            refusals: Vec::new(),
            junior_until: input.junior_until,
            slots: Slots::new(players),
        }
    }

    /// A period gives each of its players a line. Wasm copies a list each time that it grows, and a
    /// large club has millions of lines.
    pub(super) fn reserve_lines(&mut self, periods: &[Period]) {
        let players = self.junior_until.len();
        let most_lines = |period: &Period| players.min(2 * period.games.len());
        let lines = periods.iter().map(most_lines).sum();
        self.histories.lines.reserve(lines);
    }

    pub(super) fn keep(&self) -> EarlierRatings {
        EarlierRatings {
            histories: self.histories.keep(),
            states: Box::new(self.states.clone()),
            refusals: self.refusals.len(),
        }
    }

    pub(super) fn go_back(&mut self, earlier: &EarlierRatings) {
        self.histories.go_back(&earlier.histories);
        let states = earlier.states.downcast_ref();
        self.states
            .clone_from(states.expect("the same system kept them"));
        self.refusals.truncate(earlier.refusals);
    }

    pub fn state(&self, pool: Pool, player: PlayerIdx) -> &S::State {
        &self.states[pool as usize][player.index()]
    }

    pub fn state_mut(&mut self, pool: Pool, player: PlayerIdx) -> &mut S::State {
        &mut self.states[pool as usize][player.index()]
    }

    /// The last day on which the player is a junior, if their age is known.
    pub fn junior_until(&self, player: PlayerIdx) -> Option<Day> {
        self.junior_until[player.index()]
    }

    /// The player's unrounded rating. A newcomer is first given the start rating of `rules`.
    ///
    /// # Panics
    /// Under a system whose newcomers are unrated.
    pub fn rating_or_start(&mut self, rules: &S, pool: Pool, player: PlayerIdx) -> f64 {
        if let Some(rating) = self.histories.of(pool, player).exact {
            return rating;
        }
        let start = rules.start_rating().expect("the system has a start rating");
        let newcomer = self.histories.of_mut(pool, player);
        newcomer.exact = Some(start.into());
        newcomer.peak = Some(start);
        *self.state_mut(pool, player) = rules.arriving(&TypedValues::default());
        start.into()
    }

    pub fn start_values(&self, side: Side) -> S::StartValues {
        self.start_values[side.game.number.index()][side.color]
    }

    pub fn set_start_values(&mut self, side: Side, values: S::StartValues) {
        if let Some(kept) = self.start_values.get_mut(side.game.number.index()) {
            kept[side.color] = values;
        }
    }

    /// Takes a game out of the period that is being opened.
    pub fn refuse(&mut self, game: &PeriodGame, reason: Unratable) {
        self.refusals.push(Refusal {
            game: game.number,
            reason,
        });
    }

    /// Gives a player their unrounded rating after a period. Their state must be up to date.
    pub fn rate(&mut self, period: &Period, player: PlayerIdx, rating: Option<f64>) {
        let cause = Cause::Games(period.number);
        self.record(period.pool, player, period.closes, cause, rating);
    }

    pub(super) fn record(
        &mut self,
        pool: Pool,
        player: PlayerIdx,
        day: Day,
        cause: Cause,
        rating: Option<f64>,
    ) {
        let deviation = S::deviation(self.state(pool, player));
        let line = self.histories.record(pool, player, day, cause, rating);
        if let (Some(rating), Some(deviation)) = (rating, deviation) {
            line.set_estimate(Estimate { rating, deviation });
        }
    }
}
