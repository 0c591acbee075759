//! The fields with which a link says what is being looked at. `docs/links.md` describes them.

use crate::chess::{Day, Month, Pool};
use crate::club::{Group, Id, Preset};
use crate::form::Field;

/// A stored club's id, or `file`, `demo` or `feed`.
pub const SOURCE: Field<String> = Field::text("source");
/// The player, event, game or report that the page is about.
pub const ID: Field<Id> = Field::filled_in("id");
/// A second player.
pub const OTHER: Field<Id> = Field::filled_in("other");
pub const RULES: Field<Preset> = Field::written(
    "rules",
    |code| Preset::from_code(code).ok_or(msg!("link-damaged")),
    |preset| preset.code().into(),
);
pub const POOL: Field<Pool> = Field::written(
    "pool",
    |code| Pool::from_code(code).ok_or(msg!("link-damaged")),
    |pool| pool.code().into(),
);
pub const MONTH: Field<Month> = Field::filled_in("month");
pub const AS_OF: Field<Day> = Field::day("as-of");
pub const GROUP: Field<Group> = Field::filled_in("group");
pub const ROUND: Field<u16> = Field::filled_in("round");
pub const SEARCH: Field<String> = Field::text("search");
/// The page's tab.
pub const SHOW: Field<String> = Field::text("show");
pub const LAYOUT: Field<String> = Field::text("layout");
