//! Excel and OpenDocument workbooks. Every visible sheet that holds games or players is read.

pub(in crate::import) mod size;

use std::io::Cursor;
use std::panic::{self, AssertUnwindSafe};

use calamine::{Data, Reader, SheetType, SheetVisible, Sheets};

use super::PROGRESS_STEP;
use super::several_sheets::{self, SheetRow};
use super::shape::Shape;
use crate::club::limits;
use crate::i18n::Message;
use crate::import::file::ReadOptions;
use crate::import::rows::Rows;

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

fn text(cell: &Data) -> String {
    match cell {
        // An hour with no day is what becomes of a result typed as 1:0.
        Data::DateTime(moment) if (0.0..1.0).contains(&moment.as_f64()) => {
            let (.., hour, minute, second, _) = moment.to_ymd_hms_milli();
            format!("{hour}:{minute:02}:{second:02}")
        }
        Data::DurationIso(time) if time.starts_with("PT") => {
            let number = |part: &str| part.parse::<f64>().unwrap_or(0.0) as u32;
            let mut parts = time[2..].split(['H', 'M', 'S']).map(number);
            let [hour, minute, second] = std::array::from_fn(|_| parts.next().unwrap_or(0));
            format!("{hour}:{minute:02}:{second:02}")
        }
        Data::DateTime(moment) => match moment.to_ymd_hms_milli() {
            (year, month, day, 0, 0, ..) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, ..) => {
                format!("{year}-{month:02}-{day:02} {hour}:{minute:02}")
            }
        },
        other => other.to_string().chars().take(MOST_CHARS).collect(),
    }
}

/// calamine panics on some damaged xls files. Wasm cannot catch a panic, so there the page reports
/// that its worker stopped, and starts another.
pub fn read(bytes: &[u8], reading: ReadOptions) -> Result<Rows, Message> {
    panic::catch_unwind(AssertUnwindSafe(|| read_sheets(bytes, reading))).map_err(unreadable)?
}

fn read_sheets(bytes: &[u8], reading: ReadOptions) -> Result<Rows, Message> {
    size::check(bytes)?;
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(unreadable)?;
    let shown = book.sheets_metadata().iter().filter(|sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    });
    let names: Vec<String> = shown.map(|sheet| sheet.name.clone()).collect();
    let mut rows = Rows::default();
    let shape_of = |sample: &[Vec<String>]| Shape::of(sample, reading, names.len() > 1);
    for (name, done) in names.iter().zip(0..=u16::MAX) {
        if !several_sheets::begin(&mut rows, name, reading.answers)? {
            continue;
        }
        // An xlsx is read a cell at a time: its whole range, from A1 to a stray cell, can be huge.
        if let Sheets::Xlsx(book) = &mut book {
            let mut reader = book.worksheet_cells_reader(name).map_err(unreadable)?;
            let height = reader.dimensions().end.0.max(1) as f32;
            let mut damage = Ok(());
            let cells = std::iter::from_fn(|| {
                let cell = reader.next_cell().map_err(|why| damage = Err(why)).ok()??;
                let (row, column) = cell.get_position();
                if column == 0 && (row as usize).is_multiple_of(PROGRESS_STEP) {
                    let part = (row as f32 / height).min(1.0);
                    (reading.progress)((f32::from(done) + part) / names.len() as f32);
                }
                Some((row, column, text(&cell.get_value().clone().into())))
            });
            several_sheets::read(&mut rows, name, sheet_rows(cells), shape_of)?;
            damage.map_err(unreadable)?;
        } else {
            let range = book.worksheet_range(name).map_err(unreadable)?;
            let top = range.start().map_or(0, |start| start.0);
            let cells = (range.used_cells())
                .map(|(row, column, cell)| (top + row as u32, column as u32, text(cell)));
            several_sheets::read(&mut rows, name, sheet_rows(cells), shape_of)?;
        }
    }
    Ok(several_sheets::finish(rows))
}

/// Gathers cells, which come row by row and each after its row and column, into their rows.
fn sheet_rows(cells: impl Iterator<Item = (u32, u32, String)>) -> impl Iterator<Item = SheetRow> {
    let kept = cells.filter(|(_, column, text)| *column < MOST_COLUMNS && !text.trim().is_empty());
    let mut cells = kept.fuse().peekable();
    std::iter::from_fn(move || {
        let number = cells.peek()?.0;
        let mut row: Vec<String> = Vec::new();
        while let Some((_, column, text)) = cells.next_if(|cell| cell.0 == number) {
            row.resize(row.len().max(column as usize + 1), String::new());
            row[column as usize] = text;
        }
        Some((number.saturating_add(1), row))
    })
}
