//! Backups, and removing a club from the browser.

use super::form::clear_drafts;
use super::{github, open};
use crate::query::organiser::{Backup, BatchSet, Damage, Keeping};
use crate::store::StorageCommand;
use crate::web::app::browser::Shared;
use crate::web::app::prelude::*;

async fn store(command: StorageCommand) -> Result<(), Message> {
    client::ask(RunStorageCommand { command }).await?;
    client::changed();
    Ok(())
}

/// A browser does not say whether a download was kept, so the backup is recorded only on the user's
/// word.
#[component]
pub fn DownloadButton(club: Id, look: Look, label: String) -> impl IntoView {
    let task = Task::new();
    let offered = RwSignal::new(None);
    let download = move || async move {
        let Backup { file, holds } = client::ask(GetBackup { club }).await?;
        browser::download(&file.name, &file.bytes)?;
        offered.try_set(holds.map(|holds| (file.name, holds)));
        Ok(())
    };
    let confirm = move |holds| async move {
        store(StorageCommand::BackedUp(club, holds)).await?;
        offered.try_set(None);
        Ok(())
    };
    let question = move |(file, holds): (String, BatchSet)| {
        let confirm = move || task.run(confirm(holds));
        view! {
            <div class="notice question" role="status">
                <p>{t!("backup-arrived", file = file)}</p>
                <div class="actions">
                    <Button look=Look::Main label=t!("backup-arrived-yes") on_press=confirm />
                    <Button label=t!("backup-arrived-no") on_press=move || offered.set(None) />
                </div>
            </div>
        }
    };
    view! {
        <Button look label on_press=move || task.run(download()) />
        {live(move || offered.get().map(question))}
        {task.fault()}
    }
}

fn share_button(club: Id) -> AnyView {
    let task = Task::new();
    let share = move || async move {
        let Backup { file, holds } = client::ask(GetBackup { club }).await?;
        // Chrome's share sheet refuses a .json file. Files are known by their content anyway.
        let name = file.name.replace(".json", ".txt");
        match (browser::share(&name, &file.bytes).await, holds) {
            (Shared::Sent, Some(holds)) => store(StorageCommand::BackedUp(club, holds)).await,
            (Shared::Sent | Shared::Cancelled, _) => Ok(()),
            (Shared::Failed, _) => Err(msg!("share-failed")),
        }
    };
    view! {
        <Button label=t!("backup-share") on_press=move || task.run(share()) />
        {task.fault()}
    }
    .into_any()
}

/// Says which stored changes could not be read, and what to do about it.
pub fn damage_notice(club: Id, damage: Damage) -> AnyView {
    let task = Task::new();
    let give_up = move || task.run(store(StorageCommand::GiveUpDamaged(club)));
    let days: Vec<String> = damage.days.into_iter().map(language::day).collect();
    view! {
        <div class="notice error" role="alert" data-testid="damage">
            <p>
                <strong>{t!("store-damaged", count = damage.changes)}</strong>
                " "
                {(!days.is_empty()).then(|| t!("store-damaged-days", days = days.join("; ")))}
            </p>
            <p>{t!("store-damaged-help")}</p>
            <Button label=t!("store-damaged-give-up") on_press=give_up />
            {task.fault()}
        </div>
    }
    .into_any()
}

pub fn state(keeping: &Keeping) -> String {
    let count = keeping.changes_since_backup;
    match keeping.last_backup {
        Some(day) if count == 0 => t!("backup-current", day = day),
        Some(day) => t!("backup-behind", count = count, day = day),
        None => t!("backup-never", count = count),
    }
}

/// `at` is the page that the button is on, where the outcome is said.
pub fn undo_merge_button(club: Id, count: u32, at: Route) -> AnyView {
    let task = Task::new();
    let undo = move || {
        task.run(async move {
            store(StorageCommand::UndoMerge(club)).await?;
            super::saved::say(at, msg!("undone"));
            Ok(())
        })
    };
    let button = button(Look::Quiet, t!("merge-undo", count = count), undo);
    (button, task.fault()).into_any()
}

#[component]
pub fn BackupCard(club: Id, keeping: Keeping) -> impl IntoView {
    let tone = if keeping.changes_since_backup == 0 {
        Tone::Info
    } else {
        Tone::Warning
    };
    let repositories = github::repositories(club);
    let why = move || match repositories.get().backup {
        Some(_) => hint(t!("backup-private")),
        None => hint(t!(
            "sentences",
            first = msg!("backup-why"),
            next = msg!("backup-private")
        )),
    };
    let undo_button = keeping
        .merged
        .map(|count| undo_merge_button(club, count, Route::MANAGE));
    view! {
        <Card title=t!("backup-title")>
            <div data-testid="backup">
                <Notice tone text=state(&keeping) />
            </div>
            <github::BackupStatus club />
            <div class="actions">
                <DownloadButton club look=Look::Plain label=t!("backup-download") />
                {browser::can_share_files().then(|| share_button(club))}
            </div>
            {live(why)}
            {open::chooser("chooser button quiet", t!("backup-merge").into_any())}
            {undo_button}
        </Card>
    }
}

#[component]
pub fn RemoveClub(club: Id) -> impl IntoView {
    let is_sure = RwSignal::new(false);
    let task = Task::new();
    let remove = move || {
        task.run(async move {
            github::disconnect(club);
            let command = StorageCommand::Remove(club);
            client::ask(RunStorageCommand { command }).await?;
            clear_drafts(club);
            Key::Club.set("");
            route::go(&Route::CLUBS.href());
            client::changed();
            Ok(())
        });
    };
    view! {
        <Details summary=t!("remove-club")>
            <Notice tone=Tone::Warning text=t!("remove-warning") />
            <Checkbox label=t!("remove-sure") value=Binding::of_tick(is_sure) />
            {when(is_sure, move || button(Look::Main, t!("remove-confirm"), remove))}
            {task.fault()}
        </Details>
    }
}
