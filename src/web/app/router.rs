//! The page that each route shows.

use leptos::prelude::*;

use super::pages::source::with_source;
use super::pages::{calc, guide, player, ranking};
use super::route::{Build, Route};

pub fn page(route: Route) -> AnyView {
    match route {
        Route::Change => calc::change::page(),
        Route::FirstRating => calc::first::page(),
        Route::Norm => calc::norm::page(),
        Route::WholeEvent => calc::event::page(),
        Route::WhatIf => with_source(|source| calc::club::page(source)),
        Route::Guide => guide::page(),
        Route::Ranking => with_source(|source| ranking::page(source)),
        Route::Player => with_source(|source| player::page(source)),
        route => {
            assert!(route.build() == Build::Whole, "a route has no page");
            #[cfg(feature = "office")]
            return super::organiser::page(route);
            // `boot.js` is about to start the whole build in place of this one.
            #[cfg(not(feature = "office"))]
            ().into_any()
        }
    }
}

pub fn organiser_notices() -> AnyView {
    #[cfg(feature = "office")]
    return super::organiser::saved::notices();
    #[cfg(not(feature = "office"))]
    ().into_any()
}
