//! Events: one round-by-round model, the ways of pairing it, and the standings that follow.

pub mod berger;
pub mod club_night;
mod crosstable;
pub mod dutch;
pub mod keizer;
mod labels;
pub mod match_play;
mod matching;
mod model;
mod scoring;
mod standings;
mod system;
#[cfg(test)]
mod testing;
mod tie_break;

pub use crosstable::Crosstable;
pub use model::{
    Card, CardLine, Encounter, KeptApart, MOST_PLAYERS, MOST_ROUNDS, Regulations, RoundPairing,
    Tournament,
};
pub use scoring::Scoring;
pub use standings::{Place, TieBreakValue};
pub use system::{System, all_have_met};
pub use tie_break::{Cut, Measure, Term, TieBreak};
