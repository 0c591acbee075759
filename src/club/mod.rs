//! A club: the ledger of facts, the rules, and the replay that turns them into ratings.

mod ancestry;
pub mod backtest;
mod batch;
mod counting;
pub mod dated_settings;
pub mod discipline;
mod edit;
pub mod erasure;
pub mod event;
pub mod fact;
pub mod group;
mod id;
pub mod identity;
pub mod invariants;
mod labels;
pub mod ladder;
mod ledger;
pub mod limits;
mod member_resolver;
pub mod merge_issues;
pub mod names;
pub mod night;
mod other_games;
mod presets;
pub mod public;
pub mod replay;
pub mod report;
pub mod restated;
pub mod rules;
pub mod seasons;
pub mod settings;
mod state;
#[cfg(test)]
pub mod tests;
pub mod typed_list;

pub use batch::{Action, Batch, Change, Stamp};
pub use counting::LeftOut;
pub use edit::Edit;
pub use fact::Fact;
pub use group::Group;
pub use id::Id;
pub use ledger::{Ledger, gate};
pub use presets::{Method, Preset, start_run};
pub use replay::Replay;
pub use rules::RuleSet;
pub use state::{Club, ClubEvent, ClubGame, Member};
