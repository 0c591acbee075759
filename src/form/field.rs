//! One field: its name, and how its text and its value become each other.

use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::chess::calendar::DayError;
use crate::chess::{Clock, Color, Day, GivenRating, Rating, RatingError, Score};
use crate::i18n::{Label, Message};

pub const DATE: Field<Day> = Field::day("date");
pub const CLOCK: Field<Clock> = Field::clock("clock");
/// The day on which a draft's date was last chosen or confirmed.
pub const TOUCHED: Field<Day> = Field::day("touched");

/// What a field is typed with.
#[derive(Clone, Copy, PartialEq)]
pub enum Input {
    Text,
    Search,
    /// These two open the numeric keypad and still take any text, so that `½` and `0,5` can be
    /// read.
    Whole,
    Decimal,
    Date,
    Email,
    Phone,
}

type Parser<T> = fn(&str) -> Result<T, Message>;

pub struct Field<T> {
    /// Links and stored drafts have it, so it cannot change.
    pub name: &'static str,
    /// Follows the name, where a form has this field for each of its rows.
    number: Option<usize>,
    pub input: Input,
    pub parse: Parser<T>,
    pub write: fn(&T) -> String,
}

// Deriving these would ask them of `T` too.
impl<T> Copy for Field<T> {}
impl<T> Clone for Field<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Field<T> {
    pub const fn written(name: &'static str, parse: Parser<T>, write: fn(&T) -> String) -> Self {
        Field {
            name,
            number: None,
            input: Input::Text,
            parse,
            write,
        }
    }

    pub const fn typed_as(self, input: Input) -> Self {
        Field { input, ..self }
    }

    pub const fn numbered(self, number: usize) -> Self {
        let number = Some(number);
        Field { number, ..self }
    }
}

impl<T: ToString> Field<T> {
    pub const fn new(name: &'static str, parse: Parser<T>) -> Self {
        Field::written(name, parse, T::to_string)
    }

    pub const fn whole(name: &'static str, parse: Parser<T>) -> Self {
        Field::new(name, parse).typed_as(Input::Whole)
    }
}

impl<T: ToString + FromStr> Field<T> {
    /// One that the app fills in, such as an id, so that only a damaged link has it wrong.
    pub const fn filled_in(name: &'static str) -> Self {
        Field::new(name, |text| text.parse().map_err(|_| msg!("link-damaged")))
    }
}

impl<T: Serialize + DeserializeOwned> Field<T> {
    /// For what a draft holds and nobody types, such as a list of players.
    pub const fn json(name: &'static str) -> Self {
        Field::written(
            name,
            |text| serde_json::from_str(text).map_err(|_| msg!("link-damaged")),
            |value| serde_json::to_string(value).expect("a field's value has only text keys"),
        )
    }
}

/// A value that is chosen from a short list.
pub trait Coded: Copy + PartialEq + 'static {
    /// Each value, with the text that links and drafts have for it.
    const CODES: &[(Self, &'static str)];
}

impl Coded for Color {
    const CODES: &[(Color, &str)] = &[(Color::White, "white"), (Color::Black, "black")];
}

impl Coded for Score {
    const CODES: &[(Score, &str)] = &[
        (Score::Win, "win"),
        (Score::Draw, "draw"),
        (Score::Loss, "loss"),
    ];
}

impl<T: Coded> Field<T> {
    pub const fn coded(name: &'static str) -> Self {
        let parse = |text: &str| {
            let found = T::CODES.iter().find(|(_, code)| *code == text);
            found.map(|&(value, _)| value).ok_or(msg!("link-damaged"))
        };
        Field::written(name, parse, |value| {
            let found = T::CODES.iter().find(|(coded, _)| coded == value);
            found.expect("every value has a code").1.into()
        })
    }
}

impl Field<String> {
    pub const fn text(name: &'static str) -> Self {
        Field::new(name, |text| Ok(text.into()))
    }
}

impl Field<bool> {
    /// Any text is a tick.
    pub const fn tick(name: &'static str) -> Self {
        let write = |&is_ticked: &bool| if is_ticked { "1" } else { "" }.into();
        Field::written(name, |_| Ok(true), write)
    }
}

impl Field<Day> {
    pub const fn day(name: &'static str) -> Self {
        Field::new(name, day).typed_as(Input::Date)
    }
}

impl Field<Clock> {
    pub const fn clock(name: &'static str) -> Self {
        Field::new(name, |text| {
            text.parse().map_err(|_| msg!("clock-unreadable"))
        })
    }
}

impl Field<Rating> {
    pub const fn rating(name: &'static str) -> Self {
        Field::whole(name, rating)
    }
}

impl Field<GivenRating> {
    pub const fn given_rating(name: &'static str) -> Self {
        Field::written(name, given_rating, |given| given.get().to_string()).typed_as(Input::Whole)
    }
}

fn given_rating(text: &str) -> Result<GivenRating, Message> {
    text.parse().map_err(|error: RatingError| error.label())
}

pub fn rating(text: &str) -> Result<Rating, Message> {
    given_rating(text).map(GivenRating::get)
}

pub fn day(text: &str) -> Result<Day, Message> {
    text.trim().parse().map_err(|error: DayError| error.label())
}

/// A declared field, or the name of one that is known only as the app runs, such as a setting's.
pub trait FieldName: Copy {
    fn key(self) -> String;
}

impl<T> FieldName for Field<T> {
    fn key(self) -> String {
        numbered_name(self.name, self.number)
    }
}

/// Not generic, so that its code is in the bundle once.
fn numbered_name(name: &str, number: Option<usize>) -> String {
    number.map_or(name.into(), |number| format!("{name}{number}"))
}

impl<S: AsRef<str> + ?Sized> FieldName for &S {
    fn key(self) -> String {
        self.as_ref().into()
    }
}

/// What can be written in the field `F`.
pub trait Fills<F> {
    fn text(self, field: F) -> String;
}

impl<T> Fills<Field<T>> for T {
    fn text(self, field: Field<T>) -> String {
        (field.write)(&self)
    }
}

/// `None` leaves the field empty.
impl<T> Fills<Field<T>> for Option<T> {
    fn text(self, field: Field<T>) -> String {
        self.as_ref().map(field.write).unwrap_or_default()
    }
}

impl<S: AsRef<str> + ?Sized> Fills<Field<String>> for &S {
    fn text(self, _: Field<String>) -> String {
        self.as_ref().into()
    }
}

impl<T: ToString, S: ?Sized> Fills<&S> for T {
    fn text(self, _: &S) -> String {
        self.to_string()
    }
}
