//! The first rows of a table: where it begins, and what each column holds.

use rustc_hash::{FxHashMap, FxHashSet};

use super::layout::Layout;
use crate::chess::{self, Outcome};
use crate::club::public::contacts;
use crate::format::review::Column::{self, *};
use crate::import::cell::result::WrittenResult::{Dash, Known, Letter, Match, Number};
use crate::import::cell::{self, date, result, text_at, title};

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
            && text.parse::<chess::Clock>().is_ok();
        let names_pool = || cell::pool(text).is_some() && cell::words(text).len() == 1;
        let rating = || cell::rating(text).ok().flatten();
        match result::read(text) {
            Known(Outcome::Unfinished) => Content::Blank,
            Known(_) if !text.starts_with(char::is_alphabetic) => Content::Result,
            Known(_) | Letter(_) => Content::Word,
            Number(_) | Dash | Match(..) => Content::Score,
            _ if contacts::has_email(text) || text.contains("://") => Content::Address,
            _ if is_clock || names_pool() => Content::Clock,
            _ if is_long_number && date::is_date(text) => Content::Date,
            _ if rating().is_some_and(|rating| rating.get().0 >= 400) => Content::Rating,
            _ if !text.contains(char::is_alphabetic) => Content::Number,
            // They say no more than 1 and 0 do, and are nobody's name.
            _ if matches!(text, "true" | "false") => Content::Number,
            _ if text.len() <= 3 && !text.contains(char::is_lowercase) => Content::Code,
            _ => Content::Text,
        }
    }

    fn is_words(self) -> bool {
        matches!(self, Content::Text | Content::Code)
    }

    /// Whether such cells are what this column usually has.
    pub fn suits(self, column: Column) -> bool {
        use Content::{Code, Number, Score, Text, Word};
        let is_name = matches!(self, Text | Code | Word);
        match column {
            White | Black | First | Second | Name | Loser | Event => is_name,
            Winner => is_name || self.suits(Result),
            Result | SecondScore => matches!(self, Score | Word | Content::Result),
            Date => matches!(self, Content::Date | Number),
            Clock => matches!(self, Content::Clock | Number | Score),
            Round | Points => matches!(self, Number | Score),
            Rating | WhiteRating | BlackRating => matches!(self, Content::Rating | Number | Score),
            _ => true,
        }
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
    /// What each of their texts looks like, which is slow to work out.
    by_text: FxHashMap<&'a str, Content>,
}

fn filled(row: &[String]) -> usize {
    cell::filled(row).count()
}

/// A result or a date. A lone sign is neither, since standings have the titles `+`, `=` and `-`.
fn is_of_a_game(text: &str) -> bool {
    text.contains(|c: char| c.is_numeric() || c == '/')
        && (matches!(Content::of(text), Content::Result | Content::Date)
            || matches!(result::read(text), Number(0..=2)))
}

/// The first row whose titles name the players. Lines of a heading can read so too, and then one
/// that can be used follows them.
fn known_header(rows: &[Vec<String>]) -> Option<usize> {
    let mut first = None;
    for (at, row) in rows.iter().enumerate().filter(|(_, row)| filled(row) > 1) {
        if Layout::of_header(row, title::column).is_some() {
            return Some(at);
        }
        // A game's own cells can have the words of a longer title, but no header has a result.
        let has_data = cell::filled(row).any(is_of_a_game);
        if !has_data && let Some(layout) = Layout::of_header(row, title::likely_column) {
            if layout.has_results() || layout.has(Rating) {
                return Some(at);
            }
            first = first.or(Some(at));
        }
    }
    first
}

impl<'a> Sample<'a> {
    pub fn of(all: &'a [Vec<String>]) -> Sample<'a> {
        let least = all.iter().map(|row| filled(row)).max().unwrap_or(0).min(3);
        let known = known_header(all);
        // A header may lack titles. A lone word in the first cell is more often a heading.
        let is_title = |(at, text): (usize, &String)| {
            title::column(text).is_some_and(|own| at > 0 || matches!(own, White | Black))
        };
        let begins = |row: &Vec<String>| {
            filled(row) >= least || (row.len() >= least && row.iter().enumerate().any(is_title))
        };
        let top = known.or_else(|| all.iter().position(begins));
        let Some((first, below)) = all[top.unwrap_or(0)..].split_first() else {
            return Sample::default();
        };
        // Another table may follow, with other columns.
        let below = below.iter().map(Vec::as_slice).filter(|row| row != first);
        let own = below.take_while(|row| Layout::of_header(row, title::column).is_none());
        let mut sample = Sample::new(first, own.filter(|row| filled(row) > 1).collect());
        if known.is_none() && !sample.has_unknown_header() {
            sample.rows.insert(0, std::mem::take(&mut sample.header));
            sample.find_contents();
        }
        sample
    }

    pub fn new(header: &'a [String], rows: Vec<&'a [String]>) -> Sample<'a> {
        let mut sample = Sample {
            header,
            rows,
            ..Sample::default()
        };
        sample.find_contents();
        sample
    }

    pub fn under(header: &'a [String], rows: &'a [Vec<String>]) -> Sample<'a> {
        Sample::new(header, rows.iter().map(Vec::as_slice).collect())
    }

    fn find_contents(&mut self) {
        let widths = self.rows.iter().map(|row| row.len());
        let width = widths.fold(self.header.len(), usize::max);
        let by_text = &mut self.by_text;
        let commonest = |at: usize| {
            let texts = self.rows.iter().map(|row| text_at(row, at));
            let content = |text| *by_text.entry(text).or_insert_with(|| Content::of(text));
            let mut all: Vec<Content> = texts.map(content).collect();
            all.retain(|&content| content != Content::Blank);
            all.sort_unstable();
            let kinds = all.chunk_by(Content::eq).rev();
            let commonest = kinds.max_by_key(|same| same.len());
            commonest.map_or(Content::Blank, |same| same[0])
        };
        let columns = 0..width.min(Layout::MOST_COLUMNS);
        self.contents = columns.map(commonest).collect();
    }

    /// Whether the first row has words wherever the others have results, dates or numbers.
    fn has_unknown_header(&self) -> bool {
        let is_known = |text: &str| title::column(text).is_some();
        let is_title = |text: &str| {
            is_known(text)
                || (Content::of(text).is_words() && cell::numbers(text).count() < 2)
                || ((text.len() == 1 || cell::pool(text).is_some()) && is_known(self.title(0)))
        };
        let is_data = |at| !self.content(at).is_words() && self.content(at) != Content::Blank;
        // A match's card has the two teams over the players, and "v" over the results.
        let is_versus =
            |at| self.content(at) == Content::Result && cell::letters(self.title(at)) == "v";
        let data = self.columns().filter(|&at| is_data(at) && !is_versus(at));
        let above_data: Vec<&str> = data.map(|at| self.title(at)).collect();
        (cell::filled(&above_data).any(is_title) || cell::filled(self.header).any(is_known))
            && cell::filled(&above_data).all(is_title)
            && !self.rows.is_empty()
    }

    pub fn has_header(&self) -> bool {
        !self.header.is_empty()
    }

    /// The titles, if there are any.
    pub fn first_row(&self) -> &'a [String] {
        let first = self.rows.first().filter(|_| !self.has_header());
        first.copied().unwrap_or(self.header)
    }

    pub fn has_columns(&self) -> bool {
        let all = self.rows.iter().chain([&self.header]);
        let widths = all.map(|row| filled(row));
        let least = widths.clone().max().unwrap_or(0).clamp(3, 4) - 1;
        widths.filter(|&own| own >= least).count() > 1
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

    /// Only for one of its [cells](Sample::cells).
    pub fn content_of(&self, text: &str) -> Content {
        self.by_text[text]
    }

    pub fn suits(&self, at: usize, column: Column) -> bool {
        self.content(at).suits(column)
    }

    /// The filled ones.
    pub fn cells(&self, at: usize) -> impl Iterator<Item = &'a str> {
        let cells = self.rows.iter().map(move |row| text_at(row, at));
        cells.filter(|text| !text.is_empty())
    }

    pub fn count(&self, at: usize, test: impl Fn(&str) -> bool) -> usize {
        self.cells(at).filter(|text| test(text)).count()
    }

    pub fn mostly(&self, at: usize, test: impl Fn(&str) -> bool) -> bool {
        2 * self.count(at, test) > self.rows.len()
    }

    /// Whether these are two columns whose scores add up to one point on most rows.
    pub fn make_a_point(&self, columns: &[usize]) -> bool {
        let &[one, other] = columns else { return false };
        let adds_up = |row: &&&[String]| {
            let scores = [one, other].map(|at| result::read(text_at(row, at)));
            matches!(scores, [Number(one), Number(other)] if one + other == 2)
        };
        columns.iter().all(|&at| self.content(at) == Content::Score)
            && 2 * self.rows.iter().filter(adds_up).count() > self.rows.len()
    }

    /// The first column of each two unused ones that [make a point](Sample::make_a_point).
    pub fn unused_scores(&self, layout: &Layout) -> Vec<usize> {
        let unused = layout.all(None);
        let pairs = unused.windows(2).filter(|two| self.make_a_point(two));
        pairs.map(|two| two[0]).collect()
    }

    /// The unused columns that pass a test, and that no title keeps for something else.
    pub fn free(&self, layout: &Layout, test: impl Fn(usize) -> bool) -> Vec<usize> {
        let mut free = layout.all(None);
        free.retain(|&at| matches!(title::column(self.title(at)), None | Some(Pool)));
        free.retain(|&at| !title::is_private(self.title(at)) && test(at));
        free
    }

    pub fn free_with(&self, layout: &Layout, content: Content) -> Vec<usize> {
        self.free(layout, |at| self.content(at) == content)
    }

    /// `8 min` may as well be how long a game took, so it does not count here.
    pub fn has_only_clocks(&self, at: usize) -> bool {
        let is_clock = |text: &str| {
            self.content_of(text) == Content::Clock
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
