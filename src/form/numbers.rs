//! Numbers as people type them.

use crate::i18n::Message;

/// The least and the most that a number may be.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Span {
    pub least: f64,
    pub most: f64,
}

impl Span {
    pub const fn new(least: f64, most: f64) -> Span {
        Span { least, most }
    }

    pub fn contains(self, number: f64) -> bool {
        (self.least..=self.most).contains(&number)
    }
}

/// A number as people type it: `0,5`, `0.5`, `½`, `4½`, `4 1/2`.
pub fn number(text: &str) -> Option<f64> {
    let text = text.trim().replace(',', ".").replace('−', "-");
    let text = text
        .strip_suffix('½')
        .or(text.strip_suffix("1/2"))
        .map_or(text.clone(), |units| format!("{}.5", units.trim()));
    let (units, decimals) = text.split_once('.').unwrap_or((&text, ""));
    // Whole digits over a power of ten: exact for what people type, and it keeps the float parser
    // out of the app.
    let digits: i64 = format!("{units}{decimals}")
        .parse()
        .ok()
        .filter(|_| decimals.len() < 16 && !decimals.contains(['-', '+']))?;
    Some(digits as f64 / 10i64.pow(decimals.len() as u32) as f64)
}

pub fn within(text: &str, span: Span) -> Result<f64, Message> {
    number(text)
        .filter(|&number| span.contains(number))
        .ok_or(msg!("field-number", least = span.least, most = span.most))
}

pub fn whole_within<T: TryFrom<i32>>(text: &str, span: Span) -> Result<T, Message> {
    number(text)
        .filter(|&number| span.contains(number) && number.fract() == 0.0)
        .and_then(|number| T::try_from(number as i32).ok())
        .ok_or(msg!("field-whole", least = span.least, most = span.most))
}
