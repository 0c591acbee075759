//! What surrounds every page: the name, the navigation and the choice of language.

use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::components::{Look, Tone, button, link, live, notice};
use super::route::{self, Route};
use super::{browser, language, pages, site, today};
use crate::i18n::Language;
use crate::query::Source;

pub fn shell() -> impl IntoView {
    #[cfg(feature = "office")]
    super::organiser::open::accept_drops();
    // A new key throws the old page away whole, where a plain redraw would patch it.
    view! { <For each=|| [(language::current() as u8, today::get(), site::fetches())] key=Clone::clone children=|_| frame() /> }
}

fn frame() -> impl IntoView {
    let place = Memo::new(|_| (route::place().route, route::place().fault));
    let section = move || match place.get().0 {
        Route::Events | Route::Event if is_visiting() => Route::Events,
        Route::Ranking | Route::Player | Route::Compare | Route::Events | Route::Event => {
            Route::Ranking
        }
        Route::Change
        | Route::FirstRating
        | Route::Norm
        | Route::WholeEvent
        | Route::WhatIf
        | Route::Guide => Route::Change,
        Route::ReportGame | Route::SignUp | Route::Notice => Route::ReportGame,
        Route::Open if route::source().is_none() => Route::Open,
        _ => Route::Club,
    };
    let item = move |(route, href, label): (Route, String, String)| {
        view! { <a href=href aria-current=move || (section() == route).then_some("page")>{label}</a> }.into_any()
    };
    let visiting = Memo::new(|_| is_visiting());
    let sections = Memo::new(|_| sections(is_visiting()));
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
                {live(move || sections.get().into_iter().map(item).collect::<Vec<_>>())}
            </nav>
            {language_choice()}
        </header>
        <main>
            {upgrade_offer()}
            {live(move || site::trouble().filter(|_| visiting.get() || site::feed().is_none()).map(|why| notice(Tone::Warning, language::text(&why))))}
            {pages::organiser_notices()}
            <For each=move || [place.get()] key=|(route, fault)| (*route as u8, fault.is_some()) children=page />
        </main>
        <footer>
            <p>{t!("footer-private")} " " {link(Route::Guide.href(), t!("guide-title"))}</p>
            {live(move || visiting.get().then(|| view! { <p>{link(Route::Club.href(), t!("for-organisers"))}</p> }))}
        </footer>
    }
}

/// A published site hides the organiser's tools, until someone goes to them.
fn is_visiting() -> bool {
    let path = route::place().route.path();
    site::feed().is_some()
        && !path.starts_with("club")
        && path != "open"
        && matches!(route::source(), None | Some(Source::Feed))
}

fn sections(visiting: bool) -> Vec<(Route, String, String)> {
    let section = |route: Route, label| (route, route.href(), label);
    let (calculator, mut ranking) = (
        section(Route::Change, t!("nav-calculator")),
        section(Route::Ranking, t!("nav-ranking")),
    );
    match site::feed() {
        Some(feed) if visiting => {
            let events = (feed.feed_summary.club.events > 0)
                .then(|| section(Route::Events, t!("nav-events")));
            let report = feed
                .feed_summary
                .club
                .report_days
                .map(|_| section(Route::ReportGame, t!("nav-report")));
            let own = pages::source::me().map(|me| {
                Route::WhatIf.link(&route::source_params(Source::Feed).with("id", me.id))
            });
            let calculator = (calculator.0, own.unwrap_or(calculator.1), calculator.2);
            return [ranking, calculator]
                .into_iter()
                .chain(events)
                .chain(report)
                .collect();
        }
        Some(_) => {
            ranking.1 = pages::source::last_club().map_or(ranking.1, |club| {
                Route::Ranking.link(&route::source_params(Source::Club(club)))
            })
        }
        None => {}
    }
    vec![
        calculator,
        ranking,
        section(Route::Open, t!("nav-open")),
        section(Route::Club, t!("nav-club")),
    ]
}

/// Offered, and never forced.
fn upgrade_offer() -> AnyView {
    let is_ready = RwSignal::new(site::has_upgrade());
    let listener = window_event_listener_untyped("escalafon-upgrade", move |_| is_ready.set(true));
    on_cleanup(move || listener.remove());
    live(move || {
        is_ready.get().then(|| view! { <p class="notice spread screen">{t!("upgrade-ready")} {button(Look::Plain, t!("upgrade-now"), site::upgrade)}</p> })
    })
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
        let Some(language) = Language::from_tag(&event_target_value(&event)) else {
            return;
        };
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
    view! { <select id="language" aria-label=t!("language") translate="no" on:change=choose>{Language::iter().map(option).collect_view()}</select> }
}
