//! The Puerto Real centre's house Elo: once an event, in three steps.

mod rules;
mod steps;
mod system;

pub use rules::HouseRules;
pub use steps::{HouseEntrant, Played};
