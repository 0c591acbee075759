//! The page. It translates and lays out what the engine and the worker give, and computes no rating
//! itself.

#[macro_use]
mod language;

mod browser;
mod client;
mod components;
mod kept;
mod masthead;
#[cfg(feature = "office")]
mod organiser;
mod pages;
mod prefs;
mod route;
mod router;
mod shell;
mod site;
mod today;
#[cfg(feature = "office")]
mod typed;
mod worker_link;

use std::cell::RefCell;

use leptos::prelude::*;

/// The smallest build has only two calculators. What this guards is left out of it.
const HAS_CLUBS: bool = cfg!(feature = "visitor");

thread_local! {
    /// Dropping it takes the app off the page.
    static MOUNTED: RefCell<Option<Box<dyn std::any::Any>>> = const { RefCell::new(None) };
}

/// Runs the web app.
pub fn start_app() {
    console_error_panic_hook::set_once();
    wasm_bindgen_futures::spawn_local(async {
        // Without its words the app cannot even say what is wrong, so the page's own notice is
        // shown.
        if language::start().await.is_none() {
            if let Some(notice) = browser::element("cannot-start") {
                notice.set_hidden(false);
            }
            return;
        }
        // The code behind an `await` is kept even under an `if` that is never true.
        #[cfg(feature = "visitor")]
        site::start().await;
        let (Some(body), Some(splash)) = (document().body(), browser::element("splash")) else {
            return;
        };
        route::start();
        today::start();
        splash.set_hidden(true);
        // A published front page would be out of place when the splash is shown again.
        while let Ok(Some(published)) = document().query_selector("[data-until-app]") {
            published.remove();
        }
        MOUNTED.set(Some(Box::new(leptos::mount::mount_to(body, shell::shell))));
        // `boot.js` says so when it is about to start a larger build in place of this one.
        #[cfg(not(feature = "office"))]
        let _ = window_event_listener_untyped("escalafon-leave", |_| {
            MOUNTED.take();
            route::stop();
            if HAS_CLUBS {
                client::stop(msg!("loading"));
            }
        });
    });
}
