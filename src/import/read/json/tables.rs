//! Other people's JSON and NDJSON. Each list of games or players in it is read as a sheet.

use rustc_hash::FxHashSet;
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::flat::{HANDLE_KEY, Meanings, get};
use super::records::RecordKind::{Game, Other, Player};
use super::records::{PLAYERS, Record, Records};
use super::syntax;
use crate::format::review::{Column, SheetKind};
use crate::i18n::Message;
use crate::import::file::ReadOptions;
use crate::import::read::several_sheets;
use crate::import::read::shape::Shape;
use crate::import::read::table::layout::Layout;
use crate::import::rows::Rows;
use crate::sorting::Sorting;

const MOST_LISTS: usize = 500;

pub fn read(text: &str, reading: ReadOptions) -> Result<Rows, Message> {
    let mended;
    let mut records = match values(text) {
        Ok(values) => Records::of(text, &values)?,
        Err(error) => {
            mended = syntax::with_commas_mended(text);
            let values = values(&mended).map_err(|_| syntax::fault(text, &error))?;
            Records::of(&mended, &values)?
        }
    };
    let mut rows = Rows::default();
    rows.clocks_in_seconds = records.is_known_export;
    if records.left_out > 0 {
        let left_out = msg!("warn-games-left-out", count = records.left_out);
        if records.all.is_empty() {
            return Err(left_out);
        }
        rows.warnings.push(left_out);
    }
    set_players_apart(&mut records.all, &mut records.meanings);
    leave_out_later_ratings(&mut records.all, &mut records.meanings);
    records.all.order_by(|one, other| one.path.cmp(&other.path));
    let lists = wanted(&records.all);
    if lists.is_empty() || lists.len() > MOST_LISTS {
        return Err(msg!("json-no-games"));
    }
    for list in &lists {
        let name = if lists.len() > 1 { &list[0].path } else { "" };
        if !several_sheets::begin(&mut rows, name, reading.answers)? {
            continue;
        }
        let shape_of = |sample: &[Vec<String>]| {
            let mut shape = Shape::of(sample, reading, lists.len() > 1);
            if shape.kind == SheetKind::Players && list[0].kind == Other {
                shape.pass_over();
            }
            shape
        };
        several_sheets::read(&mut rows, "", sheet(list), shape_of)?;
    }
    if records.has_own_results && rows.games.is_empty() {
        return Err(msg!("json-own-results"));
    }
    Ok(several_sheets::finish(rows))
}

fn values(text: &str) -> serde_json::Result<Vec<&RawValue>> {
    Deserializer::from_str(text).into_iter().collect()
}

/// A site's tables can all lie under the same keys, though some have games and others the ratings
/// of those who played them.
fn set_players_apart(records: &mut [Record], meanings: &mut Meanings) {
    let (games, mut rated): (Vec<_>, Vec<_>) = records.iter_mut().partition(|own| own.kind == Game);
    rated.retain(|record| meanings.has_any(&record.cells, &[Column::Rating]));
    let mut named = FxHashSet::default();
    for game in games.iter().filter(|_| !rated.is_empty()) {
        let cells = game.cells.iter();
        let players =
            cells.filter(|(key, _)| meanings.of(key).is_some_and(|own| PLAYERS.contains(&own)));
        named.extend(players.map(|(_, name)| (&game.path, name)));
    }
    for record in rated {
        let has_played = |(key, name): &(String, String)| {
            meanings.of(key) == Some(Column::Name) && named.contains(&(&record.path, name))
        };
        if record.cells.iter().any(has_played) {
            record.kind = Player;
            record.path += ".players";
        }
    }
}

/// The lists of games and of players. Where no keys are known as a game's, the longest other list
/// may be one.
fn wanted(records: &[Record]) -> Vec<&[Record]> {
    let lists = records.chunk_by(|one, other| one.path == other.path);
    let is_known = |list: &&[Record]| list.iter().any(|record| record.kind != Other);
    let (mut known, mut others): (Vec<_>, Vec<_>) = lists.partition(is_known);
    if records.iter().all(|record| record.kind != Game) {
        others.retain(|list| list[0].cells.len() > 1 && get(&list[0].cells, "name").is_none());
        others.retain(|list| known.is_empty() || list.len() > 1);
        known.extend(others.into_iter().max_by_key(|list| list.len()));
    }
    known
}

/// Each row with its line. The header, if there are keys, has them in the order of first use.
fn sheet(list: &[Record]) -> impl Iterator<Item = (u32, Vec<String>)> {
    let mut seen = FxHashSet::default();
    let cells = list.iter().flat_map(|record| &record.cells);
    let is_title = |key: &str| !key.is_empty() && key != HANDLE_KEY;
    let keys = cells.filter_map(|(key, _)| (is_title(key) && seen.insert(key)).then_some(key));
    let titles: Vec<String> = keys.take(Layout::MOST_COLUMNS).cloned().collect();
    let header = (!titles.is_empty()).then(|| (list[0].line, titles.clone()));
    let rows = list.iter().map(move |Record { line, cells, .. }| {
        let text = |title: &String| get(cells, title).unwrap_or_default().into();
        // An item with no keys keeps its own order.
        match cells.iter().all(|(key, _)| key.is_empty()) {
            true => (*line, cells.iter().map(|(_, text)| text.clone()).collect()),
            false => (*line, titles.iter().map(text).collect()),
        }
    });
    header.into_iter().chain(rows)
}

/// A program keeps each player's latest rating in its list, and the earlier ones beside the games.
fn leave_out_later_ratings(records: &mut [Record], meanings: &mut Meanings) {
    let known = records.iter_mut().filter(|record| record.kind != Other);
    let (players, games): (Vec<_>, Vec<_>) = known.partition(|record| record.kind == Player);
    if !(games.first()).is_some_and(|game| meanings.has_any(&game.cells, &[Column::WhiteRating])) {
        return;
    }
    let cells = games.iter().flat_map(|game| &game.cells);
    let named: FxHashSet<&str> = cells.map(|(_, text)| text.as_str()).collect();
    for player in players {
        let has_played = get(&player.cells, "name").is_some_and(|name| named.contains(name));
        for (key, text) in &mut player.cells {
            if has_played && meanings.of(key) == Some(Column::Rating) {
                text.clear();
            }
        }
    }
}
