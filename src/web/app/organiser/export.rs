//! Taking the ranking, the games or a history away as a file.

use super::minors;
use crate::club::public::Audience;
use crate::query::export::{Export, SheetFormat};
use crate::web::app::organiser::prelude::*;
use crate::web::app::pages::view_notice::ViewNotice;

/// The files of one subject.
pub fn offer(source: Source, subject: String, formats: Vec<(String, Export)>) -> AnyView {
    for_audience(source, move |audience| {
        card(source, audience, subject, formats)
    })
}

/// Says whose names the files change, and lets the club ask for them as they were typed.
fn for_audience(source: Source, files: impl FnOnce(Memo<Audience>) -> AnyView) -> AnyView {
    let names = minors::fetch_names(source);
    let changed = Memo::new(move |_| Some(names.answer()?.changed).filter(|&count| count > 0));
    let own_use = RwSignal::new(false);
    let audience = Memo::new(move |_| match own_use.get() {
        true => Audience::Club,
        false => Audience::Public,
    });
    let choice = move |count: u32| {
        let holds = move || match audience.get() {
            Audience::Public => hint(t!("export-public", count = count)),
            Audience::Club => warning(t!("export-private")),
        };
        view! {
            <Checkbox label=t!("own-use") value=Binding::of_tick(own_use) />
            {live(holds)}
        }
    };
    view! {
        {minors::question_if_open(source, names)}
        {live(move || changed.get().map(choice))}
        {files(audience)}
    }
    .into_any()
}

/// A button for each format, under a heading.
fn card(
    source: Source,
    audience: Memo<Audience>,
    subject: String,
    formats: Vec<(String, Export)>,
) -> AnyView {
    let task = Task::new();
    let notes = RwSignal::new(Vec::new());
    let download = move |export| async move {
        let query = untrack(|| GetExport {
            view: route::view(source),
            export,
            audience: audience.get(),
            language: language::current(),
            decimal_comma: language::number(0.5).contains(','),
        });
        let exported = client::ask(query).await?;
        notes.set(exported.notes);
        let file = exported.download;
        browser::download(&file.name, &file.bytes)
    };
    let buttons = each(formats, |(label, export)| {
        button(Look::Plain, label, move || task.run(download(export)))
    });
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
    let mut games = sheets(Export::Games);
    games.push(("PGN".into(), Export::Pgn));
    games.push((t!("export-game-file"), Export::GameFile));
    for_audience(source, move |audience| {
        let ranking = card(source, audience, t!("nav-ranking"), sheets(Export::Ranking));
        let games = card(source, audience, t!("games-title"), games);
        block("columns", (ranking, games))
    })
}

/// The files of the ranking or, if the link names one, of a player's history.
#[component]
pub fn Downloads(source: Source) -> impl IntoView {
    let (back, files) = match asked() {
        Some(player) => {
            let back =
                live(move || back_link(route::player_link(source, player), t!("back-to-player")));
            let formats = sheets(|format| Export::History(player, format));
            (back, offer(source, t!("export-history"), formats))
        }
        None => {
            let back =
                live(move || back_link(Route::RANKING.viewing(source), t!("back-to-ranking")));
            (back, view! { <AllExports source /> }.into_any())
        }
    };
    view! {
        {back}
        <PageHeader title=t!("export-title") />
        <ViewNotice source route=Route::DOWNLOAD />
        {files}
    }
}

#[component]
pub fn Page(club: Id) -> impl IntoView {
    view! {
        <PageHeader title=t!("export-title") />
        <AllExports source=Source::Club(club) />
        <Hint text=t!("export-hint") />
    }
}
