//! What a rating system must provide. One type, which holds its settings, implements both traits.

use super::settings::SettingsTable;
use super::{
    Calculated, Dated, Deviation, Histories, LineGames, Period, PeriodWorking, Ratings, Steps,
    TypedField, TypedValues, UsualK,
};
use crate::chess::{ByColor, Day, Month, Pool, Rating};
use crate::i18n::Message;

/// How a system groups games into periods.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Periods {
    /// Each game is rated in turn. A history still has one line for each month.
    EachGame,
    Months,
    /// Each event is a period, and those that end in one month are closed together on one list.
    /// An event of more than `longest_event` days goes month by month, as games outside events do.
    MonthlyLists {
        longest_event: i32,
    },
    /// Each event is a period with its own days, and is given the final standings.
    /// Games outside events go month by month.
    Events,
}

/// What happens to a rating under a system's lowest.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Floor {
    RaisedTo(Rating),
    UnratedBelow(Rating),
}

/// The settings of a system that keeps a deviation beside each rating.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Uncertainty {
    pub start_deviation: Deviation,
    /// The range shown is this many deviations to each side of the rating.
    pub range_width: f64,
}

/// What pages, forms and schedules ask of a system, without rating any game.
pub trait SystemRules {
    /// Enters every setting in the table, with the sentences that explain it in the guide.
    fn settings(&mut self, table: &mut SettingsTable);

    fn periods(&self) -> Periods;

    /// A newcomer's rating. `None` if newcomers are unrated.
    fn start_rating(&self) -> Option<Rating>;

    fn floor(&self, _day: Day) -> Option<Floor> {
        None
    }

    /// What the floor makes of a rating. `None` when it leaves the player unrated.
    fn floored(&self, rating: Rating, day: Day) -> Option<Rating> {
        match self.floor(day) {
            Some(Floor::RaisedTo(least)) => Some(rating.max(least)),
            Some(Floor::UnratedBelow(least)) => (rating >= least).then_some(rating),
            None => Some(rating),
        }
    }

    fn uncertainty(&self) -> Option<Uncertainty> {
        None
    }

    /// The day on which [`RatingSystem::reform`] is applied.
    fn reform_day(&self) -> Option<Day> {
        None
    }

    /// For a system that rates in several steps: those of an entrant who has played no game.
    fn steps_without_games(&self, _start: Rating) -> Option<Steps> {
        None
    }

    /// What the calculators ask for, beside ratings and results.
    fn typed_fields(&self) -> &'static [TypedField] {
        &[]
    }

    /// The K that the calculators fill in.
    fn usual_k(&self, _player: &TypedValues, _pool: Pool, _day: Day) -> Option<UsualK> {
        None
    }

    /// Remarks under the rating calculator's answer.
    fn calculator_notes(&self, _calculated: &Calculated) -> Vec<Message> {
        Vec::new()
    }

    /// Remarks under the event calculator's table.
    fn event_notes(&self, _day: Day) -> Vec<Message> {
        Vec::new()
    }
}

/// A system's arithmetic. The replay and both calculators reach it through a [`super::Run`].
///
/// A period reads its players' ratings when it opens, and adds its change when it closes.
/// Other periods, initial ratings and adjustments may fall in between.
pub trait RatingSystem: SystemRules + Sized + 'static {
    /// What the system remembers of a player in one pool, beside the rating and its peak.
    type State: Clone + Default;

    /// What a player brought to a game. It is kept, so that a working can be given on request.
    type StartValues: Copy + Default;

    /// False if only workings and forecasts read the start values, so that a list needs none kept.
    const RATES_FROM_START_VALUES: bool = true;

    /// The state of a player who arrives without a history. Only a calculator types any values.
    fn arriving(&self, _typed: &TypedValues) -> Self::State {
        Self::State::default()
    }

    /// Records start values. A system whose periods never overlap can do so in `close` instead.
    fn open(_rules: &Dated<Self>, _ratings: &mut Ratings<Self>, _period: &Period) {}

    /// Gives each player their new rating, through [`Ratings::rate`].
    /// There is one period, except under [`Periods::MonthlyLists`].
    fn close(rules: &Dated<Self>, ratings: &mut Ratings<Self>, periods: &[&Period]);

    /// Why one line of a player's history moved as it did.
    fn working(rules: &Dated<Self>, ratings: &Ratings<Self>, games: &LineGames) -> PeriodWorking;

    /// What some of a line's games give together, unrounded. A system that adds in whole hundredths
    /// gives its own sum, since one of floats can fall on the wrong side of a half.
    fn share(rules: &Dated<Self>, ratings: &Ratings<Self>, games: &LineGames) -> f64 {
        let working = Self::working(rules, ratings, games);
        working.games.iter().filter_map(|game| game.change).sum()
    }

    /// White's expected score.
    fn forecast(players: ByColor<Self::StartValues>) -> f64;

    /// The rating that a player brought to a game. `None` if they were unrated.
    fn rating_in(values: Self::StartValues) -> Option<Rating>;

    /// The deviation after a player's latest period.
    fn deviation(_state: &Self::State) -> Option<Deviation> {
        None
    }

    /// The deviation on a list of `month`, which idle months may have widened.
    fn deviation_in(&self, state: &Self::State, _month: Month) -> Option<Deviation> {
        Self::deviation(state)
    }

    /// Whether these values rest on the player's age, which a feed must then stand in for.
    fn is_junior(_values: Self::StartValues) -> bool {
        false
    }

    /// A one-off change to everyone's rating.
    fn reform(_histories: &mut Histories) {}

    /// Warnings about the games as a whole, shown above a ranking.
    fn notices(_ratings: &Ratings<Self>, _periods: &[Period]) -> Vec<Message> {
        Vec::new()
    }
}
