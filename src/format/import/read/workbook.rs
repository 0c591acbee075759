//! Excel and OpenDocument workbooks. Every visible sheet that holds games or players is read.

use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Sheets};
use csv::StringRecord;

use super::shape::{SAMPLE, Shape};
use super::{PROGRESS_STEP, duplicate_sheets};
use crate::club::limits;
use crate::format::import::ReadOptions;
use crate::format::import::rows::Rows;
use crate::i18n::Message;

const MOST_COLUMNS: u32 = 256;
/// Past every limit on a cell, so that a cut one is still refused.
const MOST_CHARS: usize = 5 * limits::NAME_CHARS;

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

pub fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

fn unreadable<E>(_: E) -> Message {
    msg!("workbook-unreadable")
}

/// By the sizes that the archive states and then, since those can be false, by unpacking it.
fn check_unzipped(bytes: &[u8]) -> Result<(), Message> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut room = limits::FILE_BYTES as u64;
    for at in 0..archive.len() {
        let entry = archive.by_index(at).map_err(unreadable)?;
        room.checked_sub(entry.size())
            .ok_or(msg!("limit-unzipped"))?;
        let size = io::copy(&mut entry.take(room + 1), &mut io::sink()).map_err(unreadable)?;
        room = room.checked_sub(size).ok_or(msg!("limit-unzipped"))?;
    }
    let content = archive
        .by_name("content.xml")
        .ok()
        .map(io::read_to_string)
        .transpose()
        .map_err(unreadable)?
        .unwrap_or_default();
    if unrepeated_size(&content) > limits::FILE_BYTES as f64 {
        Err(msg!("limit-unzipped"))
    } else {
        Ok(())
    }
}

/// An ods writes a cell once with a count of repeats, and is read into one grid up to its last
/// filled cell.
fn unrepeated_size(content: &str) -> f64 {
    let repeats = |element: &str, attribute: &str| {
        let count = element
            .split('>')
            .next()?
            .split_once(attribute)?
            .1
            .trim_start_matches(['"', '\'', '=']);
        count.split(['"', '\'']).next()?.parse::<f64>().ok()
    };
    let sheet = |sheet: &str| {
        let (mut bytes, mut rows, mut height, mut width) = (0.0, 0.0, 0.0, 0.0);
        for row in sheet.split("<table:table-row").skip(1) {
            let (times, mut columns) = (repeats(row, "number-rows-repeated").unwrap_or(1.0), 0.0);
            rows += times;
            for cell in row.split("<table:table-cell").skip(1) {
                let copies = repeats(cell, "number-columns-repeated").unwrap_or(1.0);
                columns += copies;
                if cell.contains("value") {
                    (bytes, height, width) = (
                        bytes + times * copies * cell.len() as f64,
                        rows,
                        f64::max(width, columns),
                    );
                }
            }
        }
        f64::max(bytes, height * width * size_of::<Data>() as f64)
    };
    content.split("<table:table ").map(sheet).sum()
}

fn text(cell: &Data) -> String {
    match cell {
        // With the hour, since that is all that is left of a result typed as 1:0.
        Data::DateTime(moment) => match moment.to_ymd_hms_milli() {
            (year, month, day, 0, 0, ..) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, ..) => {
                format!("{year}-{month:02}-{day:02} {hour}:{minute:02}")
            }
        },
        other => other.to_string().chars().take(MOST_CHARS).collect(),
    }
}

type Cell = Result<(u32, u32, String), Message>;

pub fn read(bytes: &[u8], reading: ReadOptions) -> Result<Rows, Message> {
    if bytes.starts_with(ZIP) {
        check_unzipped(bytes)?;
    }
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(unreadable)?;
    let shown = book.sheets_metadata().iter().filter(|sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    });
    let names: Vec<String> = shown.map(|sheet| sheet.name.clone()).collect();
    let (mut rows, mut by_player) = (Rows::default(), Vec::new());
    for (name, done) in names.iter().zip(0u16..) {
        let (base, first) = (rows.begin_sheet(name)?, rows.games.len());
        // An xlsx is read a cell at a time: its whole range, from A1 to a stray cell, can be huge.
        let is_by_player = if let Sheets::Xlsx(book) = &mut book {
            let mut reader = book.worksheet_cells_reader(name).map_err(unreadable)?;
            let height = reader.dimensions().end.0.max(1) as f32;
            let next = || {
                let cell = reader.next_cell().map_err(unreadable).transpose()?;
                Some(cell.map(|cell| {
                    let (row, column) = cell.get_position();
                    if column == 0 && (row as usize).is_multiple_of(PROGRESS_STEP) {
                        (reading.progress)(
                            (f32::from(done) + (row as f32 / height).min(1.0)) / names.len() as f32,
                        );
                    }
                    (row, column, text(&cell.get_value().clone().into()))
                }))
            };
            worksheet(&mut rows, base, std::iter::from_fn(next), reading)?
        } else {
            let range = book.worksheet_range(name).map_err(unreadable)?;
            let top = range.start().map_or(0, |start| start.0);
            worksheet(
                &mut rows,
                base,
                range
                    .used_cells()
                    .map(|(row, column, cell)| Ok((top + row as u32, column as u32, text(cell)))),
                reading,
            )?
        };
        by_player.extend(is_by_player.then_some(first..rows.games.len()));
    }
    duplicate_sheets::leave_out(&mut rows, &by_player);
    match std::mem::take(&mut rows.unread) {
        unread if rows.is_empty() => rows.problems.extend(unread),
        unread => {
            let skipped: Vec<_> = unread
                .iter()
                .map(|&(line, _)| msg!("warn-sheet-skipped", name = rows.place(line).0))
                .collect();
            rows.warnings.extend(skipped);
        }
    }
    Ok(rows)
}

/// Gives whether the sheet has its games by player.
fn worksheet(
    rows: &mut Rows,
    base: u32,
    cells: impl Iterator<Item = Cell>,
    reading: ReadOptions,
) -> Result<bool, Message> {
    let mut cells = cells
        .filter(|cell| {
            cell.as_ref().map_or(true, |(_, column, text)| {
                *column < MOST_COLUMNS && !text.trim().is_empty()
            })
        })
        .peekable();
    let mut next_row = || {
        let number = cells
            .peek()?
            .as_ref()
            .map(|cell| cell.0)
            .map_err(Clone::clone);
        let mut row: Vec<String> = Vec::new();
        while let Some(Ok((_, column, text))) =
            cells.next_if(|cell| cell.as_ref().is_ok_and(|cell| Ok(cell.0) == number))
        {
            row.resize(row.len().max(column as usize + 1), String::new());
            row[column as usize] = text;
        }
        Some(number.map(|number| (base + number.min(Rows::SHEET_LINES - 2) + 1, row)))
    };
    let first: Vec<(u32, Vec<String>)> = std::iter::from_fn(&mut next_row)
        .take(SAMPLE)
        .collect::<Result<_, _>>()?;
    let sample: Vec<Vec<String>> = first.iter().map(|(_, row)| row.clone()).collect();
    let Some(width) = sample.iter().map(Vec::len).max() else {
        return Ok(false);
    };
    let mut shape = Shape::of(&sample, reading.answers);
    shape.begin(rows, base + 1);
    for row in first
        .into_iter()
        .map(Ok)
        .chain(std::iter::from_fn(next_row))
    {
        // A workbook does not keep the empty cells at a row's end.
        let (line, mut cells) = row?;
        let filled = cells.len();
        cells.resize(
            if shape.is_table() {
                filled.max(width)
            } else {
                filled
            },
            String::new(),
        );
        shape.row(rows, line, &StringRecord::from(cells))?;
    }
    let is_by_player = shape.is_by_player();
    shape.finish(rows).map(|()| is_by_player)
}
