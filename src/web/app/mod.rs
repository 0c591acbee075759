//! The page. It translates and lays out what the engine and the worker give, and computes no rating
//! itself.

#[macro_use]
mod language;

mod browser;
mod client;
mod components;
mod feed_source;
mod kept;
mod masthead;
mod organiser;
mod pages;
mod parts;
mod prefs;
mod route;
mod router;
mod shell;
mod site;
mod today;
mod typed;
mod worker_link;

use leptos::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::spawn_local;

/// Runs the web app. `boot.js` calls it, and says that the app cannot start if it gives `false`.
#[wasm_bindgen(js_name = startApp)]
pub async fn start_app() -> bool {
    console_error_panic_hook::set_once();
    // The page's part is fetched side by side with the words and the feed.
    if let Some(route) = route::Route::in_address() {
        spawn_local(async move { _ = router::fetch_page(route).await });
    }
    if language::load().await.is_none() {
        return false;
    }
    site::start().await;
    route::start();
    today::start();
    // A published page stays on show until the app's own can take its place. If the part cannot be
    // fetched, that page says so.
    _ = router::fetch_page(untrack(route::current).route).await;
    if let Some(splash) = browser::element("splash") {
        splash.remove();
    }
    while let Ok(Some(published)) = document().query_selector("[data-until-app]") {
        published.remove();
    }
    leptos::mount::mount_to_body(shell::shell);
    // A kept club is backed up from every page.
    if pages::source::last_club().is_some() {
        spawn_local(async { _ = parts::ORGANISER.fetch().await });
    }
    true
}

/// The site's feed, for `embed.js` on a site that has only a file of games.
#[wasm_bindgen(js_name = embeddedFeed)]
pub async fn embedded_feed() -> Option<String> {
    site::load_feed().await;
    Some(site::feed()?.text.clone())
}
