//! What nearly every page names.

pub use leptos::prelude::*;
pub use leptos::task::spawn_local;

pub(super) use super::components::*;
pub(super) use super::prefs::Key;
pub(super) use super::route::{self, Route};
pub(super) use super::{browser, client, language, site, today, typed};
pub use crate::chess::{ByColor, Clock, Color, Day, Outcome, Points, Pool, Score};
pub use crate::club::{Id, Preset};
pub use crate::command::Command;
pub use crate::form::{CLOCK, DATE, Faults, Field, FieldName, Form, Params};
pub use crate::format::link;
pub use crate::i18n::{Label, Message};
pub use crate::query::{Named, Page, Source, View};
pub use crate::web::requests::*;
