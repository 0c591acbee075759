//! A club's list as a ladder. Each name opens the player's moves, and whom they may challenge.

use super::view_notice::ViewNotice;
use crate::query::ladder::{LadderList, LadderMoves, Rung};
use crate::web::app::prelude::*;

/// The two orders of a club's list. The user's own club has them among its other tabs.
pub fn order_tabs(source: Source, current: Route) -> AnyView {
    if matches!(source, Source::Club(_)) {
        return ().into_any();
    }
    let tab = |(route, label): (Route, String)| Tab {
        href: route.viewing(source),
        label,
        is_current: route == current,
    };
    let orders = [
        (Route::RANKING, t!("ladder-by-rating")),
        (Route::LADDER, t!("ladder-title")),
    ];
    view! { <Tabs label=t!("ladder-order") tabs=orders.map(tab).into() /> }.into_any()
}

#[component]
pub fn Page(source: Source) -> impl IntoView {
    let page = page_of_link();
    let list = client::fetch(move || GetLadder {
        view: route::view(source),
        pool: route::value(link::POOL),
        page: page.get(),
    });
    let show = move |list: LadderList| {
        let columns = vec![
            TableColumn::rank(),
            TableColumn::text(t!("name")),
            TableColumn::number(t!("ladder-may-challenge")),
            TableColumn::wide(t!("rating")),
        ];
        let rows = each(list.rungs.rows, |rung| line(source, list.pool, rung));
        let table = match rows.is_empty() {
            true => view! { <EmptyState icon=icons::LuListOrdered text=t!("ladder-empty") /> }
                .into_any(),
            false => view! { <Table label=t!("ladder-title") columns rows /> }.into_any(),
        };
        view! {
            {super::ranking::pool_tabs(Route::LADDER, &list.pools, list.pool)}
            {table}
            <Pager place=list.rungs.place page />
            {hint(language::text(&list.rules))}
            {hint(t!("ladder-about"))}
            {block("hint screen", t!("ladder-tap"))}
        }
    };
    let print = view! { <super::PrintButton source /> };
    view! {
        {super::list_header(source, t!("ladder-title"), false, print.into_any())}
        <ViewNotice source route=Route::LADDER />
        {live(move || order_tabs(source, Route::LADDER))}
        <div class="card narrow-page" data-testid="ladder">
            {loaded(list, show)}
        </div>
    }
}

fn line(source: Source, pool: Pool, rung: Rung) -> AnyView {
    let may_challenge = match rung.place - 1 {
        0 => "–".into(),
        above if above == rung.highest_in_reach => above.to_string(),
        above => format!("{}–{above}", rung.highest_in_reach),
    };
    let player = rung.player.id;
    row_with_working(
        Some(rank_cell(Some(rung.place))),
        view! { <PlayerName text=rung.player.name /> }.into_any(),
        vec![
            number_cell(may_challenge),
            wide_cell(language::or_dash(rung.rating)),
        ],
        Box::new(move || working(source, pool, player)),
    )
}

fn working(source: Source, pool: Pool, player: Id) -> AnyView {
    let moves = client::fetch(move || GetLadderMoves {
        view: route::view(source),
        pool,
        player,
    });
    loaded(moves, move |own: LadderMoves| {
        let names = own.may_challenge.join(", ");
        let opponents =
            (!names.is_empty()).then(|| block("address", t!("ladder-opponents", names = names)));
        let page = onward_link(route::player_link(source, player), t!("member-ratings"));
        (opponents, bullets(&own.moves), page)
    })
}
