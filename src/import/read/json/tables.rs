//! Other people's JSON and NDJSON. Each list of games or players in it is read as a sheet.

use rustc_hash::FxHashSet;
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::records::{Record, RecordKind, Records, get};
use super::syntax;
use crate::format::review::{Column, SheetKind};
use crate::i18n::Message;
use crate::import::cell::title;
use crate::import::file::ReadOptions;
use crate::import::read::several_sheets;
use crate::import::read::shape::Shape;
use crate::import::read::table::layout::Layout;
use crate::import::rows::Rows;
use crate::sorting::Sorting;

const MOST_LISTS: usize = 500;

pub fn read(text: &str, reading: ReadOptions) -> Result<Rows, Message> {
    fn values(text: &str) -> serde_json::Result<Vec<&RawValue>> {
        Deserializer::from_str(text).into_iter().collect()
    }
    let fault = values(text).err().map(|error| syntax::fault(text, &error));
    let mended = fault.is_some().then(|| syntax::with_commas_mended(text));
    let text = mended.as_deref().unwrap_or(text);
    let values = values(text).map_err(|_| fault.unwrap_or(msg!("json-no-games")))?;
    let mut records = Records::of(text, &values)?;
    let mut rows = Rows::default();
    rows.clocks_in_seconds = records.is_known_export;
    if records.left_out > 0 {
        let left_out = msg!("warn-games-left-out", count = records.left_out);
        if records.all.is_empty() {
            return Err(left_out);
        }
        rows.warnings.push(left_out);
    }
    leave_out_later_ratings(&mut records.all);
    records.all.order_by(|one, other| one.path.cmp(&other.path));
    let lists = wanted(
        records
            .all
            .chunk_by(|one, other| one.path == other.path)
            .collect(),
    );
    if lists.is_empty() || lists.len() > MOST_LISTS {
        return Err(msg!("json-no-games"));
    }
    for list in &lists {
        let name = if lists.len() > 1 { &list[0].path } else { "" };
        let Some(first_line) = several_sheets::begin(&mut rows, name, reading.answers)? else {
            continue;
        };
        let titles = titles(list);
        let cells = |record: &Record| match titles.is_empty() {
            true => record.cells.iter().map(|(_, text)| text.clone()).collect(),
            false => (titles
                .iter()
                .map(|title| get(&record.cells, title).unwrap_or_default().into()))
            .collect(),
        };
        let header = (!titles.is_empty()).then(|| (list[0].line, titles.clone()));
        let all = header
            .into_iter()
            .chain(list.iter().map(|record| (record.line, cells(record))));
        let sheet =
            all.map(|(line, cells)| Ok((first_line + line.min(Rows::SHEET_LINES - 1), cells)));
        let shape_of = |sample: &[Vec<String>]| {
            let mut shape = Shape::of(sample, reading.answers, lists.len() > 1);
            if shape.kind == SheetKind::Players && list[0].kind == RecordKind::Other {
                shape.pass_over();
            }
            shape
        };
        several_sheets::read(&mut rows, "", sheet, shape_of)?;
    }
    Ok(several_sheets::finish(rows))
}

/// The lists of games and of players. Where no keys are known as a game's, the longest other list
/// may be one.
fn wanted(mut lists: Vec<&[Record]>) -> Vec<&[Record]> {
    let has = |list: &[Record], kind| list.iter().any(|record| record.kind == kind);
    let is_known = |list: &[Record]| has(list, RecordKind::Game) || has(list, RecordKind::Player);
    let has_games = lists.iter().any(|list| has(list, RecordKind::Game));
    let has_players = lists.iter().any(|list| is_known(list));
    let could_be_games = |list: &&[Record]| {
        !is_known(list)
            && list[0].cells.len() > 1
            && get(&list[0].cells, "name").is_none()
            && !(has_players && list.len() == 1)
    };
    let other = lists
        .iter()
        .copied()
        .filter(could_be_games)
        .max_by_key(|list| list.len());
    lists.retain(|list| is_known(list));
    lists.extend(other.filter(|_| !has_games));
    lists
}

/// Every key of a list's records, in the order in which they first stand.
fn titles(list: &[Record]) -> Vec<String> {
    let mut seen = FxHashSet::default();
    let keys = list
        .iter()
        .flat_map(|record| &record.cells)
        .map(|(key, _)| key);
    let keys = keys.filter(|key| !key.is_empty() && seen.insert(*key));
    keys.take(Layout::MOST_COLUMNS).cloned().collect()
}

/// A program keeps each player's latest rating in its list, and the earlier ones beside the games.
fn leave_out_later_ratings(records: &mut [Record]) {
    let games = || {
        records
            .iter()
            .filter(|record| record.kind == RecordKind::Game)
    };
    let has = |record: &Record, column| {
        record
            .cells
            .iter()
            .any(|(key, _)| title::likely_column(key) == Some(column))
    };
    if !games().take(1).any(|game| has(game, Column::WhiteRating)) {
        return;
    }
    let named: FxHashSet<String> = games()
        .flat_map(|game| &game.cells)
        .map(|(_, text)| text.clone())
        .collect();
    for record in records
        .iter_mut()
        .filter(|record| record.kind == RecordKind::Player)
    {
        if get(&record.cells, "name").is_some_and(|name| named.contains(name)) {
            let ratings = record
                .cells
                .iter_mut()
                .filter(|(key, _)| title::likely_column(key) == Some(Column::Rating));
            ratings.for_each(|(_, rating)| rating.clear());
        }
    }
}
