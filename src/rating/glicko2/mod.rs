//! Glicko-2, which adds to Glicko-1 a volatility for each player.

mod rules;
mod system;
pub mod update;
mod volatility;

pub use rules::Glicko2Rules;
