//! A club: the ledger of facts, the rules, and the replay that turns them into ratings.

mod counting;
pub mod discipline;
pub mod doubts;
mod erasure;
pub mod event;
pub mod fact;
mod id;
mod ledger;
pub mod limits;
pub mod names;
pub mod replay;
pub mod report;
pub mod restated;
mod roll;
pub mod rules;
mod state;
#[cfg(test)]
pub mod tests;
pub mod trial;

pub use counting::LeftOut;
pub use fact::Fact;
pub use id::Id;
pub use ledger::{Action, Batch, Edit, Ledger, Stamp};
pub use replay::Replay;
pub use rules::{Method, Preset, RuleSet};
pub use state::{Club, ClubEvent, ClubGame, Member};
