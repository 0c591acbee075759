//! What a workbook, a web page and JSON share: several sheets, each with a shape of its own.

use csv::StringRecord;

use super::duplicate_sheets;
use super::shape::{SAMPLE, Shape};
use crate::format::review::{Answers, SheetKind, SheetUse};
use crate::i18n::Message;
use crate::import::rows::Rows;

/// A row's line, and its cells.
pub type SheetRow = Result<(u32, Vec<String>), Message>;

/// Gives the number that the sheet's lines count from, or `None` if the user has left it out.
pub fn begin(rows: &mut Rows, name: &str, answers: &Answers) -> Result<Option<u32>, Message> {
    let first_line = rows.begin_sheet(name)?;
    let sheet = rows.sheet();
    let skipped = &answers.lasting.skipped_sheets;
    if skipped.contains(&SheetUse::key(&sheet.name)) {
        sheet.kind = SheetKind::LeftOut;
        return Ok(None);
    }
    Ok(Some(first_line))
}

/// Reads the sheet that was begun, in the shape that `shape_of` gives its first rows.
pub fn read(
    rows: &mut Rows,
    heading: &str,
    mut sheet: impl Iterator<Item = SheetRow>,
    shape_of: impl Fn(&[Vec<String>]) -> Shape,
) -> Result<(), Message> {
    let first: Vec<(u32, Vec<String>)> = sheet.by_ref().take(SAMPLE).collect::<Result<_, _>>()?;
    let sample: Vec<Vec<String>> = first.iter().map(|(_, row)| row.clone()).collect();
    let Some(width) = sample.iter().map(Vec::len).max() else {
        rows.sheets.pop();
        return Ok(());
    };
    let mut shape = shape_of(&sample);
    if !shape.begin(rows, first[0].0) {
        return Ok(());
    }
    // The empty cells at a row's end are not kept, and a table would take the row as cut short.
    let least_cells = if shape.table().is_some() { width } else { 0 };
    for row in first.into_iter().map(Ok).chain(sheet) {
        let (line, mut cells) = row?;
        cells.resize(cells.len().max(least_cells), String::new());
        shape.row(rows, line, &StringRecord::from(cells))?;
    }
    shape.finish(rows)?;
    rows.take_sheet_name(heading);
    Ok(())
}

/// A sheet that seems to have games is asked about. Any other that cannot be read is passed over,
/// unless no sheet gave anything.
pub fn finish(mut rows: Rows) -> Rows {
    duplicate_sheets::leave_out(&mut rows);
    let is_in_doubt = |sheet: &SheetUse| sheet.kind == SheetKind::InDoubt;
    let has_others = !rows.is_empty() || rows.sheets.iter().any(is_in_doubt);
    for (line, cause) in std::mem::take(&mut rows.unread) {
        let sheet = &rows.sheets[Rows::sheet_of(line)];
        if has_others && !is_in_doubt(sheet) {
            let warning = msg!("warn-sheet-skipped", name = &sheet.name, cause = cause);
            rows.warnings.push(warning);
        } else {
            rows.unread.push((line, cause));
        }
    }
    rows
}
