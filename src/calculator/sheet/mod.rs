//! One player's rating change over one period.

mod rate;

pub use rate::{Answer, Line};

use super::fields::{self, Faults, Form};
use super::rows::{self, Game, event_field};
use crate::club::rules::span;
use crate::club::{Method, Preset, RuleSet};
use crate::format::link::Params;
use crate::rating::calendar::YEARS;
use crate::rating::fide::{self, Career, KReason};
use crate::rating::{Day, Pool};

#[derive(Clone, PartialEq, Debug)]
pub struct Sheet {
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
    pub events: Vec<Event>,
}

/// Under FIDE's rules an event may have begun under an earlier list, with another rating and K.
#[derive(Clone, PartialEq, Debug, Default)]
pub struct Event {
    pub date: Option<Day>,
    pub rating: Option<i32>,
    pub k: Option<u32>,
    pub games: Vec<Option<Game>>,
}

pub fn read_k(text: &str) -> Result<u32, crate::i18n::Message> {
    fields::whole_within(text, span::K).map(|k| k as u32)
}

impl Sheet {
    pub fn new(rules: RuleSet, date: Day, rating: i32, games: Vec<Option<Game>>) -> Sheet {
        let (career, events) =
            (Career { peak: rating, games: None, junior_until: None }, vec![Event { games, ..Event::default() }]);
        Sheet { rules, date, pool: Pool::Classical, rating, career, k: None, deviation: None, volatility: None, events }
    }

    /// What is at fault is left out of the sheet, so that the other rows can still show their working.
    pub fn read(params: &Params, today: Day) -> (Sheet, Faults) {
        let mut form = Form::new(params);
        let rules = form.rules(Preset::Fide);
        let (is_fide, has_doubt) = (matches!(rules.method, Method::Fide(_)), rules.method.doubt().is_some());
        let rating = form.required("rating", fields::rating).unwrap_or_default();
        let mut sheet = Sheet::new(rules, today, rating, Vec::new());
        if has_doubt {
            sheet.deviation = form.optional("rd", |text| fields::within(text, span::DEVIATION));
            sheet.volatility = form.optional("volatility", |text| fields::within(text, span::VOLATILITY));
        } else {
            sheet.k = form.optional("k", read_k);
            sheet.career.peak = form.optional("peak", fields::rating).unwrap_or(0).max(rating);
        }
        if is_fide {
            sheet.date = form.optional("date", fields::day).unwrap_or(today);
            sheet.pool = form.chosen("pool", Pool::from_code).unwrap_or(Pool::Classical);
            let years = (f64::from(*YEARS.start()), f64::from(*YEARS.end()));
            sheet.career.junior_until = form
                .optional("born", |text| fields::whole_within(text, years).map_err(|_| msg!("date-year")))
                .map(fide::junior_until);
            sheet.career.games =
                form.optional("played", |text| fields::whole_within(text, span::COUNT)).map(|games| games as u32);
        }
        let event = |at: usize| {
            let mut event = Event { games: form.games(at, has_doubt), ..Event::default() };
            if is_fide {
                event.date = form.optional(&event_field("date", at), fields::day);
                event.rating = form.optional(&event_field("rating", at), fields::rating);
                event.k = form.optional(&event_field("k", at), read_k);
            }
            event
        };
        sheet.events = (0..rows::event_count(params)).map(event).collect();
        (sheet, form.faults)
    }

    /// The K that the rules give, and under FIDE's why. `None` for methods without one.
    pub fn usual_k(&self) -> Option<(u32, Option<KReason>)> {
        match &self.rules.method {
            Method::Fide(rules) => Some(rules.k(self.career, self.pool, self.date)).map(|(k, why)| (k, Some(why))),
            Method::House(rules) => Some((rules.k(self.rating, self.career.peak), None)),
            Method::Elo(rules) => Some((rules.k, None)),
            Method::Glicko(_) | Method::Glicko2(_) => None,
        }
    }

    /// The same games under a preset. A typed K belongs to the rules that it was typed for.
    pub fn under(&self, preset: Preset) -> Sheet {
        if preset == self.rules.method.preset() {
            return self.clone();
        }
        let events = self.events.iter().map(|event| Event { games: event.games.clone(), ..Event::default() }).collect();
        Sheet { rules: preset.rules(), k: None, events, ..self.clone() }
    }
}
