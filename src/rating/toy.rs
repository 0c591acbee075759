//! The smallest rating system: the winner takes a fixed stake from the loser, once a month.
//!
//! It exists only in tests, where it is registered like any other. Every test that runs under all
//! the presets runs under this one too.

use serde::{Deserialize, Serialize};

use super::settings::{SettingsTable, span};
use super::{
    Dated, GameWorking, LineGames, Period, PeriodWorking, Periods, RatingSystem, Ratings, Side,
    SystemRules,
};
use crate::chess::{ByColor, Rating};
use crate::i18n::Message;

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct ToyRules {
    pub start: Rating,
    pub stake: u32,
}

impl Default for ToyRules {
    fn default() -> Self {
        ToyRules {
            start: Rating(1200),
            stake: 10,
        }
    }
}

impl ToyRules {
    fn change(&self, side: Side) -> f64 {
        f64::from(self.stake) * (2.0 * side.score().value() - 1.0)
    }
}

impl SystemRules for ToyRules {
    fn settings(&mut self, table: &mut SettingsTable) {
        table.whole("start", msg!("set-start"), &mut self.start, span::RATING);
        // A real system names its texts with `msg!`, and has them in each language.
        table.whole(
            "stake",
            Message::verbatim("Stake"),
            &mut self.stake,
            span::K,
        );
        table.explain(Message::verbatim(format!("A win is worth {}.", self.stake)));
        if let Some(stake) = table.tuned(Message::verbatim("Stake"), &[5.0, 10.0, 40.0]) {
            self.stake = stake as u32;
        }
    }

    fn periods(&self) -> Periods {
        Periods::Months
    }

    fn start_rating(&self) -> Option<Rating> {
        Some(self.start)
    }
}

impl RatingSystem for ToyRules {
    type State = ();
    /// The rating at the start of the month.
    type StartValues = f64;

    fn open(rules: &Dated<Self>, ratings: &mut Ratings<Self>, period: &Period) {
        for side in period.sides() {
            let rating =
                ratings.rating_or_start(rules.on(period.opens), period.pool, side.player());
            ratings.set_start_values(side, rating);
        }
    }

    fn close(rules: &Dated<Self>, ratings: &mut Ratings<Self>, periods: &[&Period]) {
        let period = periods[0];
        let rules = rules.on(period.opens);
        let mut sides: Vec<Side> = period.sides().collect();
        sides.sort_by_key(|side| side.player());
        for own in sides.chunk_by(|a, b| a.player() == b.player()) {
            let change: f64 = own.iter().map(|&side| rules.change(side)).sum();
            ratings.rate(
                period,
                own[0].player(),
                Some(ratings.start_values(own[0]) + change),
            );
        }
    }

    fn working(rules: &Dated<Self>, ratings: &Ratings<Self>, games: &LineGames) -> PeriodWorking {
        let mut working = PeriodWorking::default();
        for &side in &games.sides {
            let own = ratings.start_values(side);
            let opponent = ratings.start_values(side.opponent());
            let expected = Self::forecast(ByColor::new(own, opponent));
            let change = rules.on(side.period.opens).change(side);
            working
                .games
                .push(GameWorking::new(side, own, opponent, expected, change));
            working.change += change;
        }
        working
    }

    fn forecast(players: ByColor<f64>) -> f64 {
        super::elo::expected(players.white, players.black)
    }

    fn rating_in(rating: f64) -> Option<Rating> {
        Some(Rating::nearest(rating))
    }
}
