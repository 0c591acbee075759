//! The pieces that pages are made of.

mod chart;
mod controls;
mod fide_search;
mod field;
mod keyed;
mod later;
mod live;
mod menu;
mod share;
mod table;
mod text;

pub use crate::form::Input;
pub use chart::*;
pub use controls::*;
pub use fide_search::*;
pub use field::*;
pub use keyed::*;
pub use later::*;
pub use live::*;
pub use menu::*;
pub use share::*;
pub use table::*;
pub use text::*;
