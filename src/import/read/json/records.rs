//! The walk through other people's JSON, which makes a record of each item of each list.

use serde_json::value::RawValue;

use super::flat::{self, Cells, Meanings, get};
use super::syntax::{self, Object, is_plain};
use super::{exports, ids};
use crate::club::limits;
use crate::format::review::Column::{
    self, Birth, Black, Clock, Date, Email, Event, FideId, First, Loser, Phone, Rating, Round,
    Second, White,
};
use crate::i18n::Message;
use crate::import::cell::words::{GAME_LIST, PLAYER_LIST, ROUND, Words};
use crate::import::cell::{self, date, title};
use crate::import::read::LineCounter;
use RecordKind::{Game, Other, Player};

/// No list of games lies deeper, and each level reads its text again.
const DEEPEST: usize = 8;
const MOST_RECORDS: usize = limits::GAMES + limits::PLAYERS;
pub const PLAYERS: [Column; 5] = [White, Black, First, Second, Loser];
const OF_A_PERSON: [Column; 5] = [Rating, Email, Birth, Phone, FideId];

#[derive(Clone, Copy, PartialEq)]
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
    /// Whether its ids have been followed.
    pub has_names: bool,
}

#[derive(Default)]
pub struct Records<'a> {
    pub all: Vec<Record>,
    /// Games of a known export that do not count.
    pub left_out: usize,
    pub is_known_export: bool,
    /// Whether a player has a list of bare results, which is not read.
    pub has_own_results: bool,
    pub meanings: Meanings,
    lines: LineCounter<'a>,
}

impl<'a> Records<'a> {
    /// Several values are the lines of NDJSON.
    pub fn of(text: &'a str, values: &[&RawValue]) -> Result<Records<'a>, Message> {
        let mut records = Records {
            lines: LineCounter::new(text),
            ..Records::default()
        };
        for value in values {
            records.visit(value, &Place::default());
        }
        if records.all.len() > MOST_RECORDS {
            return Err(msg!("limit-games", most = limits::GAMES));
        }
        Ok(records)
    }

    fn visit(&mut self, value: &RawValue, place: &Place) {
        if is_plain(value) || place.depth > DEEPEST || self.all.len() > MOST_RECORDS {
            return;
        }
        let line = self.lines.line_of(value.get());
        match Object::of(value) {
            Some(list) if flat::is_list_by_id(&list) && self.can_be_list(&list, place) => {
                for (id, item) in list.0 {
                    let mut inner = place.inside(&id);
                    inner.id = Some(flat::cut(&id));
                    self.visit(item, &inner);
                }
            }
            Some(object) => self.visit_object(object, place, line),
            None => self.visit_list(&syntax::list(value).unwrap_or_default(), place, line),
        }
    }

    /// An item of a list is more often a game whose two sides are objects. It is a list itself when
    /// it holds games, or is a numbered table at the top of the file, as TinyDB keeps them.
    fn can_be_list(&mut self, list: &Object, place: &Place) -> bool {
        let is_item = !place.is_field && place.depth > 0;
        let (true, Some((key, first))) = (is_item, list.0.first()) else {
            return true;
        };
        let is_table = place.depth == 1 && place.id.is_some() && key.parse::<u32>().is_ok();
        let is_game = |object: Object| {
            let cells = flat::cells(&object, &mut self.meanings);
            self.meanings.has_any(&cells, &PLAYERS)
        };
        is_table || Object::of(first).is_some_and(is_game)
    }

    fn visit_list(&mut self, items: &[&RawValue], place: &Place, line: u32) {
        let can_be_row = !place.is_field && place.depth > 0 && items.len() > 1;
        if can_be_row && items.iter().all(|item| is_plain(item)) {
            let cell = |item: &&RawValue| (String::new(), syntax::cell(item).into());
            return self.push(place, line, Other, items.iter().map(cell).collect());
        }
        if let Some(game) = flat::as_match(items).filter(|_| !place.is_field) {
            return self.visit_object(game, place, line);
        }
        let are_rounds = place.is_field && place.is_named(&ROUND);
        let mut inner = place.inside("");
        for (item, round) in items.iter().zip(1..) {
            if are_rounds {
                inner.inherit("round", &round.to_string());
            }
            self.visit(item, &inner);
        }
    }

    fn visit_object(&mut self, mut object: Object, place: &Place, line: u32) {
        let mut cells = flat::cells(&object, &mut self.meanings);
        let mut has = |columns: &[Column]| self.meanings.has_any(&cells, columns);
        let is_game = has(&PLAYERS);
        let is_player = !is_game && (place.is_named(&PLAYER_LIST) || has(&OF_A_PERSON));
        let may_hold_games = |key: &str| GAME_LIST.is(key) || (!is_game && key != "moves");
        (object.0).retain(|(key, value)| !is_plain(value) && may_hold_games(key));
        self.has_own_results |=
            object.0.iter().any(is_list_of_results) && place.is_named(&PLAYER_LIST);
        let start = self.all.len();
        if !object.0.is_empty() {
            self.visit_fields(object, place, &cells, is_player);
            ids::follow(&mut self.all[start..], &mut self.meanings);
        }
        let holds_games = self.all[start..].iter().any(|record| record.kind == Game);
        if place.is_field || (holds_games && !is_player) {
            return;
        }
        for key in ["id", "name"] {
            if is_player && get(&cells, key).is_none() {
                cells.extend(place.id.clone().map(|id| (key.into(), id)));
            }
        }
        // A list with birth dates is read or asked about, whatever it calls its names.
        if is_player && (get(&cells, "name").is_some() || self.meanings.has_any(&cells, &[Birth])) {
            // Names alone would not be known as a list of players when the records become a sheet.
            if !self.meanings.has_any(&cells, &OF_A_PERSON) {
                cells.push(("rating".into(), String::new()));
            }
            return self.push(place, line, Player, cells);
        }
        for (key, text) in &place.inherited {
            if !self.meanings.has_any(&cells, title::column(key).as_slice()) {
                cells.push((key.to_string(), text.clone()));
            }
        }
        let Some(export) = exports::of(&cells).filter(|_| is_game) else {
            return self.push(place, line, if is_game { Game } else { Other }, cells);
        };
        self.is_known_export = true;
        match export.game(&cells) {
            Some(game) => self.push(place, line, Game, game),
            None => self.left_out += 1,
        }
    }

    /// The lists and objects inside an object that has these cells.
    fn visit_fields(&mut self, fields: Object, place: &Place, cells: &Cells, is_player: bool) {
        let mut around = place.clone();
        for (key, text) in cells {
            if let Some(column @ (Date | Round | Event | Clock)) = title::column(key) {
                around.inherit(column.into(), text);
            }
        }
        let name = get(cells, "name");
        for (key, value) in fields.0 {
            let mut inner = around.inside(&key);
            let path = format!("{}.{}", place.path, flat::cut(&key));
            inner.path = path.trim_start_matches('.').into();
            inner.is_field = true;
            // The name at the top of a file is the club's, unless there are rounds under it.
            let is_event = (place.depth > 0 || inner.is_named(&ROUND)) && !place.is_named(&ROUND);
            if let Some(name) = name.filter(|_| is_player || is_event) {
                inner.inherit(if is_player { "player" } else { "event" }, name);
            }
            self.visit(value, &inner);
        }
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
}

fn is_list_of_results((key, value): &(String, &RawValue)) -> bool {
    let first = || syntax::list(value)?.first().copied();
    title::column(key) == Some(Column::Result) && first().is_some_and(is_plain)
}

/// Where a value lies.
#[derive(Clone, Default)]
struct Place {
    path: String,
    depth: usize,
    /// What the objects around it say of their games, such as the event and the round.
    inherited: Vec<(&'static str, String)>,
    /// A field of an object, and not an item of a list.
    is_field: bool,
    /// Its key, in an object that is a list by id.
    id: Option<String>,
}

impl Place {
    /// One level down, under any key. Games may be listed by day, or as `blitz` and `rapid`.
    fn inside(&self, key: &str) -> Place {
        let mut inner = Place {
            depth: self.depth + 1,
            is_field: false,
            id: None,
            ..self.clone()
        };
        if key.len() == 10 && key.contains('-') && date::is_date(key) {
            inner.inherit("date", key);
        } else if cell::pool(key).is_some() {
            inner.inherit("clock", key);
        }
        inner
    }

    /// Whether its last key has one of these words.
    fn is_named(&self, words: &Words) -> bool {
        let key = self.path.rsplit('.').next().unwrap_or_default();
        title::words(key).iter().any(|word| words.has(word))
    }

    fn inherit(&mut self, key: &'static str, text: &str) {
        self.inherited.retain(|(own, _)| *own != key);
        self.inherited.push((key, flat::cut(text)));
    }
}
