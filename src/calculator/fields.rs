//! Reading typed values, and noting which fields are at fault.

use crate::chess::calendar::DayError;
use crate::chess::{Clock, Day, GivenRating, Points, RatingError};
use crate::club::rules::span::Span;
use crate::club::{Method, Preset, RuleSet};
use crate::format::link::Params;
use crate::i18n::{Label, Message};

/// The value of `rules` when the link carries a club's own method.
pub const OWN_RULES: &str = "own";
/// The "field" at fault when no typing could have made the link.
pub const LINK: &str = "link";

/// A number as people type it: `0,5`, `0.5`, `½`, `4½`, `4 1/2`.
pub fn number(text: &str) -> Option<f64> {
    let text = text.trim().replace(',', ".").replace('−', "-");
    let text = text
        .strip_suffix('½')
        .or(text.strip_suffix("1/2"))
        .map_or(text.clone(), |units| format!("{}.5", units.trim()));
    let (units, decimals) = text.split_once('.').unwrap_or((&text, ""));
    // Whole digits over a power of ten: exact for what people type, and it keeps the float parser out of the app.
    let digits: i64 = format!("{units}{decimals}")
        .parse()
        .ok()
        .filter(|_| decimals.len() < 16 && !decimals.contains(['-', '+']))?;
    Some(digits as f64 / 10i64.pow(decimals.len() as u32) as f64)
}

pub fn within(text: &str, (least, most): Span) -> Result<f64, Message> {
    number(text)
        .filter(|number| (least..=most).contains(number))
        .ok_or(msg!("field-number", least = least, most = most))
}

pub fn whole_within(text: &str, (least, most): Span) -> Result<i32, Message> {
    let whole = within(text, (least, most))
        .ok()
        .filter(|number| number.fract() == 0.0);
    whole
        .map(|number| number as i32)
        .ok_or(msg!("field-whole", least = least, most = most))
}

pub fn rating(text: &str) -> Result<i32, Message> {
    text.parse()
        .map(GivenRating::get)
        .map_err(|error: RatingError| error.label())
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

#[derive(Clone, PartialEq, Debug, Default)]
pub struct Faults(Vec<(String, Message)>);

impl Faults {
    pub fn of(&self, field: &str) -> Option<&Message> {
        self.0
            .iter()
            .find(|(name, _)| name == field)
            .map(|(_, fault)| fault)
    }

    pub fn first(&self) -> Option<&Message> {
        self.0.first().map(|(_, fault)| fault)
    }

    /// Whether nothing but rows of games is at fault.
    pub fn are_in_rows(&self) -> bool {
        self.0.iter().all(|(field, _)| field.starts_with("games"))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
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
        value
            .map_err(|fault| self.faults.0.push((field.into(), fault)))
            .ok()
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

    /// For a value that comes from a list of choices.
    pub fn chosen<T>(&mut self, field: &str, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let text = Some(self.params.get(field)).filter(|text| !text.is_empty())?;
        self.check(LINK, read(text).ok_or(msg!("link-damaged")))
    }

    /// A preset, or the method of a club, which the link carries so that it means the same to everyone.
    pub fn rules(&mut self, default: Preset) -> RuleSet {
        let params = self.params;
        let own = || {
            let method: Method = serde_json::from_str(params.get("method")).ok()?;
            let categories = serde_json::from_str(params.get("categories")).ok();
            let preset = method.preset().rules();
            Some(RuleSet {
                method,
                categories: categories.unwrap_or(preset.categories.clone()),
                ..preset
            })
            .filter(|rules| rules.check().is_ok())
        };
        self.chosen("rules", |code| {
            if code == OWN_RULES {
                own()
            } else {
                Preset::from_code(code).map(Preset::rules)
            }
        })
        .unwrap_or(default.rules())
    }
}

/// Writes what [`Form::rules`] reads.
pub fn set_own_rules(params: &mut Params, rules: &RuleSet) {
    params.set("rules", OWN_RULES.into());
    params.set(
        "method",
        serde_json::to_string(&rules.method).unwrap_or_default(),
    );
    if rules.categories != rules.method.preset().rules().categories {
        params.set(
            "categories",
            serde_json::to_string(&rules.categories).unwrap_or_default(),
        );
    }
}
