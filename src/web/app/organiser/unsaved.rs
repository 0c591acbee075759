//! Changes that the browser would not store: the alarm, and a copy that outlasts a reload.

use leptos::task::spawn_local;

use super::saved;
use crate::query::organiser::UnsavedClub;
use crate::store::{StorageCommand, StorageError};
use crate::web::app::prefs::Key;
use crate::web::app::prelude::*;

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
    Effect::watch(move || unsaved.track(), |_, _, _| _ = keep_copy(), false);
    let is_reloading = StoredValue::new(false);
    let guard = window_event_listener(leptos::ev::beforeunload, move |event| {
        if !unsaved.with_untracked(Vec::is_empty) && !is_reloading.get_value() {
            event.prevent_default();
        }
    });
    on_cleanup(move || guard.remove());
    let alarm = move |club| alarm(club, is_reloading);
    live(move || unsaved.get().into_iter().map(alarm).collect::<Vec<_>>())
}

fn alarm(unsaved: UnsavedClub, is_reloading: StoredValue<bool>) -> AnyView {
    let UnsavedClub { club, backup, why } = unsaved;
    let task = Task::new();
    let retry = move || async move {
        client::ask(RunStorageCommand {
            command: StorageCommand::SaveAgain(club.id),
        })
        .await?;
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
        task.run(async move { started.ok_or(msg!("download-failed")) });
    };
    let content = if why == StorageError::Disconnected.into() {
        view! {
            <strong>{t!("unsaved-disconnected", club = club.name)}</strong>
            <div class="actions">
                <Button
                    look=Look::Main
                    label=t!("save-reload")
                    on_press=move || task.run(reload())
                />
                <Button look=Look::Plain label=t!("backup-download") on_press=download />
            </div>
        }
        .into_any()
    } else {
        view! {
            <strong>{t!("unsaved", club = club.name)}</strong>
            <div class="actions">
                <Button look=Look::Main label=t!("backup-download") on_press=download />
                <Button
                    look=Look::Plain
                    label=t!("save-again")
                    on_press=move || task.run(retry())
                />
            </div>
        }
        .into_any()
    };
    view! {
        <div class="notice error unsaved" role="alert">
            {content}
            {task.fault()}
        </div>
    }
    .into_any()
}
