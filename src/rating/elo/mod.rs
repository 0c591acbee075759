//! Plain logistic Elo, game by game and unrounded.

mod curve;
mod rules;
mod system;

pub use curve::{Q, expected, logistic};
pub use rules::EloRules;
