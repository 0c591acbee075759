//! A player's results: the best, by colour, by opponent and by month.

use crate::query::member_games::MemberGame;
use crate::query::player::{HeadToHead, MonthRating, Profile, ScoreRecord};
use crate::web::app::pages::games::game_item;
use crate::web::app::prelude::*;

pub fn best_wins(source: Source, profile: Profile) -> AnyView {
    game_list(
        source,
        profile.player.id,
        t!("player-best-wins"),
        profile.best_wins,
    )
}

pub fn records(source: Source, profile: Profile) -> AnyView {
    let player = profile.player.id;
    let columns = |first: String| {
        [TableColumn::text(first)]
            .into_iter()
            .chain(Score::BEST_FIRST.map(|score| TableColumn::number(language::label(&score))))
            .collect()
    };
    let line = |label: AnyView, record: ScoreRecord| {
        let cells = Score::BEST_FIRST.map(|score| number_cell(record.of(score)));
        headed_row(row_header(label), cells)
    };
    let colors =
        Color::BOTH.map(|color| line(language::label(&color).into_any(), profile.by_color[color]));
    let rivals = each(profile.head_to_head, |HeadToHead { opponent, record }| {
        let href = route::versus_link(source, player, opponent.id);
        line(player_link(href, opponent.name), record)
    });
    let months = each(&profile.months, |&MonthRating { month, rating }| {
        row([
            row_header(language::month(month)),
            number_cell(language::or_dash(rating)),
        ])
    });
    let month_columns = vec![
        TableColumn::text(t!("month")),
        TableColumn::number(t!("rating")),
    ];
    let anyone = Route::VERSUS.link(&route::viewing(source).with(link::ID, player));
    view! {
        <Card title=t!("player-record")>
            <Table label=t!("player-record") columns=columns(t!("color")) rows=colors.into() />
            <Details summary=t!("player-opponents")>
                <Table label=t!("player-opponents") columns=columns(t!("opponent")) rows=rivals />
            </Details>
            {(!months.is_empty())
                .then(|| {
                    view! {
                        <Details summary=t!("player-months")>
                            <Table label=t!("player-months") columns=month_columns rows=months />
                        </Details>
                    }
                })}
            {onward_link(anyone, t!("player-versus"))}
        </Card>
    }
    .into_any()
}

/// Each game leads to all those between the two. Nothing, if there are none.
pub fn game_list(source: Source, player: Id, title: String, games: Vec<MemberGame>) -> AnyView {
    let item = |game: MemberGame| {
        let href = route::versus_link(source, player, game.opponent.id);
        game_item(game, Some(href), ().into_any())
    };
    let items: Vec<_> = games.into_iter().map(item).collect();
    (!items.is_empty())
        .then(|| {
            view! {
                <Card title=title.clone()>
                    <ul class="items" aria-label=title>
                        {items}
                    </ul>
                </Card>
            }
        })
        .into_any()
}
