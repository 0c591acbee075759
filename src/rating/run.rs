//! One pass of a rating system over some periods.
//!
//! The replay and the calculators drive a [`Run`], and so need not know which system it is.

use super::{
    Cause, Dated, EarlierRatings, Estimate, Floor, Histories, HistoryLine, LineGames, Period,
    PeriodWorking, Placing, RatingSystem, Ratings, Refusal, Side, TypedValues,
};
use crate::chess::{ByColor, Day, GameIdx, Month, PlayerIdx, Pool, Rating, RatingDifference};
use crate::i18n::Message;
use crate::sorting::Sorting;

/// The size of a run.
pub struct RunInput<'a> {
    pub pools: &'a [Pool],
    /// One for each player: the last day on which they are a junior, if their age is known.
    pub junior_until: Vec<Option<Day>>,
    /// Every game's number is less than this.
    pub games: usize,
}

pub trait Run {
    /// Adds periods after those that it has. Every game's number is now less than `games`.
    fn add_periods(&mut self, periods: Vec<Period>, games: usize);

    /// What [`Run::go_back`] needs to return to this moment, at which no period may be open.
    fn keep(&self) -> EarlierRatings;

    /// Forgets all but the first `periods` and `games`, which are those that were rated by then.
    fn go_back(&mut self, earlier: &EarlierRatings, periods: usize, games: usize);

    /// Called before any period is added, by one who will ask for no working, forecast or rating
    /// in a game.
    fn keep_no_workings(&mut self);

    fn forget_lines(&mut self, pool: Pool, before: Day);

    /// Sets what a calculator was told of a player. It adds no line to their history.
    fn assume(&mut self, pool: Pool, player: PlayerIdx, typed: &TypedValues);

    /// Starts a player afresh from `rating`, under the rules of `given`, in a line dated `day`.
    fn restart(
        &mut self,
        pool: Pool,
        player: PlayerIdx,
        given: Day,
        day: Day,
        cause: Cause,
        rating: Rating,
    );

    /// Puts a player in the pool's list, even if they have no rating.
    fn list(&mut self, pool: Pool, player: PlayerIdx);

    /// Adds points under the rules of `given`, in a line dated `day`. The unrated get none.
    fn adjust(
        &mut self,
        pool: Pool,
        player: PlayerIdx,
        given: Day,
        day: Day,
        cause: Cause,
        points: RatingDifference,
    );

    fn reform(&mut self);

    fn open(&mut self, period: u32);

    fn set_placings(&mut self, period: u32, placings: Vec<Placing>);

    fn close(&mut self, together: &[u32]);

    fn periods(&self) -> &[Period];

    fn histories(&self) -> &Histories;

    /// The games that the system took out of their periods.
    fn refusals(&self) -> &[Refusal];

    /// The ratings that the players brought to a game of an opened period.
    fn ratings_in(&self, game: GameIdx) -> ByColor<Option<Rating>>;

    fn is_junior(&self, side: Side) -> bool;

    /// White's expected score in a game that was rated.
    fn forecast(&self, game: GameIdx) -> f64;

    /// A player's estimate on a list of `month`. `None` under a system without deviations.
    fn estimate(&self, pool: Pool, player: PlayerIdx, month: Month) -> Option<Estimate>;

    /// Empty for a line that no games caused. `name` gives the name of any player.
    fn working(&self, line: &HistoryLine, name: &dyn Fn(PlayerIdx) -> Message) -> PeriodWorking;

    /// What the games that `includes` picks by their number give of a line's change, unrounded.
    /// `None` if it picks none.
    fn share(&self, line: &HistoryLine, includes: &dyn Fn(GameIdx) -> bool) -> Option<f64>;

    fn notices(&self) -> Vec<Message>;
}

/// The [`Run`] of the system `S`.
pub struct SystemRun<S: RatingSystem> {
    rules: Dated<S>,
    periods: Vec<Period>,
    /// For each closed period, the number of the first of those that it was closed with.
    closed_with: Vec<Option<u32>>,
    ratings: Ratings<S>,
    keeps_start_values: bool,
}

impl<S: RatingSystem> SystemRun<S> {
    pub fn new(rules: Dated<S>, periods: Vec<Period>, input: RunInput) -> Self {
        let games = input.games;
        let mut run = SystemRun {
            rules,
            periods: Vec::new(),
            closed_with: Vec::new(),
            ratings: Ratings::new(input),
            keeps_start_values: true,
        };
        run.add_periods(periods, games);
        run
    }

    /// The player's side of each game behind a line.
    fn sides_of(&self, line: &HistoryLine) -> Vec<Side<'_>> {
        let Cause::Games(first) = line.cause else {
            return Vec::new();
        };
        self.periods
            .iter()
            .filter(|period| self.closed_with[period.number as usize] == Some(first))
            .flat_map(Period::sides)
            .filter(|side| side.player() == line.player)
            .collect()
    }
}

impl<S: RatingSystem> Run for SystemRun<S> {
    fn add_periods(&mut self, periods: Vec<Period>, games: usize) {
        self.ratings.reserve_lines(&periods);
        for period in periods {
            let number = self.periods.len() as u32;
            self.periods.push(Period { number, ..period });
            self.closed_with.push(None);
        }
        if self.keeps_start_values {
            self.ratings.start_values.resize(games, ByColor::default());
        }
    }

    fn keep_no_workings(&mut self) {
        self.keeps_start_values = S::RATES_FROM_START_VALUES;
    }

    fn forget_lines(&mut self, pool: Pool, before: Day) {
        let lines = &mut self.ratings.histories.lines;
        lines.retain(|line| line.pool != pool || line.day >= before);
    }

    fn keep(&self) -> EarlierRatings {
        self.ratings.keep()
    }

    fn go_back(&mut self, earlier: &EarlierRatings, periods: usize, games: usize) {
        self.ratings.go_back(earlier);
        self.ratings.start_values.truncate(games);
        self.periods.truncate(periods);
        self.closed_with.truncate(periods);
    }

    fn assume(&mut self, pool: Pool, player: PlayerIdx, typed: &TypedValues) {
        let rating = self.ratings.histories.of_mut(pool, player);
        rating.exact = typed.rating.map(f64::from);
        rating.peak = typed.highest_rating();
        *self.ratings.state_mut(pool, player) = self.rules.first.arriving(typed);
    }

    fn restart(
        &mut self,
        pool: Pool,
        player: PlayerIdx,
        given: Day,
        day: Day,
        cause: Cause,
        rating: Rating,
    ) {
        let state = self.rules.on(given).arriving(&TypedValues::default());
        *self.ratings.state_mut(pool, player) = state;
        self.ratings
            .record(pool, player, day, cause, Some(rating.into()));
    }

    fn list(&mut self, pool: Pool, player: PlayerIdx) {
        self.ratings.histories.of_mut(pool, player).listed = true;
    }

    fn adjust(
        &mut self,
        pool: Pool,
        player: PlayerIdx,
        given: Day,
        day: Day,
        cause: Cause,
        points: RatingDifference,
    ) {
        let rules = self.rules.on(given);
        let ratings = &mut self.ratings;
        if rules.start_rating().is_none() && ratings.histories.of(pool, player).exact.is_none() {
            return;
        }
        let mut rating = ratings.rating_or_start(rules, pool, player) + f64::from(points);
        if let Some(Floor::RaisedTo(least)) = rules.floor(day) {
            rating = rating.max(least.into());
        }
        ratings.record(pool, player, day, cause, Some(rating));
        if let Some(Floor::UnratedBelow(least)) = rules.floor(day) {
            ratings.histories.unrate_below(pool, player, day, least);
        }
    }

    fn reform(&mut self) {
        S::reform(&mut self.ratings.histories);
    }

    fn open(&mut self, period: u32) {
        let period = &mut self.periods[period as usize];
        let earlier = self.ratings.refusals.len();
        S::open(&self.rules, &mut self.ratings, period);
        let refused = &mut self.ratings.refusals[earlier..];
        if !refused.is_empty() {
            refused.order_by_key(|refusal| refusal.game);
            period.games.retain(|game| {
                refused
                    .binary_search_by_key(&game.number, |refusal| refusal.game)
                    .is_err()
            });
        }
    }

    fn set_placings(&mut self, period: u32, placings: Vec<Placing>) {
        self.periods[period as usize].placings = Some(placings);
    }

    fn close(&mut self, together: &[u32]) {
        let mut periods = Vec::new();
        for &period in together {
            self.closed_with[period as usize] = Some(together[0]);
            periods.push(&self.periods[period as usize]);
        }
        S::close(&self.rules, &mut self.ratings, &periods);
    }

    fn periods(&self) -> &[Period] {
        &self.periods
    }

    fn histories(&self) -> &Histories {
        &self.ratings.histories
    }

    fn refusals(&self) -> &[Refusal] {
        &self.ratings.refusals
    }

    fn ratings_in(&self, game: GameIdx) -> ByColor<Option<Rating>> {
        self.ratings.start_values[game.index()].map(S::rating_in)
    }

    fn is_junior(&self, side: Side) -> bool {
        S::is_junior(self.ratings.start_values(side))
    }

    fn forecast(&self, game: GameIdx) -> f64 {
        S::forecast(self.ratings.start_values[game.index()])
    }

    fn estimate(&self, pool: Pool, player: PlayerIdx, month: Month) -> Option<Estimate> {
        let rules = self.rules.on(month.first_day());
        Some(Estimate {
            rating: self.ratings.histories.of(pool, player).exact?,
            deviation: rules.deviation_in(self.ratings.state(pool, player), month)?,
        })
    }

    fn working(&self, line: &HistoryLine, name: &dyn Fn(PlayerIdx) -> Message) -> PeriodWorking {
        let sides = self.sides_of(line);
        if sides.is_empty() {
            return PeriodWorking::default();
        }
        let mut working = S::working(&self.rules, &self.ratings, &LineGames { line, sides, name });
        working.games.order_by_key(|game| game.game);
        working
    }

    fn share(&self, line: &HistoryLine, includes: &dyn Fn(GameIdx) -> bool) -> Option<f64> {
        let mut sides = self.sides_of(line);
        sides.retain(|side| includes(side.game.number));
        let name = &|_| Message::verbatim("");
        (!sides.is_empty())
            .then(|| S::share(&self.rules, &self.ratings, &LineGames { line, sides, name }))
    }

    fn notices(&self) -> Vec<Message> {
        S::notices(&self.ratings, &self.periods)
    }
}
