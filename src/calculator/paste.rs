//! Rows from a pasted list or from spreadsheet cells.

use super::fields;
use super::rows::{GameRow, TypedResult};
use crate::chess::Rating;

fn is_rating(word: &str) -> bool {
    fields::rating(word).is_ok_and(|rating| rating >= Rating(100))
}

/// `None` for a lone value, which is pasted as usual. A line in doubt is kept as typed, to be
/// marked.
pub fn rows(text: &str) -> Option<Vec<GameRow>> {
    let lines = text
        .split(['\n', '\r'])
        .filter(|line| !line.trim().is_empty());
    let is_heading = |(at, line): &(usize, &str)| {
        *at == 0 && !line.contains(|c: char| c.is_ascii_digit() || "½=".contains(c))
    };
    let as_typed = |line: &str| {
        vec![GameRow {
            opponent: line.split_whitespace().collect::<Vec<_>>().join(" "),
            ..GameRow::default()
        }]
    };
    let rows: Vec<GameRow> = lines
        .enumerate()
        .filter(|line| !is_heading(line))
        .flat_map(|(_, line)| games(line).unwrap_or_else(|| as_typed(line)))
        .collect();
    (rows.len() > 1
        || rows
            .first()
            .is_some_and(|row| row.entry != TypedResult::Open))
    .then_some(rows)
}

/// Each rating of a line with the result that follows it.
fn games(line: &str) -> Option<Vec<GameRow>> {
    let spaced = line.replace(", ", " ");
    let words = spaced
        .split([' ', '\t', ';', '|', ':', '\u{a0}'])
        .filter(|word| !word.is_empty());
    // In `1850,1` the comma separates; in `0,5` and `1,850` it does not.
    let words: Vec<&str> = words
        .flat_map(|word| {
            word.split_once(',')
                .filter(|(rating, _)| is_rating(rating))
                .map_or(vec![word], |(a, b)| vec![a, b])
        })
        .collect();
    let row = |opponent: &str, entry| GameRow {
        opponent: opponent.into(),
        entry,
        deviation: String::new(),
    };
    let Some(first) = words.iter().position(|word| is_rating(word)) else {
        let unrated =
            line.contains("\t\t")
                || line.starts_with('\t')
                || words.iter().rev().skip(1).any(|word| {
                    ["0", "-", "unr", "unrated", "nr"].contains(&&*word.to_lowercase())
                });
        return Some(vec![row("", TypedResult::read(words.last()?)?)]).filter(|_| unrated);
    };
    let game = |words: &[&str]| {
        // A `w` before another result is a colour.
        let mut entries = words[1..]
            .iter()
            .filter(|word| words.len() == 2 || !word.eq_ignore_ascii_case("w"))
            .filter_map(|word| TypedResult::read(word));
        Some(row(
            words[0],
            if words.len() == 1 {
                TypedResult::Open
            } else {
                entries.next()?
            },
        ))
    };
    let games: Vec<GameRow> = words[first..]
        .chunk_by(|_, next| !is_rating(next))
        .map(game)
        .collect::<Option<_>>()?;
    let open = games
        .iter()
        .filter(|game| game.entry == TypedResult::Open)
        .count();
    (open == 0 || open == games.len()).then_some(games)
}
