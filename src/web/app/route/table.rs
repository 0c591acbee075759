//! Every route, with its path, its place in the navigation and the smallest build that has its
//! page.
//!
//! `scripts/finish-site.mjs` reads each path's build from this file, and gives them to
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
    /// The rating change and the first rating, which are all that a first visit fetches.
    App,
    /// Those, the other calculators, and what a club's members read.
    Visitor,
    /// Every page.
    Office,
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
    Change = "calc", Calculator, App;
    FirstRating = "calc/first", Calculator, App;
    Norm = "calc/norm", Calculator, Visitor;
    WholeEvent = "calc/event", Calculator, Visitor;
    WhatIf = "calc/club", Calculator, Visitor;
    Guide = "guide", Calculator, Visitor;
    Front = "front", Front, Visitor;
    Ranking = "ranking", Ranking, Visitor;
    Player = "player", Ranking, Visitor;
    Versus = "versus", Ranking, Visitor;
    Download = "download", Ranking, Office;
    Compare = "compare", Ranking, Office;
    Season = "season", Ranking, Office;
    Shared = "shared", Ranking, Office;
    Events = "events", Events, Office;
    Event = "event", Events, Office;
    ReportGame = "report", Report, Office;
    SignUp = "sign-up", Report, Office;
    Notice = "notice", Report, Office;
    Open = "open", Open, Office;
    Club = "club", Club, Office;
    Clubs = "club/all", Club, Office;
    Results = "club/results", Club, Office;
    Night = "club/night", Club, Office;
    Roster = "club/players/add", Club, Office;
    WallList = "club/wall", Club, Office;
    Games = "club/games", Club, Office;
    Game = "club/game", Club, Office;
    Members = "club/players", Club, Office;
    Member = "club/player", Club, Office;
    NewEvent = "club/event/new", Club, Office;
    Inbox = "club/inbox", Club, Office;
    NewReport = "club/inbox/new", Club, Office;
    Report = "club/report", Club, Office;
    Receive = "club/receive", Club, Office;
    Publish = "club/publish", Club, Office;
    GitHub = "club/github", Club, Office;
    Paper = "club/paper", Club, Office;
    Settings = "club/settings", Club, Office;
    Identity = "club/look", Club, Office;
    Activity = "club/activity", Club, Office;
    Export = "club/export", Club, Office;
}
