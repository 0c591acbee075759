//! Two players against each other.

use super::games::game_item;
use super::view_notice::ViewNotice;
use crate::chess::Score;
use crate::query::member_games::{MemberGame, Versus};
use crate::query::player::ScoreRecord;
use crate::web::app::prelude::*;

#[component]
pub fn Page(source: Source) -> impl IntoView {
    let page = RwSignal::new(0);
    Effect::watch(route::params, move |_, _, _| page.set(0), false);
    let versus = client::fetch(move || GetVersus {
        view: route::view(source),
        player: route::value(link::ID).unwrap_or(Id::ROOT),
        other: route::value(link::OTHER),
        page: page.get(),
    });
    // Apart from the rest, so that choosing someone does not rebuild the list that they were chosen from.
    let others = Memo::new(move |_| Some(versus.get()?.ok()?.others));
    let choice = move || {
        let named = others
            .get()?
            .into_iter()
            .map(|other| (other.id.to_string(), other.name));
        let options = [(String::new(), t!("choose"))]
            .into_iter()
            .chain(named)
            .collect();
        Some(view! { <Select label=t!("opponent") value=Binding::param(link::OTHER) options /> })
    };
    view! {
        <Title text=t!("player-head-to-head") />
        <ViewNotice source route=Route::VERSUS />
        <div class="columns">
            <div>{loaded(versus, move |versus| score(source, versus))} {live(choice)}</div>
            <div>{live(move || Some(games(source, versus.get()?.ok()?, page)))}</div>
        </div>
    }
}

fn score(
    source: Source,
    Versus {
        player,
        other,
        record,
        ..
    }: Versus,
) -> AnyView {
    let Some(other) = other else {
        return view! { <p class="lead">{t!("versus-choose", name = player.name)}</p> }.into_any();
    };
    let theirs: ScoreRecord = record.opposite();
    let [own_points, their_points] =
        [record, theirs].map(|record| language::points(record.points()));
    let words = format!(
        "{} {own_points} – {their_points} {}",
        player.name, other.name
    );
    let side = |player: Named, points: String, record: ScoreRecord| {
        view! {
            <div>
                <strong>{points}</strong>
                <a href=route::player_link(source, player.id)>
                    <PlayerName text=player.name />
                </a>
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
        <ShareButton source look=Look::Plain words />
    }
    .into_any()
}

fn games(source: Source, versus: Versus, page: RwSignal<u32>) -> AnyView {
    let item = |game: MemberGame| {
        let share =
            view! { <ShareButton source look=Look::Quiet words=language::text(&game.in_words) /> };
        game_item(game, None, share.into_any())
    };
    (versus.games.place.total > 0)
        .then(|| {
            view! {
                <Heading text=t!("versus-games", name = versus.player.name) />
                <ul class="items" data-testid="games">
                    {versus.games.rows.into_iter().map(item).collect::<Vec<_>>()}
                </ul>
                <Pager place=versus.games.place page />
            }
        })
        .into_any()
}
