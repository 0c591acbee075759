//! Every route, with its path, its place in the navigation and the part of the code that has its page.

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

/// They are described in `parts.rs`.
#[derive(Clone, Copy, PartialEq)]
pub enum RoutePart {
    /// Those of the calculators that the program of a first visit has too.
    First,
    Calculators,
    Ranking,
    Players,
    Events,
    Messages,
    Organiser,
}

macro_rules! routes {
    ($($route:ident = $path:literal, $section:ident, $part:ident;)*) => {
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

            pub fn part(self) -> RoutePart {
                match self {
                    $(Route::$route => RoutePart::$part),*
                }
            }
        }
    };
}

routes! {
    Change = "calc", Calculator, First;
    FirstRating = "calc/first", Calculator, First;
    Norm = "calc/norm", Calculator, Calculators;
    WholeEvent = "calc/event", Calculator, Calculators;
    WhatIf = "calc/club", Calculator, Players;
    Guide = "guide", Calculator, Calculators;
    Front = "front", Front, Ranking;
    Ranking = "ranking", Ranking, Ranking;
    Player = "player", Ranking, Players;
    Versus = "versus", Ranking, Players;
    Download = "download", Ranking, Organiser;
    Compare = "compare", Ranking, Organiser;
    Season = "season", Ranking, Events;
    Shared = "shared", Ranking, Messages;
    Events = "events", Events, Events;
    Event = "event", Events, Events;
    ReportGame = "report", Report, Messages;
    SignUp = "sign-up", Report, Messages;
    Notice = "notice", Report, Messages;
    Open = "open", Open, Organiser;
    Hosting = "hosting", Open, Organiser;
    Club = "club", Club, Organiser;
    Clubs = "club/all", Club, Organiser;
    Results = "club/results", Club, Organiser;
    Night = "club/night", Club, Organiser;
    Roster = "club/players/add", Club, Organiser;
    WallList = "club/wall", Club, Organiser;
    Games = "club/games", Club, Organiser;
    Game = "club/game", Club, Organiser;
    Members = "club/players", Club, Organiser;
    Member = "club/player", Club, Organiser;
    NewEvent = "club/event/new", Club, Organiser;
    Inbox = "club/inbox", Club, Organiser;
    NewReport = "club/inbox/new", Club, Organiser;
    Report = "club/report", Club, Organiser;
    Receive = "club/receive", Club, Organiser;
    Publish = "club/publish", Club, Organiser;
    GitHub = "club/github", Club, Organiser;
    Paper = "club/paper", Club, Organiser;
    Settings = "club/settings", Club, Organiser;
    Identity = "club/look", Club, Organiser;
    Activity = "club/activity", Club, Organiser;
    Export = "club/export", Club, Organiser;
}
