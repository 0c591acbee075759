//! The calculators' fields. `docs/links.md` describes them.

use crate::chess::calendar::YEARS;
use crate::chess::{Points, Rating};
use crate::form::{self, Field, Input, Span, whole_within, within};
use crate::i18n::Message;
use crate::rating::settings::span;
use crate::rating::{Deviation, Volatility};

/// A tournament's name, under which the calculation is kept.
pub const NAME: Field<String> = Field::text("name");
pub const RATING: Field<Rating> = Field::rating("rating");
pub const K: Field<u32> = Field::whole("k", |text| whole_within(text, span::K));
pub const PEAK: Field<Rating> = Field::rating("peak");
pub const BORN: Field<i32> = Field::whole("born", year);
pub const PLAYED: Field<u32> = Field::whole("played", |text| whole_within(text, span::COUNT));
pub const DEVIATION: Field<Deviation> =
    Field::whole("rd", |text| within(text, span::DEVIATION).map(Deviation));
pub const VOLATILITY: Field<Volatility> = Field::new("volatility", |text| {
    within(text, span::VOLATILITY).map(Volatility)
})
.typed_as(Input::Decimal);
/// An event's rows, which `rows.rs` reads.
pub const GAMES: Field<String> = Field::text("games");
/// Whether the rows show their rarer fields, and the opponents' names.
pub const DETAIL: Field<bool> = Field::tick("detail");
pub const NAMES: Field<bool> = Field::tick("names");
pub const TARGET: Field<Rating> = Field::rating("target");

/// A first rating is calculated from the next three fields, unless this one holds [`BY_GAMES`].
pub const BY: Field<String> = Field::text("by");
pub const BY_GAMES: &str = "games";
pub const AVERAGE: Field<f64> = Field::new("average", average).typed_as(Input::Decimal);
pub const COUNT: Field<u32> = Field::whole("count", |text| whole_within(text, span::AT_LEAST_ONE));
/// Its limit depends on the count, so [`points`] reads it.
pub const POINTS: Field<String> = Field::text("points").typed_as(Input::Decimal);
/// A rating of February 2024.
pub const BEFORE: Field<Rating> = Field::rating("before");

/// These, `K` and `DEVIATION` are numbered for each player of a whole event.
pub const PLAYER: Field<String> = Field::text("p");
pub const PLAYER_RATING: Field<Rating> = Field::rating("r");
pub const NOT_LEVELLED: Field<bool> = Field::tick("stay");
pub const RESULTS: Field<String> = Field::text("results");
pub const DOUBLE: Field<bool> = Field::tick("double");

fn year(text: &str) -> Result<i32, Message> {
    let years = Span::new(f64::from(*YEARS.start()), f64::from(*YEARS.end()));
    whole_within(text, years).map_err(|_| msg!("date-year"))
}

/// An average may have decimals, but `1.600` is a rating with a thousands mark.
fn average(text: &str) -> Result<f64, Message> {
    match within(text, span::RATING) {
        Ok(average) if average >= 10.0 => Ok(average),
        _ => form::rating(text).map(f64::from),
    }
}

pub fn points(text: &str, games: u32) -> Result<Points, Message> {
    let halves = form::number(text)
        .map(|points| 2.0 * points)
        .filter(|halves| halves.fract() == 0.0 && (0.0..=2.0 * f64::from(games)).contains(halves));
    halves
        .map(|halves| Points::from_halves(halves as u32))
        .ok_or(msg!("field-points", most = games))
}
