//! PGN: only the tags are read, and the moves only to find where a game ends.

use std::borrow::Cow;

use super::PROGRESS_STEP;
use crate::chess::Outcome;
use crate::format::import::Progress;
use crate::format::import::rows::{ImportedRow, Rows, Text, WholeEvent};
use crate::format::review::Column;
use crate::i18n::Message;

pub fn recognises(text: &str) -> bool {
    let opens_game = |line: &str| {
        ["[Event \"", "[White \"", "[Site \""]
            .iter()
            .any(|tag| line.trim_start().starts_with(tag))
    };
    text.lines()
        .take(200)
        .any(|line| opens_game(line) || tag(line.trim()).is_some())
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
        value
            .bytes()
            .rev()
            .take_while(|&byte| byte == b'\\')
            .count()
            % 2
            == 1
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
}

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

    fn enter(&self, rows: &mut Rows) -> Result<(), Message> {
        if let Some(line) = self.broken_tag {
            return rows.refuse(line, msg!("pgn-broken-tag"));
        }
        if self.tags.is_empty() {
            return Ok(());
        }
        let Some(result) = self.get("Result").or(self.ending) else {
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
        rows.has_casual_games |= self.get("EventType") == Some("casual");
        for (column, text) in [
            (
                Column::Date,
                known("Date").or(known("UTCDate")).or(known("EventDate")),
            ),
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
            row.set(column, rows.keep(text.unwrap_or_default()));
        }
        rows.push(row)
    }
}

pub fn read(text: &str, progress: Progress) -> Result<Rows, Message> {
    let mut rows = Rows::default();
    rows.clocks_in_seconds = true;
    let (mut game, mut in_comment, mut last_line) = (PgnGame::default(), false, 0);
    // Whether the game before this one had moves, and ended them with a result.
    let mut before: Option<bool> = None;
    for (line, number) in text.lines().zip(1u32..) {
        if (number as usize).is_multiple_of(10 * PROGRESS_STEP) {
            progress((line.as_ptr().addr() - text.as_ptr().addr()) as f32 / text.len() as f32);
        }
        // Files joined end to end keep their byte-order marks.
        let mut rest = line.trim().trim_start_matches('\u{feff}');
        if rest.is_empty() || rest.starts_with('%') {
            continue;
        }
        last_line = number;
        // A comment that was never closed must not swallow the next game.
        in_comment &=
            !tag(rest).is_some_and(|(name, _, after)| name == "Event" && after.is_empty());
        while !in_comment && rest.starts_with('[') && !rest.starts_with("[%") {
            let found = tag(rest);
            if game.has_moves
                || found
                    .as_ref()
                    .is_some_and(|(name, ..)| game.get(name).is_some())
            {
                before = Some(game.ending.is_some());
                std::mem::take(&mut game).enter(&mut rows)?;
            }
            game.line = if game.tags.is_empty() {
                number
            } else {
                game.line
            };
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
    game.enter(&mut rows)?;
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
        .filter(|row| rows.text(row.get(Column::Result)) != "*");
    let mut events = finished
        .map(|row| row.get(Column::Event))
        .filter(|&event| event != 0);
    let first = events.next().unwrap_or(0);
    events.all(|event| event == first).then(|| WholeEvent {
        name: rows.text(first).into(),
        ..WholeEvent::default()
    })
}
