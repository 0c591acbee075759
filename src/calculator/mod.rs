//! What-if calculations. Each reads the text of a link's fields and gives an answer, or a fault for
//! each bad field.

pub mod calculation;
pub mod event;
pub mod fide_player;
pub mod fields;
pub mod first;
pub mod guide;
pub mod kept;
pub mod kind;
pub mod merge;
pub mod norm;
pub mod outlook;
pub mod own_rules;
pub mod paste;
pub mod rows;
#[cfg(test)]
mod tests;
pub mod undo;
