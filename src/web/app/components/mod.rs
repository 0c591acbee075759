//! The pieces that pages are made of.

mod chart;
mod controls;
mod field;
mod later;
mod table;
mod text;

pub use chart::{Chart, Plot};
pub use controls::{Look, Tab, Task, button, button_link, details, link, pager, tabs};
pub use field::{Binding, Field, Input, area, check, choice, choice_of, options};
pub use later::later;
pub use table::{TableColumn, cell, number_cell, row, row_header, table};
pub use text::{Tone, bullets, change, facts, heading, hint, live, loaded, name, notice, title};
