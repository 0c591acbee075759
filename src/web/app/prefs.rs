//! Preferences and drafts, in the browser's storage as JSON.
//!
//! Losing one loses no club data, so a browser that refuses local storage is not reported.

use gloo_storage::{LocalStorage, SessionStorage, Storage};
use leptos::prelude::window;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::club::Id;
use crate::form::Params;
use crate::web::wire;

thread_local! {
    /// gloo-storage throws where the browser refuses its storage.
    static IS_ALLOWED: bool = [window().local_storage(), window().session_storage()]
        .iter()
        .all(|storage| matches!(storage, Ok(Some(_))));
}

#[derive(Clone, Copy)]
pub enum Key<'a> {
    Language,
    Club,
    /// The columns that the user chose for their sheets.
    Columns,
    /// The visitor's own player in a published club.
    Me(Id),
    /// What a club gave a visitor who signed up, for use until its site lists them.
    Newcomer(Id),
    /// The edition that a club's site was last known to have.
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
    /// The files of clubs with changes that could not be stored. It lasts only as long as the tab.
    Unsaved,
}

impl Key<'_> {
    fn name(self) -> String {
        let site = wire::storage_name(&window().location().pathname().unwrap_or_default());
        match self {
            Key::Language => site + "language",
            Key::Club => site + "club",
            Key::Me(club) => format!("{site}me/{club}"),
            Key::Newcomer(club) => format!("{site}newcomer/{club}"),
            Key::PlayedOn(event) => format!("{site}played-on/{event}"),
            Key::Published(club) => format!("{site}published/{club}"),
            Key::GitHub => site + "github",
            Key::Tournaments => site + "tournaments",
            Key::Unsaved => site + "unsaved",
            Key::Columns => site + "columns",
            Key::Calculation(route) => site + "calculation/" + route,
            Key::EarlierCalculations(route) => site + "earlier/" + route,
            Key::Draft(club, form) => format!("{site}draft/{club}/{form}"),
        }
    }

    /// The key's name, unless the browser refuses its storage.
    fn allowed(self) -> Option<String> {
        IS_ALLOWED.with(|&is_allowed| is_allowed.then(|| self.name()))
    }

    pub fn read<T: DeserializeOwned>(self) -> Option<T> {
        match self {
            Key::Unsaved => SessionStorage::get(self.allowed()?).ok(),
            _ => LocalStorage::get(self.allowed()?).ok(),
        }
    }

    /// Whether the browser took it.
    pub fn write(self, value: &impl Serialize) -> bool {
        self.allowed().is_some_and(|name| match self {
            Key::Unsaved => SessionStorage::set(name, value).is_ok(),
            _ => LocalStorage::set(name, value).is_ok(),
        })
    }

    /// Earlier releases stored a text as it is. None of those was also a JSON string.
    pub fn get(self) -> Option<String> {
        let name = self.allowed()?;
        let stored = LocalStorage::raw().get_item(&name).ok()??;
        // The browser's parser keeps serde_json's, which is large, out of a first visit.
        let parsed = js_sys::JSON::parse(&stored).ok();
        Some(parsed.and_then(|text| text.as_string()).unwrap_or(stored))
    }

    pub fn params(self) -> Option<Params> {
        Params::read(&self.get()?).ok()
    }

    /// An empty text removes the key.
    pub fn set(self, text: &str) {
        match self.allowed() {
            Some(name) if text.is_empty() => LocalStorage::delete(name),
            Some(name) => _ = LocalStorage::set(name, text),
            None => {}
        }
    }
}
