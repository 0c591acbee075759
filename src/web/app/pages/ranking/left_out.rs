//! The games that did not count, each with its reason.

use crate::query::Page;
use crate::query::ranking::LeftOutRow;
use crate::web::app::prelude::*;

#[component]
pub fn Section(source: Source) -> impl IntoView {
    let page = RwSignal::new(0);
    let view = Memo::new(move |_| route::view(source));
    let games = client::fetch(move || GetLeftOut {
        view: view.get(),
        page: page.get(),
    });
    let show = move |games: Page<LeftOutRow>| {
        let list = view! {
            <ul class="items">{games.rows.into_iter().map(game).collect::<Vec<_>>()}</ul>
            <Pager place=games.place page />
        };
        let summary = format!(
            "{} ({})",
            t!("left-out-title"),
            language::number(games.place.total)
        );
        view! { <Details summary>{list}</Details> }.into_any()
    };
    live(move || {
        games
            .get()
            .and_then(Result::ok)
            .filter(|games| games.place.total > 0)
            .map(show)
    })
}

fn game(game: LeftOutRow) -> impl IntoView {
    view! {
        <li>
            <div>
                <PlayerName text=game.white />
                {game
                    .black
                    .map(|black| {
                        view! {
                            " – "
                            <PlayerName text=black />
                        }
                    })}
                " "
                {game.result.map(|result| result.to_string())}
            </div>
            <small>{language::day(game.date)} " · " {language::label(&game.reason)}</small>
        </li>
    }
}
