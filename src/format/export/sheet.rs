//! Tables that a spreadsheet opens as they were meant.

use std::fmt;
use std::io::{self, Write};

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

use crate::chess::{Day, Rating, RatingDifference};

#[derive(Clone, PartialEq, Debug)]
pub enum ExportCell {
    Empty,
    Text(String),
    Number(f64),
    Day(Day),
}

macro_rules! cells {
    ($variant:ident: $($type:ty),*) => {
        $(impl From<$type> for ExportCell {
            fn from(value: $type) -> ExportCell {
                ExportCell::$variant(value.into())
            }
        })*
    };
}

cells!(Text: String, &str);
cells!(Number: f64, Rating, RatingDifference, u32, u16);
cells!(Day: Day);

impl<T: Into<ExportCell>> From<Option<T>> for ExportCell {
    fn from(value: Option<T>) -> ExportCell {
        value.map_or(ExportCell::Empty, Into::into)
    }
}

impl fmt::Display for ExportCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ExportCell::Empty => Ok(()),
            ExportCell::Text(text) => text.fmt(f),
            ExportCell::Number(number) => number.fmt(f),
            ExportCell::Day(day) => day.fmt(f),
        }
    }
}

pub struct ExportTable {
    pub header: Vec<String>,
    pub rows: Vec<Vec<ExportCell>>,
}

/// An apostrophe keeps a spreadsheet from taking text for a formula, a date or a number. Our own
/// import takes it off.
fn guarded(text: &str) -> String {
    let is_figure = text.starts_with(|c: char| c.is_ascii_digit())
        && text
            .chars()
            .all(|c| c.is_ascii_digit() || "-/.,: ".contains(c));
    if is_figure || text.starts_with(['=', '+', '-', '@', '\'']) {
        format!("'{text}")
    } else {
        text.into()
    }
}

/// Where the decimal mark is a comma, Excel expects semicolons.
pub fn csv(out: &mut dyn Write, table: &ExportTable, decimal_comma: bool) -> io::Result<()> {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(if decimal_comma { b';' } else { b',' })
        .from_writer(out);
    let written = |cell: &ExportCell| match cell {
        ExportCell::Text(text) => guarded(text),
        ExportCell::Number(_) if decimal_comma => cell.to_string().replace('.', ","),
        _ => cell.to_string(),
    };
    let io_error = |error: csv::Error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        _ => io::ErrorKind::InvalidData.into(),
    };
    writer.write_record(&table.header).map_err(io_error)?;
    for row in &table.rows {
        let cells = row.iter().map(written);
        writer.write_record(cells).map_err(io_error)?;
    }
    writer.flush()
}

/// Each table has its own sheet, and one too long for it goes on in the next.
pub fn xlsx(tables: &[ExportTable]) -> Result<Vec<u8>, XlsxError> {
    let bold = Format::new().set_bold();
    let date = Format::new().set_num_format("yyyy-mm-dd");
    let text = Format::new().set_num_format("@");
    let write_cell = |sheet: &mut Worksheet, row, column, cell: &ExportCell| {
        match cell {
            ExportCell::Empty => return Ok(()),
            ExportCell::Text(value) if value.starts_with('\'') => {
                sheet.write_string_with_format(row, column, guarded(value), &text)
            }
            ExportCell::Text(value) => sheet.write_string_with_format(row, column, value, &text),
            ExportCell::Number(value) => sheet.write_number(row, column, *value),
            // Excel's calendar begins in 1900, and is wrong until that March.
            ExportCell::Day(day) if day.year() <= 1900 => {
                sheet.write_string(row, column, day.to_string())
            }
            ExportCell::Day(day) => {
                let day = ExcelDateTime::parse_from_str(&day.to_string())?;
                sheet.write_datetime_with_format(row, column, day, &date)
            }
        }
        .map(drop)
    };
    let mut book = Workbook::new();
    for table in tables {
        let header_alone = table.rows.is_empty().then_some(&[][..]);
        for rows in table.rows.chunks(1_000_000).chain(header_alone) {
            let sheet = book.add_worksheet();
            sheet.write_row_with_format(0, 0, &table.header, &bold)?;
            sheet.set_freeze_panes(1, 0)?;
            for (cells, row) in rows.iter().zip(1..) {
                for (cell, column) in cells.iter().zip(0..) {
                    write_cell(sheet, row, column, cell)?;
                }
            }
            sheet.autofit();
        }
    }
    book.save_to_buffer()
}
