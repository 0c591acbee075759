//! The first rows of a table: where it begins, and what each column holds.

use rustc_hash::FxHashSet;

use super::layout::Layout;
use crate::chess::{Clock, Outcome};
use crate::club::public::contacts;
use crate::format::review::Column;
use crate::import::cell::result::{self, WrittenResult};
use crate::import::cell::{self, date, text_at, title};

/// What a cell looks like, whatever its title says.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Content {
    Blank,
    /// Such as `1-0` or `+/-`.
    Result,
    /// A small number, a sign, or the score of a match.
    Score,
    /// One that can be a result, or a name: `W`, `tablas`, `Hòa`.
    Word,
    Date,
    Clock,
    Rating,
    Number,
    /// Of an e-mail, or of a page.
    Address,
    /// Such as `BRA`, `FM` or `U09`.
    Code,
    Text,
}

impl Content {
    pub fn of(text: &str) -> Content {
        let is_long_number = text.len() >= 10 || text.parse::<u32>().is_err();
        let is_clock = text.contains(['+', '\'', '|', 'm'])
            && text.starts_with(char::is_numeric)
            && !text.contains(char::is_uppercase)
            && text.parse::<Clock>().is_ok();
        let names_pool = cell::words(text).len() == 1 && cell::pool(text).is_some();
        match result::read(text) {
            WrittenResult::Known(Outcome::Unfinished) => Content::Blank,
            WrittenResult::Known(_) if text.starts_with(char::is_alphabetic) => Content::Word,
            WrittenResult::Known(_) => Content::Result,
            WrittenResult::Letter(_) => Content::Word,
            WrittenResult::Number(_) | WrittenResult::Dash | WrittenResult::Match(..) => {
                Content::Score
            }
            _ if contacts::has_email(text) || text.contains("://") => Content::Address,
            _ if is_clock || names_pool => Content::Clock,
            _ if is_long_number && date::is_date(text) => Content::Date,
            _ if matches!(cell::rating(text), Ok(Some(rating)) if rating.get().0 >= 400) => {
                Content::Rating
            }
            _ if !text.contains(char::is_alphabetic) => Content::Number,
            _ if text.len() <= 3 && !text.contains(char::is_lowercase) => Content::Code,
            _ => Content::Text,
        }
    }

    pub fn is_words(self) -> bool {
        matches!(self, Content::Text | Content::Code)
    }
}

#[derive(Default)]
pub struct Sample<'a> {
    /// Known or not. Empty for a table that has none.
    pub header: &'a [String],
    /// Those that have enough cells to be games or players.
    pub rows: Vec<&'a [String]>,
    /// What most of each column's filled cells look like.
    contents: Vec<Content>,
}

fn filled(row: &[String]) -> usize {
    cell::filled(row).count()
}

/// The first row whose titles name the players. Lines of a heading can read so too, and then one
/// that can be used follows them.
fn known_header(rows: &[Vec<String>]) -> Option<usize> {
    let headers = rows.iter().enumerate().filter_map(|(at, row)| {
        let is_usual = Layout::of_header(row, title::column).is_some();
        // A game's own cells can have the words of a longer title, but no header has a result.
        let has_data = row.iter().any(|text| {
            matches!(Content::of(text.trim()), Content::Date) || result::is_spelt_out(text.trim())
        });
        let layout = Layout::of_header(row, title::likely_column).filter(|_| !has_data);
        let is_usable = layout.as_ref().is_some_and(Layout::gives_numbers);
        (is_usual || layout.is_some()).then_some((at, is_usual || is_usable))
    });
    let mut headers = headers.peekable();
    let first = *headers.peek()?;
    Some(headers.find(|&(_, is_sure)| is_sure).unwrap_or(first).0)
}

impl<'a> Sample<'a> {
    pub fn of(all: &'a [Vec<String>]) -> Sample<'a> {
        let least = all.iter().map(|row| filled(row)).max().unwrap_or(0).min(3);
        let known = known_header(all);
        // A header may lack titles. A lone word in the first cell is more often a heading.
        let is_title = |(at, text): (usize, &String)| {
            title::column(text)
                .is_some_and(|own| at > 0 || matches!(own, Column::White | Column::Black))
        };
        let begins = |row: &Vec<String>| {
            filled(row) >= least || (row.len() >= least && row.iter().enumerate().any(is_title))
        };
        let top = known.or(all.iter().position(begins));
        let Some((first, below)) = all[top.unwrap_or(0)..].split_first() else {
            return Sample::default();
        };
        // Another table may follow, with other columns.
        let is_own =
            |row: &&Vec<String>| *row == first || Layout::of_header(row, title::column).is_none();
        let rows = below
            .iter()
            .take_while(is_own)
            .filter(|row| filled(row) > 1 && *row != first);
        let under = Sample::new(first, rows.map(Vec::as_slice).collect());
        if known.is_some() || under.has_unknown_header() {
            return under;
        }
        Sample::new(&[], [vec![&first[..]], under.rows].concat())
    }

    pub fn new(header: &'a [String], rows: Vec<&'a [String]>) -> Sample<'a> {
        let width = rows
            .iter()
            .map(|row| row.len())
            .fold(header.len(), usize::max);
        let commonest = |at: usize| {
            let mut all: Vec<Content> = rows
                .iter()
                .map(|row| Content::of(text_at(row, at)))
                .collect();
            all.retain(|&content| content != Content::Blank);
            all.sort_unstable();
            let commonest = all
                .chunk_by(Content::eq)
                .rev()
                .max_by_key(|same| same.len());
            commonest.map_or(Content::Blank, |same| same[0])
        };
        let contents = (0..width.min(Layout::MOST_COLUMNS))
            .map(commonest)
            .collect();
        Sample {
            header,
            rows,
            contents,
        }
    }

    /// Whether the first row has words wherever the others have results, dates or numbers.
    fn has_unknown_header(&self) -> bool {
        let is_data =
            |&at: &usize| !self.content(at).is_words() && self.content(at) != Content::Blank;
        let above_data: Vec<&str> = self
            .columns()
            .filter(is_data)
            .map(|at| self.title(at))
            .collect();
        let is_known = |text: &str| title::column(text).is_some();
        let is_title = |text: &&str| {
            is_known(text)
                || (Content::of(text).is_words() && cell::numbers(text).count() < 2)
                || (text.len() == 1 && is_known(self.title(0)))
        };
        (above_data.iter().any(is_title) || cell::filled(self.header).any(is_known))
            && above_data
                .iter()
                .all(|text| text.is_empty() || is_title(text))
            && !self.rows.is_empty()
    }

    /// What a choice of columns is remembered by.
    pub fn first_row(&self) -> &'a [String] {
        let first = self.rows.first().filter(|_| self.header.is_empty());
        first.copied().unwrap_or(self.header)
    }

    pub fn has_columns(&self) -> bool {
        let widths = || {
            self.rows
                .iter()
                .chain([&self.header])
                .map(|row| filled(row))
        };
        let width = widths().max().unwrap_or(0);
        widths()
            .filter(|&own| own > 1 && own + 1 >= width.min(4))
            .count()
            > 1
    }

    pub fn columns(&self) -> std::ops::Range<usize> {
        0..self.contents.len()
    }

    pub fn title(&self, at: usize) -> &'a str {
        text_at(self.header, at)
    }

    pub fn content(&self, at: usize) -> Content {
        self.contents.get(at).copied().unwrap_or(Content::Blank)
    }

    /// The filled ones.
    pub fn cells(&self, at: usize) -> impl Iterator<Item = &'a str> {
        let cells = self.rows.iter().map(move |row| text_at(row, at));
        cells.filter(|text| !text.is_empty())
    }

    pub fn mostly(&self, at: usize, test: impl Fn(&str) -> bool) -> bool {
        2 * self.cells(at).filter(|text| test(text)).count() > self.rows.len()
    }

    /// `8 min` may as well be how long a game took, so it does not count here.
    pub fn has_only_clocks(&self, at: usize) -> bool {
        let is_clock = |text: &str| {
            Content::of(text) == Content::Clock
                && (text.contains(['+', '|']) || cell::pool(text).is_some())
        };
        self.content(at) == Content::Clock && self.cells(at).all(is_clock)
    }

    /// The different texts of a column, as names are compared.
    pub fn distinct(&self, at: usize) -> FxHashSet<String> {
        let names = self.cells(at).map(|text| cell::NameParts::of(text).name);
        names.map(cell::letters).collect()
    }

    pub fn share_a_name(&self, one: usize, other: usize) -> bool {
        !self.distinct(one).is_disjoint(&self.distinct(other))
    }

    /// A column as a message names it: by its title, or else by its first cell.
    pub fn called(&self, at: usize) -> String {
        let title = Some(self.title(at)).filter(|title| !title.is_empty());
        cell::quoted(title.or(self.cells(at).next()).unwrap_or_default())
    }
}
