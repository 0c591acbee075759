//! The page that each route shows.

use leptos::prelude::*;

use super::HAS_CLUBS;
use super::pages::source::with_source;
use super::pages::{calc, front, guide, player, ranking, versus};
use super::route::{Build, Route};
use crate::query::Source;

pub fn page(route: Route) -> AnyView {
    match route {
        Route::Change => view! { <calc::change::Page /> }.into_any(),
        Route::FirstRating => view! { <calc::first::Page /> }.into_any(),
        // `boot.js` is about to start a larger build in place of this one.
        _ if !HAS_CLUBS => ().into_any(),
        Route::Norm => view! { <calc::norm::Page /> }.into_any(),
        Route::WholeEvent => view! { <calc::event::Page /> }.into_any(),
        Route::Guide => view! { <guide::Page /> }.into_any(),
        Route::WhatIf => with_source(|source| view! { <calc::club::Page source /> }.into_any()),
        Route::Front => with_source(|source| printable(source, view! { <front::Page source /> })),
        Route::Versus => with_source(|source| printable(source, view! { <versus::Page source /> })),
        Route::Ranking => {
            with_source(|source| printable(source, view! { <ranking::Page source /> }))
        }
        Route::Player => with_source(|source| printable(source, view! { <player::Page source /> })),
        route => {
            assert!(route.build() == Build::Office, "a route has no page");
            #[cfg(feature = "office")]
            return super::organiser::page(route);
            #[cfg(not(feature = "office"))]
            ().into_any()
        }
    }
}

/// A kept club's page names everyone in full on the screen, and has the public names on paper.
#[cfg_attr(not(feature = "office"), allow(unused_variables))]
fn printable(source: Source, page: impl IntoView) -> AnyView {
    #[cfg(feature = "office")]
    if matches!(source, Source::Club(_)) {
        super::organiser::print::use_public_names(source);
    }
    page.into_any()
}

#[component]
pub fn OrganiserNotices() -> impl IntoView {
    #[cfg(feature = "office")]
    {
        super::organiser::github::watch();
        super::organiser::saved::notices()
    }
    #[cfg(not(feature = "office"))]
    ().into_any()
}
