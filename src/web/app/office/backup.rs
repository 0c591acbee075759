//! Backups, and removing a club from the browser.

use leptos::prelude::*;

use super::form::DRAFTS;
use super::open;
use crate::club::Id;
use crate::query::office::{GetBackup, Keep, Keeping};
use crate::web::app::components::*;
use crate::web::app::prefs::Key;
use crate::web::app::route::{self, Route};
use crate::web::app::{browser, client};

fn hand_over(club: Id, look: Look, label: String, by_sharing: bool) -> AnyView {
    let task = Task::new();
    let work = move || async move {
        let file = client::ask(GetBackup(club)).await?;
        if by_sharing {
            // Chrome's share sheet refuses a .json file. Files are known by their content anyway.
            let Some(()) = browser::share(&file.name.replace(".json", ".txt"), &file.bytes).await else {
                return Ok(());
            };
        } else {
            browser::download(&file.name, &file.bytes).ok_or(msg!("download-failed"))?;
        }
        client::ask(Keep::BackedUp(club)).await.map(|()| client::changed())
    };
    view! { {button(look, label, move || task.run(work()))} {task.fault()} }.into_any()
}

pub fn download_button(club: Id, look: Look, label: String) -> AnyView {
    hand_over(club, look, label, false)
}

pub fn card(club: Id, keeping: Keeping) -> AnyView {
    let count = keeping.changes_since_backup;
    let state = match keeping.last_backup {
        Some(day) if count == 0 => t!("backup-current", day = day),
        Some(day) => t!("backup-behind", count = count, day = day),
        None => t!("backup-never", count = count),
    };
    let task = Task::new();
    let undo_merge = move || {
        task.run(async move {
            client::ask(Keep::UndoMerge(club)).await?;
            super::saved::say(Route::Club, msg!("undone"));
            client::changed();
            Ok(())
        })
    };
    view! {
        <section class="card">
            {heading(t!("backup-title"))}
            <div data-testid="backup">{notice(if count == 0 { Tone::Info } else { Tone::Warning }, state)}</div>
            <div class="actions">
                {download_button(club, Look::Plain, t!("backup-download"))}
                {browser::can_share_files().then(|| hand_over(club, Look::Plain, t!("backup-share"), true))}
            </div>
            {hint(t!("backup-why"))}
            {open::chooser("chooser button quiet", t!("backup-merge").into_any())}
            {keeping.merged.map(|count| button(Look::Quiet, t!("merge-undo", count = count), undo_merge))}
            {task.fault()}
        </section>
    }
    .into_any()
}

pub fn removal(club: Id) -> AnyView {
    let (sure, task) = (RwSignal::new(String::new()), Task::new());
    let remove = move || {
        task.run(async move {
            client::ask(Keep::Remove(club)).await?;
            DRAFTS.into_iter().for_each(|name| Key::Draft(club, name).set(""));
            Key::Club.set("");
            route::go(&Route::Clubs.href());
            client::changed();
            Ok(())
        });
    };
    let content = view! {
        {notice(Tone::Warning, t!("remove-warning"))}
        {check(t!("remove-sure"), Binding::of(sure))}
        {live(move || (!sure.get().is_empty()).then(|| button(Look::Main, t!("remove-confirm"), remove)))}
        {task.fault()}
    };
    details(t!("remove-club"), false, content.into_any())
}
