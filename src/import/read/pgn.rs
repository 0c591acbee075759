//! PGN: only the tags are read, and the moves only to find where a game ends.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::{PROGRESS_STEP, json};
use crate::chess::Outcome;
use crate::club::Id;
use crate::format::export::pgn::PLAYER_LINE;
use crate::format::review::Column;
use crate::i18n::Message;
use crate::import::file::Progress;
use crate::import::rows::{ImportedRow, Rows, StatedEvent};

const ENDINGS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

pub fn recognises(text: &str) -> bool {
    // These count even when they are broken.
    const FIRST_TAGS: [&str; 3] = ["[Event \"", "[White \"", "[Site \""];
    let opens_game = |line: &str| FIRST_TAGS.iter().any(|start| line.starts_with(start));
    let is_tag = |line: &str| opens_game(line.trim_start()) || tag(line.trim()).is_some();
    let mut lines = text.lines().take(200);
    lines.any(|line| line.starts_with(PLAYER_LINE) || is_tag(line))
}

/// A line's first tag pair, and what follows it.
fn tag(line: &str) -> Option<(&str, Cow<'_, str>, &str)> {
    let (name, rest) = line.strip_prefix('[')?.split_once(['"', '“'])?;
    let name = name.trim();
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
    if name.is_empty() || !name.bytes().all(is_allowed) {
        return None;
    }
    // A quotation mark ends the value only before the bracket, since not every program escapes the
    // others.
    let (value, after) = rest.match_indices(['"', '”']).find_map(|(at, mark)| {
        let value = &rest[..at];
        let after = rest[at + mark.len()..].trim_start().strip_prefix(']')?;
        let backslashes = value.len() - value.trim_end_matches('\\').len();
        backslashes.is_multiple_of(2).then_some((value, after))
    })?;
    let value = if value.contains('\\') {
        value.replace("\\\"", "\"").replace("\\\\", "\\").into()
    } else {
        value.into()
    };
    Some((name, value, after.trim_start()))
}

#[derive(Default)]
struct PgnGame<'a> {
    line: u32,
    tags: Vec<(&'a str, Cow<'a, str>)>,
    broken_tag: Option<u32>,
    has_moves: bool,
    /// The result that the moves end with.
    ending: Option<&'a str>,
    /// A hash of the moves, if there is more to them than a result.
    moves: Option<Id>,
    /// The lines within a comment that are a White or a Black tag.
    players_in_comment: Vec<u32>,
}

impl<'a> PgnGame<'a> {
    /// More than any real game has. It bounds the search for a repeated tag.
    const MOST_TAGS: usize = 100;

    fn get(&self, name: &str) -> Option<&str> {
        let mut tags = self.tags.iter();
        let (_, value) = tags.find(|(tag, _)| tag.eq_ignore_ascii_case(name))?;
        Some(value)
    }

    /// Reads a line of moves, and says whether a comment is still open at its end.
    fn moves(&mut self, mut line: &'a str, mut in_comment: bool) -> bool {
        loop {
            if in_comment {
                let Some((_, after)) = line.split_once('}') else {
                    return true;
                };
                line = after;
            }
            let end = line.find(['{', ';']).unwrap_or(line.len());
            let words = line[..end].split_whitespace();
            if let Some(last) = words.clone().next_back() {
                self.has_moves = true;
                self.ending = ENDINGS.into_iter().find(|ending| last.ends_with(ending));
            }
            for word in words.filter(|word| word.contains(char::is_alphabetic)) {
                self.moves = Some(self.moves.unwrap_or(Id::ROOT).derive(word));
            }
            let Some(comment) = line[end..].strip_prefix('{') else {
                return false;
            };
            (line, in_comment) = (comment, true);
        }
    }

    /// `seen` has the line of each earlier game with moves, by a hash of its tags and moves.
    fn enter(&self, rows: &mut Rows, seen: &mut FxHashMap<Id, u32>) -> Result<(), Message> {
        if let [line, _, ..] = self.players_in_comment[..] {
            rows.refuse(line, msg!("pgn-open-comment"))?;
        }
        if let Some(line) = self.broken_tag {
            return rows.refuse(line, msg!("pgn-broken-tag"));
        }
        if self.tags.is_empty() {
            return match self.ending.and(self.moves) {
                Some(_) => rows.refuse(1, msg!("row-no-player")),
                None => Ok(()),
            };
        }
        if let Some(mut hash) = self.moves {
            for (name, value) in &self.tags {
                hash = hash.derive(name).derive(&**value);
            }
            let earlier = *seen.entry(hash).or_insert(self.line);
            if earlier != self.line {
                let line = self.line.to_string();
                let earlier = earlier.to_string();
                let warning = msg!("warn-game-repeated", line = line, earlier = earlier);
                rows.warnings.push(warning);
                return Ok(());
            }
        }
        let stated = self.get("ArbiterResult").or(self.get("Result"));
        let Some(result) = stated.or(self.ending) else {
            return rows.refuse(self.line, msg!("row-no-result"));
        };
        // "time forfeit" is a played game.
        let unplayed = self.get("Termination").is_some_and(|how| {
            ["unplayed", "forfeit", "walkover", "default"].contains(&&*how.to_lowercase())
        });
        let result = match result.parse() {
            Ok(Outcome::Played(score)) if unplayed => Outcome::Forfeit(score).code(),
            Ok(Outcome::Unfinished) if unplayed => Outcome::DoubleForfeit.code(),
            _ => result,
        };
        let is_known = |value: &&str| value.contains(|c| !"?. ".contains(c));
        let known = |name| self.get(name).filter(is_known);
        let mut row = ImportedRow::at(self.line);
        row.colors_unknown = self.get("Colors") == Some("unknown");
        row.unrated = self.get("Rated") == Some("no");
        rows.has_casual_games |= self.get("EventType") == Some("casual");
        let date = known("Date").or(known("UTCDate")).or(known("EventDate"));
        for (column, text) in [
            (Column::Date, date),
            (Column::White, known("White")),
            (Column::Black, known("Black")),
            (Column::Result, Some(result)),
            (Column::Clock, known("TimeControl")),
            (Column::Event, known("Event").filter(|&event| event != "-")),
            (Column::Round, known("Round")),
            (Column::WhiteRating, known("WhiteElo")),
            (Column::BlackRating, known("BlackElo")),
            (Column::WhiteId, known("WhiteFideId")),
            (Column::BlackId, known("BlackFideId")),
        ] {
            rows.fill(&mut row, column, text.unwrap_or_default());
        }
        rows.push(row)
    }
}

pub fn read(text: &str, progress: Progress) -> Result<Rows, Message> {
    let mut rows = Rows::default();
    rows.clocks_in_seconds = true;
    let mut game = PgnGame::default();
    let mut in_comment = false;
    let mut last_line = 0;
    // Whether the game before this one had moves, and ended them with a result.
    let mut before: Option<bool> = None;
    let mut seen = FxHashMap::default();
    for (line, number) in text.lines().zip(1u32..) {
        if (number as usize).is_multiple_of(10 * PROGRESS_STEP) {
            progress((line.as_ptr().addr() - text.as_ptr().addr()) as f32 / text.len() as f32);
        }
        // Files joined end to end keep their byte-order marks.
        let mut rest = line.trim().trim_start_matches('\u{feff}');
        if let Some(player) = rest.strip_prefix(PLAYER_LINE) {
            json::player(&mut rows, number, player)?;
        }
        if rest.is_empty() || rest.starts_with('%') {
            continue;
        }
        last_line = number;
        if in_comment {
            match tag(rest) {
                // A comment that was never closed must not swallow the next game.
                Some(("Event", _, "")) => in_comment = false,
                Some(("White" | "Black", ..)) => game.players_in_comment.push(number),
                _ => {}
            }
        }
        while !in_comment && rest.starts_with('[') && !rest.starts_with("[%") {
            let found = tag(rest);
            let repeats_tag = matches!(&found, Some((name, ..)) if game.get(name).is_some());
            if game.has_moves || repeats_tag {
                before = Some(game.ending.is_some());
                std::mem::take(&mut game).enter(&mut rows, &mut seen)?;
            }
            if game.tags.is_empty() {
                game.line = number;
            }
            rest = found.as_ref().map_or("", |(.., after)| after);
            match found {
                Some((name, value, _)) if game.tags.len() < PgnGame::MOST_TAGS => {
                    game.tags.push((name, value))
                }
                Some(_) => {}
                None => game.broken_tag = Some(number),
            }
        }
        in_comment = game.moves(rest, in_comment);
    }
    game.enter(&mut rows, &mut seen)?;
    let lacks_ending = game.ending.is_none() && before.unwrap_or(game.has_moves);
    if game.broken_tag.is_none() && (in_comment || lacks_ending) {
        rows.refuse(last_line, msg!("row-cut-short"))?;
    }
    rows.event = whole_event(&rows).filter(|_| !rows.has_casual_games);
    Ok(rows)
}

/// A PGN is one event when its finished games carry at most one Event value.
fn whole_event(rows: &Rows) -> Option<StatedEvent> {
    let is_finished = |row: &&ImportedRow| rows.cell(row, Column::Result) != "*";
    let finished = rows.games.iter().filter(is_finished);
    let events = finished.map(|row| row.get(Column::Event));
    let mut events = events.filter(|&event| event != 0);
    let first = events.next().unwrap_or(0);
    events.all(|event| event == first).then(|| StatedEvent {
        name: rows.text(first).into(),
        ..StatedEvent::default()
    })
}
