//! The game file: JSON that a person can write by hand.

use std::borrow::Cow;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde_json::value::RawValue;

use super::{LineCounter, PROGRESS_STEP, record};
use crate::club::limits;
use crate::format::import::Progress;
use crate::format::import::cell::{self, header};
use crate::format::import::rows::Rows;
use crate::format::review::Column;
use crate::format::rules_file;
use crate::i18n::Message;

type Object<'a> = BTreeMap<String, &'a RawValue>;

const PARTS: [[&str; 2]; 4] = [
    ["games", "partidas"],
    ["players", "jugadores"],
    ["name", "nombre"],
    ["rules", "reglas"],
];

pub fn recognises(text: &str) -> bool {
    let text = text.trim_start();
    // So that a comment or a code fence above it is named as the fault that it is.
    if text
        .lines()
        .take(3)
        .skip(1)
        .any(|line| matches!(line.trim(), "{" | "[") || line.starts_with("{\""))
    {
        return true;
    }
    let tag_like = |rest: &str| rest.trim_start().starts_with(char::is_alphanumeric);
    (text.starts_with('{') && !super::pgn::recognises(text))
        || text.strip_prefix('[').is_some_and(|rest| !tag_like(rest))
}

fn syntax(error: &serde_json::Error) -> Message {
    let line = error.line().to_string();
    if error.is_eof() {
        msg!("json-cut-short", line = line)
    } else {
        msg!(
            "json-syntax",
            line = line,
            column = error.column().to_string()
        )
    }
}

/// A string, number or truth value as the text of a cell.
fn cell(value: &RawValue) -> Cow<'_, str> {
    match value.get() {
        "null" => "".into(),
        raw => serde_json::from_str::<&str>(raw)
            .map(Cow::from)
            .or_else(|_| serde_json::from_str::<String>(raw).map(Cow::from))
            .unwrap_or(raw.into()),
    }
}

pub fn read(text: &str, progress: Progress) -> Result<Rows, Message> {
    let top: Object = if text.trim_start().starts_with('[') {
        [(
            "games".into(),
            serde_json::from_str(text).map_err(|error| syntax(&error))?,
        )]
        .into()
    } else {
        serde_json::from_str(text).map_err(|error| syntax(&error))?
    };
    let [games, players, name, rules] = PARTS.map(|names| {
        top.iter()
            .find(|(key, value)| {
                names.contains(&key.trim().to_lowercase().as_str()) && value.get() != "null"
            })
            .map(|part| *part.1)
    });
    if games.is_none() && players.is_none() {
        return Err(msg!("json-no-games"));
    }
    let mut reader = Reader {
        text,
        progress,
        rows: Rows::default(),
        columns: FxHashMap::default(),
    };
    reader.rows.name = name.map(cell).unwrap_or_default().into();
    reader.rows.rules = rules
        .map(|rules| rules_file::read(rules.get()))
        .transpose()?;
    reader.each(players, |rows, line, cells| {
        rows.enrol(record::player(
            line,
            cells.iter().map(|(column, text)| (*column, &**text)),
        ))
    })?;
    reader.each(games, |rows, line, cells| {
        if !cells
            .iter()
            .any(|(column, _)| matches!(column, Some(Column::Result | Column::Winner)))
        {
            return rows.refuse(line, msg!("row-no-result"));
        }
        let row = record::game(
            rows,
            line,
            cells.iter().map(|(column, text)| (*column, &**text)),
        );
        rows.push(row)
    })?;
    let is_known = |key: &&String| {
        PARTS
            .as_flattened()
            .contains(&key.trim().to_lowercase().as_str())
    };
    let unknown = reader
        .columns
        .iter()
        .filter(|(_, column)| column.is_none())
        .map(|(key, _)| key);
    let mut unknown: Vec<String> = top
        .keys()
        .filter(|key| !is_known(key))
        .chain(unknown)
        .map(|key| cell::quoted(key))
        .collect();
    unknown.sort();
    reader.rows.warnings.extend(
        unknown
            .into_iter()
            .take(10)
            .map(|key| msg!("warn-unknown-key", key = key)),
    );
    Ok(reader.rows)
}

/// One entry of `players`, standing alone.
pub fn player(rows: &mut Rows, line: u32, text: &str) -> Result<(), Message> {
    let Ok(object) = serde_json::from_str::<Object>(text) else {
        return rows.refuse(line, msg!("row-no-player"));
    };
    let cells: Vec<_> = object
        .iter()
        .map(|(key, value)| (header::column(key), cell(value)))
        .collect();
    rows.enrol(record::player(
        line,
        cells.iter().map(|(column, text)| (*column, &**text)),
    ))
}

struct Reader<'a> {
    text: &'a str,
    progress: Progress<'a>,
    rows: Rows,
    columns: FxHashMap<String, Option<Column>>,
}

type Cells<'a> = [(Option<Column>, Cow<'a, str>)];

impl Reader<'_> {
    fn each(
        &mut self,
        list: Option<&RawValue>,
        take: fn(&mut Rows, u32, &Cells) -> Result<(), Message>,
    ) -> Result<(), Message> {
        let Some(list) = list else { return Ok(()) };
        let items: Vec<&RawValue> =
            serde_json::from_str(list.get()).map_err(|_| msg!("json-no-games"))?;
        if items.len() > limits::GAMES {
            return Err(msg!("limit-games", most = limits::GAMES));
        }
        let mut lines = LineCounter::new(self.text);
        for (at, item) in items.iter().enumerate() {
            if at % PROGRESS_STEP == 0 {
                (self.progress)(at as f32 / items.len() as f32);
            }
            // Every raw value is a slice of the text.
            let line = lines.line_at(item.get().as_ptr().addr() - self.text.as_ptr().addr());
            let cells: Vec<_> = match serde_json::from_str::<Object>(item.get()) {
                Ok(object) => {
                    let mut column = |key| {
                        *self
                            .columns
                            .entry(key)
                            .or_insert_with_key(|key| header::column(key))
                    };
                    object
                        .into_iter()
                        .map(|(key, value)| (column(key), cell(value)))
                        .collect()
                }
                Err(_) => vec![(
                    Some(Column::Name),
                    if item.get().starts_with('"') {
                        cell(item)
                    } else {
                        "".into()
                    },
                )],
            };
            take(&mut self.rows, line, &cells)?;
        }
        Ok(())
    }
}
