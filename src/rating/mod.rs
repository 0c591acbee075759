//! The arithmetic of each rule book. Nothing here knows a player by name, a file or today's date.

pub mod calendar;
pub mod category;
pub mod clock;
pub mod color;
pub mod elo;
pub mod fide;
pub mod glicko;
pub mod glicko2;
pub mod house;
pub mod period;
pub mod quantity;

pub use calendar::{Day, Month};
pub use clock::{Clock, Pool};
pub use color::{ByColor, Color};
pub use quantity::{Hundredths, Points, Rating, Score, divide_rounding, whole};
