//! Results. A lone number or letter means nothing until its whole column has been seen.

use super::date;
use crate::chess::Outcome::{DoubleForfeit, Forfeit, Played, Unfinished};
use crate::chess::Score::{Draw, Loss, Win};
use crate::chess::{Color, Outcome, Score};
use crate::club::names;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum WrittenResult {
    Known(Outcome),
    /// A lone number, in halves.
    Number(i8),
    /// A lone `-`: a forfeit beside `+`, and otherwise a game not played.
    Dash,
    /// In lower case.
    Letter(char),
    /// A score for each player, which do not add up to one point.
    OddScores,
    Date,
    Unreadable,
}

fn halves(text: &str) -> Option<i8> {
    let number = text
        .parse::<f32>()
        .ok()
        .filter(|_| text.bytes().all(|byte| !byte.is_ascii_alphabetic()))?
        * 2.0;
    (number.fract() == 0.0 && (-2.0..=6.0).contains(&number)).then_some(number as i8)
}

fn plain(text: &str) -> String {
    let text = names::fold(text)
        .replace(['–', '—', '−', '‐', '‑', ':'], "-")
        .replace(',', ".")
        .replace(char::is_whitespace, "");
    text.replace('½', ".5")
        .replace("1/2", ".5")
        .replace("1⁄2", ".5")
}

pub fn read(text: &str) -> WrittenResult {
    let plain = plain(text);
    if let [letter @ b'a'..=b'z'] = plain.as_bytes() {
        let is_barred = text.contains(['đ', 'Đ']);
        return WrittenResult::Letter(if is_barred { 'đ' } else { char::from(*letter) });
    }
    WrittenResult::Known(match plain.as_str() {
        "-" => return WrittenResult::Dash,
        "(0-0)" => Outcome::Irregular { half_point: None },
        "" | "*" | "..." | "…" | "?" | "bye" | "descansa" | "pendiente" | "aplazada"
        | "postponed" | "hoan" => Unfinished,
        "=" | "=-=" | "empataron" | "draw" | "drawn" | "tie" | "tablas" | "empate" | "hoa"
        | "remis" => Played(Draw),
        "ganaronblancas" | "ganaronlasblancas" | "gananlasblancas" | "win" | "won" | "white"
        | "whitewins" | "whitewon" | "blancas" | "gananblancas" | "gana" | "victoria" | "trang"
        | "trangthang" | "thang" => Played(Win),
        "ganaronnegras" | "ganaronlasnegras" | "gananlasnegras" | "loss" | "lost" | "black"
        | "blackwins" | "blackwon" | "negras" | "ganannegras" | "pierde" | "derrota" | "den"
        | "denthang" | "thua" => Played(Loss),
        "+" | "+/-" | "+-" | "+--" => Forfeit(Win),
        "-/+" | "-+" | "--+" => Forfeit(Loss),
        "=/=" => Forfeit(Draw),
        "-/-" | "--" | "---" => DoubleForfeit,
        _ if is_two_scores(&plain) => return WrittenResult::OddScores,
        _ => {
            return numbers(&plain).unwrap_or(if date::resembles(text) {
                WrittenResult::Date
            } else {
                WrittenResult::Unreadable
            });
        }
    })
}

/// As [`of_two_scores`] writes those that it cannot settle.
fn is_two_scores(plain: &str) -> bool {
    let is_score = |text: &str| text.len() <= 4 && !text.contains(char::is_alphabetic);
    plain
        .split_once('|')
        .is_some_and(|(first, second)| is_score(first) && is_score(second))
}

fn numbers(plain: &str) -> Option<WrittenResult> {
    if let Some(halves) = halves(plain) {
        return Some(WrittenResult::Number(halves));
    }
    let marks = [
        "(",
        ")",
        ".o.",
        "forfeit",
        "incomparecencia",
        "inc.",
        "inc",
        "wo",
        "w",
        "f",
    ];
    let bare = marks
        .iter()
        .fold(plain.to_string(), |text, mark| text.replace(mark, ""));
    let (white, black) = bare.split_once('-')?;
    let decided = if plain.contains(char::is_alphabetic) {
        Forfeit
    } else {
        Played
    };
    Some(WrittenResult::Known(
        match (halves(white)?, halves(black)?) {
            (2, 0) => decided(Win),
            (1, 1) => decided(Draw),
            (0, 2) => decided(Loss),
            (0, 0) => DoubleForfeit,
            (1, 0) => Outcome::Irregular {
                half_point: Some(Color::White),
            },
            (0, 1) => Outcome::Irregular {
                half_point: Some(Color::Black),
            },
            _ => return None,
        },
    ))
}

pub fn says_draw(text: &str) -> bool {
    let word = |word: &str| ["draw", "drawn", "tablas", "empate", "hoa"].contains(&word);
    text.len() < 100
        && (matches!(
            plain(text).as_str(),
            "=" | ".5" | "0.5" | ".5-.5" | "0.5-0.5"
        ) || names::fold(text)
            .split(|c: char| !c.is_alphabetic())
            .any(word))
}

pub fn says_forfeit(text: &str) -> bool {
    matches!(read(text), WrittenResult::Known(Forfeit(_)))
}

pub fn is_yes(text: &str) -> bool {
    ["x", "1", "y", "yes", "true", "s", "si", "verdadero", "co"].contains(&plain(text).as_str())
}

/// Whether a text is a result that nothing else could be: `1-0`, `0-1` or `½-½`.
pub fn is_spelt_out(text: &str) -> bool {
    (3..20).contains(&text.len())
        && text.starts_with(['0', '1', '½', '.'])
        && ["1-0", "0-1", ".5-.5", "0.5-0.5"].contains(&plain(text).as_str())
}

/// One result from a score for each player.
pub fn of_two_scores(first: &str, second: &str) -> String {
    let played = |halves: i8| Played(Score::taking(halves as usize));
    let outcome = match (read(first), read(second)) {
        (one, _) if second.is_empty() && one != WrittenResult::Number(0) => return first.into(),
        (WrittenResult::Number(one @ 0..=2), WrittenResult::Number(other)) if one + other == 2 => {
            played(one)
        }
        (_, WrittenResult::Number(other @ 1..=2)) if first.is_empty() => played(2 - other),
        (WrittenResult::Known(Forfeit(Win)), WrittenResult::Dash) => Forfeit(Win),
        (WrittenResult::Dash, WrittenResult::Known(Forfeit(Win))) => Forfeit(Loss),
        (WrittenResult::Dash, WrittenResult::Dash) => Unfinished,
        (WrittenResult::Known(one), WrittenResult::Known(other)) if one == other.reversed() => one,
        // Such as W and L. The first one's column says what they mean.
        (WrittenResult::Letter(_), WrittenResult::Letter(_)) => return first.into(),
        _ => return format!("{first} | {second}"),
    };
    outcome.code().into()
}
