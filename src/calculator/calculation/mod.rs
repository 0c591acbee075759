//! One player's rating change over one period.

mod answer;
mod rate;

pub use answer::{CalculationLine, CalculationResult};

use super::fields::{self, Faults, Form};
use super::rows::{self, CalculatedGame, event_field};
use crate::chess::calendar::YEARS;
use crate::chess::{Day, Pool, Rating};
use crate::club::{Preset, RuleSet};
use crate::format::link::Params;
use crate::i18n::Message;
use crate::i18n::typed::Span;
use crate::rating::settings::span;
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
        let rules = form.rules(Preset::Fide);
        let asked = rules.system().typed_fields();
        let (mut date, mut pool) = (today, Pool::Classical);
        // People write 0 for having no rating.
        let own_rating = |text: &str| match fields::rating(text)? {
            Rating(0) => rules
                .system()
                .start_rating()
                .ok_or(msg!("calc-zero-rating")),
            rating => Ok(rating),
        };
        let mut player = TypedValues {
            rating: form.required("rating", own_rating),
            ..TypedValues::default()
        };
        for field in asked {
            match field {
                TypedField::K => player.k = form.optional("k", fields::k),
                TypedField::Peak => player.peak = form.optional("peak", fields::rating),
                TypedField::Career => {
                    player.junior_until = form.optional("born", year).map(fide::junior_until);
                    let games =
                        form.optional("played", |text| fields::whole_within(text, span::COUNT));
                    player.games_played = games.map(|games| games as u32);
                }
                TypedField::Date => {
                    date = form.optional("date", fields::day).unwrap_or(today);
                    pool = form.chosen("pool", Pool::from_code).unwrap_or(pool);
                }
                TypedField::Deviation => player.deviation = form.optional("rd", fields::deviation),
                TypedField::Volatility => {
                    player.volatility =
                        form.optional("volatility", |text| fields::within(text, span::VOLATILITY));
                }
            }
        }
        let event = |at: usize| {
            let mut event = CalculationEvent {
                games: form.games(at, asked.contains(&TypedField::Deviation)),
                ..CalculationEvent::default()
            };
            if asked.contains(&TypedField::Date) {
                event.date = form.optional(&event_field("date", at), fields::day);
                event.rating = form.optional(&event_field("rating", at), fields::rating);
                event.k = form.optional(&event_field("k", at), fields::k);
            }
            event
        };
        let events = (0..rows::event_count(params)).map(event).collect();
        (
            RatingCalculation {
                rules,
                date,
                pool,
                player,
                events,
            },
            form.faults,
        )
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

fn year(text: &str) -> Result<i32, Message> {
    let years = Span::new(f64::from(*YEARS.start()), f64::from(*YEARS.end()));
    fields::whole_within(text, years).map_err(|_| msg!("date-year"))
}
