//! The nouns that every other layer uses: day, clock, colour, score, outcome and rating.

pub mod calendar;
pub mod clock;
mod color;
mod index;
mod outcome;
mod rating;
mod recent_form;
mod rounding;
mod score;

pub use calendar::{Day, Month};
pub use clock::{Clock, Pool};
pub use color::{ByColor, Color};
pub use index::{EventIdx, GameIdx, PlayerIdx};
pub use outcome::{ByeKind, Outcome};
pub use rating::{GivenRating, Rating, RatingDifference, RatingError};
pub use recent_form::RecentForm;
pub use rounding::{divide_rounding, whole};
pub use score::{Points, Score};
