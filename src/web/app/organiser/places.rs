//! The organiser's five places, which head every page of a club.

use super::saved;
use crate::web::app::masthead::{self, ShownClub};
use crate::web::app::organiser::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Today,
    Play,
    Players,
    Publish,
    Club,
}

impl Place {
    fn of(route: Route) -> Place {
        match route {
            Route::CLUB => Place::Today,
            Route::PLAY
            | Route::NIGHT
            | Route::RESULTS
            | Route::GAMES
            | Route::GAME
            | Route::EVENTS
            | Route::EVENT
            | Route::NEW_EVENT
            | Route::SECTIONS
            | Route::DIPLOMAS => Place::Play,
            Route::RANKING
            | Route::PLAYER
            | Route::VERSUS
            | Route::WHAT_IF
            | Route::SEASON
            | Route::LADDER
            | Route::DOWNLOAD
            | Route::MEMBERS
            | Route::MEMBER
            | Route::ROSTER => Place::Players,
            Route::PUBLISH
            | Route::FRONT
            | Route::GITHUB
            | Route::PAPER
            | Route::WALL_LIST
            | Route::NEW_LIST
            | Route::INBOX
            | Route::NEW_REPORT
            | Route::REPORT => Place::Publish,
            _ => Place::Club,
        }
    }
}

pub fn header(club: Id, shown: ShownClub) -> AnyView {
    let here = Memo::new(|_| Place::of(route::current().route));
    let places = [
        (Route::CLUB, icons::LuHouse, t!("today")),
        (Route::PLAY, icons::LuSwords, t!("place-play")),
        (Route::RANKING, icons::LuListOrdered, t!("players")),
        (Route::PUBLISH, icons::LuSend, t!("publish-title")),
        (Route::MANAGE, icons::LuSettings, t!("place-club")),
    ];
    let place = move |(route, picture, label): (Route, Icon, String)| {
        let is_here = move || here.get() == Place::of(route);
        view! {
            <a href=href(route, club) aria-current=move || is_here().then_some("page")>
                {icon(picture)}
                {label}
            </a>
        }
    };
    let keeping = client::fetch(move || GetKeeping { club });
    let is_backed_up = keeping.part(|keeping| keeping.changes_since_backup == 0);
    let backup = move |is_backed_up| match is_backed_up {
        _ if club == Id::DEMO => shortcut(Route::CLUBS.href(), icons::LuPlus, t!("band-start")),
        true => shortcut(href(Route::MANAGE, club), icons::LuCheck, t!("backed-up")),
        false => shortcut(
            href(Route::MANAGE, club),
            icons::LuSave,
            t!("not-backed-up"),
        ),
    };
    let has_receipt = saved::is_shown();
    view! {
        <header id="top" tabindex="-1" class="places" class:has-receipt=has_receipt>
            {shown.brand(None)}
            {saved::receipt()}
            <nav aria-label=t!("nav-main")>{places.map(place)}</nav>
            <nav class="seldom" aria-label=t!("more")>
                {shortcut(Route::CHANGE.href(), icons::LuCalculator, t!("nav-calculator"))}
                {shortcut(href(Route::ACTIVITY, club), icons::LuUndo2, t!("activity-title"))}
                {when_some(is_backed_up, backup)}
            </nav>
        </header>
    }
    .into_any()
}

fn shortcut(href: String, picture: Icon, label: String) -> AnyView {
    view! { <a href=href>{icon(picture)} {label}</a> }.into_any()
}

/// The head of the pages of "Players".
pub fn players_header(club: Id, actions: AnyView) -> AnyView {
    let here = untrack(route::current).route;
    let summary = client::fetch(move || GetSummary {
        view: View::of(Source::Club(club)),
    });
    let has_ladder = Memo::new(move |_| {
        here == Route::LADDER || summary.answer().is_some_and(|summary| summary.has_ladder)
    });
    let tabs = move || {
        let pages = [
            Some((Route::RANKING, t!("nav-ranking"))),
            has_ladder
                .get()
                .then(|| (Route::LADDER, t!("ladder-title"))),
            Some((Route::MEMBERS, t!("members-title"))),
            Some((Route::SEASON, t!("season-tab"))),
        ];
        let tab = |(route, label)| Tab {
            href: href(route, club),
            label,
            is_current: route == here,
        };
        view! { <Tabs label=t!("players") tabs=pages.into_iter().flatten().map(tab).collect() /> }
    };
    let title = match here {
        Route::RANKING => masthead::ranking_title(),
        Route::SEASON => t!("season-title"),
        Route::LADDER => t!("ladder-title"),
        _ => t!("members-title"),
    };
    view! {
        <PageHeader title>{actions}</PageHeader>
        {live(tabs)}
    }
    .into_any()
}
