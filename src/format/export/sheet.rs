//! Tables that a spreadsheet opens as they were meant.

use std::io::{self, Write};

#[derive(Clone, PartialEq, Debug)]
pub enum Cell {
    Empty,
    Text(String),
    Number(f64),
}

macro_rules! cells {
    ($variant:ident: $($type:ty),*) => {
        $(impl From<$type> for Cell {
            fn from(value: $type) -> Cell {
                Cell::$variant(value.into())
            }
        })*
    };
}

cells!(Text: String, &str);
cells!(Number: f64, i32, u32, u16);

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Cell {
        value.map_or(Cell::Empty, Into::into)
    }
}

pub struct Table {
    pub header: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

/// An apostrophe keeps a spreadsheet from running text as a formula. Our own import takes it off again.
fn guarded(text: &str) -> String {
    if text.starts_with(['=', '+', '-', '@', '\'']) { format!("'{text}") } else { text.into() }
}

pub fn csv(out: &mut dyn Write, table: &Table) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    let written = |cell: &Cell| match cell {
        Cell::Empty => String::new(),
        Cell::Text(text) => guarded(text),
        Cell::Number(number) => number.to_string(),
    };
    let io_error = |error: csv::Error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        _ => io::ErrorKind::InvalidData.into(),
    };
    writer.write_record(&table.header).map_err(io_error)?;
    table.rows.iter().try_for_each(|row| writer.write_record(row.iter().map(written))).map_err(io_error)?;
    writer.flush()
}
