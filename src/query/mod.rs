//! The one interface that pages read through. A page asks for what it shows, and never holds a
//! ledger.

pub mod answers;
pub mod compare;
pub mod demo;
pub mod event;
pub mod export;
pub mod front;
pub mod ladder;
pub mod member_games;
pub mod next_game;
pub mod organiser;
pub mod past_seasons;
pub mod player;
pub mod publish;
pub mod ranking;
mod rated_club;
#[macro_use]
pub mod requests;
pub mod restated;
pub mod season;
mod source;
#[cfg(test)]
mod tests;
pub mod what_if;

use serde::{Deserialize, Serialize};

use crate::chess::{Day, Month};
use crate::club::{Id, Preset};
pub use crate::format::feed::front::Named;
pub use rated_club::{Lists, RatedClub};
pub use source::LoadedSource;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
pub enum Source {
    /// The file just opened. It is not stored.
    File,
    /// The site's own feed, or the one that `?feed=` names.
    Feed,
    Club(Id),
}

impl Source {
    pub const DEMO: Source = Source::Club(Id::DEMO);
}

/// A source, under its own rules or another preset, today, at the end of a month or on an earlier
/// day.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct View {
    pub source: Source,
    pub rules: Option<Preset>,
    pub month: Option<Month>,
    /// It gives way to a month.
    pub day: Option<Day>,
}

impl View {
    pub fn of(source: Source) -> View {
        View {
            source,
            rules: None,
            month: None,
            day: None,
        }
    }

    pub fn as_of(self, today: Day) -> Day {
        let asked = self.month.map(Month::last_day).or(self.day);
        asked.map_or(today, |day| day.min(today))
    }
}

/// A part of a long list.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Page<T> {
    pub rows: Vec<T>,
    pub place: Paging,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct Paging {
    /// The page on show, counted from zero.
    pub page: u32,
    pub pages: u32,
    pub total: u32,
}

impl<T> Page<T> {
    /// A page past the end gives the last one.
    pub fn of<S>(
        all: impl Iterator<Item = S> + Clone,
        page: u32,
        size: usize,
        row: impl FnMut(S) -> T,
    ) -> Page<T> {
        let total = all.clone().count();
        let pages = total.div_ceil(size).max(1) as u32;
        let page = page.min(pages - 1);
        Page {
            rows: all.skip(page as usize * size).take(size).map(row).collect(),
            place: Paging {
                page,
                pages,
                total: total as u32,
            },
        }
    }
}
