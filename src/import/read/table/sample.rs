//! The first rows of a table: where it begins, and how its columns are shown to the user.

use crate::format::review::{Column, Mapping};
use crate::i18n::Message;
use crate::import::cell::{self, header, result};
use crate::import::read::layout::Layout;

pub struct TableSample<'a> {
    /// From the header on or, with none, from the first row that is not a title.
    rows: &'a [Vec<String>],
    /// What the header says, if it is one that we know.
    pub header: Option<Layout>,
}

fn filled(row: &[String]) -> usize {
    cell::filled(row).count()
}

impl<'a> TableSample<'a> {
    pub fn of(sample: &'a [Vec<String>]) -> TableSample<'a> {
        // A game's own cells can have the words of a longer title, but no header has a result.
        let is_text = |row: &[String]| !row.iter().any(|cell| result::is_spelt_out(cell.trim()));
        let layout = |row: &Vec<String>| match is_text(row) {
            true => Layout::of_longer_header(row).or_else(|| Layout::of_header(row)),
            false => Layout::of_header(row),
        };
        let mut headers = (0..sample.len()).filter_map(|at| Some((at, layout(&sample[at])?)));
        let first = headers.next();
        // Lines of a title can read as a header too, and then one that can be used follows them.
        let can_be_used =
            |layout: &Layout| layout.has_results() || layout.find(Column::Rating).is_some();
        let is_title = |(at, layout): &(usize, Layout)| {
            !can_be_used(layout) && Layout::of_header(&sample[*at]).is_none()
        };
        let headed = match first {
            Some(first) if is_title(&first) => headers
                .find(|(_, layout)| can_be_used(layout))
                .or(Some(first)),
            first => first,
        };
        let width = sample.iter().map(|row| filled(row)).max().unwrap_or(0);
        let (top, header) = headed.unzip();
        let top = top.or(sample.iter().position(|row| filled(row) >= width.min(3)));
        TableSample {
            rows: &sample[top.unwrap_or(0)..],
            header,
        }
    }

    pub fn first_row(&self) -> Option<&'a [String]> {
        self.rows.first().map(Vec::as_slice)
    }

    /// The rows under the first.
    pub fn data(&self) -> &'a [Vec<String>] {
        self.rows.get(1..).unwrap_or_default()
    }

    pub fn has_columns(&self) -> bool {
        let wide = |least: usize| self.rows.iter().filter(|row| filled(row) >= least).count();
        let width = self.rows.iter().map(|row| filled(row)).max().unwrap_or(0);
        width > 1 && (wide(width) > 1 || (width > 2 && wide(width - 1) > 1))
    }

    /// The first row if it is a header, known or not.
    pub fn header_row(&self, layout: &Layout) -> Option<&'a [String]> {
        let is_data =
            |cell: &String| result::is_spelt_out(cell.trim()) || cell::date::is_date(cell);
        let row = self.first_row()?;
        (self.header.is_some() || (!layout.fits(row) && !row.iter().any(is_data))).then_some(row)
    }

    pub fn mapping(&self, layout: &Layout) -> Mapping {
        let column = |at: usize| {
            let cells = self.rows.iter().filter_map(|row| row.get(at));
            let cells = cells.filter(|cell| !cell.trim().is_empty());
            let examples: Vec<String> = cells.take(2).map(|text| cell::quoted(text)).collect();
            let column = layout.columns.get(at).copied().flatten();
            (examples.join(" · "), column)
        };
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        Mapping {
            key: Layout::key(self.first_row().unwrap_or_default()),
            columns: (0..width.min(Layout::MOST_COLUMNS)).map(column).collect(),
        }
    }

    pub fn warnings(&self, layout: &Layout, mapping: &Mapping) -> Vec<Message> {
        let header = self.header_row(layout);
        let data = &self.rows[usize::from(header.is_some())..];
        // An unused column of words with no title of its own may be half a name, or a second set of
        // games.
        let is_doubtful = |&at: &usize| {
            let title = header
                .and_then(|header| header.get(at))
                .map_or("", |title| title.trim());
            let is_word = |cell: &String| cell::letter_count(cell) > 2 && !result::says_draw(cell);
            let has_words = data.iter().filter_map(|row| row.get(at)).any(is_word);
            let is_untitled = title.is_empty()
                || header::column(title).is_some_and(|column| column != Column::Pool);
            mapping.columns[at].1.is_none() && has_words && is_untitled
        };
        let unused = (0..mapping.columns.len())
            .filter(is_doubtful)
            .map(|at| msg!("warn-column-unused", cells = &mapping.columns[at].0));
        let unknown_header = header.filter(|_| self.header.is_none()).map(|header| {
            let text = cell::quoted(&header.join(" "));
            msg!("warn-header-unknown", text = text)
        });
        unknown_header.into_iter().chain(unused).collect()
    }
}
