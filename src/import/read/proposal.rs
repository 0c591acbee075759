//! What the columns of a sheet seem to hold, by their content, when no header says.

use super::layout::Layout;
use crate::chess::Clock;
use crate::format::review::Column;
use crate::import::cell::result::{self, WrittenResult};
use crate::import::cell::{self, date};

fn is_result(text: &str) -> bool {
    matches!(
        result::read(text),
        WrittenResult::Known(_)
            | WrittenResult::Number(_)
            | WrittenResult::Dash
            | WrittenResult::Letter(_)
    )
}

fn is_clock(text: &str) -> bool {
    text.contains(['+', '\'', 'm'])
        && text.starts_with(|c: char| c.is_ascii_digit())
        && text.parse::<Clock>().is_ok()
}

fn is_date(text: &str) -> bool {
    date::is_date(text) || (!is_result(text) && date::read_without_year(text).is_some())
}

fn is_name(text: &str) -> bool {
    text.contains(char::is_alphabetic)
        && (text.len() == 1 || !is_result(text))
        && !is_date(text)
        && !is_clock(text)
}

/// The rows of a sample that have enough cells to be games.
struct Grid<'a> {
    rows: Vec<&'a Vec<String>>,
    width: usize,
}

impl<'a> Grid<'a> {
    fn of(sample: &'a [Vec<String>], least_cells: usize) -> Option<Grid<'a>> {
        let is_wide = |row: &&Vec<String>| cell::filled(row).count() >= least_cells;
        let mut rows: Vec<_> = sample.iter().filter(is_wide).collect();
        // It may be a header in a language that we do not know, which would outvote a single game.
        let is_data = |text: &str| is_result(text) || is_date(text);
        if rows.len() == 2 && !cell::filled(rows[0]).any(is_data) {
            rows.remove(0);
        }
        let widest = rows.iter().map(|row| row.len()).max()?;
        let width = widest.min(Layout::MOST_COLUMNS);
        Some(Grid { rows, width })
    }

    fn count(&self, at: usize, test: impl Fn(&str) -> bool) -> usize {
        let cells = self.rows.iter().filter_map(|row| Some(row.get(at)?.trim()));
        cells.filter(|cell| !cell.is_empty() && test(cell)).count()
    }

    fn mostly(&self, at: usize, test: impl Fn(&str) -> bool) -> bool {
        2 * self.count(at, test) > self.rows.len()
    }

    fn names(&self) -> Vec<usize> {
        (0..self.width)
            .filter(|&at| self.mostly(at, is_name))
            .collect()
    }

    /// An event's name repeats on every row, and a player's does not.
    fn is_same_throughout(&self, at: usize) -> bool {
        let is_as_first = |row: &&Vec<String>| row.get(at) == self.rows[0].get(at);
        self.rows.len() > 1 && self.rows.iter().all(is_as_first)
    }

    /// The known columns, with those of dates and of clocks.
    fn layout(&self, known: &[(usize, Column)]) -> Layout {
        let mut columns = vec![None; self.width];
        for &(at, column) in known {
            columns[at] = Some(column);
        }
        for (column, test) in [
            (Column::Date, is_date as fn(&str) -> bool),
            (Column::Clock, is_clock),
        ] {
            if let Some(at) =
                (0..self.width).find(|&at| columns[at].is_none() && self.mostly(at, test))
            {
                columns[at] = Some(column);
            }
        }
        Layout { columns }
    }
}

/// A name and a rating on every row.
pub fn roster(sample: &[Vec<String>]) -> Option<Layout> {
    let is_listed = |row: &Vec<String>| match &row[..] {
        [name, rating] => {
            name.starts_with(char::is_alphabetic) && cell::is_likely_rating(rating.trim())
        }
        _ => false,
    };
    (!sample.is_empty() && sample.iter().all(is_listed)).then(|| Layout {
        columns: vec![Some(Column::Name), Some(Column::Rating)],
    })
}

/// A column of results, the two columns of names nearest to it, and perhaps more.
pub fn with_results(sample: &[Vec<String>]) -> Option<Layout> {
    let grid = Grid::of(sample, 3)?;
    let mut names = grid.names();
    let is_spelt_out = |text: &str| {
        matches!(
            result::read(text),
            WrittenResult::Known(_) | WrittenResult::Number(0 | 1)
        )
    };
    let could_be_results = |&at: &usize| {
        Some(&at) > names.first()
            && grid.count(at, is_result) > 0
            && grid.mostly(at, |text| is_result(text) || date::resembles(text))
    };
    let candidates: Vec<usize> = (0..grid.width).filter(could_be_results).collect();
    let results = candidates
        .iter()
        .copied()
        .rev()
        .max_by_key(|&at| grid.count(at, is_spelt_out))?;
    let is_score = |text: &str| matches!(result::read(text), WrittenResult::Number(0..=2));
    let scores: Vec<usize> = candidates
        .into_iter()
        .filter(|&at| grid.mostly(at, is_score))
        .collect();

    names.retain(|&at| at != results);
    names.sort_by_key(|&at| {
        (
            grid.is_same_throughout(at),
            at > results + 1,
            at.abs_diff(results),
        )
    });
    let white = *names.first()?.min(names.get(1)?);
    let black = names[0].max(names[1]);
    let mut known = vec![(white, Column::White), (black, Column::Black)];
    match scores[..] {
        [first, second] if scores.contains(&results) && add_up(&grid, first, second) => {
            known.extend([(first, Column::Result), (second, Column::SecondScore)])
        }
        _ => known.push((results, Column::Result)),
    }
    let mut layout = grid.layout(&known);
    // The game file's own order needs no header.
    let own_order = [
        Column::Date,
        Column::White,
        Column::Black,
        Column::Result,
        Column::Clock,
        Column::Event,
        Column::Round,
    ]
    .map(Some);
    if layout.columns.starts_with(&own_order[..5]) {
        for (column, own) in layout.columns.iter_mut().zip(own_order) {
            *column = own;
        }
    }
    Some(layout)
}

/// Whether two columns make one point together on most rows.
fn add_up(grid: &Grid, first: usize, second: usize) -> bool {
    let make_a_point = |row: &&&Vec<String>| {
        let scores = [first, second].map(|at| row.get(at).map(|cell| result::read(cell)));
        match scores {
            [
                Some(WrittenResult::Number(one)),
                Some(WrittenResult::Number(other)),
            ] => one + other == 2,
            _ => false,
        }
    };
    2 * grid.rows.iter().filter(make_a_point).count() > grid.rows.len()
}

/// With no column of results: two players and a third name that is one of them, or else a winner
/// and a loser. The names may as well be pairings, so this is only ever put as a question.
pub fn with_winners(sample: &[Vec<String>]) -> Option<Layout> {
    let grid = Grid::of(sample, 2)?;
    let mut names = grid.names();
    names.sort_by_key(|&at| grid.is_same_throughout(at));
    let &[first, second, ref others @ ..] = &names[..] else {
        return None;
    };
    let repeats_a_player = |&&at: &&usize| {
        let rows = grid.rows.iter();
        let rows = rows.filter(|row| [row.get(first), row.get(second)].contains(&row.get(at)));
        2 * rows.count() > grid.rows.len()
    };
    let mut known = match others.iter().find(repeats_a_player) {
        Some(&winner) => vec![
            (first, Column::First),
            (second, Column::Second),
            (winner, Column::Winner),
        ],
        None => vec![(first, Column::Winner), (second, Column::Loser)],
    };
    let is_free = |at: &usize| known.iter().all(|(taken, _)| taken != at);
    let draws = (0..grid.width)
        .filter(is_free)
        .find(|&at| grid.count(at, result::says_draw) > 0);
    known.extend(draws.map(|at| (at, Column::Drawn)));
    Some(grid.layout(&known))
}
