//! Sheets saved as text, with any separator.

use super::shape::ColumnEvidence::{self, Content, ContentByCommas, Header, Lines, PairedLines};
use super::shape::{SAMPLE, Shape};
use super::table::Table;
use super::{LineCounter, PROGRESS_STEP, aligned_text};
use crate::club::limits;
use crate::format::review::{Column, SheetKind};
use crate::i18n::Message;
use crate::import::cell::{self, result, result::WrittenResult};
use crate::import::file::ReadOptions;
use crate::import::rows::{ImportedRow, Rows};

/// Each stray quotation mark makes the reader start again from the next line, so their number is
/// bounded.
const MOST_STRAY_QUOTES: usize = 50;

/// Only for reserving room. A guess is quicker than counting a large file's lines.
const USUAL_ROW_BYTES: usize = 32;

fn reader(text: &[u8], separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text)
}

fn shape_with(separator: u8, start: &[u8], reading: ReadOptions) -> Shape {
    let records = reader(start, separator).into_records();
    let cells = |record: csv::StringRecord| record.iter().map(String::from).collect::<Vec<_>>();
    let rows = records.map_while(Result::ok).map(cells);
    let filled = rows.filter(|row| cell::filled(row).next().is_some());
    let mut shape = Shape::of(&Vec::from_iter(filled.take(SAMPLE)), reading, false);
    let has_games = shape.kind == SheetKind::Games;
    shape.evidence = match (separator, shape.evidence) {
        (b',', Content) => ContentByCommas,
        (b',', PairedLines | Lines) if has_games => ColumnEvidence::None,
        (_, evidence) => evidence,
    };
    shape
}

/// The separator that gives the surest shape.
fn find_shape(text: &str, reading: ReadOptions) -> (u8, Shape) {
    let start = &text.as_bytes()[..text.len().min(64 * 1024)];
    let mut tried = Vec::new();
    for &separator in b"\t;|,".iter().filter(|own| start.contains(own)) {
        let shape = shape_with(separator, start, reading);
        // Nothing is surer than a header.
        if shape.evidence == Header {
            return (separator, shape);
        }
        tried.push((separator, shape));
    }
    // Where the text has no tab, this reads each line whole.
    if !start.contains(&b'\t') {
        tried.insert(0, (b'\t', shape_with(b'\t', start, reading)));
    }
    let surest = tried.into_iter().min_by_key(|(_, shape)| shape.evidence);
    surest.expect("tabs are always tried")
}

/// Reads a sheet that was begun in `rows`.
pub fn read(rows: &mut Rows, text: &str, reading: ReadOptions) -> Result<(), Message> {
    let first_line = rows.sheet_start();
    let (separator, mut shape) = find_shape(text, reading);
    if shape.evidence != Header
        && let Some(tabbed) = aligned_text::with_tabs(text)
        && find_shape(&tabbed, reading).1.evidence == Header
    {
        return read(rows, &tabbed, reading);
    }
    if shape.evidence == ColumnEvidence::None && rows.sheet().name.is_empty() {
        return Err(msg!("file-unknown"));
    }
    let mut long_lines = text.lines().filter(|line| line.len() > 6);
    // Typed lines are slow to read, so too many are refused unread.
    if shape.table().is_none() && long_lines.nth(limits::GAMES).is_some() {
        return Err(msg!("limit-games", most = limits::GAMES));
    }
    if shape.kind == SheetKind::Games {
        let likely_rows = limits::GAMES.min(text.len() / USUAL_ROW_BYTES);
        rows.games_mut().reserve(likely_rows);
    }
    if !shape.begin(rows, first_line + 1) {
        return Ok(());
    }
    let mut lines = LineCounter::new(text);
    let mut record = csv::StringRecord::new();
    let mut base = 0;
    let mut strays = 0;
    let mut records = reader(text.as_bytes(), separator);
    let unreadable = |_| msg!("file-unknown");
    while records.read_record(&mut record).map_err(unreadable)? {
        let position = record.position().map_or(0, csv::Position::byte);
        let from = base + position as usize;
        let start = text.len() - text[from..].trim_start_matches('\n').len();
        let line = first_line.saturating_add(lines.line_at(start));
        let end = base + records.position().byte() as usize;
        if (line as usize).is_multiple_of(PROGRESS_STEP) {
            (reading.progress)(start as f32 / text.len() as f32);
        }
        let is_stray =
            |table: &Table| table.has_swallowed_rows(&record, &text[start..end], separator);
        if record.as_slice().contains('\n') && shape.table().is_none_or(is_stray) {
            strays += 1;
            if strays > MOST_STRAY_QUOTES {
                return Err(msg!("row-stray-quote"));
            }
            rows.refuse(line, msg!("row-stray-quote"))?;
            let line_end = text[start..].find('\n');
            base = line_end.map_or(text.len(), |at| start + at + 1);
            records = reader(&text.as_bytes()[base..], separator);
            continue;
        }
        shape.row(rows, line, &record)?;
    }
    let last_column = shape.table().and_then(|own| *own.layout.columns.last()?);
    if !text.ends_with('\n') && last_column == Some(Column::Result) {
        refuse_cut_result(rows, first_line.saturating_add(lines.line_at(text.len())))?;
    }
    shape.finish(rows)
}

/// A file cut inside its last `1/2-1/2` leaves a `1`, which would read as a win.
fn refuse_cut_result(rows: &mut Rows, last_line: u32) -> Result<(), Message> {
    let result = |row: &ImportedRow| rows.cell(row, Column::Result);
    let is_lone = |row| matches!(result::read(result(row)), WrittenResult::Number(_));
    if let [others @ .., last] = &rows.games[..]
        && last.line == last_line
        && others.len() > 2
        && result(last) == "1"
        && !others.iter().rev().take(SAMPLE).any(is_lone)
    {
        rows.games_mut().pop();
        rows.refuse(last_line, msg!("row-cut-short"))?;
    }
    Ok(())
}
