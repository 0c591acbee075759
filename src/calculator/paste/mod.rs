//! Rows from a pasted list, from spreadsheet cells, or from a player's card on Chess-Results.

mod card;
mod list;

use super::rows::{GameRow, TypedResult};
use crate::chess::Rating;
use crate::form;

fn is_rating(word: &str) -> bool {
    form::rating(word).is_ok_and(|rating| rating >= Rating(100))
}

/// White and Black, the latter in English or in German, which Chess-Results uses.
fn is_color(word: &str) -> bool {
    ["w", "b", "s"].contains(&word)
}

fn row(opponent: &str, entry: TypedResult, name: &[&str]) -> GameRow {
    GameRow {
        opponent: opponent.into(),
        entry,
        name: name.join(" "),
        ..GameRow::default()
    }
}

/// A line in doubt is kept as it was typed, and so is marked.
fn unclear(line: &str) -> GameRow {
    let words: Vec<&str> = line.split_whitespace().collect();
    row(&words.join(" "), TypedResult::Open, &[])
}

/// A browser puts a card's result on a line of its own, since it is in a table within the table.
fn lines(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut awaits_rest = false;
    for line in text
        .split(['\n', '\r'])
        .filter(|line| !line.trim().is_empty())
    {
        match lines.last_mut() {
            Some(last) if last.ends_with('\t') && card::result(line).is_some() => {
                *last += line.trim();
                awaits_rest = true;
            }
            // The columns after the result, such as K, follow on yet another line.
            Some(_) if awaits_rest && !line.contains(char::is_alphabetic) => awaits_rest = false,
            _ => {
                lines.push(line.into());
                awaits_rest = false;
            }
        }
    }
    lines
}

/// `None` for a lone value, which is pasted as usual.
pub fn rows(text: &str) -> Option<Vec<GameRow>> {
    let lines = lines(text);
    let rows = card::by_columns(&lines).unwrap_or_else(|| {
        let is_heading =
            |line: &String| !line.contains(|c: char| c.is_ascii_digit() || "½=".contains(c));
        let read = |line: &String| match card::federation_place(line) {
            Some(place) => card::by_words(line, place).map(|game| vec![game]),
            None => list::games(line),
        };
        let body = lines
            .iter()
            .skip(usize::from(lines.first().is_some_and(is_heading)));
        body.flat_map(|line| read(line).unwrap_or_else(|| vec![unclear(line)]))
            .collect()
    });
    let says_more = |row: &GameRow| row.entry != TypedResult::Open || !row.name.is_empty();
    (rows.len() > 1 || rows.first().is_some_and(says_more)).then_some(rows)
}
