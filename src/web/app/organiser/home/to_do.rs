//! What is under way in a club, and what waits for its organiser.

use crate::format::feed::Standing;
use crate::query::event::NextStep;
use crate::query::organiser::Status;
use crate::query::organiser::agenda::{Agenda, OpenEvent};
use crate::web::app::organiser::prelude::*;
use crate::web::app::organiser::{backup, github, night, publish};
use crate::web::app::pages::event::event_name;

pub fn card(club: Id, known: Memo<Option<(Status, Agenda)>>) -> AnyView {
    let standing = client::fetch(move || GetStanding {
        club,
        site: publish::live::remembered(club),
    });
    let items = Memo::new(move |_| {
        let Some((status, agenda)) = known.get() else {
            return Vec::new();
        };
        let site = standing.answer().flatten();
        [under_way(club, &agenda), waiting(club, &status, site)].concat()
    });
    // A club that GitHub backs up says there how that goes.
    let repositories = github::repositories(club);
    let unsafe_changes = Memo::new(move |_| {
        let (status, _) = known.get()?;
        let is_by_hand = club != Id::DEMO && repositories.get().backup.is_none();
        let is_due = status.players > 0 && status.keeping.changes_since_backup > 0;
        (is_by_hand && is_due).then_some(status.keeping)
    });
    let needs_backup = Memo::new(move |_| unsafe_changes.with(Option::is_some));
    let backup = move || {
        view! {
            <div class="way spread">
                {when_some(unsafe_changes, |keeping| view! { <p>{backup::state(&keeping)}</p> })}
                <backup::DownloadButton club look=Look::Quiet label=t!("backup-download") />
            </div>
        }
    };
    // The first publication is made from its own page, which shows what becomes public.
    let has_site = Memo::new(move |_| {
        known
            .get()
            .is_some_and(|(status, _)| !status.site.address.is_empty())
    });
    let publish =
        move || view! { <github::PublishButton club look=Look::Plain before=async || Ok(true) /> };
    let merged = Memo::new(move |_| known.get()?.0.keeping.merged);
    let is_all_done = Memo::new(move |_| items.with(Vec::is_empty) && !needs_backup.get());
    view! {
        <Card title=t!("to-do-title") test_id="to-do">
            {live(move || view! { <LinkList items=items.get() /> })}
            {when(is_all_done, || hint(t!("to-do-nothing")))}
            {when(has_site, publish)}
            {when(needs_backup, backup)}
            <github::BackupTrouble club />
            {when_some(merged, move |count| backup::undo_merge_button(club, count, Route::CLUB))}
        </Card>
    }
    .into_any()
}

/// Where an event's next step is taken, and that step in words.
pub fn next_step(club: Id, open: &OpenEvent) -> (String, String) {
    if let Some(tournament) = &open.section_of {
        return (
            href_of(Route::SECTIONS, club, tournament.id),
            t!("sections-all"),
        );
    }
    let event = route::source_params(Source::Club(club)).with(link::ID, open.event.id);
    let tab = |show: &str| Route::EVENT.link(&event.clone().with(link::SHOW, show));
    match open.step {
        NextStep::Pair(round) | NextStep::FinishPairing(round) => {
            (tab("rounds"), t!("pair-round", round = i32::from(round)))
        }
        NextStep::EnterResults(round) => (
            tab("rounds"),
            t!("to-do-round-results", round = i32::from(round)),
        ),
        NextStep::Close => (tab("ratings"), t!("event-to-close")),
        NextStep::SayIfOver => (tab("ratings"), t!("event-say-if-over")),
        NextStep::Night(0) => (Route::NIGHT.link(&event), t!("keizer-tonight")),
        NextStep::Night(count) => (
            Route::NIGHT.link(&event),
            t!("to-do-results", count = count),
        ),
    }
}

/// Tonight's boards, and each running tournament's next step.
fn under_way(club: Id, agenda: &Agenda) -> Vec<ListLink> {
    let boards = |href: String, label: String, count: u32| {
        let detail = match count {
            0 => t!("to-do-all-in"),
            _ => t!("to-do-results", count = count),
        };
        ListLink::new(href, label, detail).with_icon(icons::LuSwords)
    };
    let mut items = Vec::new();
    if agenda.boards_tonight > 0 {
        items.push(boards(
            href(Route::NIGHT, club),
            t!("to-do-tonight"),
            agenda.open_tonight,
        ));
    }
    if agenda.open_earlier > 0 {
        let fields = route::source_params(Source::Club(club)).with(link::SHOW, night::EARLIER);
        items.push(boards(
            Route::NIGHT.link(&fields),
            t!("night-earlier"),
            agenda.open_earlier,
        ));
    }
    for open in &agenda.events {
        let (href, step) = next_step(club, open);
        let name = event_name(&open.section_of.as_ref().unwrap_or(&open.event).name);
        let link = match open.step {
            NextStep::EnterResults(round @ 1..) if open.section_of.is_none() => {
                let label = t!("to-do-round", event = name, round = i32::from(round));
                ListLink::new(
                    href,
                    label,
                    t!("results-in", done = open.results, count = open.boards),
                )
            }
            _ => ListLink::new(href, name, step),
        };
        items.push(link.with_icon(icons::LuTrophy));
    }
    items
}

/// What waits for the organiser: questions, reports, and a site that is behind.
fn waiting(club: Id, status: &Status, site: Option<Standing>) -> Vec<ListLink> {
    let mut items = Vec::new();
    let mut add =
        |route, icon, label| items.push(ListLink::plain(href(route, club), label).with_icon(icon));
    if status.questions > 0 {
        add(
            Route::ACTIVITY,
            icons::LuInfo,
            t!("questions-waiting", count = status.questions),
        );
    }
    if let Some(count @ 1..) = status.inbox {
        add(
            Route::INBOX,
            icons::LuInbox,
            t!("to-do-reports", count = count),
        );
    }
    if site == Some(Standing::Behind) {
        add(Route::PUBLISH, icons::LuSend, t!("to-do-publish"));
    }
    items
}
