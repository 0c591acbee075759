//! What a workbook, a web page and JSON share: several sheets, each with a shape of its own.

use std::collections::BTreeSet;

use csv::StringRecord;
use rustc_hash::FxHashSet;

use super::duplicate_sheets;
use super::shape::{SAMPLE, Shape};
use crate::format::review::{Answers, Column, SheetKind, SheetUse};
use crate::i18n::Message;
use crate::import::cell::{self, date, title};
use crate::import::rows::{NAMES, PossibleBirths, Rows};

/// A row's number in its sheet, from 1, and its cells.
pub type SheetRow = (u32, Vec<String>);

/// False if the user has left the sheet out.
pub fn begin(rows: &mut Rows, name: &str, answers: &Answers) -> Result<bool, Message> {
    rows.begin_sheet(name)?;
    let sheet = rows.sheet();
    if answers
        .lasting
        .skipped_sheets
        .contains(&SheetUse::key(&sheet.name))
    {
        sheet.kind = SheetKind::LeftOut;
    }
    Ok(sheet.kind != SheetKind::LeftOut)
}

/// Reads the sheet that was begun, in the shape that `shape_of` gives its first rows.
pub fn read(
    rows: &mut Rows,
    heading: &str,
    sheet: impl Iterator<Item = SheetRow>,
    shape_of: impl Fn(&[Vec<String>]) -> Shape,
) -> Result<(), Message> {
    let start = rows.sheet_start();
    let mut sheet = sheet.map(|(number, row)| (start + number.min(Rows::SHEET_LINES - 1), row));
    let first = Vec::from_iter(sheet.by_ref().take(SAMPLE));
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
    let first_game = rows.games.len();
    for (line, mut cells) in first.into_iter().chain(sheet) {
        cells.resize(cells.len().max(least_cells), String::new());
        shape.row(rows, line, &StringRecord::from(cells))?;
    }
    shape.finish(rows)?;
    take_heading(rows, first_game, heading);
    Ok(())
}

/// A tab called `Ronda 3` gives its games the round, `8 oct 2026` the date, and `Octubre 2026` the
/// month of rows that have only a day.
fn take_heading(rows: &mut Rows, first_game: usize, name: &str) {
    let round = title::round_heading(name).map_or(String::new(), |round| round.to_string());
    let has_dates = (rows.games[first_game..].iter()).any(|row| row.get(Column::Date) != 0);
    let own_date = date::in_heading(name).filter(|_| !has_dates);
    let is_month = date::names_a_month(name) && cell::numbers(name).all(|year| year.len() == 4);
    let mut remark = Some(msg!("reading-date-of-tab"));
    for at in first_game..rows.games.len() {
        let mut row = rows.games[at];
        rows.fill_blank(&mut row, Column::Round, &round);
        let date = match rows.cell(&row, Column::Date).parse::<u8>() {
            Ok(day) if is_month => Some(format!("{day} {name}")),
            _ => own_date.clone(),
        };
        if let Some(date) = date {
            rows.fill(&mut row, Column::Date, &date);
            rows.remarks.extend(remark.take());
        }
        rows.games_mut()[at] = row;
    }
}

/// An unread sheet that may have birth dates is in doubt if it names a player who has none.
fn doubt_players_births(rows: &mut Rows) {
    if rows.possible_births.is_empty() {
        return;
    }
    let in_any_order = |name: &str| BTreeSet::from_iter(cell::words(name));
    let in_games = NAMES.both().map(|side| rows.distinct_in(side)).concat();
    let in_games = in_games.iter().map(|&(name, _)| rows.text(name));
    let names = in_games.chain(rows.roster.iter().map(|row| &*row.name));
    let names = names.filter(|name| cell::letter_count(name) > 1);
    let mut players: FxHashSet<_> = names.map(in_any_order).collect();
    for row in rows.roster.iter().filter(|row| !row.birth.is_empty()) {
        players.remove(&in_any_order(&row.name));
    }
    for (line, PossibleBirths { cells, columns }) in std::mem::take(&mut rows.possible_births) {
        if cells.iter().any(|own| players.contains(&in_any_order(own))) {
            let sheet = &mut rows.sheets[Rows::sheet_of(line)];
            sheet.kind = SheetKind::InDoubt;
            if let Some((mapping, columns)) = sheet.mapping.as_mut().zip(columns) {
                mapping.columns = columns;
            }
            rows.unread.retain(|own| own.0 != line);
            rows.unread.push((line, msg!("sheet-births-unread")));
        }
    }
}

/// A sheet that seems to have games or birth dates is asked about. Any other that cannot be read is passed over,
/// unless no sheet gave anything.
pub fn finish(mut rows: Rows) -> Rows {
    duplicate_sheets::leave_out(&mut rows);
    doubt_players_births(&mut rows);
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
