//! Changes that the browser would not store: the alarm, and a copy that outlasts a reload.

use crate::query::organiser::UnsavedClub;
use crate::store::{StorageCommand, StorageError};
use crate::web::app::organiser::prelude::*;

/// False if the browser has no room for it.
fn keep_copy() -> bool {
    let text = |club: &UnsavedClub| String::from_utf8_lossy(&club.backup.file.bytes).into_owned();
    let texts: Vec<String> = client::unsaved().with_untracked(|all| all.iter().map(text).collect());
    Key::Unsaved.write(&texts)
}

async fn recover() {
    let texts: Vec<String> = Key::Unsaved.read().unwrap_or_default();
    let file = |text: &String| browser::file("club.json", text.as_bytes());
    let files: Vec<_> = texts.iter().filter_map(file).collect();
    if !files.is_empty() && client::ask_with(RecoverUnsaved {}, files).await.is_ok() {
        keep_copy();
        client::changed();
    }
}

pub fn alarms() -> AnyView {
    spawn_local(recover());
    let unsaved = Memo::new(|_| client::unsaved().get());
    on_change(move || unsaved.track(), || _ = keep_copy());
    let is_reloading = StoredValue::new(false);
    let guard = window_event_listener(leptos::ev::beforeunload, move |event| {
        if !unsaved.with_untracked(Vec::is_empty) && !is_reloading.get_value() {
            event.prevent_default();
        }
    });
    on_cleanup(move || guard.remove());
    let alarm = move |club| alarm(club, is_reloading);
    live(move || each(unsaved.get(), alarm))
}

fn alarm(unsaved: UnsavedClub, is_reloading: StoredValue<bool>) -> AnyView {
    let UnsavedClub { club, backup, why } = unsaved;
    let task = Task::new();
    let retry = move || async move {
        let command = StorageCommand::SaveAgain(club.id);
        client::ask(RunStorageCommand { command }).await?;
        saved::say(untrack(route::current).route, msg!("saved"));
        client::changed();
        Ok(())
    };
    let reload = move || async move {
        if !keep_copy() {
            return Err(msg!("unsaved-too-large"));
        }
        is_reloading.set_value(true);
        _ = window().location().reload();
        Ok(())
    };
    // The page's own copy, since the worker may be what has failed.
    let download = move || {
        let started = browser::download(&backup.file.name, &backup.file.bytes);
        task.run(async move { started });
    };
    let is_disconnected = why == StorageError::Disconnected.into();
    let (words, ways) = if is_disconnected {
        let reload = button(Look::Main, t!("save-reload"), move || task.run(reload()));
        let download = button(Look::Plain, t!("backup-download"), download);
        (
            t!("unsaved-disconnected", club = club.name),
            [reload, download],
        )
    } else {
        let download = button(Look::Main, t!("backup-download"), download);
        let retry = button(Look::Plain, t!("save-again"), move || task.run(retry()));
        (t!("unsaved", club = club.name), [download, retry])
    };
    view! {
        <div class="notice error unsaved" role="alert">
            <strong>{words}</strong>
            <div class="actions">{ways}</div>
            {task.fault()}
        </div>
    }
    .into_any()
}
