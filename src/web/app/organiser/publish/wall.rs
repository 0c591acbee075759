//! The list for the wall, in the largest type that fills its pages. It uses the public names.

use super::paper;
use crate::format::feed::{self, FeedLine, FeedList, FeedSummary};
use crate::web::app::organiser::minors;
use crate::web::app::organiser::prelude::*;
use crate::web::app::pages::ranking;

/// In millimetres: what A4 and Letter both leave for the rows.
const HEIGHT: f64 = 215.0;
const WIDTH: f64 = 180.0;
/// Type of this size, 24 points, has capitals of 6 mm, which can be read from two metres.
const SMALLEST_TYPE: f64 = 8.5;
const LARGEST_TYPE: f64 = 16.0;
const LINE_HEIGHT: f64 = 1.2;
/// The width of an average letter, as a share of the type's size.
const LETTER_WIDTH: f64 = 0.6;
/// The room that a row's place, rating and change take, in letters.
const OTHER_LETTERS: usize = 12;

#[component]
pub fn Page(club: Id) -> impl IntoView {
    let summary = client::fetch(move || GetFeedSummary {
        club,
        group: route::value(link::GROUP),
    });
    let show = move |summary: FeedSummary| {
        let lists = feed::played(&summary.lists)
            .into_iter()
            .filter(|list| !list.players.is_empty());
        let pages: Vec<AnyView> = lists.flat_map(|list| pages(&summary, list)).collect();
        match pages.is_empty() {
            true => hint(t!("ranking-none-listed")),
            false => view! {
                <div class="actions screen">
                    <Button look=Look::Main label=t!("print") on_press=browser::print />
                </div>
                {pages}
            }
            .into_any(),
        }
    };
    view! {
        <div class="screen">
            <PageHeader club back=Route::CLUB heading=t!("wall-title") />
        </div>
        {paper::group_choice(client::fetch(move || GetStatus { club }))}
        <div class="screen">
            <Hint text=t!("wall-hint") />
        </div>
        {minors::once_answered(club, move || loaded(summary, show))}
    }
}

/// The size at which a row with this name just fills the page's width.
fn fitting_type(name: &str) -> f64 {
    WIDTH / (LETTER_WIDTH * (name.chars().count() + OTHER_LETTERS) as f64)
}

fn pages(summary: &FeedSummary, list: &FeedList) -> Vec<AnyView> {
    let most_rows = (HEIGHT / (SMALLEST_TYPE * LINE_HEIGHT)) as usize;
    let page_count = list.players.len().div_ceil(most_rows);
    let rows = list.players.len().div_ceil(page_count);
    let row_height = HEIGHT / rows as f64;
    // A few long names are set smaller, and do not make all the others so.
    let mut fitting: Vec<f64> = list
        .players
        .iter()
        .map(|line| fitting_type(&line.name))
        .collect();
    fitting.sort_by(f64::total_cmp);
    let size = fitting[fitting.len() / 4]
        .min(row_height / LINE_HEIGHT)
        .clamp(SMALLEST_TYPE, LARGEST_TYPE);

    // A name wraps where its row has room, though it never fills both lines.
    let name_lines = if row_height > 2.0 * size * LINE_HEIGHT {
        1.6
    } else {
        1.0
    };
    let line = |line: &FeedLine| {
        let letters = (WIDTH / size / LETTER_WIDTH - OTHER_LETTERS as f64) * name_lines;
        let name_size = (letters / line.name.chars().count().max(1) as f64).min(1.0);
        view! {
            <tr>
                <td>{language::or_dash(line.rank)}</td>
                <th scope="row" style=("--name", format!("{name_size:.2}em"))>
                    <PlayerName text=line.name.clone() />
                </th>
                <td class="number">
                    <b>{language::or_dash(line.rating)}</b>
                </td>
                <td class="number">{line.change.map(change)}</td>
            </tr>
        }
    };
    let pool = (list.pool != Pool::All).then(|| language::label(&list.pool));
    let day = Some(language::day(summary.club.date));
    let period = list.change_period.map(ranking::change_period);
    let details = language::dotted([pool, day, period].into_iter().flatten());
    let page = |lines: &[FeedLine]| {
        view! {
            <section
                class="wall"
                style=("--type", format!("{size:.1}mm"))
                style=("--row", format!("{row_height:.1}mm"))
            >
                <h2 translate="no">{paper::title(summary)}</h2>
                <p>{details.clone()}</p>
                <table>
                    <tbody>{each(lines, line)}</tbody>
                </table>
            </section>
        }
        .into_any()
    };
    list.players.chunks(rows).map(page).collect()
}
