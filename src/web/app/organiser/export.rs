//! Taking the ranking, the games or a history away as a file.

use leptos::prelude::*;

use crate::club::Id;
use crate::query::Source;
use crate::query::export::{Export, GetExport, SheetFormat};
use crate::web::app::components::*;
use crate::web::app::organiser::navigation::{self, PageHeader};
use crate::web::app::pages::view_notice::ViewNotice;
use crate::web::app::route::{self, Route};
use crate::web::app::{browser, client, language};

/// A button for each format, under a heading.
pub fn offer(source: Source, subject: String, formats: Vec<(String, Export)>) -> AnyView {
    let (task, notes) = (Task::new(), RwSignal::new(Vec::new()));
    let download = move |export| async move {
        let query = untrack(|| GetExport {
            view: route::view(source),
            export,
            language: language::current(),
            decimal_comma: language::number(0.5).contains(','),
        });
        let exported = client::ask(query).await?;
        notes.set(exported.notes);
        let file = exported.download;
        browser::download(&file.name, &file.bytes).ok_or(msg!("download-failed"))
    };
    let buttons: Vec<_> = formats
        .into_iter()
        .map(|(label, export)| {
            view! { <Button look=Look::Plain label on_press=move || task.run(download(export)) /> }
                .into_any()
        })
        .collect();
    view! {
        <fieldset class="card">
            <legend>{subject}</legend>
            <div class="actions">{buttons}</div>
            {task.fault()}
            <div role="status">{live(move || notes.with(|notes| bullets(notes)))}</div>
        </fieldset>
    }
    .into_any()
}

pub fn sheets(export: impl Fn(SheetFormat) -> Export) -> Vec<(String, Export)> {
    vec![
        ("Excel".into(), export(SheetFormat::Xlsx)),
        ("CSV".into(), export(SheetFormat::Csv)),
    ]
}

#[component]
fn AllExports(source: Source) -> impl IntoView {
    let games = [
        sheets(Export::Games),
        vec![
            ("PGN".into(), Export::Pgn),
            (t!("export-game-file"), Export::GameFile),
        ],
    ]
    .concat();
    (
        offer(source, t!("nav-ranking"), sheets(Export::Ranking)),
        offer(source, t!("games-title"), games),
    )
}

/// The files of the ranking or, if the link names one, of a player's history.
#[component]
pub fn Downloads(source: Source) -> impl IntoView {
    let (back, label, files) = match navigation::asked() {
        Some(player) => (
            route::player_link(source, player),
            t!("back-to-player"),
            offer(
                source,
                t!("export-history"),
                sheets(|format| Export::History(player, format)),
            ),
        ),
        None => (
            Route::Ranking.link(&route::viewing(source)),
            t!("back-to-ranking"),
            view! { <AllExports source /> }.into_any(),
        ),
    };
    view! {
        <p class="back">
            <Link href=back label />
        </p>
        <Title text=t!("export-title") />
        <ViewNotice source route=Route::Download />
        <div class="reading-width">{files}</div>
    }
}

#[component]
pub fn Page(club: Id) -> impl IntoView {
    view! {
        <PageHeader club back=Route::Club heading=t!("export-title") />
        <AllExports source=Source::Club(club) />
        <Hint text=t!("export-hint") />
    }
}
