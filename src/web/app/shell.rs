//! What surrounds every page: the name, the navigation and the choice of language.

use leptos::prelude::*;

use super::components::{Tone, link, notice};
use super::route::{self, Route};
use super::{browser, language, pages};
use crate::i18n::Language;

pub fn shell() -> impl IntoView {
    #[cfg(feature = "office")]
    super::office::open::accept_drops();
    // A new key throws the old page away whole, where a plain redraw would patch it.
    view! { <For each=|| [language::current()] key=|language| *language as u8 children=|_| frame() /> }
}

fn frame() -> impl IntoView {
    let place = Memo::new(|_| (route::place().route, route::place().fault));
    let section = move || match place.get().0 {
        Route::Ranking | Route::Player | Route::Events | Route::Event => Route::Ranking,
        Route::Change | Route::FirstRating | Route::Norm | Route::WholeEvent | Route::WhatIf | Route::Guide => {
            Route::Change
        }
        Route::Open if route::source().is_none() => Route::Open,
        _ => Route::Club,
    };
    let item = move |route: Route, label: String| {
        view! { <a href=route.href() aria-current=move || (section() == route).then_some("page")>{label}</a> }
    };
    Effect::new(move |earlier: Option<()>| {
        place.track();
        if earlier.is_some() {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            browser::focus("top");
        }
    });
    let page = |(route, fault): (Route, Option<_>)| match fault {
        Some(fault) => damaged_link(route, &fault),
        None => pages::page(route),
    };
    view! {
        <header class="masthead" id="top" tabindex="-1">
            <a class="brand" href="#/" translate="no"><img src="icon.svg" alt="" width="32" height="32" />"Escalafón"</a>
            <nav aria-label=t!("nav-main")>
                {item(Route::Change, t!("nav-calculator"))}
                {item(Route::Ranking, t!("nav-ranking"))}
                {item(Route::Open, t!("nav-open"))}
                {item(Route::Club, t!("nav-club"))}
            </nav>
            {language_choice()}
        </header>
        <main>
            {pages::office_notices()}
            <For each=move || [place.get()] key=|(route, fault)| (*route as u8, fault.is_some()) children=page />
        </main>
        <footer>
            <p>{t!("footer-private")} " " {link(Route::Guide.href(), t!("guide-title"))}</p>
        </footer>
    }
}

fn damaged_link(route: Route, fault: &crate::i18n::Message) -> AnyView {
    view! {
        {super::components::title(t!("link-title"))}
        {notice(Tone::Error, language::text(fault))}
        <p>{link(route.href(), t!("link-go-on"))}</p>
    }
    .into_any()
}

fn language_choice() -> impl IntoView {
    let choose = |event| {
        let Some(language) = Language::from_tag(&event_target_value(&event)) else { return };
        let list: web_sys::HtmlSelectElement = event_target(&event);
        leptos::task::spawn_local(async move {
            match language::choose(language).await {
                Some(()) => browser::focus("language"),
                None => list.set_value(untrack(language::current).code()),
            }
        });
    };
    let option = |language: Language| {
        view! { <option value=language.code() lang=language.code() selected=language == untrack(language::current)>{language.own_name()}</option> }
    };
    view! { <select id="language" aria-label=t!("language") translate="no" on:change=choose>{Language::ALL.map(option)}</select> }
}
