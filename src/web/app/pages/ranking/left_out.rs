//! The games that did not count, each with its reason.

use leptos::prelude::*;

use crate::query::ranking::{GetLeftOut, LeftOutRow};
use crate::query::{Page, Source};
use crate::web::app::components::{details, name, pager};
use crate::web::app::{client, language, route};

pub fn section(source: Source) -> AnyView {
    let (page, view) = (RwSignal::new(0), Memo::new(move |_| route::view(source)));
    let games = client::fetch(move || GetLeftOut {
        view: view.get(),
        page: page.get(),
    });
    let show = move |games: Page<LeftOutRow>| {
        let list = view! { <ul class="items">{games.rows.into_iter().map(game).collect::<Vec<_>>()}</ul> {pager(games.place, page)} };
        details(
            format!(
                "{} ({})",
                t!("left-out-title"),
                language::number(games.place.total)
            ),
            false,
            list.into_any(),
        )
    };
    (move || {
        games
            .get()
            .and_then(Result::ok)
            .filter(|games| games.place.total > 0)
            .map(show)
    })
    .into_any()
}

fn game(game: LeftOutRow) -> impl IntoView {
    view! {
        <li>
            <div>{name(game.white)} {game.black.map(|black| view! { " – " {name(black)} })} " " {game.result.map(|result| result.to_string())}</div>
            <small>{language::day(game.date)} " · " {language::label(&game.reason)}</small>
        </li>
    }
}
