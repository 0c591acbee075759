//! The members' routes, and the way to the part of the code that has a route's page.

use super::organiser;
use super::pages::source::with_source;
use super::pages::{
    about, calc, event, front, guide, ladder, messages, player, ranking, season, versus,
};
use super::parts::{CALCULATORS, EVENTS, HAS_PARTS, MESSAGES, ORGANISER, PLAYERS, RANKING, SEASON};
use super::route::RoutePart;
use crate::calculator::own_rules;
use crate::web::app::prelude::*;

routes! {
    First: first_page, FIRST_ROUTES;
    CHANGE = "calc", Calculator => view! { <calc::change::Page /> };
    FIRST_RATING = "calc/first", Calculator => view! { <calc::first::Page /> };
}

routes! {
    Calculators: calculator_page, CALCULATOR_ROUTES;
    NORM = "calc/norm", Calculator => view! { <calc::norm::Page /> };
    WHOLE_EVENT = "calc/event", Calculator => view! { <calc::event::Page /> };
    GUIDE = "guide", Calculator => view! { <guide::Page /> };
}

routes! {
    Ranking: ranking_page, RANKING_ROUTES;
    FRONT = "front", Front =>
        with_source(|source| printable(source, view! { <front::Page source /> }));
    RANKING = "ranking", Ranking =>
        with_source(|source| printable(source, view! { <ranking::Page source /> }));
}

routes! {
    Players: player_page, PLAYER_ROUTES;
    WHAT_IF = "calc/club", Calculator =>
        with_source(|source| view! { <calc::club::Page source /> }.into_any());
    PLAYER = "player", Ranking =>
        with_source(|source| printable(source, view! { <player::Page source /> }));
    VERSUS = "versus", Ranking =>
        with_source(|source| printable(source, view! { <versus::Page source /> }));
}

routes! {
    Events: event_page, EVENT_ROUTES;
    EVENTS = "events", Events => with_source(|source| view! { <event::ListPage source /> }.into_any());
    EVENT = "event", Events => with_source(event::page);
}

routes! {
    Season: season_page, SEASON_ROUTES;
    SEASON = "season", Ranking => with_source(|source| view! { <season::Page source /> }.into_any());
    LADDER = "ladder", Ranking => with_source(|source| view! { <ladder::Page source /> }.into_any());
}

routes! {
    Messages: message_page, MESSAGE_ROUTES;
    SHARED = "shared", Ranking => messages::each_link(messages::shared::page);
    REPORT_GAME = "report", Report => view! { <messages::report::Page /> };
    SIGN_UP = "sign-up", Report => view! { <messages::sign_up::Page /> };
    AGREE = "agree", Report => messages::each_link(|link| view! { <messages::agree::Page link /> }.into_any());
    WELCOME = "welcome", Report => messages::each_link(|link| view! { <messages::newcomer::Page link /> }.into_any());
    ABOUT = "about", About => about::page();
    NOTICE = "notice", Report =>
        messages::each_link(|link| view! { <messages::notice::Page link /> }.into_any());
}

pub fn routes() -> impl Iterator<Item = Route> {
    let tables = [
        FIRST_ROUTES,
        CALCULATOR_ROUTES,
        RANKING_ROUTES,
        PLAYER_ROUTES,
        EVENT_ROUTES,
        SEASON_ROUTES,
        MESSAGE_ROUTES,
        organiser::ROUTES,
    ];
    tables.into_iter().flatten().copied()
}

pub fn page(route: Route) -> AnyView {
    match route.part {
        RoutePart::First if !HAS_PARTS => first_page(route),
        RoutePart::First => CALCULATORS.draw(move |part| (part.first_page)(route)),
        RoutePart::Calculators => CALCULATORS.draw(move |part| (part.page)(route)),
        RoutePart::Ranking => RANKING.draw(move |page| page(route)),
        RoutePart::Players => PLAYERS.draw(move |part| (part.page)(route)),
        RoutePart::Events => EVENTS.draw(move |part| (part.page)(route)),
        RoutePart::Season => SEASON.draw(move |part| (part.page)(route)),
        RoutePart::Messages => MESSAGES.draw(move |page| page(route)),
        RoutePart::Organiser => ORGANISER.draw(move |part| (part.page)(route)),
    }
}

pub async fn fetch_page(route: Route) -> Result<(), Message> {
    match route.part {
        RoutePart::First if !HAS_PARTS => Ok(()),
        RoutePart::First | RoutePart::Calculators => CALCULATORS.fetch().await.map(drop),
        RoutePart::Ranking => RANKING.fetch().await.map(drop),
        RoutePart::Players => PLAYERS.fetch().await.map(drop),
        RoutePart::Events => EVENTS.fetch().await.map(drop),
        RoutePart::Season => SEASON.fetch().await.map(drop),
        RoutePart::Messages => MESSAGES.fetch().await.map(drop),
        RoutePart::Organiser => ORGANISER.fetch().await.map(drop),
    }
}

/// Whether the link carries a club's own rules, and the code that reads them is not here yet.
pub fn waits_for_own_rules() -> bool {
    if route::current().route.calculator().is_none() || route::param(link::RULES) != own_rules::CODE
    {
        return false;
    }
    let Some(part) = CALCULATORS.get() else {
        return true;
    };
    own_rules::READER.get_or_init(|| part.read_own_rules);
    false
}

/// A kept club's page names everyone in full on the screen, and has the public names on paper.
fn printable(source: Source, page: impl IntoView) -> AnyView {
    if matches!(source, Source::Club(_))
        && let Some(organiser) = untrack(|| ORGANISER.get())
    {
        (organiser.print_with_public_names)(source);
    }
    page.into_any()
}
