//! Events: their schedules, what can happen in a round, and the standings that follow.

pub mod berger;
pub mod match_play;
mod outcome;
mod standings;
mod tie_break;

pub use outcome::{ByeKind, Outcome};
pub use standings::{Crosstable, Pairing, Place, System};
pub use tie_break::TieBreak;
