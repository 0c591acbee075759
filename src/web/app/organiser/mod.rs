//! The organiser's pages, with their routes. `parts.rs` fetches them
//! when one is first opened.

mod about;
mod activity;
mod asking;
mod backup;
mod board_controls;
mod board_offer;
mod bulletin;
mod clubs;
mod compare;
mod demo;
mod event;
pub mod export;
pub mod form;
mod games;
pub mod github;
mod groups;
mod home;
mod hosting;
mod identity;
mod inbox;
mod listing;
mod manage;
mod member;
mod minors;
mod navigation;
mod new_season;
mod night;
pub mod open;
mod picker;
mod places;
mod play;
mod prelude;
pub mod print;
mod progress;
mod publish;
pub mod results;
pub mod saved;
mod settings;
mod unsaved;

use self::navigation::with_club;
use super::pages::messages;
use super::pages::source::with_source;
use super::parts;
use super::route::Section;
use crate::web::app::prelude::*;

pub const PART: parts::Organiser = parts::Organiser {
    page,
    places: places::header,
    players_header: places::players_header,
    notices,
    above_ranking: open::report::above_ranking,
    print_with_public_names: print::use_public_names,
    print_button: |source| view! { <print::PrintButton source /> }.into_any(),
    event: event::CONTROLS,
};

/// Once this part is here, it is on every page.
fn notices() -> AnyView {
    open::accept_drops();
    github::watch();
    saved::notices()
}

fn page(route: Route) -> AnyView {
    // A member who downloads the ranking has no use for the rest.
    if matches!(route.section, Section::Club | Section::Open) {
        site::keep_whole_app();
    }
    draw(route)
}

routes! {
    Organiser: draw, ROUTES;
    DOWNLOAD = "download", Ranking => with_source(|source| view! { <export::Downloads source /> }.into_any());
    COMPARE = "compare", Ranking => with_source(|source| view! { <compare::Page source /> }.into_any());
    OPEN = "open", Open => view! { <open::Page /> };
    HOSTING = "hosting", Open => view! { <hosting::Page /> };
    CLUB = "club", Club => with_club(|club| view! { <home::Page club /> }.into_any());
    CLUBS = "club/all", Club => view! { <clubs::Page /> };
    PLAY = "club/play", Club => with_club(|club| view! { <play::Page club /> }.into_any());
    MANAGE = "club/manage", Club => with_club(|club| view! { <manage::Page club /> }.into_any());
    RESULTS = "club/results", Club => with_club(|club| view! { <results::Page club /> }.into_any());
    NIGHT = "club/night", Club => with_club(|club| view! { <night::Page club /> }.into_any());
    ROSTER = "club/players/add", Club => with_club(|club| view! { <member::roster::Page club /> }.into_any());
    WALL_LIST = "club/wall", Club => with_club(|club| view! { <publish::wall::Page club /> }.into_any());
    NEW_LIST = "club/new-list", Club => with_club(|club| view! { <publish::new_list::Page club /> }.into_any());
    GAMES = "club/games", Club => with_club(|club| view! { <games::List club /> }.into_any());
    GAME = "club/game", Club => with_club(|club| view! { <games::Correction club /> }.into_any());
    MEMBERS = "club/players", Club => with_club(|club| view! { <member::List club /> }.into_any());
    MEMBER = "club/player", Club => with_club(|club| view! { <member::Page club /> }.into_any());
    NEW_EVENT = "club/event/new", Club => with_club(|club| view! { <event::new::Page club /> }.into_any());
    SECTIONS = "club/sections", Club => with_club(|club| view! { <event::sections::Page club /> }.into_any());
    DIPLOMAS = "club/diplomas", Club => with_club(|club| view! { <event::diplomas::Page club /> }.into_any());
    INBOX = "club/inbox", Club => with_club(|club| view! { <inbox::List club /> }.into_any());
    NEW_REPORT = "club/inbox/new", Club => with_club(|club| view! { <inbox::new::Page club /> }.into_any());
    REPORT = "club/report", Club => with_club(|club| view! { <inbox::report::Page club /> }.into_any());
    RECEIVE = "club/receive", Club =>
        messages::each_link(|fields| view! { <inbox::receive::Page link=fields /> }.into_any());
    PUBLISH = "club/publish", Club => with_club(|club| view! { <publish::Page club /> }.into_any());
    GITHUB = "club/github", Club => with_club(|club| view! { <github::Page club /> }.into_any());
    PAPER = "club/paper", Club => with_club(|club| view! { <publish::paper::Page club /> }.into_any());
    SETTINGS = "club/settings", Club => with_club(|club| view! { <settings::Page club /> }.into_any());
    IDENTITY = "club/look", Club => with_club(|club| view! { <identity::Page club /> }.into_any());
    OWN_TEXT = "club/about", Club => with_club(|club| view! { <about::Page club /> }.into_any());
    NEW_SEASON = "club/season", Club => with_club(|club| view! { <new_season::Page club /> }.into_any());
    ACTIVITY = "club/activity", Club => with_club(|club| view! { <activity::Page club /> }.into_any());
    EXPORT = "club/export", Club => with_club(|club| view! { <export::Page club /> }.into_any());
}
