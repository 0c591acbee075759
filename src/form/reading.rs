//! Reading a form's values, and noting which fields are at fault.

use super::{Field, FieldName, Params};
use crate::i18n::Message;

/// The "field" at fault when no typing could have made the link.
pub const LINK: &str = "link";

#[derive(Clone, PartialEq, Debug)]
struct FieldFault {
    field: String,
    message: Message,
}

/// What is wrong with the fields of one form.
#[derive(Clone, PartialEq, Debug, Default)]
pub struct Faults(Vec<FieldFault>);

impl Faults {
    pub fn add(&mut self, field: impl FieldName, message: Message) {
        let field = field.key();
        self.0.push(FieldFault { field, message });
    }

    /// Gives the value, or records the fault against `field`.
    pub fn check<T>(&mut self, field: impl FieldName, value: Result<T, Message>) -> Option<T> {
        value.map_err(|message| self.add(field, message)).ok()
    }

    pub fn of(&self, field: impl FieldName) -> Option<&Message> {
        let field = field.key();
        let fault = self.0.iter().find(|fault| fault.field == field)?;
        Some(&fault.message)
    }

    pub fn first(&self) -> Option<&Message> {
        self.0.first().map(|fault| &fault.message)
    }

    /// Whether nothing is at fault but this field and those that are numbered after it.
    pub fn are_all_in<T>(&self, field: Field<T>) -> bool {
        let mut all = self.0.iter();
        all.all(|fault| fault.field.starts_with(field.name))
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

    pub fn check<T>(&mut self, field: impl FieldName, value: Result<T, Message>) -> Option<T> {
        self.faults.check(field, value)
    }

    /// `None` for a field that is empty, or at fault.
    pub fn optional<T>(&mut self, field: Field<T>) -> Option<T> {
        let value = self.params.read_field(field)?;
        self.check(field, value)
    }

    pub fn required<T>(&mut self, field: Field<T>) -> Option<T> {
        let value = self.params.read_field(field);
        self.check(field, value.unwrap_or(Err(msg!("field-required"))))
    }

    /// For a field whose emptiness is a value too: no text, no tick, no items.
    pub fn get<T: Default>(&mut self, field: Field<T>) -> T {
        self.optional(field).unwrap_or_default()
    }

    /// For a field that is not typed in, so that its fault is the link's.
    pub fn chosen<T>(&mut self, field: Field<T>) -> Option<T> {
        let value = self.params.read_field(field)?;
        self.check(LINK, value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::{Color, Rating};
    use crate::form::DATE;

    const RATING: Field<Rating> = Field::rating("r");
    const COLOR: Field<Color> = Field::coded("color");
    const TICK: Field<bool> = Field::tick("tick");

    #[test]
    fn a_field_reads_what_it_writes() {
        let params = Params::default()
            .with(RATING.numbered(2), Rating(1500))
            .with(RATING, None)
            .with(COLOR, Color::Black)
            .with(TICK, true);
        assert_eq!(params.to_string(), "r2=1500&r=&color=black&tick=1");
        let mut form = Form::new(&params);
        assert_eq!(form.required(RATING.numbered(2)), Some(Rating(1500)));
        assert_eq!(form.optional(RATING), None);
        assert_eq!(form.chosen(COLOR), Some(Color::Black));
        assert!(form.get(TICK) && form.faults.is_empty());
    }

    #[test]
    fn each_fault_is_noted_against_its_field() {
        let params = Params::read("r=4001&color=red&date=+").unwrap();
        let mut form = Form::new(&params);
        assert_eq!(form.optional(RATING), None);
        assert_eq!(form.chosen(COLOR), None);
        assert_eq!(form.required(DATE), None);
        assert!(form.faults.of(RATING).is_some() && form.faults.of(COLOR).is_none());
        assert_eq!(form.faults.of(LINK), Some(&msg!("link-damaged")));
        assert_eq!(form.faults.of(DATE), Some(&msg!("field-required")));
    }
}
