//! One player's rating change over one period.

mod answer;
mod rate;

pub use answer::{CalculationLine, CalculationResult};

use super::rows::{self, CalculatedGame, event_field};
use crate::calculator::{fields, own_rules};
use crate::chess::{Day, Pool, Rating};
use crate::club::{Preset, RuleSet};
use crate::form::{DATE, Faults, Form, Params};
use crate::format::link;
use crate::rating::{TypedField, TypedValues, UsualK, fide};

#[derive(Clone, PartialEq, Debug)]
pub struct RatingCalculation {
    pub rules: RuleSet,
    pub date: Day,
    pub pool: Pool,
    /// Its rating is the one on the last list, and is `None` only while that field is at fault.
    pub player: TypedValues,
    pub events: Vec<CalculationEvent>,
}

/// An event may have begun under an earlier list, with another rating and K.
#[derive(Clone, PartialEq, Debug, Default)]
pub struct CalculationEvent {
    pub date: Option<Day>,
    pub rating: Option<Rating>,
    pub k: Option<u32>,
    /// One for each row: `None` where it is empty or at fault.
    pub games: Vec<Option<CalculatedGame>>,
}

impl RatingCalculation {
    /// What is at fault is left out, so that the other rows can still show their working.
    pub fn read(params: &Params, today: Day) -> (RatingCalculation, Faults) {
        let mut form = Form::new(params);
        let rules = own_rules::or_preset(&mut form, Preset::Fide);
        let asked = rules.system().typed_fields();
        let mut date = today;
        let mut pool = Pool::Classical;
        // People write 0 for having no rating.
        let rating = match form.required(fields::RATING) {
            Some(Rating(0)) => {
                let start = rules.system().start_rating();
                form.check(fields::RATING, start.ok_or(msg!("calc-zero-rating")))
            }
            rating => rating,
        };
        let mut player = TypedValues {
            rating,
            ..TypedValues::default()
        };
        for field in asked {
            match field {
                TypedField::K => player.k = form.optional(fields::K),
                TypedField::Peak => player.peak = form.optional(fields::PEAK),
                TypedField::Career => {
                    player.junior_until = form.optional(fields::BORN).map(fide::junior_until);
                    player.games_played = form.optional(fields::PLAYED);
                }
                TypedField::Date => {
                    date = form.optional(DATE).unwrap_or(today);
                    pool = form.chosen(link::POOL).unwrap_or(pool);
                }
                TypedField::Deviation => player.deviation = form.optional(fields::DEVIATION),
                TypedField::Volatility => player.volatility = form.optional(fields::VOLATILITY),
            }
        }
        let event = |at: usize| {
            let mut event = CalculationEvent {
                games: form.games(at, asked.contains(&TypedField::Deviation)),
                ..CalculationEvent::default()
            };
            if asked.contains(&TypedField::Date) {
                event.date = form.optional(event_field(DATE, at));
                event.rating = form.optional(event_field(fields::RATING, at));
                event.k = form.optional(event_field(fields::K, at));
            }
            event
        };
        let events = (0..rows::event_count(params)).map(event).collect();
        let calculation = RatingCalculation {
            rules,
            date,
            pool,
            player,
            events,
        };
        (calculation, form.faults)
    }

    pub fn asks_for(&self, field: TypedField) -> bool {
        self.rules.system().typed_fields().contains(&field)
    }

    /// The K that the rules give. `None` under a system without one.
    pub fn usual_k(&self) -> Option<UsualK> {
        self.rules
            .system()
            .usual_k(&self.player, self.pool, self.date)
    }

    /// The K that was typed, or else the usual one.
    pub fn k(&self) -> Option<u32> {
        self.player.k.or_else(|| Some(self.usual_k()?.k))
    }

    /// The same games under a preset. A typed K belongs to the rules that it was typed for.
    pub fn under(&self, preset: Preset) -> RatingCalculation {
        if preset == self.rules.method.preset() {
            return self.clone();
        }
        let games_only = |event: &CalculationEvent| CalculationEvent {
            games: event.games.clone(),
            ..CalculationEvent::default()
        };
        RatingCalculation {
            rules: preset.rules(),
            player: TypedValues {
                k: None,
                ..self.player
            },
            events: self.events.iter().map(games_only).collect(),
            ..*self
        }
    }
}
