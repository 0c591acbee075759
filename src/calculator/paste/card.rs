//! A player's card: round, board, start number, title, name, rating, federation, club, the
//! opponent's points, and the colour with the result.

use super::{is_color, is_rating, row, unclear};
use crate::calculator::rows::{GameRow, TypedResult};
use crate::chess::Rating;
use crate::form;

/// The international rating comes first, for a card that also has a national one.
const RATING_HEADERS: [&str; 8] = [
    "rtgi",
    "eloi",
    "fide",
    "rtg",
    "elo",
    "rating",
    "hệ số",
    "hs",
];
const RESULT_HEADERS: [&str; 6] = ["res", "result", "resultado", "erg", "kq", "kết quả"];
const NAME_HEADERS: [&str; 6] = ["name", "nombre", "tên", "opponent", "rival", "Đối thủ"];
/// What stands for the opponent in a round with no game.
const NO_OPPONENT: [&str; 7] = [
    "bye",
    "not paired",
    "libre",
    "descanso",
    "no emparejado",
    "spielfrei",
    "nicht ausgelost",
];
const TITLES: [&str; 12] = [
    "GM", "IM", "FM", "CM", "WGM", "WIM", "WFM", "WCM", "AGM", "AIM", "AFM", "ACM",
];

/// A cell such as `w 1`, `s ½`, `1K` for a forfeit, or `- 1` for a bye.
pub fn result(cell: &str) -> Option<TypedResult> {
    let (before, sign) = match cell.split_whitespace().collect::<Vec<_>>()[..] {
        [] => return Some(TypedResult::Open),
        [color] if is_color(color) => return Some(TypedResult::Open),
        [sign] => ("w", sign),
        [before, sign] if before == "-" || is_color(before) => (before, sign),
        _ => return None,
    };
    let entry = TypedResult::read(sign.trim_end_matches('K'))?;
    match before == "-" || sign.ends_with('K') {
        true => entry.score().map(TypedResult::Forfeit),
        false => Some(entry),
    }
}

fn game(rating: &str, entry: TypedResult, name: &[&str]) -> GameRow {
    match NO_OPPONENT.contains(&name.join(" ").to_ascii_lowercase().as_str()) {
        true => row("", entry.score().map_or(entry, TypedResult::Forfeit), name),
        false => row(rating, entry, name),
    }
}

/// `None` unless a line names the columns of the rating and the result. What is above it is about
/// the player, and is passed over.
pub fn by_columns(lines: &[String]) -> Option<Vec<GameRow>> {
    let column = |header: &str, names: &[&str]| {
        let is_named =
            |cell: &str, name: &str| cell.trim().trim_end_matches('.').to_ascii_lowercase() == name;
        names
            .iter()
            .find_map(|name| header.split('\t').position(|cell| is_named(cell, name)))
    };
    let (at, rating, outcome) = lines.iter().enumerate().find_map(|(at, line)| {
        let rating = column(line, &RATING_HEADERS)?;
        Some((at, rating, column(line, &RESULT_HEADERS)?))
    })?;
    let name = column(&lines[at], &NAME_HEADERS);
    let read = |line: &String| {
        let cells: Vec<&str> = line.split('\t').map(str::trim).collect();
        let rating = Some(*cells.get(rating)?)
            .filter(|&cell| ["", "-", "0"].contains(&cell) || is_rating(cell))?;
        let name = name.and_then(|at| cells.get(at).copied());
        let rating = if is_rating(rating) { rating } else { "0" };
        Some(game(rating, result(cells.get(outcome)?)?, name.as_slice()))
    };
    let read_or_mark = |line: &String| read(line).unwrap_or_else(|| unclear(line));
    Some(lines[at + 1..].iter().map(read_or_mark).collect())
}

/// In a line with no header, a federation's code comes straight after the rating, or the 0 for none.
pub fn federation_place(line: &str) -> Option<usize> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let is_code = |word: &str| {
        word.len() == 3
            && word.bytes().all(|byte| byte.is_ascii_uppercase())
            && !TITLES.contains(&word)
    };
    // A start number can have three digits, and be followed by a name in capitals.
    let is_listed =
        |word: &str| word == "0" || form::rating(word).is_ok_and(|rating| rating >= Rating(1000));
    let is_place = |pair: &[&str]| is_listed(pair[0]) && is_code(pair[1]);
    Some(1 + words.windows(2).position(is_place)?)
}

pub fn by_words(line: &str, federation: usize) -> Option<GameRow> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let is_number = |word: &&str| form::number(word).is_some();
    let before = &words[..federation - 1];
    let name: Vec<&str> = before
        .iter()
        .copied()
        .skip_while(|word| is_number(word) || TITLES.contains(word))
        .collect();
    let after = &words[federation + 1..];
    let color = after
        .windows(2)
        .position(|pair| is_number(&pair[0]) && (is_color(pair[1]) || pair[1] == "-"));
    let figures = &after[after.iter().position(is_number)?..];
    let entry = match (color, figures) {
        (Some(points), _) => result(&after[points + 1..after.len().min(points + 3)].join(" "))?,
        (None, [_points, sign]) => result(sign)?,
        // On a card, which begins with the round, one figure could be the opponent's points.
        (None, [sign]) if !before.first().is_some_and(is_number) => result(sign)?,
        _ => return None,
    };
    Some(game(words[federation - 1], entry, &name))
}
