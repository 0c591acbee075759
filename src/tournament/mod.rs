//! Events: their schedules, what can happen in a round, and the standings that follow.

pub mod berger;
mod labels;
pub mod match_play;
mod standings;
mod tie_break;

pub use standings::{Crosstable, Pairing, Place, System};
pub use tie_break::TieBreak;
