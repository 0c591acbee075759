//! Preferences and drafts, in local storage.
//!
//! Losing one loses no club data, so a browser that refuses local storage is not reported. Values
//! are plain text. gloo-storage is not used, because it reads only JSON and throws on a refusal.

use leptos::prelude::window;

use crate::club::Id;
use crate::format::link::Params;
use crate::web::wire;

#[derive(Clone, Copy)]
pub enum Key<'a> {
    Language,
    Club,
    /// The columns that the user chose for their sheets.
    Columns,
    /// The visitor's own player in a published club.
    Me(Id),
    /// How many changes a club had when it was last published from here.
    Published(Id),
    /// Each club's repositories, and its token if the user chose to keep that.
    GitHub,
    /// The day that results in this event are being entered for.
    PlayedOn(Id),
    /// The calculations that a player has named.
    Tournaments,
    /// The fields of the calculator at this route.
    Calculation(&'a str),
    /// What that calculator held before it was started again or given another link's fields.
    EarlierCalculations(&'a str),
    /// What has been typed in one of a club's forms and not yet saved.
    Draft(Id, &'a str),
}

impl Key<'_> {
    fn name(self) -> String {
        let site = wire::storage_name(&window().location().pathname().unwrap_or_default());
        match self {
            Key::Language => site + "language",
            Key::Club => site + "club",
            Key::Me(club) => format!("{site}me/{club}"),
            Key::PlayedOn(event) => format!("{site}played-on/{event}"),
            Key::Published(club) => format!("{site}published/{club}"),
            Key::GitHub => site + "github",
            Key::Tournaments => site + "tournaments",
            Key::Columns => site + "columns",
            Key::Calculation(route) => site + "calculation/" + route,
            Key::EarlierCalculations(route) => site + "earlier/" + route,
            Key::Draft(club, form) => format!("{site}draft/{club}/{form}"),
        }
    }

    pub fn get(self) -> Option<String> {
        window()
            .local_storage()
            .ok()??
            .get_item(&self.name())
            .ok()?
    }

    pub fn params(self) -> Option<Params> {
        Params::read(&self.get()?).ok()
    }

    pub fn set(self, value: &str) {
        if let Ok(Some(storage)) = window().local_storage() {
            _ = if value.is_empty() {
                storage.remove_item(&self.name())
            } else {
                storage.set_item(&self.name(), value)
            };
        }
    }
}
