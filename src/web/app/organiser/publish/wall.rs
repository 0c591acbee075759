//! The list for the wall, with the crest and the headings on every page. It uses the public names.

use std::ops::Range;

use super::paper;
use crate::format::feed::{self, FeedLine, FeedList, FeedSummary};
use crate::format::front_page::named_list;
use crate::format::wall_list::{self, WallLayout};
use crate::web::app::masthead::ShownClub;
use crate::web::app::organiser::minors;
use crate::web::app::organiser::prelude::*;

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let summary = client::fetch(move || GetFeedSummary {
        club,
        group: route::value(link::GROUP),
    });
    let show = move |summary: FeedSummary| {
        let lists = feed::played(&summary.lists).into_iter();
        let pages: Vec<AnyView> = lists.flat_map(|list| pages(&summary, list)).collect();
        if pages.is_empty() {
            let empty =
                view! { <EmptyState icon=icons::LuListOrdered text=t!("ranking-none-listed") /> };
            return view! { <FormCard>{empty}</FormCard> }.into_any();
        }
        (
            actions(print_button(Look::Main, browser::print)),
            block("columns walls", pages),
        )
            .into_any()
    };
    view! {
        <div class="screen">
            <PageHeader title=t!("wall-title") subtitle=t!("wall-hint") />
        </div>
        {paper::group_choice(client::fetch(move || GetStatus { club }))}
        {minors::once_answered(club, move || loaded(summary, show))}
    }
}

fn pages(summary: &FeedSummary, list: &FeedList) -> Vec<AnyView> {
    let names: Vec<&str> = list.players.iter().map(|line| line.name.as_str()).collect();
    let layout = wall_list::layout(&names);
    let line = |line: &FeedLine| {
        row([
            rank_cell(line.rank),
            name_header(line.name.clone()),
            number_cell(view! { <b>{language::or_dash(line.rating)}</b> }),
            number_cell(view! { <small>{line.change.map(change)}</small> }),
        ])
    };
    let title = named_list(&summary.club.identity.rating_name, list.pool);
    let title = paper::subject(language::text(&title));
    let period = list
        .change_period
        .map(crate::web::app::pages::ranking::change_period);
    let details = language::dotted([language::day(summary.club.date)].into_iter().chain(period));
    let page = |rows: &Range<usize>| {
        let columns = vec![
            TableColumn::rank(),
            TableColumn::text(t!("name")),
            TableColumn::number(t!("rating")),
            TableColumn::number(t!("change")),
        ];
        let label = format!("{title} {}–{}", rows.start + 1, rows.end);
        let table = view! { <Table label columns rows=each(&list.players[rows.clone()], line) /> };
        sheet(&layout, &title, &details, table.into_any())
    };
    each(&layout.pages, page)
}

/// One page of a wall.
pub(super) fn sheet(layout: &WallLayout, title: &str, details: &str, table: AnyView) -> AnyView {
    // The first page has the crest of the page's own header.
    let crest = use_context::<ShownClub>().map(|club| block("paper", club.brand(None)));
    view! {
        <div
            class="wall card"
            style=("--type", format!("{:.1}mm", layout.type_size))
            style=("--padding", format!("{:.2}mm", layout.padding))
        >
            {crest}
            <div class="spread">
                <h2>{title.to_string()}</h2>
                <small>{details.to_string()}</small>
            </div>
            {table}
            <Hint text=t!("not-official") />
        </div>
    }
    .into_any()
}
