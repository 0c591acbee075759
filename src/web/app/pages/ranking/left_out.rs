//! The games that did not count, each with its reason.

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
            <ul class="items">{each(games.rows, game)}</ul>
            <Pager place=games.place page />
        };
        let count = language::number(games.place.total);
        let summary = format!("{} ({count})", t!("left-out-title"));
        view! { <Details summary>{list}</Details> }.into_any()
    };
    live(move || {
        games
            .answer()
            .filter(|games| games.place.total > 0)
            .map(show)
    })
}

fn game(game: LeftOutRow) -> impl IntoView {
    let against = |text| {
        view! {
            " – "
            <PlayerName text />
        }
    };
    view! {
        <li>
            <div>
                <PlayerName text=game.white />
                {game.black.map(against)}
                " "
                {game.result.map(|result| result.to_string())}
            </div>
            <small>{language::day(game.date)} " · " {language::label(&game.reason)}</small>
        </li>
    }
}
