//! The organiser's pages. They are only in the larger build, which `boot.js` loads for their routes.

mod clubs;
pub mod open;

use leptos::prelude::*;

use super::route::Route;

pub fn page(route: Route) -> AnyView {
    match route {
        Route::Open => open::page(),
        _ => clubs::page(),
    }
}
