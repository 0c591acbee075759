//! One player's rating change over one period.

mod rate;

pub use rate::{CalculationLine, CalculationResult};

use super::fields::{self, Faults, Form};
use super::rows::{self, CalculatedGame, event_field};
use crate::chess::calendar::YEARS;
use crate::chess::{Day, Pool};
use crate::club::rules::span;
use crate::club::{Method, Preset, RuleSet};
use crate::format::link::Params;
use crate::rating::fide::{self, Career, KReason};

#[derive(Clone, PartialEq, Debug)]
pub struct RatingCalculation {
    pub rules: RuleSet,
    pub date: Day,
    pub pool: Pool,
    /// On the last list.
    pub rating: i32,
    pub career: Career,
    /// As typed. Otherwise it follows from the career.
    pub k: Option<u32>,
    pub deviation: Option<f64>,
    pub volatility: Option<f64>,
    pub events: Vec<CalculationEvent>,
}

/// Under FIDE's rules an event may have begun under an earlier list, with another rating and K.
#[derive(Clone, PartialEq, Debug, Default)]
pub struct CalculationEvent {
    pub date: Option<Day>,
    pub rating: Option<i32>,
    pub k: Option<u32>,
    pub games: Vec<Option<CalculatedGame>>,
}

pub fn read_k(text: &str) -> Result<u32, crate::i18n::Message> {
    fields::whole_within(text, span::K).map(|k| k as u32)
}

impl RatingCalculation {
    pub fn new(
        rules: RuleSet,
        date: Day,
        rating: i32,
        games: Vec<Option<CalculatedGame>>,
    ) -> RatingCalculation {
        let (career, events) = (
            Career {
                peak: rating,
                games: None,
                junior_until: None,
            },
            vec![CalculationEvent {
                games,
                ..CalculationEvent::default()
            }],
        );
        RatingCalculation {
            rules,
            date,
            pool: Pool::Classical,
            rating,
            career,
            k: None,
            deviation: None,
            volatility: None,
            events,
        }
    }

    /// What is at fault is left out of the sheet, so that the other rows can still show their working.
    pub fn read(params: &Params, today: Day) -> (RatingCalculation, Faults) {
        let mut form = Form::new(params);
        let rules = form.rules(Preset::Fide);
        let (is_fide, has_deviation) = (
            matches!(rules.method, Method::Fide(_)),
            rules.method.start_deviation_and_width().is_some(),
        );
        let rating = form.required("rating", fields::rating).unwrap_or_default();
        let mut calculation = RatingCalculation::new(rules, today, rating, Vec::new());
        if has_deviation {
            calculation.deviation =
                form.optional("rd", |text| fields::within(text, span::DEVIATION));
            calculation.volatility =
                form.optional("volatility", |text| fields::within(text, span::VOLATILITY));
        } else {
            calculation.k = form.optional("k", read_k);
            calculation.career.peak = form
                .optional("peak", fields::rating)
                .unwrap_or(0)
                .max(rating);
        }
        if is_fide {
            calculation.date = form.optional("date", fields::day).unwrap_or(today);
            calculation.pool = form
                .chosen("pool", Pool::from_code)
                .unwrap_or(Pool::Classical);
            let years = (f64::from(*YEARS.start()), f64::from(*YEARS.end()));
            calculation.career.junior_until = form
                .optional("born", |text| {
                    fields::whole_within(text, years).map_err(|_| msg!("date-year"))
                })
                .map(fide::junior_until);
            calculation.career.games = form
                .optional("played", |text| fields::whole_within(text, span::COUNT))
                .map(|games| games as u32);
        }
        let event = |at: usize| {
            let mut event = CalculationEvent {
                games: form.games(at, has_deviation),
                ..CalculationEvent::default()
            };
            if is_fide {
                event.date = form.optional(&event_field("date", at), fields::day);
                event.rating = form.optional(&event_field("rating", at), fields::rating);
                event.k = form.optional(&event_field("k", at), read_k);
            }
            event
        };
        calculation.events = (0..rows::event_count(params)).map(event).collect();
        (calculation, form.faults)
    }

    /// The K that the rules give, and under FIDE's why. `None` for methods without one.
    pub fn usual_k(&self) -> Option<(u32, Option<KReason>)> {
        match &self.rules.method {
            Method::Fide(rules) => {
                Some(rules.k(self.career, self.pool, self.date)).map(|(k, why)| (k, Some(why)))
            }
            Method::House(rules) => Some((rules.k(self.rating, self.career.peak), None)),
            Method::Elo(rules) => Some((rules.k, None)),
            Method::Glicko(_) | Method::Glicko2(_) => None,
        }
    }

    /// The same games under a preset. A typed K belongs to the rules that it was typed for.
    pub fn under(&self, preset: Preset) -> RatingCalculation {
        if preset == self.rules.method.preset() {
            return self.clone();
        }
        let events = self
            .events
            .iter()
            .map(|event| CalculationEvent {
                games: event.games.clone(),
                ..CalculationEvent::default()
            })
            .collect();
        RatingCalculation {
            rules: preset.rules(),
            k: None,
            events,
            ..self.clone()
        }
    }
}
