//! Glicko-1, as in Glickman's paper and the Utuado Chess Club's rules. Glicko-2 shares much of it.

pub mod month;
pub mod rules;
pub mod system;
pub mod update;

pub use rules::GlickoRules;
