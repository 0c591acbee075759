//! Numbers as people type them, and the message for each field that is at fault.

use super::Message;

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

pub fn whole_within(text: &str, span: Span) -> Result<i32, Message> {
    number(text)
        .filter(|&number| span.contains(number) && number.fract() == 0.0)
        .map(|number| number as i32)
        .ok_or(msg!("field-whole", least = span.least, most = span.most))
}

#[derive(Clone, PartialEq, Debug)]
struct FieldFault {
    field: String,
    message: Message,
}

/// What is wrong with the fields of one form.
#[derive(Clone, PartialEq, Debug, Default)]
pub struct Faults(Vec<FieldFault>);

impl Faults {
    /// Gives the value, or records the fault against `field`.
    pub fn check<T>(&mut self, field: &str, value: Result<T, Message>) -> Option<T> {
        match value {
            Ok(value) => Some(value),
            Err(message) => {
                let field = field.into();
                self.0.push(FieldFault { field, message });
                None
            }
        }
    }

    pub fn of(&self, field: &str) -> Option<&Message> {
        let fault = self.0.iter().find(|fault| fault.field == field)?;
        Some(&fault.message)
    }

    pub fn first(&self) -> Option<&Message> {
        self.0.first().map(|fault| &fault.message)
    }

    /// Whether nothing but rows of games is at fault.
    pub fn are_in_rows(&self) -> bool {
        self.0.iter().all(|fault| fault.field.starts_with("games"))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
