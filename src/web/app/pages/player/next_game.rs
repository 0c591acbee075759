//! A player's next game or bye, and what is at stake in the game.

use crate::club::event::NoBoard;
use crate::query::next_game::{NextBoard, NextGame, Occasion};
use crate::web::app::pages::calc::outlook;
use crate::web::app::prelude::*;

pub fn card(source: Source, player: Id, next: NextGame) -> AnyView {
    let bye = move |(occasion, reason): (Occasion, NoBoard)| {
        view! {
            <p>
                <b>{in_words(&occasion, [language::label(&reason)])}</b>
            </p>
            {onward(source, occasion)}
        }
    };
    let postponed = move |board: NextBoard| {
        view! {
            <p>
                {in_words(&board.occasion, [t!("next-postponed")])} " "
                {against(source, player, &board)}
            </p>
        }
    };
    view! {
        <Card title=t!("next-title") test_id="next-game">
            {each(next.byes, bye)}
            {next.board.map(|board| game(source, player, board))}
            {each(next.postponed, postponed)}
        </Card>
    }
    .into_any()
}

fn game(source: Source, player: Id, board: NextBoard) -> AnyView {
    let of = GetPlayer {
        view: route::view(source),
        player,
        pool: Some(board.pool),
    };
    let opponent = board.opponent.id;
    let stakes = client::fetch(move || GetWhatIf {
        of: of.clone(),
        games: vec![(opponent, None)],
    });
    let number = t!("next-board", number = i32::from(board.number));
    let color = board.color.map(|color| language::label(&color));
    // What is at stake is the rating of this game's list, which may not be the one on show.
    let pool = (board.pool != Pool::All).then(|| language::label(&board.pool));
    let now = move || {
        let now = language::or_dash(stakes.answer()?.now);
        Some(hint(t!(
            "next-rating-now",
            pool = pool.clone()?,
            rating = now
        )))
    };
    view! {
        <p>
            <b>{in_words(&board.occasion, [number].into_iter().chain(color))}</b>
            <br />
            {against(source, player, &board)}
        </p>
        {live(now)}
        {live(move || outlook::at_stake(&stakes.answer()?))}
        {onward(source, board.occasion)}
    }
    .into_any()
}

fn in_words(occasion: &Occasion, details: impl IntoIterator<Item = String>) -> String {
    let when = match *occasion {
        Occasion::Round { round: 0, .. } => None,
        Occasion::Round { round, .. } => Some(t!("front-round", round = i32::from(round))),
        Occasion::Night(day) => Some(t!("front-night", day = day)),
    };
    language::dotted(when.into_iter().chain(details))
}

fn against(source: Source, player: Id, board: &NextBoard) -> AnyView {
    let text = t!(
        "next-against",
        name = language::player_name(&board.opponent.name)
    );
    view! {
        <a href=route::versus_link(source, player, board.opponent.id)>
            <PlayerName text />
        </a>
        {board.opponent_rating.map(|rating| format!(" ({rating})"))}
    }
    .into_any()
}

/// The way to the other boards. A club night's are on the front page.
fn onward(source: Source, occasion: Occasion) -> AnyView {
    let fields = route::source_params(source);
    let (href, label) = match occasion {
        Occasion::Round { event, round } => {
            let fields = fields.with(link::ID, event.id).with(link::SHOW, "rounds");
            let name = if event.name.is_empty() {
                t!("event")
            } else {
                event.name
            };
            (Route::EVENT.link(&fields.with(link::ROUND, round)), name)
        }
        Occasion::Night(_) => (Route::FRONT.link(&fields), t!("next-all-boards")),
    };
    view! {
        <a class="onward" href=href translate="no">
            {label}
        </a>
    }
    .into_any()
}
