//! FIDE's Elo (Handbook B.02), exact in hundredths, with the editions since 2014.

mod change;
mod edition;
mod first;
mod hundredths;
mod k;
mod list;
mod performance;
mod rules;
mod system;
mod table;
#[cfg(test)]
mod tests;

pub use change::Expectation;
pub use edition::{Edition, rise_2024};
pub use first::{FirstRating, FirstRule, GAMES_NEEDED, POOLING_MONTHS, first_rating};
pub use hundredths::Hundredths;
pub use k::junior_until;
pub use performance::{Norm, NormGame, NormLevel, Tally, perfect_performance};
pub use rules::FideRules;
