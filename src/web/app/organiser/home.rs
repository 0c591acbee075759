//! A club's front page.

use leptos::prelude::*;

use super::backup;
use super::navigation::MenuItem;
use crate::club::Id;
use crate::i18n::Message;
use crate::query::organiser::{GetStatus, Status};
use crate::web::app::components::*;
use crate::web::app::organiser::navigation::{href, menu};
use crate::web::app::pages::source;
use crate::web::app::route::Route;
use crate::web::app::{client, language};

pub fn page(club: Id) -> AnyView {
    let status = client::fetch(move || GetStatus { club });
    live(move || match status.get() {
        Some(Ok(status)) => front_page(club, status),
        Some(Err(why)) => unreadable(club, &why),
        None => hint(t!("loading")),
    })
}

fn front_page(club: Id, status: Status) -> AnyView {
    source::use_club(club);
    let to = |route| href(route, club);
    let items = [
        Some(MenuItem {
            href: to(Route::Ranking),
            label: t!("nav-ranking"),
            detail: String::new(),
        }),
        status.inbox.map(|count| MenuItem {
            href: to(Route::Inbox),
            label: t!("inbox-title"),
            detail: t!("inbox-pending", count = count),
        }),
        Some(MenuItem {
            href: to(Route::Events),
            label: t!("events-title"),
            detail: String::new(),
        }),
        Some(MenuItem {
            href: to(Route::Members),
            label: t!("players"),
            detail: t!("players-count", count = status.players),
        }),
        Some(MenuItem {
            href: to(Route::Games),
            label: t!("games"),
            detail: t!("games-count", count = status.games),
        }),
        Some(MenuItem {
            href: to(Route::Publish),
            label: t!("publish-title"),
            detail: String::new(),
        }),
        Some(MenuItem {
            href: to(Route::Open),
            label: t!("import-title"),
            detail: String::new(),
        }),
        Some(MenuItem {
            href: to(Route::Export),
            label: t!("export-title"),
            detail: String::new(),
        }),
        Some(MenuItem {
            href: to(Route::Settings),
            label: t!("settings-title"),
            detail: language::label(&status.rules.method.preset()),
        }),
        Some(MenuItem {
            href: to(Route::Activity),
            label: t!("activity-title"),
            detail: String::new(),
        }),
        Some(MenuItem {
            href: Route::Clubs.href(),
            label: t!("clubs-others"),
            detail: String::new(),
        }),
    ];
    let questions = (status.questions > 0).then(|| view! { <p class="notice warning">{link(to(Route::Activity), t!("questions-waiting", count = status.questions))}</p> });
    view! {
        <div translate="no">{title(status.name)}</div>
        {status.keeping.damage.clone().map(|damage| backup::damage_notice(club, damage))}
        {questions}
        {(status.games == 0).then(|| view! { <p class="lead">{t!("club-empty")}</p> })}
        <div class="actions">{button_link(Look::Main, to(Route::Results), t!("results-title"))}</div>
        {menu(items.into_iter().flatten().collect())}
        {backup::card(club, status.keeping)}
    }
    .into_any()
}

/// Nothing here writes to the club until the user removes it.
fn unreadable(club: Id, why: &Message) -> AnyView {
    let rescue = (*why == msg!("club-file-newer")).then(|| {
        view! { <p>{t!("damaged-help")}</p> <div class="actions">{backup::download_button(club, Look::Main, t!("damaged-download"))}</div> {backup::removal(club)} }
    });
    view! { {title(t!("nav-club"))} {notice(Tone::Error, language::text(why))} {rescue} <p>{link(Route::Clubs.href(), t!("clubs-others"))}</p> }.into_any()
}
