//! Sheets saved as text, with any separator.

use super::shape::{ColumnEvidence, SAMPLE, Shape};
use super::{LineCounter, PROGRESS_STEP, aligned_text};
use crate::club::limits;
use crate::format::review::{Answers, Column, SheetKind};
use crate::i18n::Message;
use crate::import::cell::result::{self, WrittenResult};
use crate::import::file::ReadOptions;
use crate::import::rows::Rows;

/// Each stray quotation mark makes the reader start again from the next line, so their number is
/// bounded.
const MOST_STRAY_QUOTES: usize = 50;

fn reader(text: &[u8], separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text)
}

/// The separator that gives the surest shape.
fn find_shape(text: &str, answers: &Answers) -> (u8, Shape) {
    let attempt = |separator: u8| {
        let start = &text.as_bytes()[..text.len().min(64 * 1024)];
        let records = reader(start, separator)
            .into_records()
            .map_while(Result::ok);
        let filled = records.filter(|record| record.iter().any(|cell| !cell.trim().is_empty()));
        let sample: Vec<Vec<String>> = filled
            .take(SAMPLE)
            .map(|record| record.iter().map(String::from).collect())
            .collect();
        let mut shape = Shape::of(&sample, answers, false);
        shape.evidence = match (separator, shape.evidence) {
            (b',', ColumnEvidence::Content) => ColumnEvidence::ContentByCommas,
            (b',', ColumnEvidence::PairedLines | ColumnEvidence::Lines)
                if shape.kind == SheetKind::Games =>
            {
                ColumnEvidence::None
            }
            (_, evidence) => evidence,
        };
        (separator, shape)
    };
    let mut best = attempt(b'\t');
    for separator in [b';', b'|', b','] {
        // Nothing is surer than a header.
        if best.1.evidence != ColumnEvidence::Header {
            best = std::cmp::min_by_key(best, attempt(separator), |(_, shape)| shape.evidence);
        }
    }
    best
}

/// Reads a sheet that was begun in `rows`, and whose lines count from `first_line`.
pub fn read(
    rows: &mut Rows,
    first_line: u32,
    text: &str,
    reading: ReadOptions,
) -> Result<(), Message> {
    let (mut separator, mut shape) = find_shape(text, reading.answers);
    let lacks_header = shape.evidence != ColumnEvidence::Header;
    let tabbed = lacks_header
        .then(|| aligned_text::with_tabs(text))
        .flatten();
    let mut text = text;
    if let Some(tabbed) = &tabbed {
        let aligned = find_shape(tabbed, reading.answers);
        if aligned.1.evidence == ColumnEvidence::Header {
            (separator, shape) = aligned;
            text = tabbed;
        }
    }
    if shape.evidence == ColumnEvidence::None && rows.sheet().name.is_empty() {
        return Err(msg!("file-unknown"));
    }
    // Typed lines are slow to read, so too many are refused unread.
    let mut long_lines = text.lines().filter(|line| line.len() > 6);
    if shape.table().is_none() && long_lines.nth(limits::GAMES).is_some() {
        return Err(msg!("limit-games", most = limits::GAMES));
    }
    if !shape.begin(rows, first_line + 1) {
        return Ok(());
    }
    let mut lines = LineCounter::new(text);
    let mut record = csv::StringRecord::new();
    let mut base = 0;
    let mut strays = 0;
    let mut records = reader(text.as_bytes(), separator);
    while records
        .read_record(&mut record)
        .map_err(|_| msg!("file-unknown"))?
    {
        let position = record.position().map_or(0, csv::Position::byte);
        let from = base + position as usize;
        let start = text.len() - text[from..].trim_start_matches('\n').len();
        let line = first_line.saturating_add(lines.line_at(start));
        let end = base + records.position().byte() as usize;
        if (line as usize).is_multiple_of(PROGRESS_STEP) {
            (reading.progress)(start as f32 / text.len() as f32);
        }
        if record.as_slice().contains('\n')
            && shape
                .table()
                .is_none_or(|table| table.has_swallowed_rows(&record, &text[start..end], separator))
        {
            strays += 1;
            if strays > MOST_STRAY_QUOTES {
                return Err(msg!("row-stray-quote"));
            }
            rows.refuse(line, msg!("row-stray-quote"))?;
            base = text[start..]
                .find('\n')
                .map_or(text.len(), |at| start + at + 1);
            records = reader(&text.as_bytes()[base..], separator);
            continue;
        }
        shape.row(rows, line, &record)?;
    }
    if !text.ends_with('\n')
        && shape
            .table()
            .is_some_and(|table| table.layout.columns.last() == Some(&Some(Column::Result)))
    {
        refuse_cut_result(rows, first_line.saturating_add(lines.line_at(text.len())))?;
    }
    shape.finish(rows)
}

/// A file cut inside its last `1/2-1/2` leaves a `1`, which would read as a win.
fn refuse_cut_result(rows: &mut Rows, last_line: u32) -> Result<(), Message> {
    let lone = |row: &crate::import::rows::ImportedRow| {
        matches!(
            result::read(rows.cell(row, Column::Result)),
            WrittenResult::Number(_)
        )
    };
    match rows.games.split_last() {
        Some((last, others))
            if last.line == last_line
                && others.len() > 2
                && rows.cell(last, Column::Result) == "1"
                && !others.iter().rev().take(SAMPLE).any(lone) =>
        {
            rows.games.pop();
            rows.refuse(last_line, msg!("row-cut-short"))
        }
        _ => Ok(()),
    }
}
