//! A chess rating calculator and club ranking.
//!
//! The crate holds the `escalafon` command, and the web app and its worker. Its
//! stable interface is the command line, the file formats and the routes, which `docs/` describes.
//! The Rust interface is only the entry point of each program.

// Each program uses a part of the engine. Linting with every feature on finds what none of them
// uses.
#![cfg_attr(
    not(all(feature = "cli", feature = "app", feature = "worker")),
    allow(dead_code, unused_imports)
)]

// Each module imports only from those listed before it.
mod sorting;

mod unicode;

mod chess;

#[macro_use]
mod i18n;

mod form;

mod rating;

mod tournament;

mod club;

mod format;

mod import;

mod calculator;

mod command;

#[macro_use]
mod query;

mod store;

mod workflow;

#[cfg(feature = "cli")]
mod cli;

#[cfg(feature = "browser")]
mod web;

/// The rating formulas, so that their examples run as tests. They are no part of the stable
/// interface.
#[doc(hidden)]
pub mod formulas {
    pub use crate::chess::{ByColor, Rating, Score};
    pub use crate::rating::glicko::{GlickoRules, update as glicko};
    pub use crate::rating::glicko2::{Glicko2Rules, update as glicko2};
    pub use crate::rating::{Deviation, Estimate, Volatility, elo, fide, house};
}

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;

#[cfg(feature = "fuzz")]
#[doc(hidden)]
pub mod fuzz;

#[cfg(test)]
mod testing;

#[cfg(feature = "cli")]
pub use cli::run_command;
#[cfg(feature = "worker")]
pub use web::start_worker;

/// Lets a type with `Display` and `FromStr` be stored as that text. A third argument reads the
/// stored text in place of `FromStr`.
macro_rules! as_text {
    ($type:ident, $error:ty) => {
        $crate::as_text!($type, $error, str::parse);
    };
    ($type:ident, $error:ty, $read:path) => {
        impl From<$type> for String {
            fn from(value: $type) -> String {
                value.to_string()
            }
        }

        impl TryFrom<String> for $type {
            type Error = $error;

            fn try_from(text: String) -> Result<$type, $error> {
                $read(&text)
            }
        }

        #[cfg(test)]
        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({ "type": "string" })
            }
        }
    };
}
use as_text;

/// True in the page, which leaves every source but a site's feed to its worker. Members then need
/// not fetch the code that works out what a feed already says.
const READS_ONLY_FEEDS: bool = cfg!(all(feature = "app", target_family = "wasm"));
