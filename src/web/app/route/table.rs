//! Every route, with its path, its place in the navigation and the smallest build that has its
//! page.
//!
//! `scripts/manifest.mjs` reads the paths marked `Whole` from this file, and gives them to
//! `boot.js`.

/// An item of the main navigation.
#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Calculator,
    /// The club's name leads to it.
    Front,
    Ranking,
    Events,
    Report,
    Open,
    Club,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    /// What a first visit fetches.
    Small,
    Whole,
}

macro_rules! routes {
    ($($route:ident = $path:literal, $section:ident, $build:ident;)*) => {
        #[derive(Clone, Copy, PartialEq, Eq, Debug, strum::EnumIter)]
        pub enum Route {
            $($route),*
        }

        impl Route {
            pub fn path(self) -> &'static str {
                match self {
                    $(Route::$route => $path),*
                }
            }

            pub fn section(self) -> Section {
                match self {
                    $(Route::$route => Section::$section),*
                }
            }

            pub fn build(self) -> Build {
                match self {
                    $(Route::$route => Build::$build),*
                }
            }
        }
    };
}

routes! {
    Change = "calc", Calculator, Small;
    FirstRating = "calc/first", Calculator, Small;
    Norm = "calc/norm", Calculator, Small;
    WholeEvent = "calc/event", Calculator, Small;
    WhatIf = "calc/club", Calculator, Small;
    Guide = "guide", Calculator, Small;
    Front = "front", Front, Small;
    Ranking = "ranking", Ranking, Small;
    Player = "player", Ranking, Small;
    Versus = "versus", Ranking, Small;
    Download = "download", Ranking, Whole;
    Compare = "compare", Ranking, Whole;
    Season = "season", Ranking, Whole;
    Shared = "shared", Ranking, Whole;
    Events = "events", Events, Whole;
    Event = "event", Events, Whole;
    ReportGame = "report", Report, Whole;
    SignUp = "sign-up", Report, Whole;
    Notice = "notice", Report, Whole;
    Open = "open", Open, Whole;
    Club = "club", Club, Whole;
    Clubs = "club/all", Club, Whole;
    Results = "club/results", Club, Whole;
    Night = "club/night", Club, Whole;
    Roster = "club/players/add", Club, Whole;
    WallList = "club/wall", Club, Whole;
    Games = "club/games", Club, Whole;
    Game = "club/game", Club, Whole;
    Members = "club/players", Club, Whole;
    Member = "club/player", Club, Whole;
    NewEvent = "club/event/new", Club, Whole;
    Inbox = "club/inbox", Club, Whole;
    NewReport = "club/inbox/new", Club, Whole;
    Report = "club/report", Club, Whole;
    Receive = "club/receive", Club, Whole;
    Publish = "club/publish", Club, Whole;
    GitHub = "club/github", Club, Whole;
    Paper = "club/paper", Club, Whole;
    Settings = "club/settings", Club, Whole;
    Identity = "club/look", Club, Whole;
    Activity = "club/activity", Club, Whole;
    Export = "club/export", Club, Whole;
}
