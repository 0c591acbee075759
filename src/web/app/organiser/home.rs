//! A club's front page.

use leptos::prelude::*;

use super::backup;
use super::navigation::MenuItem;
use crate::club::Id;
use crate::i18n::Message;
use crate::query::organiser::{GetStatus, Status};
use crate::web::app::components::*;
use crate::web::app::organiser::navigation::{Menu, href};
use crate::web::app::pages::source;
use crate::web::app::route::Route;
use crate::web::app::{client, language};

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let status = client::fetch(move || GetStatus { club });
    live(move || match status.get() {
        Some(Ok(status)) => front_page(club, status),
        Some(Err(why)) => unreadable(club, &why),
        None => view! { <Hint text=t!("loading") /> }.into_any(),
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
    let questions = (status.questions > 0).then(|| {
        view! {
            <p class="notice warning">
                <Link
                    href=to(Route::Activity)
                    label=t!("questions-waiting", count = status.questions)
                />
            </p>
        }
    });
    view! {
        <div translate="no">
            <Title text=status.name />
        </div>
        {status.keeping.damage.clone().map(|damage| backup::damage_notice(club, damage))}
        {questions}
        {(status.games == 0).then(|| view! { <p class="lead">{t!("club-empty")}</p> })}
        <div class="actions">
            <ButtonLink look=Look::Main href=to(Route::Results) label=t!("results-title") />
        </div>
        <Menu items=items.into_iter().flatten().collect() />
        <backup::BackupCard club keeping=status.keeping />
    }
    .into_any()
}

/// Nothing here writes to the club until the user removes it.
fn unreadable(club: Id, why: &Message) -> AnyView {
    let rescue = (*why == msg!("club-file-newer")).then(|| {
        view! {
            <p>{t!("damaged-help")}</p>
            <div class="actions">
                <backup::DownloadButton club look=Look::Main label=t!("damaged-download") />
            </div>
            <backup::RemoveClub club />
        }
    });
    view! {
        <Title text=t!("nav-club") />
        <Notice tone=Tone::Error text=language::text(why) />
        {rescue}
        <p>
            <Link href=Route::Clubs.href() label=t!("clubs-others") />
        </p>
    }
    .into_any()
}
