//! What nearly every page names.

pub use leptos::prelude::*;

pub(super) use super::components::*;
pub(super) use super::route::{self, Route};
pub(super) use super::{browser, client, language};
pub use crate::chess::Day;
pub use crate::club::Id;
pub use crate::command::Command;
pub use crate::form::{Field, Form, Params};
pub use crate::format::link;
pub use crate::i18n::Message;
pub use crate::query::{Named, Source};
pub use crate::web::requests::*;
