//! Taking the ranking, the games or a history away as a file.

use leptos::prelude::*;

use crate::club::Id;
use crate::query::Source;
use crate::query::export::{Export, GetExport, SheetFormat};
use crate::web::app::components::*;
use crate::web::app::organiser::navigation::top;
use crate::web::app::route::{self, Route};
use crate::web::app::{browser, client, language};

/// A button for each format, under a heading.
pub fn offer(source: Source, subject: String, formats: Vec<(String, Export)>) -> AnyView {
    let task = Task::new();
    let download = move |export| async move {
        let query = untrack(|| GetExport {
            view: route::view(source),
            export,
            language: language::current(),
            decimal_comma: language::number(0.5).contains(','),
        });
        let file = client::ask(query).await?;
        browser::download(&file.name, &file.bytes).ok_or(msg!("download-failed"))
    };
    let buttons: Vec<_> = formats
        .into_iter()
        .map(|(label, export)| button(Look::Plain, label, move || task.run(download(export))))
        .collect();
    view! { <fieldset class="card"><legend>{subject}</legend><div class="actions">{buttons}</div> {task.fault()}</fieldset> }.into_any()
}

pub fn sheets(export: impl Fn(SheetFormat) -> Export) -> Vec<(String, Export)> {
    vec![
        ("Excel".into(), export(SheetFormat::Xlsx)),
        ("CSV".into(), export(SheetFormat::Csv)),
    ]
}

pub fn everything(source: Source) -> AnyView {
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
        offer(source, t!("games"), games),
    )
        .into_any()
}

pub fn history(source: Source, player: Id) -> AnyView {
    offer(
        source,
        t!("export-history"),
        sheets(|format| Export::History(player, format)),
    )
}

pub fn page(club: Id) -> AnyView {
    view! { {top(club, Route::Club, t!("export-title"))} {everything(Source::Club(club))} {hint(t!("export-hint"))} }
        .into_any()
}
