//! Refusing a small file that would take much memory, before the library unpacks it.

use std::io::{self, Cursor, Read};

use calamine::Data;

use super::{ZIP, unreadable};
use crate::club::limits;
use crate::i18n::Message;

pub fn check(bytes: &[u8]) -> Result<(), Message> {
    if bytes.starts_with(ZIP) {
        check_unzipped(bytes)
    } else {
        check_spread(bytes)
    }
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
    if let Ok(entry) = archive.by_name("content.xml") {
        let content = io::read_to_string(entry).map_err(unreadable)?;
        let size: f64 = content.split("<table:table ").map(unrepeated_size).sum();
        if size > limits::FILE_BYTES as f64 {
            return Err(msg!("limit-unzipped"));
        }
    }
    Ok(())
}

/// An ods writes a cell once with a count of repeats, and is read into one grid up to its last
/// filled cell.
fn unrepeated_size(sheet: &str) -> f64 {
    let repeats = |element: &str, attribute: &str| {
        let (_, count) = element.split('>').next()?.split_once(attribute)?;
        let count = count.trim_start_matches(['"', '\'', '=']);
        let count: u128 = count.split(['"', '\'']).next()?.parse().ok()?;
        Some(count as f64)
    };
    let mut bytes = 0.0;
    let mut rows = 0.0;
    let mut height = 0.0;
    let mut width = 0.0;
    for row in sheet.split("<table:table-row").skip(1) {
        let times = repeats(row, "number-rows-repeated").unwrap_or(1.0);
        let mut columns = 0.0;
        rows += times;
        for cell in row.split("<table:table-cell").skip(1) {
            let copies = repeats(cell, "number-columns-repeated").unwrap_or(1.0);
            columns += copies;
            if cell.contains("value") {
                bytes += times * copies * cell.len() as f64;
                height = rows;
                width = f64::max(width, columns);
            }
        }
    }
    f64::max(bytes, height * width * size_of::<Data>() as f64)
}

/// An xls is read into one grid for each sheet, from its first cell to its last, however few are filled.
fn check_spread(bytes: &[u8]) -> Result<(), Message> {
    const MOST_EMPTY_CELLS: u64 = 2_000_000;
    const SHEET_BEGINS: u16 = 0x0809;
    /// The records of cells with a value. Each begins with its row and its column.
    const CELLS: [u16; 8] = [
        0x0006, 0x00bd, 0x00d6, 0x00fd, 0x0203, 0x0204, 0x0205, 0x027e,
    ];

    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(unreadable)?;
    let stream = file.open_stream("Workbook");
    let stream = stream.or_else(|_| file.open_stream("Book"));
    let mut stream = stream.map_err(unreadable)?.take(bytes.len() as u64);
    let mut records = Vec::new();
    stream.read_to_end(&mut records).map_err(unreadable)?;

    let number = |at: usize| Some(u16::from_le_bytes(*records.get(at..)?.first_chunk()?));
    let mut at = 0;
    let mut earlier_sheets = 0;
    let mut rows = 0;
    let mut columns = 0;
    while let (Some(kind), Some(length)) = (number(at), number(at + 2)) {
        if kind == SHEET_BEGINS {
            earlier_sheets += rows * columns;
            rows = 0;
            columns = 0;
        } else if CELLS.contains(&kind)
            && let (Some(row), Some(column)) = (number(at + 4), number(at + 6))
        {
            rows = u64::max(rows, u64::from(row) + 1);
            columns = u64::max(columns, u64::from(column) + 1);
        }
        at += 4 + usize::from(length);
    }
    // A filled cell takes several bytes of the file, so there are fewer of them than bytes.
    if earlier_sheets + rows * columns > MOST_EMPTY_CELLS + bytes.len() as u64 {
        return Err(msg!("workbook-far-cell"));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_that_is_no_whole_number_takes_nothing_off_the_size() {
        let size = |count: &str| {
            unrepeated_size(&format!(
                "<table:table-row table:number-rows-repeated='{count}'><table:table-cell value/>"
            ))
        };
        assert_eq!(size("1000"), 1000.0 * size("1"));
        assert_eq!(["NaN", "-1000"].map(size), [size("1"); 2]);
    }
}
