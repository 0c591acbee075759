//! Other people's JSON as records: objects flattened to cells, with ids followed to names.

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::value::RawValue;

use super::exports;
use super::syntax::{self, Object, is_plain};
use crate::club::limits;
use crate::format::review::Column::{
    self, Black, Clock, Date, Event, First, Loser, Name, Rating, Round, Second, Surname, White,
    Winner,
};
use crate::i18n::Message;
use crate::import::cell::words::{GAME_LIST, HANDLE, PLAYER_LIST, ROUND};
use crate::import::cell::{self, date, title};
use crate::import::read::LineCounter;
use crate::import::read::table::layout::Layout;

/// No list of games lies deeper, and each level reads its text again.
const DEEPEST: usize = 8;
const PLAYERS: [Column; 5] = [White, Black, First, Second, Loser];

/// Each with its key. That of a nested field is a path, such as `white.rating`.
pub type Cells = Vec<(String, String)>;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum RecordKind {
    Game,
    Player,
    Other,
}

pub struct Record {
    /// The keys that lead to its list.
    pub path: String,
    pub line: u32,
    pub kind: RecordKind,
    pub cells: Cells,
    has_names: bool,
}

/// Where a value lies.
#[derive(Clone, Default)]
struct Place {
    path: String,
    depth: usize,
    /// What the objects around it say of their games, such as the event and the round.
    inherited: Cells,
    is_in_list: bool,
    /// Its key, in an object that is a list by id.
    id: Option<String>,
}

pub struct Records<'a> {
    pub all: Vec<Record>,
    /// Games of a known export that do not count.
    pub left_out: usize,
    pub is_known_export: bool,
    lines: LineCounter<'a>,
    meanings: FxHashMap<String, Option<Column>>,
}

impl<'a> Records<'a> {
    /// Several values are the lines of NDJSON.
    pub fn of(text: &'a str, values: &[&'a RawValue]) -> Result<Records<'a>, Message> {
        let mut records = Records {
            all: Vec::new(),
            left_out: 0,
            is_known_export: false,
            lines: LineCounter::new(text),
            meanings: FxHashMap::default(),
        };
        let place = Place {
            is_in_list: true,
            ..Place::default()
        };
        values
            .iter()
            .try_for_each(|value| records.visit(value, &place))?;
        Ok(records)
    }

    fn meaning(&mut self, key: &str) -> Option<Column> {
        if !self.meanings.contains_key(key) {
            self.meanings.insert(key.into(), title::likely_column(key));
        }
        self.meanings[key]
    }

    fn has_any(&mut self, cells: &Cells, columns: &[Column]) -> bool {
        (cells.iter()).any(|(key, _)| self.meaning(key).is_some_and(|own| columns.contains(&own)))
    }

    fn visit(&mut self, value: &'a RawValue, place: &Place) -> Result<(), Message> {
        if self.all.len() > limits::GAMES + limits::PLAYERS {
            return Err(msg!("limit-games", most = limits::GAMES));
        }
        if is_plain(value) || place.depth > DEEPEST {
            return Ok(());
        }
        let line = self.lines.line_of(value.get());
        let mut inner = Place {
            depth: place.depth + 1,
            is_in_list: true,
            id: None,
            ..place.clone()
        };
        let Some(object) = Object::of(value) else {
            let items = syntax::list(value).unwrap_or_default();
            if place.is_in_list
                && place.depth > 0
                && items.len() > 1
                && items.iter().all(|item| is_plain(item))
            {
                let cells = items
                    .iter()
                    .map(|item| (String::new(), syntax::cell(item).into()));
                self.push(place, line, RecordKind::Other, cells.collect());
                return Ok(());
            }
            if let Some(game) = as_match(&items).filter(|_| place.is_in_list) {
                return self.visit_object(game, place, line);
            }
            let are_rounds = !place.is_in_list && place.ends_with(|word| ROUND.has(word));
            for (item, round) in items.into_iter().zip(1..) {
                if are_rounds {
                    inner.inherit("round", format!("{round}"));
                }
                self.visit(item, &inner)?;
            }
            return Ok(());
        };
        if (!place.is_in_list || place.depth == 0) && self.is_list_by_id(&object) {
            for (id, item) in object.0 {
                let mut inner = inner.clone();
                inner.take_key(&id);
                inner.id = Some(id);
                self.visit(item, &inner)?;
            }
            return Ok(());
        }
        self.visit_object(object, place, line)
    }

    fn is_list_by_id(&mut self, object: &Object) -> bool {
        let is_named =
            |key: &str| title::column(key).is_some() || GAME_LIST.is(key) || PLAYER_LIST.is(key);
        let mut fields = object.0.iter();
        fields.all(|(key, value)| value.get().starts_with('{') && !is_named(key))
    }

    fn visit_object(
        &mut self,
        object: Object<'a>,
        place: &Place,
        line: u32,
    ) -> Result<(), Message> {
        let mut cells = self.flat(&object, 0);
        let is_game = self.has_any(&cells, &PLAYERS);
        let is_player = !is_game
            && (place.ends_with(|word| PLAYER_LIST.has(word))
                || self.has_any(
                    &cells,
                    &[
                        Rating,
                        Column::Email,
                        Column::Birth,
                        Column::Phone,
                        Column::FideId,
                    ],
                ));
        let mut inner = Place {
            depth: place.depth + 1,
            is_in_list: false,
            id: None,
            ..place.clone()
        };
        for (key, text) in &cells {
            if let Some(column @ (Date | Round | Event | Clock)) = title::column(key) {
                inner.inherit(column.into(), text.clone());
            }
        }
        let start = self.all.len();
        for (key, value) in object
            .0
            .iter()
            .filter(|(key, value)| !is_plain(value) && (!is_game || GAME_LIST.is(key)))
        {
            let mut inner = inner.clone();
            inner.path = format!("{}.{key}", place.path)
                .trim_start_matches('.')
                .into();
            inner.take_key(key);
            // The name at the top of a file is the club's, unless there are rounds under it.
            let is_event = (place.depth > 0 || inner.ends_with(|word| ROUND.has(word)))
                && !place.ends_with(|word| ROUND.has(word));
            if let Some(name) = get(&cells, "name").filter(|_| is_player || is_event) {
                inner.inherit(if is_player { "player" } else { "event" }, name.into());
            }
            self.visit(value, &inner)?;
        }
        let holds_games = self.all[start..]
            .iter()
            .any(|record| record.kind == RecordKind::Game);
        self.follow_ids(start);
        if !place.is_in_list || (holds_games && !is_player) {
            return Ok(());
        }
        if let Some(id) = &place.id {
            for key in ["id", "name"].into_iter().filter(|_| is_player) {
                cells.extend(get(&cells, key).is_none().then(|| (key.into(), id.clone())));
            }
        }
        let kind = match get(&cells, "name") {
            _ if is_game => RecordKind::Game,
            Some(_) if is_player => RecordKind::Player,
            _ => RecordKind::Other,
        };
        for (key, text) in place
            .inherited
            .iter()
            .filter(|_| kind != RecordKind::Player)
        {
            if !self.has_any(&cells, title::column(key).as_slice()) {
                cells.push((key.clone(), text.clone()));
            }
        }
        if let Some(export) = exports::of(&cells).filter(|_| is_game) {
            self.is_known_export = true;
            let Some(game) = export.game(&cells) else {
                self.left_out += 1;
                return Ok(());
            };
            cells = game;
        }
        self.push(place, line, kind, cells);
        Ok(())
    }

    fn push(&mut self, place: &Place, line: u32, kind: RecordKind, cells: Cells) {
        self.all.push(Record {
            path: place.path.clone(),
            line,
            kind,
            cells,
            has_names: false,
        });
    }

    /// The parts of a name become one cell, `name`. A nested object's name stands for the object.
    fn flat(&mut self, object: &Object, depth: usize) -> Cells {
        let mut cells = Cells::new();
        let mut name = [None, None, None];
        let has_games = object.0.iter().any(|(key, _)| GAME_LIST.is(key));
        for (key, value) in object.0.iter().take(Layout::MOST_COLUMNS) {
            // Two players, or their two scores, are the first and the second.
            let can_be_pair = depth == 0
                && !has_games
                && !is_plain(value)
                && self.meaning(&format!("{key} 2")).is_some();
            let pair = can_be_pair
                .then(|| syntax::list(value))
                .flatten()
                .filter(|items| items.len() == 2);
            let parts: Vec<(String, &RawValue)> = match pair {
                Some(items) => (1..)
                    .map(|side| format!("{key} {side}"))
                    .zip(items)
                    .collect(),
                None => vec![(key.clone(), *value)],
            };
            for (key, value) in parts {
                let text = || {
                    syntax::cell(value)
                        .chars()
                        .take(2 * limits::NAME_CHARS)
                        .collect::<String>()
                };
                match Object::of(value).filter(|_| depth < 3) {
                    Some(nested) if !self.is_list_by_id(&nested) => {
                        for (inner, text) in self.flat(&nested, depth + 1) {
                            if inner == "name" && key == "user" {
                                name[2] = Some(text);
                                continue;
                            }
                            cells.push((
                                if inner == "name" {
                                    key.clone()
                                } else {
                                    format!("{key}.{inner}")
                                },
                                text,
                            ));
                        }
                    }
                    _ if !is_plain(value) => {}
                    _ => match (title::column(&key), key.as_str()) {
                        (Some(Name), _) if name[0].is_none() && key != "player" => {
                            name[0] = Some(text())
                        }
                        (Some(Surname), _) if name[1].is_none() => name[1] = Some(text()),
                        (_, key)
                            if HANDLE.is(key)
                                && name[2].is_none()
                                && (depth > 0 || !key.ends_with(['d', 'D'])) =>
                        {
                            name[2] = Some(text())
                        }
                        _ => cells.push((key, text())),
                    },
                }
            }
        }
        let [first, last, handle] = name.map(Option::unwrap_or_default);
        let whole = if first.contains(&last) {
            first
        } else {
            format!("{first} {last}")
        };
        let name = [whole, handle]
            .into_iter()
            .find(|name| !name.trim().is_empty());
        cells.splice(..0, name.map(|name| ("name".into(), name.trim().into())));
        cells
    }

    /// Among the records from `start` on, which one object holds. So two tournaments can each have
    /// their own player 1.
    fn follow_ids(&mut self, start: usize) {
        let mut records = self.all.split_off(start);
        let mut names = FxHashMap::<String, String>::default();
        let mut listed = FxHashSet::default();
        let has_ids = records
            .iter()
            .any(|record| record.kind == RecordKind::Game && !record.has_names);
        for record in records
            .iter_mut()
            .filter(|record| has_ids && record.kind == RecordKind::Player)
        {
            let is_id = |key: &str| {
                title::words(key).last().is_some_and(|word| word == "id")
                    && title::column(key).is_none()
            };
            let id = get(&record.cells, "id")
                .or_else(|| Some(&record.cells.iter().find(|(key, _)| is_id(key))?.1));
            let (Some(id), Some(name)) = (
                id.map(String::from),
                record.cells.iter_mut().find(|(key, _)| key == "name"),
            ) else {
                continue;
            };
            // Two ids in one list are two people.
            if !names.contains_key(&id) && !listed.insert((record.path.clone(), name.1.clone())) {
                name.1 += &format!(" (#{id})");
            }
            names.entry(id).or_insert(name.1.clone());
        }
        for record in records
            .iter_mut()
            .filter(|record| !names.is_empty() && record.kind == RecordKind::Game)
        {
            if std::mem::replace(&mut record.has_names, true) {
                continue;
            }
            for (key, text) in &mut record.cells {
                let is_player = self.meaning(key).is_some_and(|own| PLAYERS.contains(&own));
                match names.get(text) {
                    Some(name) if is_player || matches!(self.meaning(key), Some(Winner | Name)) => {
                        text.clone_from(name)
                    }
                    // An id that the list lacks is no name.
                    None if is_player
                        && title::words(key).contains(&"id".into())
                        && text != "0" =>
                    {
                        text.clear()
                    }
                    _ => {}
                }
            }
        }
        self.all.append(&mut records);
    }
}

/// `[[player, 1], [player, 0]]`, as a game with keys.
fn as_match<'a>(items: &[&'a RawValue]) -> Option<Object<'a>> {
    let sides = <[_; 2]>::try_from(items).ok()?.map(syntax::list);
    let [Some([one, first]), Some([other, second])] = sides.each_ref().map(Option::as_deref) else {
        return None;
    };
    let keys = ["player1", "score1", "player2", "score2"].map(String::from);
    is_plain(first).then(|| {
        Object(
            keys.into_iter()
                .zip([*one, *first, *other, *second])
                .collect(),
        )
    })
}

pub fn get<'a>(cells: &'a Cells, key: &str) -> Option<&'a str> {
    let cell = cells.iter().find(|(own, _)| own == key);
    cell.map(|(_, text)| text.as_str())
}

impl Place {
    /// Whether a word of its last key passes the test.
    fn ends_with(&self, test: impl Fn(&str) -> bool) -> bool {
        let key = self.path.rsplit('.').next().unwrap_or_default();
        title::words(key).iter().any(|word| test(word))
    }

    /// Games may be listed under their day, or under `blitz` and `rapid`.
    fn take_key(&mut self, key: &str) {
        if key.len() == 10 && key.contains('-') && date::is_date(key) {
            self.inherit("date", key.into());
        } else if cell::pool(key).is_some() {
            self.inherit("clock", key.into());
        }
    }

    fn inherit(&mut self, key: &str, text: String) {
        self.inherited.retain(|(own, _)| own != key);
        self.inherited.push((key.into(), text));
    }
}
