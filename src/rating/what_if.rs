//! What passes between the calculators and a rating system.

use super::{Deviation, Volatility};
use crate::chess::{Day, Rating};
use crate::i18n::Message;

/// A group of fields that the calculators can show.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum TypedField {
    K,
    Peak,
    /// The year of birth and the number of games played.
    Career,
    /// The date and the pool, and for each event its own date, rating and K.
    Date,
    Deviation,
    Volatility,
}

/// What a calculator was told of one player. For what is `None`, the system uses its usual value.
#[derive(Clone, Copy, PartialEq, Debug, Default)]
pub struct TypedValues {
    pub rating: Option<Rating>,
    pub peak: Option<Rating>,
    pub k: Option<u32>,
    pub games_played: Option<u32>,
    pub junior_until: Option<Day>,
    pub deviation: Option<Deviation>,
    pub volatility: Option<Volatility>,
}

impl TypedValues {
    pub fn highest_rating(&self) -> Option<Rating> {
        self.peak.max(self.rating)
    }
}

#[derive(Clone, PartialEq, Debug)]
pub struct UsualK {
    pub k: u32,
    pub reason: Option<Message>,
}

/// The rating calculator's question and answer.
pub struct Calculated {
    pub date: Day,
    pub rating: Rating,
    pub deviation: Option<Deviation>,
    /// One for each game that counted.
    pub opponents: Vec<TypedValues>,
    /// The highest K of the events that those games belong to.
    pub highest_k: Option<u32>,
    /// What the games give together, unrounded.
    pub change: f64,
    pub new_rating: Rating,
}
