//! The page. It translates and lays out what the engine and the worker give, and computes no rating
//! itself.

#[macro_use]
mod language;
#[macro_use]
mod route;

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
mod prelude;
mod router;
mod shell;
mod site;
mod site_file;
mod today;
mod typed;
mod worker_link;

use std::cell::Cell;

use js_sys::Function;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

/// Runs the web app. Without its words it cannot even say what is wrong, and calls `fail`.
#[wasm_bindgen(js_name = startApp)]
pub fn start_app(fail: Function) {
    console_error_panic_hook::set_once();
    spawn_local(async move {
        if start().await.is_none() {
            _ = fail.call0(&JsValue::NULL);
        }
    });
}

async fn start() -> Option<()> {
    // The page's part is fetched side by side with the words and the feed.
    if let Some(route) = route::Route::in_address() {
        spawn_local(async move { _ = router::fetch_page(route).await });
    }
    language::start().await?;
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
    mount()?;
    // A kept club is backed up from every page.
    if pages::source::last_club().is_some() {
        spawn_local(async { _ = parts::ORGANISER.fetch().await });
    }
    site::work_offline(site::is_behind());
    Some(())
}

/// The program of a first visit leaves the page when the whole app is about to take it.
fn mount() -> Option<()> {
    const LEAVE: &str = "escalafon-leave";
    _ = window().dispatch_event(&web_sys::Event::new(LEAVE).ok()?);
    let mounted = Cell::new(Some(leptos::mount::mount_to(
        document().body()?,
        shell::shell,
    )));
    _ = window_event_listener_untyped(LEAVE, move |_| {
        mounted.take();
        route::stop();
    });
    Some(())
}

/// The site's feed, for `embed.js` on a site that has only a file of games.
#[wasm_bindgen(js_name = embeddedFeed)]
pub fn embedded_feed(take: Function) {
    spawn_local(async move {
        site::load_feed().await;
        let feed = site::feed().map(|feed| feed.text.clone());
        _ = take.call1(&JsValue::NULL, &feed.into());
    });
}
