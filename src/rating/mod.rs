//! The rating systems, each in a folder of its own, and the interface that they share.
//!
//! Start with [`RatingSystem`]. Nothing here knows a player by name, a file or today's date.

pub mod category;
mod dated;
mod histories;
mod period;
mod ratings;
mod run;
pub mod settings;
mod system;
mod uncertainty;
mod what_if;
mod working;

pub mod elo;
pub mod fide;
pub mod glicko;
pub mod glicko2;
pub mod house;
#[cfg(test)]
pub mod toy;

pub use dated::Dated;
pub use histories::{
    Cause, Estimate, Histories, HistoryLine, PlayerRating, RangeChange, RatingRange,
};
pub use period::{Period, PeriodGame, Placing, Side, Slots};
pub use ratings::{EarlierRatings, Ratings, Refusal, Unratable};
pub use run::{Run, RunInput, SystemRun};
pub use system::{Floor, Periods, RatingSystem, SystemRules, Uncertainty};
pub use uncertainty::{Deviation, Volatility};
pub use what_if::{Calculated, TypedField, TypedValues, UsualK};
pub use working::{GameWorking, LineGames, PeriodWorking, Steps, WorkingStep};
