//! A sheet with a game, or a player, on each row.

use super::layout::Layout;
use crate::format::import::cell::result::{self, WrittenResult};
use crate::format::import::cell::{self, header};
use crate::format::import::rows::Rows;
use crate::format::review::{Answers, Column};
use crate::i18n::Message;

/// Turns a sheet's rows into games or roster entries, passing over titles, headings and repeated
/// headers.
pub struct Table<'a> {
    pub layout: Layout,
    answers: &'a Answers,
    /// Rows above the first header are titles.
    awaits_header: bool,
    pub round: Option<u16>,
    /// The date in the round's heading.
    date: String,
}

impl<'a> Table<'a> {
    pub fn new(layout: Layout, has_header: bool, answers: &'a Answers) -> Table<'a> {
        Table {
            layout,
            answers,
            awaits_header: has_header,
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
        record: &csv::StringRecord,
    ) -> Result<(), Message> {
        let cell = |at: usize| record.get(at).unwrap_or_default().trim();
        let text_of = |column| self.layout.find(column).map_or("", cell);
        // A result with a digit is the quick sign of an ordinary game.
        let ordinary = !self.awaits_header
            && text_of(Column::Result).starts_with(['0', '1'])
            && self
                .layout
                .players()
                .is_some_and(|players| players.iter().all(|&at| !cell(at).is_empty()));
        if !ordinary && self.passes_over(record) {
            return Ok(());
        }
        let joined = self.with_surnames(record);
        let cells = self
            .layout
            .columns
            .iter()
            .copied()
            .chain(std::iter::repeat(None))
            .zip(joined.as_ref().unwrap_or(record).iter());
        if self.layout.is_roster() {
            return rows.enrol(line, cells);
        }
        if self
            .layout
            .find(Column::Result)
            .is_some_and(|at| at >= record.len())
            && self.layout.find(Column::Winner).is_none()
        {
            return rows.refuse(line, msg!("row-too-short"));
        }
        let mut row = rows.game(line, cells);
        if let Some(round) = self.round.filter(|_| row.get(Column::Round) == 0) {
            row.set(Column::Round, rows.keep(&round.to_string()));
        }
        if row.get(Column::Date) == 0 && !self.date.is_empty() {
            row.set(Column::Date, rows.keep(&self.date));
        }
        rows.push(row)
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

    /// Whether a row is something other than data. A header or a round's heading is taken note of.
    fn passes_over(&mut self, record: &csv::StringRecord) -> bool {
        let cells: Vec<&str> = record.iter().map(str::trim).collect();
        let filled: Vec<&str> = cells
            .iter()
            .copied()
            .filter(|cell| !cell.is_empty())
            .collect();
        let chosen = Layout::chosen(&cells, self.answers)
            .filter(|layout| self.awaits_header || !layout.fits(&cells));
        if let Some(layout) = chosen
            .or_else(|| Layout::of_header(&cells))
            .filter(|layout| layout.is_roster() || layout.has_results())
        {
            (self.layout, self.awaits_header) = (layout, false);
            return true;
        }
        if let Some(round) = filled
            .first()
            .and_then(|first| header::round_heading(first))
            .filter(|_| filled.len() <= 2)
        {
            let is_date = |word: &&str| word.len() > 6 && cell::date::is_date(word);
            (self.round, self.date) = (
                Some(round),
                filled
                    .iter()
                    .flat_map(|cell| cell.split(' '))
                    .find(is_date)
                    .unwrap_or_default()
                    .into(),
            );
            return true;
        }
        let is_rule = filled
            .iter()
            .all(|cell| cell.chars().all(|c| "-:=".contains(c)));
        let text_of =
            |at: Option<usize>| at.and_then(|at| cells.get(at)).copied().unwrap_or_default();
        let names = self
            .layout
            .players()
            .map_or([self.layout.find(Column::Name); 2], |players| {
                players.map(Some)
            });
        // A note or a total: no name, no result, and no date that a cut row would begin with.
        let is_note = names.iter().all(|&at| text_of(at).is_empty())
            && !text_of(self.layout.find(Column::Date)).starts_with(|c: char| c.is_ascii_digit())
            && !matches!(result::read(text_of(self.layout.find(Column::Result))), WrittenResult::Known(outcome) if outcome.is_played());
        let is_title = filled.len() == 1
            && !self.layout.is_roster()
            && filled[0].contains(char::is_alphabetic)
            && cell::name(filled[0]).is_ok()
            && (filled[0].contains([':', '#']) || filled[0].split(' ').count() > 4);
        self.awaits_header || is_rule || is_note || is_title
    }
}
