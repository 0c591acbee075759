//! Reading typed values, and noting which fields are at fault.

use super::own_rules;
use crate::chess::calendar::DayError;
use crate::chess::{Clock, Day, GivenRating, Points, Rating, RatingError};
use crate::club::{Preset, RuleSet};
use crate::format::link::Params;
pub use crate::i18n::typed::{Faults, number, whole_within, within};
use crate::i18n::{Label, Message};
use crate::rating::settings::span;

/// The "field" at fault when no typing could have made the link.
pub const LINK: &str = "link";

pub fn given_rating(text: &str) -> Result<GivenRating, Message> {
    text.parse().map_err(|error: RatingError| error.label())
}

pub fn rating(text: &str) -> Result<Rating, Message> {
    given_rating(text).map(GivenRating::get)
}

pub fn k(text: &str) -> Result<u32, Message> {
    whole_within(text, span::K).map(|k| k as u32)
}

pub fn deviation(text: &str) -> Result<f64, Message> {
    within(text, span::DEVIATION)
}

pub fn day(text: &str) -> Result<Day, Message> {
    text.trim().parse().map_err(|error: DayError| error.label())
}

pub fn clock(text: &str) -> Result<Clock, Message> {
    text.parse().map_err(|_| msg!("clock-unreadable"))
}

pub fn points(text: &str, games: u32) -> Result<Points, Message> {
    let halves = number(text)
        .map(|points| 2.0 * points)
        .filter(|halves| halves.fract() == 0.0 && (0.0..=2.0 * f64::from(games)).contains(halves));
    halves
        .map(|halves| Points::from_halves(halves as u32))
        .ok_or(msg!("field-points", most = games))
}

pub struct Form<'a> {
    pub params: &'a Params,
    pub faults: Faults,
}

impl<'a> Form<'a> {
    pub fn new(params: &'a Params) -> Self {
        Form {
            params,
            faults: Faults::default(),
        }
    }

    pub fn check<T>(&mut self, field: &str, value: Result<T, Message>) -> Option<T> {
        self.faults.check(field, value)
    }

    /// `None` for a field that is empty, or at fault.
    pub fn optional<T>(
        &mut self,
        field: &str,
        read: impl FnOnce(&str) -> Result<T, Message>,
    ) -> Option<T> {
        let text = Some(self.params.get(field).trim()).filter(|text| !text.is_empty())?;
        self.check(field, read(text))
    }

    pub fn required<T>(
        &mut self,
        field: &str,
        read: impl FnOnce(&str) -> Result<T, Message>,
    ) -> Option<T> {
        let text = self.params.get(field).trim();
        self.check(
            field,
            if text.is_empty() {
                Err(msg!("field-required"))
            } else {
                read(text)
            },
        )
    }

    /// Reads a field whose value comes from a list of choices.
    pub fn chosen<T>(&mut self, field: &str, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let text = Some(self.params.get(field)).filter(|text| !text.is_empty())?;
        self.check(LINK, read(text).ok_or(msg!("link-damaged")))
    }

    /// A preset, or a club's own rules.
    pub fn rules(&mut self, default: Preset) -> RuleSet {
        let params = self.params;
        self.chosen("rules", |code| {
            if code == own_rules::CODE {
                own_rules::READER.get()?(params)
            } else {
                Preset::from_code(code).map(Preset::rules)
            }
        })
        .unwrap_or(default.rules())
    }
}
