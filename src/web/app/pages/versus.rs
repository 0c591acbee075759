//! Two players against each other.

use super::games::game_item;
use super::view_notice::ViewNotice;
use crate::query::member_games::{MemberGame, Versus};
use crate::query::player::ScoreRecord;
use crate::web::app::prelude::*;

#[component]
pub fn Page(source: Source) -> impl IntoView {
    let page = page_of_link();
    let versus = client::fetch(move || GetVersus {
        view: route::view(source),
        player: route::value(link::ID).unwrap_or(Id::ROOT),
        other: route::value(link::OTHER),
        page: page.get(),
    });
    // Apart from the rest, so that choosing someone does not rebuild the list that they were chosen from.
    let others = Memo::new(move |_| Some(versus.answer()?.others));
    let choice = move || {
        let others = others.get()?.into_iter();
        let named = others.map(|other| (other.id.to_string(), other.name));
        let options = with_blank(t!("choose"), named);
        Some(view! { <Select label=t!("opponent") value=Binding::param(link::OTHER) options /> })
    };
    let share = move || {
        let Versus {
            player,
            other,
            record,
            ..
        } = versus.answer()?;
        let [own, theirs] =
            [record, record.opposite()].map(|record| language::points(record.points()));
        let words = format!("{} {own} – {theirs} {}", player.name, other?.name);
        Some(view! { <ShareButton source look=Look::Quiet words /> })
    };
    view! {
        <PageHeader title=t!("player-head-to-head") />
        <ViewNotice source route=Route::VERSUS />
        <Columns>
            <div>{loaded(versus, move |versus| score(source, versus))}</div>
            <Card>{live(choice)} {live(share)}</Card>
        </Columns>
        {live(move || Some(games(source, versus.answer()?, page)))}
    }
}

fn score(source: Source, versus: Versus) -> AnyView {
    let Versus { player, record, .. } = versus;
    let Some(other) = versus.other else {
        return view! { <p class="lead">{t!("versus-choose", name = player.name)}</p> }.into_any();
    };
    let theirs: ScoreRecord = record.opposite();
    let [own_points, their_points] =
        [record, theirs].map(|record| language::points(record.points()));
    let side = |player: Named, points: String, record: ScoreRecord| {
        view! {
            <div>
                <strong>{points}</strong>
                {player_link(route::player_link(source, player.id), player.name)}
                <small>{t!("versus-wins", count = record.of(Score::Win))}</small>
            </div>
        }
    };
    let summary = match (record.games(), record.of(Score::Draw)) {
        (0, _) => t!("versus-none"),
        (games, 0) => t!("games-count", count = games),
        (games, draws) => language::joined(&[
            msg!("games-count", count = games),
            msg!("versus-draws", count = draws),
        ]),
    };
    view! {
        <section class="answer versus" data-testid="versus">
            {side(player, own_points, record)}
            {side(other, their_points, theirs)}
            <p class="hint">{summary}</p>
        </section>
    }
    .into_any()
}

fn games(source: Source, versus: Versus, page: RwSignal<u32>) -> AnyView {
    let item = move |game: MemberGame| {
        let share =
            view! { <ShareButton source look=Look::Quiet words=language::text(&game.in_words) /> };
        game_item(game, None, share.into_any())
    };
    (versus.games.place.total > 0)
        .then(|| {
            view! {
                <Card title=t!("versus-games", name = versus.player.name)>
                    <div class="in-columns">
                        <ul class="items" data-testid="games">
                            {each(versus.games.rows, item)}
                        </ul>
                    </div>
                    <Pager place=versus.games.place page />
                </Card>
            }
        })
        .into_any()
}
