//! The ranking table.

use std::sync::Arc;

use crate::query::ranking::{Marks, RankingRow};
use crate::web::app::pages::games::FormMarks;
use crate::web::app::prelude::*;

/// On a slow phone two hundred rows take several frames, so a club's first screenful is drawn
/// before the rest.
const FIRST_ROWS: usize = 8;
const ROWS_A_FRAME: usize = 40;

/// The page of the list that is on show. It is asked for before there is anywhere to put it.
#[derive(Clone, Copy)]
pub struct Listing {
    page: RwSignal<u32>,
    list: client::Fetched<Page<RankingRow>>,
}

impl Listing {
    pub fn has_arrived(self) -> bool {
        self.list.with(Option::is_some)
    }
}

pub fn fetch(source: Source) -> Listing {
    let page = RwSignal::new(0);
    let asked = Memo::new(move |_| {
        (
            route::view(source),
            route::value(link::POOL),
            route::param(link::SEARCH),
            route::value(link::GROUP),
        )
    });
    // Read, not just tracked: a memo's first value would count as a change, and the list be asked
    // for twice.
    on_change(move || asked.get(), move || page.set(0));
    let list = client::fetch(move || {
        let (view, pool, search, group) = asked.get();
        GetList {
            view,
            pool,
            search,
            group,
            page: page.get(),
        }
    });
    Listing { page, list }
}

pub fn list(
    source: Source,
    Listing { page, list }: Listing,
    pool: Signal<Option<Pool>>,
    has_games: Signal<bool>,
) -> AnyView {
    loaded(list, move |list: Page<RankingRow>| {
        if list.rows.is_empty() {
            let search = untrack(|| route::param(link::SEARCH));
            let why = match (search.is_empty(), has_games.get()) {
                (true, false) => t!("ranking-nobody"),
                (true, true) => t!("ranking-none-listed"),
                (false, _) => t!("search-nobody"),
            };
            return view! {
                <p class="waiting" role="status">
                    {why}
                </p>
            }
            .into_any();
        }
        let viewing = route::viewing(source).with(link::POOL, pool.get().unwrap_or(Pool::All));
        view! {
            <table class="ranking with-form" data-testid="ranking">
                <thead>
                    <tr>
                        <th scope="col" class="rank">
                            {t!("rank-sign")}
                        </th>
                        <th scope="col">{t!("name")}</th>
                        <th scope="col" class="number">
                            {t!("rating")}
                        </th>
                        <th scope="col" class="number">
                            {t!("change")}
                        </th>
                        <th scope="col" class="number wide">
                            {t!("games")}
                        </th>
                    </tr>
                </thead>
                <tbody>{rows(Arc::new((viewing, list.rows)), 0, FIRST_ROWS)}</tbody>
            </table>
            <Pager place=list.place page />
        }
        .into_any()
    })
}

fn rows(all: Arc<(Params, Vec<RankingRow>)>, from: usize, to: usize) -> AnyView {
    let (viewing, listed) = &*all;
    let now = each(listed.iter().take(to).skip(from), |listed| {
        row(viewing, listed.clone())
    });
    let rest = (to < all.1.len()).then(|| later(move || rows(all.clone(), to, to + ROWS_A_FRAME)));
    (now, rest).into_any()
}

#[component]
pub fn PlayerMarks(marks: Marks) -> impl IntoView {
    each(
        &marks.labels(),
        |mark| view! { <span class="mark">{language::text(mark)}</span> },
    )
}

fn movement(places: i32) -> impl IntoView {
    let count = places.unsigned_abs();
    let (class, arrow, words) = if places > 0 {
        ("gain", "▲", t!("moved-up", count = count))
    } else {
        ("loss", "▼", t!("moved-down", count = count))
    };
    view! {
        <small class=class role="img" aria-label=words>
            {format!("{arrow}{count}")}
        </small>
    }
}

fn row(viewing: &Params, row: RankingRow) -> AnyView {
    // A search finds players in the other lists too.
    let other_list =
        (viewing.get(link::POOL) != row.pool.code()).then(|| language::label(&row.pool));
    let fields = viewing.clone().with(link::POOL, row.pool);
    let href = Route::PLAYER.link(&fields.with(link::ID, row.player.id));
    // A phone has no room for the label, or for the column of games.
    let number = |number: String| {
        view! {
            <span translate="no">
                <span class="wide">{t!("as-player", number = &number)}</span>
                <span class="narrow">{format!("#{number}")}</span>
            </span>
        }
    };
    view! {
        <tr>
            <td class="rank">
                {language::or_dash(row.rank)}
                {row.movement.filter(|&places| places != 0).map(movement)}
            </td>
            <th scope="row">
                {player_link(href, row.player.name)}
                <small>
                    {other_list.map(|list| view! { <b class="mark">{list}</b> })}
                    <FormMarks form=row.form /> {row.number.map(number)}
                    <span class="narrow">{t!("games-count", count = row.games)}</span>
                    {row
                        .category
                        .map(|category| view! { <span>{language::label(&category)}</span> })}
                    <PlayerMarks marks=row.marks />
                </small>
            </th>
            <td class="number rating" translate="no">
                {language::or_dash(row.rating)}
            </td>
            <td class="number">{row.last_change.map(change)}</td>
            <td class="number wide">{row.games}</td>
        </tr>
    }
    .into_any()
}
