//! Sheets saved as text, with any separator, and the walk over a sheet's rows that workbooks share.

use super::layout::Layout;
use super::{LineCounter, PROGRESS_STEP};
use crate::format::import::Progress;
use crate::format::import::cell::result::{self, Written};
use crate::format::import::cell::{self, header};
use crate::format::import::rows::Rows;
use crate::format::review::Column;
use crate::i18n::Message;

/// How many rows are looked at to find the layout.
pub const SAMPLE: usize = 100;
/// Each stray quotation mark makes the reader start again from the next line, so their number is bounded.
const MOST_STRAY_QUOTES: usize = 50;

fn reader(text: &[u8], separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text)
}

/// A sheet's layout, and whether a header row gave it.
pub fn layout(sample: &[Vec<String>]) -> Option<(Layout, bool)> {
    let headed = sample.iter().find_map(|row| Layout::of_header(row));
    headed.map(|layout| (layout, true)).or_else(|| Some((Layout::of_content(sample)?, false)))
}

pub fn read(text: &str, progress: Progress) -> Result<Rows, Message> {
    let attempt = |separator: u8| {
        let start = &text.as_bytes()[..text.len().min(64 * 1024)];
        let records = reader(start, separator).into_records().map_while(Result::ok);
        let filled = records.filter(|record| record.iter().any(|cell| !cell.trim().is_empty()));
        let sample: Vec<Vec<String>> =
            filled.take(SAMPLE).map(|record| record.iter().map(String::from).collect()).collect();
        layout(&sample).map(|(layout, headed)| (separator, layout, headed))
    };
    // Commas come last: names and decimals have them too.
    let found = [b'\t', b';', b'|', b','].into_iter().filter_map(attempt).min_by_key(|&(.., headed)| !headed);
    let (separator, layout, headed) = found.ok_or(msg!("file-unknown"))?;
    let mut rows = Rows::default();
    let mut sheet = Sheet::new(layout, headed)?;
    let (mut lines, mut record) = (LineCounter::new(text), csv::StringRecord::new());
    let (mut base, mut strays) = (0, 0);
    let mut records = reader(text.as_bytes(), separator);
    while records.read_record(&mut record).map_err(|_| msg!("file-unknown"))? {
        let from = base + record.position().map_or(0, |position| position.byte() as usize);
        let start = text.len() - text[from..].trim_start_matches('\n').len();
        let (line, end) = (lines.line_at(start), base + records.position().byte() as usize);
        if (line as usize).is_multiple_of(PROGRESS_STEP) {
            progress(start as f32 / text.len() as f32);
        }
        if record.as_slice().contains('\n') && sheet.has_swallowed_rows(&record, &text[start..end], separator) {
            strays += 1;
            if strays > MOST_STRAY_QUOTES {
                return Err(msg!("row-stray-quote"));
            }
            rows.refuse(line, msg!("row-stray-quote"))?;
            base = text[start..].find('\n').map_or(text.len(), |at| start + at + 1);
            records = reader(&text.as_bytes()[base..], separator);
            continue;
        }
        sheet.row(&mut rows, line, &record)?;
    }
    if !text.ends_with('\n') && sheet.layout.find(Column::Result) == Some(sheet.layout.columns.len() - 1) {
        refuse_cut_result(&mut rows, lines.line_at(text.len()))?;
    }
    Ok(rows)
}

/// A file cut inside its last `1/2-1/2` leaves a `1`, which would read as a win.
fn refuse_cut_result(rows: &mut Rows, last_line: u32) -> Result<(), Message> {
    let lone = |row: &crate::format::import::rows::Row| {
        matches!(result::read(rows.text(row.get(Column::Result))), Written::Number(_))
    };
    match rows.games.split_last() {
        Some((last, others))
            if last.line == last_line
                && others.len() > 2
                && rows.text(last.get(Column::Result)) == "1"
                && !others.iter().rev().take(SAMPLE).any(lone) =>
        {
            rows.games.pop();
            rows.refuse(last_line, msg!("row-cut-short"))
        }
        _ => Ok(()),
    }
}

/// Turns a sheet's rows into games or roster entries, passing over titles, headings and repeated headers.
pub struct Sheet {
    layout: Layout,
    /// Rows above the first header are titles.
    awaits_header: bool,
    round: Option<u16>,
}

impl Sheet {
    pub fn new(layout: Layout, headed: bool) -> Result<Sheet, Message> {
        if !layout.is_roster() && !layout.has_results() {
            return Err(msg!("sheet-no-result-column"));
        }
        Ok(Sheet { layout, awaits_header: headed, round: None })
    }

    /// Whether a cell with line breaks is the work of a quotation mark that was never closed.
    fn has_swallowed_rows(&self, record: &csv::StringRecord, raw: &str, separator: u8) -> bool {
        let holds_rows = |(cell, column): (&str, &Option<Column>)| {
            column.is_some() && cell.contains('\n') && cell.contains(char::from(separator))
        };
        raw.bytes().filter(|&byte| byte == b'"').count() % 2 == 1
            || record.iter().zip(&self.layout.columns).any(holds_rows)
    }

    pub fn row(&mut self, rows: &mut Rows, line: u32, record: &csv::StringRecord) -> Result<(), Message> {
        let cell = |at: usize| record.get(at).unwrap_or_default().trim();
        let text_of = |column| self.layout.find(column).map_or("", cell);
        // A result with a digit is the quick sign of an ordinary game.
        let ordinary = !self.awaits_header
            && text_of(Column::Result).starts_with(['0', '1'])
            && self.layout.players().is_some_and(|players| players.iter().all(|&at| !cell(at).is_empty()));
        if !ordinary && self.passes_over(record) {
            return Ok(());
        }
        let cells = self.layout.columns.iter().copied().chain(std::iter::repeat(None)).zip(record.iter());
        if self.layout.is_roster() {
            return rows.enrol(line, cells);
        }
        if self.layout.find(Column::Result).is_some_and(|at| at >= record.len())
            && self.layout.find(Column::Winner).is_none()
        {
            return rows.refuse(line, msg!("row-too-short"));
        }
        let mut row = rows.game(line, cells);
        if let Some(round) = self.round.filter(|_| row.get(Column::Round) == 0) {
            row.set(Column::Round, rows.keep(&round.to_string()));
        }
        rows.push(row)
    }

    /// Whether a row is something other than data. A header or a round's heading is taken note of.
    fn passes_over(&mut self, record: &csv::StringRecord) -> bool {
        let cells: Vec<&str> = record.iter().map(str::trim).collect();
        let filled: Vec<&str> = cells.iter().copied().filter(|cell| !cell.is_empty()).collect();
        if let Some(layout) = Layout::of_header(&cells).filter(|layout| layout.is_roster() || layout.has_results()) {
            (self.layout, self.awaits_header) = (layout, false);
            return true;
        }
        if let Some(round) = filled.first().and_then(|first| header::round_heading(first)).filter(|_| filled.len() <= 2)
        {
            self.round = Some(round);
            return true;
        }
        let is_rule = filled.iter().all(|cell| cell.chars().all(|c| "-:=".contains(c)));
        let text_of = |at: Option<usize>| at.and_then(|at| cells.get(at)).copied().unwrap_or_default();
        let names = self.layout.players().map_or([self.layout.find(Column::Name); 2], |players| players.map(Some));
        // A note or a total: no name, no result, and no date that a cut row would begin with.
        let is_note = names.iter().all(|&at| text_of(at).is_empty())
            && !text_of(self.layout.find(Column::Date)).starts_with(|c: char| c.is_ascii_digit())
            && !matches!(result::read(text_of(self.layout.find(Column::Result))), Written::Known(outcome) if outcome.is_played());
        let is_title = filled.len() == 1
            && !self.layout.is_roster()
            && filled[0].contains(char::is_alphabetic)
            && cell::name(filled[0]).is_ok()
            && (filled[0].contains([':', '#']) || filled[0].split(' ').count() > 4);
        self.awaits_header || is_rule || is_note || is_title
    }
}
