//! Files for other programs.

pub mod sheet;
