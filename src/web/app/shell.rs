//! What surrounds every page: the name, the navigation and the choice of language.

use leptos::prelude::*;
use strum::IntoEnumIterator;

use super::components::{Button, Link, Look, Notice, Tone, live};
use super::route::{self, Route, Section};
use super::{browser, language, pages, router, site, today};
use crate::i18n::Language;
use crate::query::Source;

pub fn shell() -> impl IntoView {
    #[cfg(feature = "office")]
    super::organiser::open::accept_drops();
    // A new key throws the old page away whole, where a plain redraw would patch it.
    view! {
        <For
            each=|| [(language::current() as u8, today::get(), site::fetches())]
            key=Clone::clone
            children=|_| frame()
        />
    }
}

fn frame() -> impl IntoView {
    let shown = Memo::new(|_| (route::current().route, route::current().fault));
    let current_section = move || match shown.get().0.section() {
        Section::Events if !is_visiting() => Section::Ranking,
        // Files that are being added to a club belong to that club.
        Section::Open if route::source().is_some() => Section::Club,
        section => section,
    };
    let item = move |NavItem {
                         section,
                         href,
                         label,
                     }| {
        view! {
            <a href=href aria-current=move || (current_section() == section).then_some("page")>
                {label}
            </a>
        }
        .into_any()
    };
    let visiting = Memo::new(|_| is_visiting());
    let sections = Memo::new(|_| navigation(is_visiting()));
    Effect::new(move |earlier: Option<()>| {
        shown.track();
        if earlier.is_some() {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            browser::focus("top");
        }
    });
    let page = |(route, fault): (Route, Option<_>)| match fault {
        Some(fault) => damaged_link(route, &fault),
        None => router::page(route),
    };
    view! {
        <header class="masthead" id="top" tabindex="-1">
            <a class="brand" href="#/" translate="no">
                <img src="icon.svg" alt="" width="32" height="32" />
                "Escalafón"
            </a>
            <nav aria-label=t!(
                "nav-main"
            )>{live(move || sections.get().into_iter().map(item).collect::<Vec<_>>())}</nav>
            {language_choice()}
        </header>
        <main>
            <UpgradeOffer />
            {live(move || {
                site::trouble()
                    .filter(|_| visiting.get() || site::feed().is_none())
                    .map(|why| view! { <Notice tone=Tone::Warning text=language::text(&why) /> })
            })}
            <router::OrganiserNotices />
            <For
                each=move || [shown.get()]
                key=|(route, fault)| (*route as u8, fault.is_some())
                children=page
            />
        </main>
        <footer>
            <p>
                {t!("footer-private")} " " <Link href=Route::Guide.href() label=t!("guide-title") />
            </p>
            {live(move || {
                visiting
                    .get()
                    .then(|| {
                        view! {
                            <p>
                                <Link href=Route::Club.href() label=t!("for-organisers") />
                            </p>
                        }
                    })
            })}
        </footer>
    }
}

/// A published site hides the organiser's tools, until someone goes to them.
fn is_visiting() -> bool {
    site::feed().is_some()
        && !matches!(
            route::current().route.section(),
            Section::Club | Section::Open
        )
        && matches!(route::source(), None | Some(Source::Feed))
}

#[derive(Clone, PartialEq)]
struct NavItem {
    section: Section,
    href: String,
    label: String,
}

fn navigation(visiting: bool) -> Vec<NavItem> {
    let item = |route: Route, label| NavItem {
        section: route.section(),
        href: route.href(),
        label,
    };
    let mut calculator = item(Route::Change, t!("nav-calculator"));
    let mut ranking = item(Route::Ranking, t!("nav-ranking"));
    if let Some(feed) = site::feed().filter(|_| visiting) {
        if let Some(me) = pages::source::me() {
            calculator.href =
                Route::WhatIf.link(&route::source_params(Source::Feed).with("id", me.id));
        }
        let (club, mut items) = (&feed.feed_summary.club, vec![ranking, calculator]);
        if club.events > 0 {
            items.push(item(Route::Events, t!("nav-events")));
        }
        if club.report_days.is_some() {
            items.push(item(Route::ReportGame, t!("nav-report")));
        }
        return items;
    }
    // On a published site, a plain link to the ranking would lead an organiser to the feed.
    if let (Some(_), Some(club)) = (site::feed(), pages::source::last_club()) {
        ranking.href = Route::Ranking.link(&route::source_params(Source::Club(club)));
    }
    vec![
        calculator,
        ranking,
        item(Route::Open, t!("nav-open")),
        item(Route::Club, t!("nav-club")),
    ]
}

/// Offered, and never forced.
#[component]
fn UpgradeOffer() -> impl IntoView {
    let is_ready = RwSignal::new(site::has_upgrade());
    let listener = window_event_listener_untyped("escalafon-upgrade", move |_| is_ready.set(true));
    on_cleanup(move || listener.remove());
    live(move || {
        is_ready.get().then(|| {
            view! {
                <p class="notice spread screen">
                    {t!("upgrade-ready")}
                    <Button look=Look::Plain label=t!("upgrade-now") on_press=site::upgrade />
                </p>
            }
        })
    })
}

fn damaged_link(route: Route, fault: &crate::i18n::Message) -> AnyView {
    view! {
        <super::components::Title text=t!("link-title") />
        <Notice tone=Tone::Error text=language::text(fault) />
        <p>
            <Link href=route.href() label=t!("link-go-on") />
        </p>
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
        view! {
            <option
                value=language.code()
                lang=language.code()
                selected=language == untrack(language::current)
            >
                {language.own_name()}
            </option>
        }
    };
    view! {
        <select id="language" aria-label=t!("language") translate="no" on:change=choose>
            {Language::iter().map(option).collect_view()}
        </select>
    }
}
