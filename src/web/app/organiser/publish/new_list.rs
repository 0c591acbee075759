//! The club's list for the wall, with what one tournament did to it. It uses the public names.

use std::ops::Range;

use super::wall;
use crate::format::wall_list;
use crate::query::publish::after_event::{ListsAfterEvent, NewLine};
use crate::web::app::masthead;
use crate::web::app::organiser::minors;
use crate::web::app::organiser::prelude::*;
use crate::web::app::pages::event::event_name;

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let lists = client::fetch(move || GetListsAfterEvent {
        club,
        event: asked().unwrap_or(Id::ROOT),
    });
    let show = move |after: ListsAfterEvent| {
        let lists = after.lists.iter();
        let pages: Vec<AnyView> = lists
            .flat_map(|(pool, lines)| pages(&after, *pool, lines))
            .collect();
        if pages.is_empty() {
            return info(t!("event-no-ratings"));
        }
        (
            actions(print_button(Look::Main, browser::print)),
            block("columns walls", pages),
        )
            .into_any()
    };
    view! {
        <div class="screen">
            <PageHeader title=t!("new-list-title") />
        </div>
        {minors::once_answered(club, move || loaded(lists, show))}
    }
}

fn pages(after: &ListsAfterEvent, pool: Pool, lines: &[NewLine]) -> Vec<AnyView> {
    let has_categories = lines.iter().any(|new| new.line.category.is_some());
    let names: Vec<&str> = lines.iter().map(|new| new.line.name.as_str()).collect();
    let layout = match has_categories {
        true => wall_list::layout_with_notes(&names),
        false => wall_list::layout(&names),
    };
    let line = |NewLine { line, before }: &NewLine| {
        let category = line.category.as_ref().map(language::label);
        let name = view! {
            <PlayerName text=line.name.clone() />
            {has_categories.then(|| view! { <small>{language::or_dash(category)}</small> })}
        };
        row([
            rank_cell(line.rank),
            row_header(name),
            number_cell(view! { <small>{language::or_dash(*before)}</small> }),
            number_cell(view! { <b>{language::or_dash(line.rating)}</b> }),
        ])
    };
    let title = event_name(&after.event);
    let when = match after.is_over {
        true => t!("new-list-after", day = after.day),
        false => t!("new-list-so-far", day = after.day),
    };
    let pool = (pool != Pool::All).then(|| language::label(&pool));
    let details = language::dotted(
        [masthead::ranking_title()]
            .into_iter()
            .chain(pool)
            .chain([when]),
    );
    let page = |rows: &Range<usize>| {
        let name = match has_categories {
            true => language::dotted([t!("name"), t!("category")]),
            false => t!("name"),
        };
        let columns = vec![
            TableColumn::rank(),
            TableColumn::text(name),
            TableColumn::number(t!("rating-before")),
            TableColumn::number(t!("rating-new")),
        ];
        let label = format!("{details} {}–{}", rows.start + 1, rows.end);
        let table = view! { <Table label columns rows=each(&lines[rows.clone()], line) /> };
        wall::sheet(&layout, &title, &details, table.into_any())
    };
    each(&layout.pages, page)
}
