//! The game file: JSON that a person can write by hand.

mod exports;
mod fields;
mod flat;
mod ids;
mod records;
mod syntax;
pub mod tables;

use std::borrow::Cow;

use rustc_hash::FxHashMap;
use serde_json::value::RawValue;

use super::{LineCounter, PROGRESS_STEP, record};
use crate::chess::Day;
use crate::club::public::contacts;
use crate::club::{limits, names};
use crate::format::review::Column::{
    self, Black, Color, Date, First, Group, Loser, Name, Points, School, Second, White, Winner,
};
use crate::format::rules_file;
use crate::i18n::{Label, Message};
use crate::import::cell::{self, date, title};
use crate::import::file::ReadOptions;
use crate::import::rows::{Rows, SiteDetails, StatedEvent};
use syntax::{Object, is_plain};

const MOST_UNKNOWN_KEYS: usize = 10;
const MOST_EVENTS: usize = 2000;

pub fn recognises(text: &str) -> bool {
    let text = text.trim_start();
    // So that a comment or a code fence above it is named as the fault that it is.
    let opens = |line: &str| matches!(line.trim(), "{" | "[") || line.starts_with("{\"");
    let tag_like = |rest: &str| rest.trim_start().starts_with(char::is_alphanumeric);
    text.lines().take(3).skip(1).any(opens)
        || (text.starts_with('{') && !super::pgn::recognises(text))
        || text.strip_prefix('[').is_some_and(|rest| !tag_like(rest))
}

/// `None` for other people's JSON, which [`tables`] reads.
pub fn read(text: &str, reading: ReadOptions) -> Result<Option<Rows>, Message> {
    let mended;
    let first_line = || text.trim_start().lines().next().unwrap_or_default();
    let (text, file) = match serde_json::from_str(text) {
        Ok(file) => (text, file),
        Err(_) if serde_json::from_str::<Object>(first_line()).is_ok() => return Ok(None),
        Err(_) => {
            mended = syntax::with_commas_mended(text);
            let fault = |error| syntax::fault(&mended, &error);
            (&*mended, serde_json::from_str(&mended).map_err(fault)?)
        }
    };
    let reader = Reader {
        reading,
        lines: LineCounter::new(text),
        rows: Rows::default(),
        keys: FxHashMap::default(),
        unknown_keys: Vec::new(),
    };
    reader.read(file)
}

/// Ours names its rules or its schema, or has its games in one list and its players by name.
fn is_game_file(top: &Object) -> bool {
    let players = top.get(&["players", "jugadores"]);
    let first_player = players.and_then(syntax::first_item);
    let has_ids = first_player.is_some_and(|player| player.0.iter().any(|(key, _)| key == "id"))
        || players.is_some_and(|list| list.get().starts_with('{'));
    let is_ours = match top.get(&["games", "partidas"]) {
        Some(games) => match syntax::first_item(games) {
            Some(game) => is_our_game(&game, top.get(&["name", "nombre"]).is_some()),
            None => games.get().starts_with('[') && !games.get()[1..].trim_start().starts_with('['),
        },
        // Players alone, unless the file has another list, which may be of games.
        None => {
            let lists = top.0.iter().filter(|(_, value)| !is_plain(value)).count();
            let has_events = top.get(&["events", "torneos"]).is_some();
            players.is_some() && lists == 1 + usize::from(has_events)
        }
    };
    top.get(&["rules", "reglas", "$schema"]).is_some() || (is_ours && !has_ids)
}

/// It has two players. Unless the club is named, its date or clock is not under some other key.
fn is_our_game(Object(game): &Object, is_club_named: bool) -> bool {
    let plain = game.iter().filter(|(_, value)| is_plain(value));
    let columns: Vec<_> = plain.filter_map(|(key, _)| title::column(key)).collect();
    let is_player = |own: &&Column| matches!(own, White | Black | First | Second | Winner | Loser);
    let is_usual = |(key, _): &(String, _)| {
        title::column(key) == title::likely_column(key) || title::says_birth(key)
    };
    let are_keys_ours =
        columns.len() == game.len() || (columns.contains(&Date) && game.iter().all(is_usual));
    columns.iter().filter(is_player).count() >= 2 && (are_keys_ours || is_club_named)
}

/// One entry of `players`, standing alone.
pub fn player(rows: &mut Rows, line: u32, text: &str) -> Result<(), Message> {
    let Ok(Object(fields)) = serde_json::from_str(text) else {
        return rows.refuse(line, msg!("row-no-player"));
    };
    let cell = |(key, value): (String, _)| (title::column(&key), syntax::cell(value));
    let cells: Vec<_> = fields.into_iter().map(cell).collect();
    rows.enrol(record::player(line, borrowed(&cells)))
}

type Cell<'a> = (Option<Column>, Cow<'a, str>);

fn borrowed<'a>(cells: &'a [Cell]) -> impl Iterator<Item = record::Cell<'a>> + Clone {
    cells.iter().map(|(column, text)| (*column, &**text))
}

/// Each key at any depth, with the text that follows it.
fn keys_in(value: &RawValue) -> impl Iterator<Item = (&str, &str)> {
    let parts = value.get().split("\":");
    let both = parts.clone().zip(parts.skip(1));
    both.filter_map(|(before, after)| before.rsplit('"').next().zip(Some(after)))
}

fn has_birth(value: &RawValue, today: Day) -> bool {
    let is_blank = |after: &str| ["null", "\"\""].iter().any(|own| after.starts_with(own));
    // `nac` may as well be a nationality or a national rating, but those are seldom a minor's year.
    let is_minors = |digits| date::is_minors(digits, today);
    keys_in(value).any(|(key, after)| {
        (!is_blank(after.trim_start()) && title::says_birth(key))
            || (cell::numbers(after).any(is_minors) && title::hints_at_birth(key))
    })
}

fn field_fault(key: &str, cause: Message) -> Message {
    msg!("json-field-problem", key = cell::quoted(key), cause = cause)
}

struct Reader<'a> {
    reading: ReadOptions<'a>,
    lines: LineCounter<'a>,
    rows: Rows,
    /// What each key of a game or a player stands for, and whether it is private.
    keys: FxHashMap<String, (Option<Column>, bool)>,
    /// A warning for each of the first few.
    unknown_keys: Vec<Message>,
}

impl<'a> Reader<'a> {
    fn read(mut self, file: &'a RawValue) -> Result<Option<Rows>, Message> {
        let top = Object::of(file).unwrap_or_else(|| Object(vec![("games".into(), file)]));
        if let Some(at) = top.repeated_key() {
            let line = self.lines.line_of(top.0[at].1.get()).to_string();
            return Err(msg!("json-part-twice", line = line));
        }
        if !is_game_file(&top) {
            return Ok(None);
        }
        let own_keys = [
            "name", "nombre", "rules", "reglas", "$schema", "events", "torneos",
        ];
        let has_own_key = top.get(&own_keys).is_some();
        let mut has_list = false;
        for (key, value) in top.given() {
            let line = self.lines.line_of(value.get());
            let list = || syntax::list(value).ok_or_else(|| msg!("json-not-a-list"));
            match key.trim().to_lowercase().as_str() {
                "games" | "partidas" => {
                    has_list = true;
                    self.each(list().map_err(|_| msg!("json-no-games"))?, Reader::game)?;
                }
                // Without this list a minor would not be known as one, so it is never left out.
                "players" | "jugadores" => {
                    has_list = true;
                    let players = list().map_err(|cause| field_fault(&key, cause))?;
                    self.each(players, Reader::player)?;
                }
                "events" | "torneos" => {
                    let taken = list().and_then(|events| self.each(events, Reader::event));
                    self.note_field(taken.map(|()| true), &key, value, line);
                }
                "rules" | "reglas" => self.rows.rules = Some(rules_file::read(value.get())?),
                "name" | "nombre" if is_plain(value) => self.rows.name = syntax::cell(value).into(),
                "name" | "nombre" => self.note_field(Err(msg!("json-not-text")), &key, value, line),
                "$schema" => {}
                _ if value.get() == "\"\"" => {}
                other => {
                    let is_known = self.rows.site.read(other, value);
                    self.note_field(is_known, &key, value, line);
                }
            }
        }
        if !has_list {
            return Err(msg!("json-no-games"));
        }
        self.rows.has_unread_births &= !has_own_key && self.rows.site == SiteDetails::default();
        self.rows.warnings.append(&mut self.unknown_keys);
        Ok(Some(self.rows))
    }

    /// A wrong or unknown field of the club or of an event costs only that field.
    fn note_field(&mut self, known: Result<bool, Message>, key: &str, value: &RawValue, line: u32) {
        if let Err(cause) = known {
            let key = cell::quoted(key);
            let line = line.to_string();
            let warning = msg!("warn-field-ignored", key = key, line = line, cause = cause);
            self.rows.warnings.push(warning);
        } else if known == Ok(false) {
            let inner_keys = keys_in(value).map(|(key, _)| key);
            self.rows.has_unread_births |= has_birth(value, self.reading.today);
            self.rows.has_private_fields |=
                inner_keys.chain([key]).any(title::is_private) || contacts::has_email(value.get());
            self.note_unknown(key);
        }
    }

    fn note_unknown(&mut self, key: &str) {
        let warning = msg!("warn-unknown-key", key = cell::quoted(key));
        if self.unknown_keys.len() < MOST_UNKNOWN_KEYS && !self.unknown_keys.contains(&warning) {
            self.unknown_keys.push(warning);
        }
    }

    fn each(
        &mut self,
        items: Vec<&'a RawValue>,
        take: fn(&mut Self, u32, &'a RawValue) -> Result<(), Message>,
    ) -> Result<(), Message> {
        limits::check_counts(items.len(), 0).map_err(|over| over.label())?;
        for (at, item) in items.iter().enumerate() {
            if at % PROGRESS_STEP == 0 {
                (self.reading.progress)(at as f32 / items.len() as f32);
            }
            let line = self.lines.line_of(item.get());
            take(self, line, item)?;
        }
        Ok(())
    }

    fn key(&mut self, name: &str) -> (Option<Column>, bool) {
        if let Some(&key) = self.keys.get(name) {
            return key;
        }
        let column = title::column(name).filter(|own| !matches!(own, Color | Points));
        if column.is_none() {
            self.rows.has_unread_births |= title::says_birth(name);
            self.note_unknown(name);
        }
        let key = (column, title::is_private(name));
        self.keys.insert(name.into(), key);
        key
    }

    /// The cells that can be read, and what is wrong with the others.
    fn cells(&mut self, object: Object<'a>) -> (Vec<Cell<'a>>, Option<Message>) {
        let repeated = object.repeated_key();
        let mut fault = repeated.map(|at| field_fault(&object.0[at].0, msg!("json-field-twice")));
        let mut cells = Vec::with_capacity(object.0.len());
        for (name, value) in object.0 {
            let (column, is_private) = self.key(&name);
            let text = syntax::cell(value);
            self.rows.has_private_fields |= (is_private && !text.trim().is_empty())
                || (text.contains('@') && contacts::has_email(&text));
            let is_name = matches!(column, Some(White | Black | Name));
            let is_truth = matches!(value.get(), "true" | "false");
            // `played` is a key for the date, and `"played": false` must not be passed over.
            let is_denial = column == Some(Date) && value.get() == "false";
            match column {
                // An item of a list is one label, whatever commas it has.
                Some(Group | School) if !is_plain(value) => {
                    let groups = fields::names(value).unwrap_or_default().into_iter();
                    cells.extend(groups.map(|group| (Some(School), group.into())));
                }
                // The text is still given, since an unreadable birth date keeps a name hidden.
                Some(_) if !is_plain(value) || (is_name && is_truth) || is_denial => {
                    fault.get_or_insert_with(|| field_fault(&name, msg!("json-not-text")));
                    cells.extend((!is_name).then_some((column, text)));
                }
                _ => cells.push((column, text)),
            }
        }
        (cells, fault)
    }

    fn game(&mut self, line: u32, item: &'a RawValue) -> Result<(), Message> {
        let Some(object) = Object::of(item) else {
            return self.rows.refuse(line, msg!("json-not-a-game"));
        };
        let (cells, fault) = self.cells(object);
        let row = record::game(&mut self.rows, line, borrowed(&cells));
        let is_result = |(column, _): &Cell| matches!(column, Some(Column::Result | Winner));
        let lack = (!cells.iter().any(is_result)).then(|| msg!("row-no-result"));
        let Some(cause) = fault.or(lack) else {
            return self.rows.push(row);
        };
        let cause = self.rows.with_players(&row, cause, self.reading.answers);
        self.rows.refuse(line, cause)
    }

    fn player(&mut self, line: u32, item: &'a RawValue) -> Result<(), Message> {
        let name = || (Some(Name), syntax::string(item).unwrap_or_default());
        let object = Object::of(item);
        let (cells, fault) = object.map_or_else(|| (vec![name()], None), |own| self.cells(own));
        let mut row = record::player(line, borrowed(&cells));
        row.fault = fault;
        let has_unknown_key = cells.iter().any(|(column, _)| column.is_none());
        let is_read = !row.name.is_empty() && !row.birth.is_empty();
        row.has_unread_birth = has_unknown_key && !is_read && has_birth(item, self.reading.today);
        self.rows.has_unread_births |= row.has_unread_birth;
        self.rows.enrol(row)
    }

    fn event(&mut self, line: u32, item: &'a RawValue) -> Result<(), Message> {
        let mut event = StatedEvent::default();
        for (key, value) in Object::of(item).into_iter().flat_map(Object::given) {
            let is_known = event.read(&key.trim().to_lowercase(), value);
            let line = self.lines.line_of(value.get());
            self.note_field(is_known, &key, value, line);
        }
        event.key = names::key(&event.name);
        let events = &mut self.rows.stated_events;
        if events.len() == MOST_EVENTS {
            Err(msg!("json-many-events", most = MOST_EVENTS))
        } else if event.name.is_empty() {
            self.rows.refuse(line, msg!("json-event-no-name"))
        } else if events.iter().any(|other| other.key == event.key) {
            self.rows.refuse(line, msg!("json-event-twice"))
        } else {
            events.push(event);
            Ok(())
        }
    }
}
