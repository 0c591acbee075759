//! What nearly every one of the organiser's pages names.

pub(super) use super::form::{CommandForm, DraftedForm, Then, command_button};
pub(super) use super::navigation::{asked, back_to, href, href_of};
pub(super) use super::saved;
pub(super) use crate::web::app::prelude::*;
