//! The arithmetic of each rule book. Nothing here knows a player by name, a file or today's date.

pub mod category;
pub mod elo;
pub mod fide;
pub mod glicko;
pub mod glicko2;
pub mod house;
pub mod period;
