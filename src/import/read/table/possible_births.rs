//! Dates that may be of birth, and names that they may belong to, where the titles do not say.
//! Each leads to a question or a refusal, never to a reading.

use super::layout::Layout;
use super::sample::{Content, Sample};
use crate::chess::Day;
use crate::format::review::Column::*;
use crate::import::cell::words::{BARE_DATE, CHILD, NO, PLAYER, YES};
use crate::import::cell::{date, title};
use crate::import::rows::PossibleBirths;

/// Whether no title says what a column's dates are, and as births they would give some minors.
fn may_have_births(sample: &Sample, at: usize, today: Day) -> bool {
    let is_bare = BARE_DATE.is(sample.title(at));
    if !is_bare && !sample.title(at).is_empty() {
        return false;
    }
    let dates = sample.count(at, |text| date::year_of(text, today).is_some());
    // A list's own date is the same for everyone.
    let most_differ = || 2 * sample.distinct(at).len() > dates;
    let is_possible = match sample.content(at) {
        Content::Date => most_differ(),
        // A spreadsheet may give its count of days.
        Content::Number => is_bare && most_differ(),
        // One or two ratings may well look like years.
        Content::Rating => is_bare || (dates > 2 && dates == sample.cells(at).count()),
        _ => false,
    };
    let age = |text| date::players_age(text, today);
    let ages = Vec::from_iter(sample.cells(at).filter_map(age));
    // Under a title of dates, a quarter of the cells may be mistyped.
    let least = if is_bare { 3 * dates / 4 } else { dates };
    is_possible && ages.len() >= least.max(dates.min(2)) && ages.into_iter().any(date::may_be_minor)
}

/// A list of players, for the user to confirm, in which such dates are the births of its
/// names. Its other columns are as `titled` has them.
pub fn proposal(sample: &Sample, titled: &Layout, today: Day) -> Option<Layout> {
    let has_results = |at| sample.content(at) == Content::Result;
    let has_games = titled.players().is_some() || sample.columns().any(has_results);
    let may_be_roster = !has_games && !titled.has(Birth);
    let mut columns = sample.columns().filter(|_| may_be_roster);
    let births = columns.find(|&at| may_have_births(sample, at, today))?;
    let mut texts = (0..births).filter(|&at| sample.content(at) == Content::Text);
    let names = titled.find(Name).or(texts.next())?;
    // Someone with many rows has a history, and someone in two columns has games.
    let is_each_once = 4 * sample.distinct(names).len() >= 3 * sample.cells(names).count()
        && !texts.any(|at| at != names && sample.share_a_name(at, names));
    let mut layout = titled.clone();
    layout.set([names, births], &[Name, Birth]);
    // A year before a name is usually that of a title won, unless the list has ratings too.
    let is_in_order = names < births || titled.has(Rating);
    (is_each_once && is_in_order).then_some(layout)
}

/// Where an unused column has children's names, "Name" may be the parent who filled in a form.
/// The checks make this guess a question.
pub fn prefer_child(sample: &Sample, layout: &mut Layout) {
    let is_of_title = |word: &String| CHILD.has(word) || PLAYER.has(word) || word.len() < 4;
    let is_name = |text: &str| !text.contains(char::is_numeric) && !YES.is(text) && !NO.is(text);
    let names_children = |at: usize| {
        let words = title::words(sample.title(at));
        // "Child of" is over the parent.
        let is_of_other = words
            .last()
            .is_some_and(|last| last == "de" || last == "of");
        let is_title = CHILD.is_in(&words) && words.iter().all(is_of_title) && !is_of_other;
        (is_title || CHILD.is(sample.title(at)))
            && sample.mostly(at, is_name)
            && sample.cells(at).count() == sample.distinct(at).len()
    };
    if let Some(parents) = layout.find(Name)
        && layout.is_roster()
        && layout.has(Birth)
        && let Some(children) = sample.free(layout, names_children).pop()
    {
        layout.columns.swap(parents, children);
    }
}

/// Where a row among a table's own has a title of births, over a column that has no dates so far.
pub fn titled_in(row: &[String], layout: &Layout) -> Option<usize> {
    let has_figures = row.iter().any(|text| text.contains(char::is_numeric));
    // In a list of players, other words about a birth are a note.
    let is_title = |text: &String| match layout.is_roster() {
        true => title::column(text) == Some(Birth),
        false => title::says_birth(text),
    };
    let at = row.iter().position(|text| !has_figures && is_title(text))?;
    (!matches!(layout.columns.get(at), Some(Some(Date | Birth)))).then_some(at)
}

/// For a sheet of any shape that has a title of births and a year, or has a [`proposal`].
pub fn in_sheet(rows: &[Vec<String>], sample: &Sample, today: Day) -> Option<PossibleBirths> {
    let cells = || rows.iter().flatten();
    let mut words = cells().flat_map(|cell| cell.split_whitespace());
    let is_year = |word| date::year_of(word, today).is_some();
    // A prize for the best who was born in some year is no such title.
    let is_title = |cell: &String| {
        title::says_birth(cell) && title::words(cell).len() < 4 && !cell.contains(char::is_numeric)
    };
    let layout = proposal(sample, &Layout::of_titles(sample), today);
    let is_possible = layout.is_some() || (cells().any(is_title) && words.any(is_year));
    is_possible.then(|| PossibleBirths {
        cells: rows.concat(),
        columns: layout.map(|own| own.columns),
    })
}
