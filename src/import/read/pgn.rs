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
use crate::import::rows::{ImportedRow, Rows, Text, WholeEvent};

pub fn recognises(text: &str) -> bool {
    let opens_game = |line: &str| {
        ["[Event \"", "[White \"", "[Site \""]
            .iter()
            .any(|tag| line.trim_start().starts_with(tag))
    };
    text.lines()
        .take(200)
        .any(|line| line.starts_with(PLAYER_LINE) || opens_game(line) || tag(line.trim()).is_some())
}

/// A line's first tag pair, and what follows it.
fn tag(line: &str) -> Option<(&str, Cow<'_, str>, &str)> {
    let (name, rest) = line.strip_prefix('[')?.split_once(['"', '“'])?;
    let name = name.trim();
    if name.is_empty()
        || !name
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
    {
        return None;
    }
    // A quotation mark ends the value only before the bracket, since not every program escapes the
    // others.
    let closes = |(at, mark): (usize, &str)| {
        Some((
            &rest[..at],
            rest[at + mark.len()..].trim_start().strip_prefix(']')?,
        ))
    };
    let escaped = |value: &str| {
        let backslashes = value.len() - value.trim_end_matches('\\').len();
        backslashes % 2 == 1
    };
    let (value, after) = rest
        .match_indices(['"', '”'])
        .filter_map(closes)
        .find(|(value, _)| !escaped(value))?;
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
    /// The lines within a comment that are a White or a Black tag, and the first of them.
    players_in_comment: (u32, u32),
}

/// The hashes of the games so far that have moves, each with its line.
type SeenGames = FxHashMap<Id, u32>;

impl<'a> PgnGame<'a> {
    /// More than any real game has. It bounds the search for a repeated tag.
    const MOST_TAGS: usize = 100;

    fn get(&self, name: &str) -> Option<&str> {
        self.tags
            .iter()
            .find(|(tag, _)| tag.eq_ignore_ascii_case(name))
            .map(|(_, value)| &**value)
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
            if let Some(last) = line[..end].split_whitespace().next_back() {
                self.has_moves = true;
                let moves = line[..end]
                    .split_whitespace()
                    .filter(|word| word.contains(char::is_alphabetic));
                self.moves = moves.fold(self.moves, |hash, word| {
                    Some(hash.unwrap_or(Id::ROOT).derive(word))
                });
                self.ending = ["1-0", "0-1", "1/2-1/2", "½-½", "*"]
                    .into_iter()
                    .find(|ending| last.ends_with(ending));
            }
            let Some(comment) = line[end..].strip_prefix('{') else {
                return false;
            };
            (line, in_comment) = (comment, true);
        }
    }

    /// The line of an earlier game with the same tags and the same moves.
    fn repeats(&self, seen: &mut SeenGames) -> Option<u32> {
        let tags = self.tags.iter();
        let hash = tags.fold(self.moves?, |hash, (name, value)| {
            hash.derive(name).derive(&**value)
        });
        Some(*seen.entry(hash).or_insert(self.line)).filter(|&line| line != self.line)
    }

    fn enter(&self, rows: &mut Rows, seen: &mut SeenGames) -> Result<(), Message> {
        if let (2.., line) = self.players_in_comment {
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
        if let Some(earlier) = self.repeats(seen) {
            let line = self.line.to_string();
            let earlier = earlier.to_string();
            rows.warnings
                .push(msg!("warn-game-repeated", line = line, earlier = earlier));
            return Ok(());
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
        let known = |name| {
            self.get(name)
                .filter(|value| value.contains(|c| !"?. ".contains(c)))
        };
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
    let mut seen = SeenGames::default();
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
        // A comment that was never closed must not swallow the next game.
        in_comment &=
            !tag(rest).is_some_and(|(name, _, after)| name == "Event" && after.is_empty());
        if in_comment && tag(rest).is_some_and(|(name, ..)| ["White", "Black"].contains(&name)) {
            let (count, first) = game.players_in_comment;
            game.players_in_comment = (count + 1, if count == 0 { number } else { first });
        }
        while !in_comment && rest.starts_with('[') && !rest.starts_with("[%") {
            let found = tag(rest);
            if game.has_moves
                || found
                    .as_ref()
                    .is_some_and(|(name, ..)| game.get(name).is_some())
            {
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
    if game.broken_tag.is_none()
        && (in_comment || (game.ending.is_none() && before.unwrap_or(game.has_moves)))
    {
        rows.refuse(last_line, msg!("row-cut-short"))?;
    }
    rows.event = whole_event(&rows).filter(|_| !rows.has_casual_games);
    Ok(rows)
}

/// A PGN is one event when its finished games carry at most one Event value.
fn whole_event(rows: &Rows) -> Option<WholeEvent<Text>> {
    let finished = rows
        .games
        .iter()
        .filter(|row| rows.cell(row, Column::Result) != "*");
    let mut events = finished
        .map(|row| row.get(Column::Event))
        .filter(|&event| event != 0);
    let first = events.next().unwrap_or(0);
    events.all(|event| event == first).then(|| WholeEvent {
        name: rows.text(first).into(),
        ..WholeEvent::default()
    })
}
