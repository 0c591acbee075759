//! The one set of parts that every page is made of. `style/` has their looks.

mod board;
mod chart;
mod controls;
mod dialog;
mod fide_search;
mod field;
mod icon;
mod keyed;
mod later;
mod link_list;
mod live;
mod menu;
mod page;
mod segmented;
mod share;
mod table;
mod text;

pub use crate::form::Input;
pub use board::*;
pub use chart::*;
pub use controls::*;
pub use dialog::*;
pub use fide_search::*;
pub use field::*;
pub use icon::*;
pub use keyed::*;
pub use later::*;
pub use link_list::*;
pub use live::*;
pub use menu::*;
pub use page::*;
pub use segmented::*;
pub use share::*;
pub use table::*;
pub use text::*;
