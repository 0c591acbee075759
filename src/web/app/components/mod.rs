//! The pieces that pages are made of.

mod chart;
mod controls;
mod fide_search;
mod field;
mod keyed;
mod later;
mod menu;
mod share;
mod table;
mod text;

pub use crate::form::Input;
pub use chart::{Chart, Plot};
pub use controls::{Button, ButtonLink, Details, Link, Look, Pager, Tab, Tabs, Task};
pub use fide_search::{FidePlayer, FideSearch};
pub use field::{Binding, Checkbox, Select, TextArea, TextInput, choice_of, options};
pub use keyed::Keyed;
pub use later::later;
pub use menu::{Menu, MenuItem};
pub use share::{ShareButton, copy_and_say};
pub use table::{Table, TableColumn, cell, number_cell, row, row_header};
pub use text::{
    Facts, Heading, Hint, Notice, PlayerName, Title, Tone, bullets, change, live, loaded, waiting,
    whole_change,
};
