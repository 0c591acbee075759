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
    /// Several words, which the user can say the meaning of.
    Phrase,
    Unreadable,
}

impl WrittenResult {
    pub fn is_unknown(self) -> bool {
        matches!(self, WrittenResult::Phrase | WrittenResult::Unreadable)
    }
}

/// A number from -1 to 3, in halves. It is not read as a float, whose parser would add some 15 KB to
/// what a site's members fetch.
fn halves(text: &str) -> Option<i8> {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let whole_halves = match whole.trim_start_matches('0') {
        _ if whole.is_empty() && fraction.is_empty() => return None,
        "" => 0,
        "1" => 2,
        "2" => 4,
        "3" => 6,
        _ => return None,
    };
    let size = match fraction.trim_end_matches('0') {
        "" => whole_halves,
        "5" => whole_halves + 1,
        _ => return None,
    };
    let halves = if text.starts_with('-') { -size } else { size };
    (-2..=6).contains(&halves).then_some(halves)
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
        | "remis" | "stalemate" | "ahogado" => Played(Draw),
        "ganaronblancas" | "ganaronlasblancas" | "gananlasblancas" | "win" | "won" | "white"
        | "whitewins" | "whitewon" | "blancas" | "gananblancas" | "gana" | "victoria" | "trang"
        | "trangthang" | "thang" | "iwon" | "gane" | "toithang" => Played(Win),
        "ganaronnegras" | "ganaronlasnegras" | "gananlasnegras" | "loss" | "lost" | "black"
        | "blackwins" | "blackwon" | "negras" | "ganannegras" | "pierde" | "derrota" | "den"
        | "denthang" | "thua" | "ilost" | "perdi" | "toithua" => Played(Loss),
        "+" | "+/-" | "+-" | "+--" => Forfeit(Win),
        "-/+" | "-+" | "--+" => Forfeit(Loss),
        "=/=" => Forfeit(Draw),
        "-/-" | "--" | "---" => DoubleForfeit,
        _ if is_two_scores(&plain) => return WrittenResult::OddScores,
        _ => {
            return numbers(&plain)
                .or_else(|| of_a_color(text))
                .unwrap_or_else(|| match () {
                    _ if date::resembles(text) => WrittenResult::Date,
                    _ if is_phrase(text) => WrittenResult::Phrase,
                    _ => WrittenResult::Unreadable,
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

fn is_phrase(text: &str) -> bool {
    text.len() < 100 && !text.contains(|c: char| c.is_ascii_digit()) && super::words(text).len() > 1
}

/// Takes the words for winning or losing out of `Ana lost on time`, and gives what they mean for
/// whoever the other words name. With no such word, it is a win.
pub fn subject_and_score(text: &str) -> (Vec<String>, Score) {
    const WINS: &str = "gana ganan gano ganaron ganador ganadora won wins thang";
    const LOSES: &str = "pierde pierden perdio perdieron abandona abandonan abandono lost loses resigned resigns thua";
    const OTHERS: &str = "on by time por tiempo las";
    let has = |list: &str, word: &String| list.split(' ').any(|own| own == word);
    let mut words = super::words(text);
    let score = if words.iter().any(|word| has(LOSES, word)) {
        Loss
    } else {
        Win
    };
    words.retain(|word| ![WINS, LOSES, OTHERS].iter().any(|list| has(list, word)));
    (words, score)
}

/// `Black resigned`, `Negras pierden`.
fn of_a_color(text: &str) -> Option<WrittenResult> {
    let (subject, score) = subject_and_score(Some(text).filter(|text| text.len() < 100)?);
    let score = match subject.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["white" | "blancas" | "trang"] => score,
        ["black" | "negras" | "den"] => score.opposite(),
        _ => return None,
    };
    Some(WrittenResult::Known(Played(score)))
}

fn is_draw_word(word: &str) -> bool {
    ["draw", "drawn", "tablas", "empate", "hoa"].contains(&word)
}

/// `Tablas por repetición` does, and `rechazó tablas` only [`mentions_draw`].
pub fn says_draw(text: &str) -> bool {
    let denies = |word: &String| {
        ["declined", "refused", "rechazadas", "rechazo", "no", "not"].contains(&word.as_str())
    };
    let begins_so = |words: Vec<String>| {
        words.first().is_some_and(|first| is_draw_word(first)) && !words.iter().any(denies)
    };
    text.len() < 100
        && (matches!(
            plain(text).as_str(),
            "=" | ".5" | "0.5" | ".5-.5" | "0.5-0.5"
        ) || begins_so(super::words(text)))
}

pub fn mentions_draw(text: &str) -> bool {
    text.len() < 100 && super::words(text).iter().any(|word| is_draw_word(word))
}

/// Whether a note says only that the game was not played.
pub fn is_forfeit_note(text: &str) -> bool {
    const NOTES: [&str; 11] = [
        "forfeit",
        "byforfeit",
        "default",
        "walkover",
        "wo",
        "w.o.",
        "noshow",
        "incomparecencia",
        "porincomparecencia",
        "nosepresento",
        "bocuoc",
    ];
    (2..25).contains(&text.len())
        && text.starts_with(char::is_alphabetic)
        && NOTES.contains(&plain(text).as_str())
}

pub fn is_no(text: &str) -> bool {
    ["0", "n", "no", "false", "falso", "khong"].contains(&plain(text).as_str())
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_agree_with_the_parser_of_floats() {
        let pieces = ["", "+", "-", ".", "0", "1", "2", "3", "4", "5"];
        for number in 0..100_000_usize {
            let text = [1, 10, 100, 1000, 10_000]
                .map(|unit| pieces[number / unit % 10])
                .concat();
            let doubled = text.parse::<f64>().ok().map(|value| 2.0 * value);
            let expected =
                doubled.filter(|value| value.fract() == 0.0 && (-2.0..=6.0).contains(value));
            assert_eq!(halves(&text).map(f64::from), expected, "{text}");
        }
    }
}
