//! A member's results, as a row of marks and as a list.

use crate::chess::RecentForm;
use crate::query::member_games::MemberGame;
use crate::web::app::prelude::*;

fn class_of(score: Score) -> &'static str {
    match score {
        Score::Win => "score won",
        Score::Draw => "score",
        Score::Loss => "score lost",
    }
}

#[component]
pub fn ScoreMark(score: Score) -> impl IntoView {
    view! {
        <span class=class_of(score) role="img" aria-label=language::label(&score)>
            {language::points(score.points())}
        </span>
    }
}

/// The oldest first, as a wall chart has them.
#[component]
pub fn FormMarks(form: RecentForm) -> impl IntoView {
    let scores = || form.newest_first().rev();
    let words: Vec<String> = scores().map(|score| language::label(&score)).collect();
    // One piece of HTML, with no user's text, is drawn much sooner than five elements in each of 200 rows.
    let mark = |score: Score| {
        let sign = score.points().sign();
        format!("<span class=\"{}\">{sign}</span>", class_of(score))
    };
    let marks: String = scores().map(mark).collect();
    (!words.is_empty()).then(|| {
        let label = t!(
            "labelled",
            label = t!("front-results"),
            text = words.join(", ")
        );
        view! { <span class="form" role="img" aria-label=label inner_html=marks></span> }
    })
}

/// With an `href` the opponent's name is a link. `extra` ends the row.
pub fn game_item(game: MemberGame, href: Option<String>, extra: AnyView) -> AnyView {
    let details = [
        Some(language::day(game.day)),
        game.color.map(|color| language::label(&color)),
        game.event
            .or((game.pool != Pool::All).then(|| language::label(&game.pool))),
    ];
    let name = view! { <PlayerName text=game.opponent.name /> };
    let name = match href {
        Some(href) => view! { <a href=href>{name}</a> }.into_any(),
        None => name.into_any(),
    };
    view! {
        <li class="game">
            <ScoreMark score=game.score />
            <div>
                {name} {game.opponent_rating.map(|rating| format!(" ({rating})"))}
                <small>{language::dotted(details.into_iter().flatten())}</small>
            </div>
            {extra}
        </li>
    }
    .into_any()
}
