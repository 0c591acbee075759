//! The one interface that pages read through. A page asks for what it shows, and never holds a ledger.

pub mod compare;
pub mod demo;
pub mod event;
pub mod export;
mod loaded_source;
pub mod open_files;
pub mod organiser;
pub mod player;
pub mod publish;
pub mod ranking;
pub mod restated;
pub mod what_if;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use loaded_source::{Lists, LoadedSource, RatedClub};
pub use open_files::{
    AddFile, Arrival, ClubFileOpened, GetReview, KeepFile, OpenFiles, OpenedFiles, Review,
};

use crate::club::{Id, Preset};

use crate::chess::{Day, Month};

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
pub enum Source {
    /// The file just opened. It is not stored.
    File,
    Demo,
    /// The site's own feed, or the one that `?feed=` names.
    Feed,
    Club(Id),
}

/// A source, under its own rules or another preset, today or at the end of a month.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct View {
    pub source: Source,
    pub rules: Option<Preset>,
    pub month: Option<Month>,
}

impl View {
    pub fn of(source: Source) -> View {
        View {
            source,
            rules: None,
            month: None,
        }
    }

    pub fn as_of(self, today: Day) -> Day {
        self.month
            .map_or(today, |month| month.last_day().min(today))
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
    /// From zero.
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

/// A player, as a page links to them.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Named {
    pub id: Id,
    pub name: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GetClubs;

pub trait Query: Into<Request> + 'static {
    type Answer: Serialize + DeserializeOwned + Clone + PartialEq + Send + Sync + 'static;
}

/// The first group is all that the small app asks, and all that its worker answers.
#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    Visitor(VisitorQuery),
    #[cfg(any(feature = "office", feature = "files"))]
    Organiser(OrganiserQuery),
}

macro_rules! queries {
    ($group:ident($all:ident): $($name:ident => $answer:ty,)*) => {
        #[derive(Debug, Serialize, Deserialize)]
        pub enum $all {
            $($name($name),)*
        }

        $(impl From<$name> for Request {
            fn from(query: $name) -> Request {
                Request::$group($all::$name(query))
            }
        }

        impl Query for $name {
            type Answer = $answer;
        })*
    };
}

use compare::{GetComparison, GetTuning};
use event::{GetEvent, GetEvents, GetStandings};
use export::GetExport;
use organiser::activity::GetLog;
use organiser::games::{GetGame, GetGames};
use organiser::inbox::{GetInbox, GetReport};
use organiser::players::{FindPlayers, GetPlayerFile};
use organiser::questions::GetQuestions;
use organiser::{
    CountErasures, CreateClub, Do, GetBackup, GetPreview, GetStatus, Keep, RecoverUnsaved,
};
use player::{GetHistory, GetPlayer};
use publish::{GetFeedSummary, GetSite, OpenFeed};
use ranking::{GetLeftOut, GetList, GetRules, GetSummary};
use restated::GetRestated;
use what_if::GetWhatIf;

queries! {
    Visitor(VisitorQuery):
    GetSummary => ranking::Summary,
    GetList => Page<ranking::RankingRow>,
    GetLeftOut => Page<ranking::LeftOutRow>,
    GetPlayer => player::Profile,
    GetHistory => Page<player::HistoryEntry>,
    GetRules => ranking::Rules,
    GetWhatIf => what_if::WhatIf,
    GetRestated => restated::Restated,
    OpenFeed => (),
    GetClubs => Vec<Named>,
}

#[cfg(any(feature = "office", feature = "files"))]
queries! {
    Organiser(OrganiserQuery):
    GetComparison => compare::Comparison,
    GetTuning => Option<crate::club::backtest::tuning::Tuning>,
    GetEvents => Page<event::EventSummary>,
    GetEvent => event::EventFile,
    GetStandings => Page<event::Finish>,
    OpenFiles => OpenedFiles,
    GetReview => Option<Review>,
    KeepFile => Id,
    AddFile => organiser::Done,
    GetExport => organiser::Download,
    GetFeedSummary => crate::format::feed::FeedSummary,
    GetSite => organiser::Download,
    CreateClub => Id,
    Do => organiser::Done,
    GetPreview => organiser::Preview,
    GetStatus => organiser::Status,
    CountErasures => u32,
    Keep => (),
    GetBackup => organiser::Backup,
    RecoverUnsaved => (),
    FindPlayers => Page<organiser::players::Found>,
    GetPlayerFile => organiser::players::PlayerFile,
    GetGames => Page<organiser::games::GameFile>,
    GetGame => organiser::games::GameFile,
    GetInbox => Page<organiser::inbox::ReportFile>,
    GetReport => organiser::inbox::ReportFile,
    GetLog => Page<organiser::activity::LogEntry>,
    GetQuestions => Vec<organiser::questions::MergeQuestion>,
}
