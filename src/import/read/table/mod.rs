//! A sheet with a game, or a player, on each row.

mod sample;

use csv::StringRecord;
pub use sample::TableSample;

use super::layout::Layout;
use super::record;
use super::row_use::RowUse;
use crate::club::Id;
use crate::format::review::{Answers, Column};
use crate::i18n::Message;
use crate::import::cell::result::{self, WrittenResult};
use crate::import::cell::{self, date, header};
use crate::import::rows::Rows;

/// Turns a sheet's rows into games or roster entries, and knows its titles, headings and repeated
/// headers.
pub struct Table<'a> {
    pub layout: Layout,
    answers: &'a Answers,
    /// The key of the header, which may stand again above each round.
    header: Option<Id>,
    /// Rows above the first header are titles.
    awaits_header: bool,
    /// Whether the user chose the columns, and so knows which are left unused.
    is_chosen: bool,
    pub round: Option<u16>,
    /// The date in the last heading.
    date: String,
}

impl<'a> Table<'a> {
    pub fn new(
        sample: &TableSample,
        layout: Layout,
        is_chosen: bool,
        answers: &'a Answers,
    ) -> Table<'a> {
        let header = sample.header_row(&layout);
        Table {
            layout,
            answers,
            header: header.map(Layout::key),
            awaits_header: header.is_some(),
            is_chosen,
            round: None,
            date: String::new(),
        }
    }

    /// Whether a cell with line breaks is the work of a quotation mark that was never closed.
    pub fn has_swallowed_rows(&self, record: &csv::StringRecord, raw: &str, separator: u8) -> bool {
        let holds_rows = |(cell, column): (&str, &Option<Column>)| {
            column.is_some() && cell.contains('\n') && cell.contains(char::from(separator))
        };
        raw.bytes().filter(|&byte| byte == b'"').count() % 2 == 1
            || record.iter().zip(&self.layout.columns).any(holds_rows)
    }

    pub fn row(
        &mut self,
        rows: &mut Rows,
        line: u32,
        record: &StringRecord,
    ) -> Result<RowUse, Message> {
        let cell = |at: usize| cell::trimmed(record.get(at).unwrap_or_default());
        let results = self.layout.find(Column::Result);
        // A result with a digit is the quick sign of an ordinary game.
        let is_ordinary = !self.awaits_header
            && results.map_or("", cell).starts_with(['0', '1'])
            && self
                .layout
                .players()
                .is_some_and(|players| players.iter().all(|&at| !cell(at).is_empty()));
        if !is_ordinary && let Some(heading) = self.heading(record) {
            return Ok(heading);
        }
        let joined = self.with_surnames(record);
        let columns = self.layout.columns.iter().copied();
        let columns = columns.chain(std::iter::repeat(None));
        let cells = columns.zip(joined.as_ref().unwrap_or(record).iter());
        if self.layout.is_roster() {
            return Ok(RowUse::Player(Box::new(record::player(line, cells))));
        }
        if results.is_some_and(|at| at >= record.len())
            && self.layout.find(Column::Winner).is_none()
        {
            return Ok(RowUse::Unread(msg!("row-too-short")));
        }
        let mut unused = cells
            .clone()
            .filter(|(column, _)| column.is_none() && !self.is_chosen);
        if let Some((_, text)) = unused.find(|(_, text)| result::is_spelt_out(text.trim())) {
            rows.refuse(line, cell::fault(text, msg!("result-in-unused-column")))?;
        }
        let mut row = record::game(rows, line, cells);
        if let Some(round) = self.round.filter(|_| row.get(Column::Round) == 0) {
            rows.fill(&mut row, Column::Round, &round.to_string());
        }
        if row.get(Column::Date) == 0 && !self.date.is_empty() {
            rows.fill(&mut row, Column::Date, &self.date);
        }
        Ok(RowUse::Game(row))
    }

    /// `None` when no name is spread over several columns.
    fn with_surnames(&self, record: &csv::StringRecord) -> Option<csv::StringRecord> {
        self.layout.find(Column::Surname)?;
        let mut cells: Vec<String> = record.iter().map(String::from).collect();
        for at in (1..cells.len())
            .rev()
            .filter(|&at| self.layout.columns.get(at) == Some(&Some(Column::Surname)))
        {
            cells[at - 1] = format!("{} {}", cells[at - 1], cells[at]);
        }
        Some(cells.into())
    }

    /// `None` for a row of data. A header, or a heading with a round or a date, is taken note of.
    fn heading(&mut self, record: &StringRecord) -> Option<RowUse> {
        let cells: Vec<&str> = record.iter().map(str::trim).collect();
        if self.take_header(&cells) {
            self.awaits_header = false;
            return Some(RowUse::Header);
        }
        let filled: Vec<&str> = cell::filled(&cells).collect();
        let is_heading = self.take_round_or_date(&cells, &filled);
        match self.awaits_header {
            true => Some(RowUse::Title),
            false => (is_heading || self.is_note(&cells, &filled)).then_some(RowUse::Note),
        }
    }

    /// A further header may begin a table with other columns, as a roster under the games does.
    fn take_header(&mut self, cells: &[&str]) -> bool {
        let is_repeat = self.header == Some(Layout::key(cells));
        if is_repeat && self.awaits_header {
            return true;
        }
        let chosen = Layout::chosen(cells, self.answers).filter(|layout| !layout.fits(cells));
        let is_chosen = chosen.is_some();
        let layout = chosen.or_else(|| Layout::of_header(cells).filter(|_| !is_repeat));
        let Some(layout) = layout
            .filter(|layout| !self.awaits_header && (layout.is_roster() || layout.has_results()))
        else {
            return is_repeat;
        };
        self.layout = layout;
        self.header = Some(Layout::key(cells));
        self.is_chosen = is_chosen;
        true
    }

    fn take_round_or_date(&mut self, cells: &[&str], filled: &[&str]) -> bool {
        let round = header::round_heading(filled[0]).filter(|_| filled.len() <= 2);
        if round.is_some() {
            let is_date = |word: &&str| word.len() > 6 && date::is_date(word);
            let mut words = filled.iter().flat_map(|cell| cell.split(' '));
            self.round = round;
            self.date = words.find(is_date).unwrap_or_default().into();
            return true;
        }
        // A date with no separator after it may be all that is left of a row that was cut short.
        let is_whole = cells.len() > 1 || self.layout.find(Column::Date).is_none();
        let is_date = matches!(filled, [text] if text.len() > 6 && date::is_date(text));
        let is_heading = is_whole && is_date && !self.awaits_header && !self.layout.is_roster();
        // In a column of dates, it is only a row that was made ready for a game to come.
        if is_heading && self.layout.find(Column::Date).is_none() {
            self.date = filled[0].into();
        }
        is_heading
    }

    fn is_note(&self, cells: &[&str], filled: &[&str]) -> bool {
        let text_at =
            |at: Option<usize>| at.and_then(|at| cells.get(at)).copied().unwrap_or_default();
        let text_of = |column| text_at(self.layout.find(column));
        let names = match self.layout.players() {
            Some(players) => players.map(Some),
            None => [self.layout.find(Column::Name); 2],
        };
        // No name, no result, and no date that a cut row would begin with.
        let has_no_data = names
            .iter()
            .all(|&at| text_at(at).is_empty() || cell::is_total(text_at(at)))
            && !text_of(Column::Date).starts_with(|c: char| c.is_ascii_digit())
            && !matches!(result::read(text_of(Column::Result)), WrittenResult::Known(outcome) if outcome.is_played());
        let is_sentence = matches!(filled, [text] if text.contains(char::is_alphabetic) && cell::name(text).is_ok()
            && (text.contains([':', '#']) || text.split(' ').count() > 4));
        has_no_data || (is_sentence && !self.layout.is_roster())
    }
}
