//! FIDE's Elo (Handbook B.02), exact in hundredths, with the editions since 2014.

mod change;
mod edition;
mod first;
mod hundredths;
mod k;
mod performance;
mod table;
#[cfg(test)]
mod tests;

pub use change::{GAP_LIMIT, Working, workings};
pub use edition::{
    Edition, K_KNOWN_FROM, LONGEST_EVENT, RISE_DAY, Unratable, rise_2024, short_for_standard,
    unratable,
};
pub use first::{FirstRating, FirstRule, GAMES_NEEDED, POOLING_MONTHS, first_rating};
pub use hundredths::Hundredths;
pub use k::{Career, FideRules, KReason, junior_until};
pub use performance::{Norm, NormLevel, Tally};
