//! A player's next game in an event, and what is at stake in it.

use leptos::prelude::*;

use crate::club::Id;
use crate::query::Source;
use crate::query::member_games::NextGame;
use crate::query::player::GetPlayer;
use crate::query::what_if::GetWhatIf;
use crate::web::app::components::*;
use crate::web::app::pages::calc::outlook;
use crate::web::app::route::{self, Route};
use crate::web::app::{client, language};

pub fn card(source: Source, player: Id, game: NextGame) -> AnyView {
    let (view, pool, opponent) = (route::view(source), Some(game.pool), game.opponent.id);
    let stakes = client::fetch(move || GetWhatIf {
        of: GetPlayer { view, player, pool },
        games: vec![(opponent, None)],
    });
    let round = route::source_params(source)
        .with("id", game.event.id)
        .with("show", "rounds")
        .with("round", game.round);
    let place = [
        (game.round > 0).then(|| t!("front-round", round = i32::from(game.round))),
        Some(t!("next-board", number = i32::from(game.board))),
        game.color.map(|color| language::label(&color)),
    ];
    view! {
        <section class="card next-game" data-testid="next-game">
            <Heading text=t!("next-title") />
            <p>
                <b>{place.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</b>
                <br />
                <a href=route::versus_link(source, player, opponent)>
                    <PlayerName text=t!("next-against", name = game.opponent.name) />
                </a>
                {game.opponent_rating.map(|rating| format!(" ({rating})"))}
            </p>
            {live(move || outlook::at_stake(&stakes.get()?.ok()?))}
            <a class="onward" href=Route::Event.link(&round) translate="no">
                {if game.event.name.is_empty() { t!("event") } else { game.event.name }}
            </a>
        </section>
    }
    .into_any()
}
