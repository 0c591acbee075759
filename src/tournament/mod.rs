//! Events: one round-by-round model, the ways of pairing it, and the standings that follow.

mod acceleration;
pub mod berger;
pub mod club_night;
mod crosstable;
pub mod cup;
pub mod dutch;
pub mod keizer;
mod kept_apart;
mod labels;
pub mod ladder;
pub mod match_play;
mod matching;
mod model;
mod regulations;
mod scoring;
mod standings;
mod system;
pub mod teams;
#[cfg(test)]
mod testing;
mod tie_break;

pub use acceleration::VirtualPoints;
pub use crosstable::Crosstable;
pub use kept_apart::KeptApart;
pub use model::{Card, CardLine, Encounter, MOST_PLAYERS, MOST_ROUNDS, RoundPairing, Tournament};
pub use regulations::Regulations;
pub use scoring::Scoring;
pub use standings::{Place, TieBreakValue};
pub use system::{System, all_have_met};
pub use tie_break::{Cut, Measure, Term, TieBreak};
