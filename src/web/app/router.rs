//! The page that each route shows, and the part of the code that has it.

use leptos::prelude::*;

use super::pages::source::with_source;
use super::pages::{calc, event, front, guide, messages, player, ranking, season, versus};
use super::parts::{CALCULATORS, EVENTS, HAS_PARTS, MESSAGES, ORGANISER, PLAYERS, RANKING};
use super::route::{self, Route, RoutePart};
use crate::calculator::own_rules;
use crate::format::link;
use crate::i18n::Message;
use crate::query::Source;

pub fn page(route: Route) -> AnyView {
    match route.part() {
        RoutePart::First if !HAS_PARTS => first_page(route),
        RoutePart::First | RoutePart::Calculators => {
            CALCULATORS.draw(move |part| (part.page)(route))
        }
        RoutePart::Ranking => RANKING.draw(move |page| page(route)),
        RoutePart::Players => PLAYERS.draw(move |part| (part.page)(route)),
        RoutePart::Events => EVENTS.draw(move |part| (part.page)(route)),
        RoutePart::Messages => MESSAGES.draw(move |page| page(route)),
        RoutePart::Organiser => ORGANISER.draw(move |part| (part.page)(route)),
    }
}

pub async fn fetch_page(route: Route) -> Result<(), Message> {
    match route.part() {
        RoutePart::First if !HAS_PARTS => Ok(()),
        RoutePart::First | RoutePart::Calculators => CALCULATORS.fetch().await.map(drop),
        RoutePart::Ranking => RANKING.fetch().await.map(drop),
        RoutePart::Players => PLAYERS.fetch().await.map(drop),
        RoutePart::Events => EVENTS.fetch().await.map(drop),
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

fn first_page(route: Route) -> AnyView {
    match route {
        Route::FirstRating => view! { <calc::first::Page /> }.into_any(),
        Route::Change => view! { <calc::change::Page /> }.into_any(),
        _ => in_other_part(),
    }
}

pub fn calculator_page(route: Route) -> AnyView {
    match route {
        Route::Norm => view! { <calc::norm::Page /> }.into_any(),
        Route::WholeEvent => view! { <calc::event::Page /> }.into_any(),
        Route::Guide => view! { <guide::Page /> }.into_any(),
        _ => first_page(route),
    }
}

pub fn ranking_page(route: Route) -> AnyView {
    match route {
        Route::Front => with_source(|source| printable(source, view! { <front::Page source /> })),
        Route::Ranking => {
            with_source(|source| printable(source, view! { <ranking::Page source /> }))
        }
        _ => in_other_part(),
    }
}

pub fn player_page(route: Route) -> AnyView {
    match route {
        Route::WhatIf => with_source(|source| view! { <calc::club::Page source /> }.into_any()),
        Route::Versus => with_source(|source| printable(source, view! { <versus::Page source /> })),
        Route::Player => with_source(|source| printable(source, view! { <player::Page source /> })),
        _ => in_other_part(),
    }
}

pub fn event_page(route: Route) -> AnyView {
    match route {
        Route::Season => with_source(|source| view! { <season::Page source /> }.into_any()),
        Route::Events => with_source(|source| view! { <event::List source /> }.into_any()),
        Route::Event => with_source(event::page),
        _ => in_other_part(),
    }
}

pub fn message_page(route: Route) -> AnyView {
    match route {
        Route::ReportGame => view! { <messages::report::Page /> }.into_any(),
        Route::SignUp => view! { <messages::sign_up::Page /> }.into_any(),
        Route::Notice => {
            messages::each_link(|link| view! { <messages::notice::Page link /> }.into_any())
        }
        Route::Shared => messages::each_link(messages::shared::page),
        _ => in_other_part(),
    }
}

pub fn in_other_part() -> AnyView {
    unreachable!("the route table names another part for this page")
}

/// A kept club's page names everyone in full on the screen, and has the public names on paper.
fn printable(source: Source, page: impl IntoView) -> AnyView {
    if let (Source::Club(_), Some(organiser)) = (source, untrack(|| ORGANISER.get())) {
        (organiser.print_with_public_names)(source);
    }
    page.into_any()
}
