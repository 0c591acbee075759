//! Results. A lone number or letter means nothing until its whole column has been seen.

use super::words::{DENIAL, DRAW, KIND_OF_DRAW, LOST, MANNER, UNFINISHED, WON};
use super::{date, title};
use crate::chess::Color::{Black, White};
use crate::chess::Outcome::{self, DoubleForfeit, Forfeit, Played, Unfinished};
use crate::chess::Score::{self, Draw, Loss, Win};
use crate::club::names;
use WrittenResult::{Dash, Known, Letter, Number};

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
    /// Such as `1.5 - 0.5`, in halves: the score of a match, or of one game in other points.
    Match(i8, i8),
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

/// Stand for the winners 1 and 2 where that is the id of the player on the other side, so that the
/// two ways to read the number give opposite results.
pub const CROSSED_WINNERS: [&str; 2] = ["id 1", "id 2"];
/// Stands before a score where the player who is named first had Black, and the score may be in the
/// order of the names or in that of the colours.
pub const BLACK_FIRST: &str = "♚–♔ ";

/// A number from -1 to 3, in halves.
fn halves(text: &str) -> Option<i8> {
    let size = super::halves(text.strip_prefix(['+', '-']).unwrap_or(text))?;
    let size = i8::try_from(size).ok()?;
    let halves = if text.starts_with('-') { -size } else { size };
    (-2..=6).contains(&halves).then_some(halves)
}

fn plain(text: &str) -> String {
    let mut text = names::fold(text).replace(['–', '—', '−', '‐', '‑', ':'], "-");
    text.retain(|c| !c.is_whitespace());
    let text = text.replace(',', ".").replace('½', ".5");
    text.replace("1/2", ".5").replace("1⁄2", ".5")
}

pub fn read(text: &str) -> WrittenResult {
    let plain = plain(text);
    if let [letter @ b'a'..=b'z'] = plain.as_bytes() {
        let is_barred = text.contains(['đ', 'Đ']);
        return Letter(if is_barred { 'đ' } else { char::from(*letter) });
    }
    Known(match plain.as_str() {
        "-" => return Dash,
        "(0-0)" => Outcome::Irregular { half_point: None },
        "" | "*" | "..." | "…" | "?" => Unfinished,
        "=" | "=-=" => Played(Draw),
        word if UNFINISHED.has(word) => Unfinished,
        word if DRAW.has(word) => Played(Draw),
        word if WON.has(word) => Played(Win),
        word if LOST.has(word) => Played(Loss),
        "+" | "+/-" | "+-" | "+--" => Forfeit(Win),
        "-/+" | "-+" | "--+" => Forfeit(Loss),
        "=/=" => Forfeit(Draw),
        "-/-" | "--" | "---" => DoubleForfeit,
        _ if is_two_scores(&plain) => return WrittenResult::OddScores,
        _ => match numbers(&plain).or_else(|| in_words(text)) {
            Some(written) => return written,
            None if date::resembles(text) => return WrittenResult::Date,
            None if is_phrase(text) => return WrittenResult::Phrase,
            None => return WrittenResult::Unreadable,
        },
    })
}

/// As [`of_two_scores`] writes those that it cannot settle.
fn is_two_scores(plain: &str) -> bool {
    let is_score = |text: &str| text.len() <= 4 && !text.contains(char::is_alphabetic);
    plain.contains('|') && plain.splitn(2, '|').all(is_score)
}

fn numbers(plain: &str) -> Option<WrittenResult> {
    if let Some(halves) = halves(plain) {
        return Some(Number(halves));
    }
    let marks = "( ) .o. forfeit incomparecencia inc. inc wo w f".split(' ');
    let bare = marks.fold(plain.to_string(), |text, mark| text.replace(mark, ""));
    let (white, black) = bare.split_once('-')?;
    let is_marked = plain.contains(char::is_alphabetic);
    let decided = if is_marked { Forfeit } else { Played };
    let irregular = |half_point| Outcome::Irregular { half_point };
    let outcome = match (halves(white)?, halves(black)?) {
        (2, 0) => decided(Win),
        (1, 1) => decided(Draw),
        (0, 2) => decided(Loss),
        (0, 0) => DoubleForfeit,
        (1, 0) => irregular(Some(White)),
        (0, 1) => irregular(Some(Black)),
        (one @ 0.., other @ 0..) if (one + other) % 2 == 0 && bare == plain => {
            return Some(WrittenResult::Match(one, other));
        }
        _ => return None,
    };
    Some(Known(outcome))
}

fn is_phrase(text: &str) -> bool {
    text.len() < 300
        && super::letter_count(text) > 1
        && (super::words(text).len() > 1 || text.ends_with("(?)"))
}

/// Takes the words for winning or losing out of `Ana lost on time`, and gives what they mean for
/// whoever the other words name. With no such word, it is a win.
pub fn subject_and_score(text: &str) -> (Vec<String>, Score) {
    let mut words = super::words(text);
    let has_lost = words.iter().any(|word| LOST.has(word));
    words.retain(|word| ![&WON, &LOST, &MANNER].iter().any(|list| list.has(word)));
    (words, if has_lost { Loss } else { Win })
}

/// `Black resigned`, `Negras pierden`, `whiteWon`, `1-0 por tiempo`.
fn in_words(text: &str) -> Option<WrittenResult> {
    if let Some((start, rest)) = text.split_once([' ', '('])
        && is_spelt_out(start)
    {
        let of_a_draw = |word: &str| says_draw(start) && (DRAW.has(word) || KIND_OF_DRAW.has(word));
        let is_harmless = |word: &String| MANNER.has(word) || LOST.has(word) || of_a_draw(word);
        let remark = super::words(rest);
        return remark.iter().all(is_harmless).then(|| read(start));
    }
    let text = Some(text).filter(|text| !text.ends_with("(?)"))?;
    let (subject, score) = subject_and_score(&title::words(text).join(" "));
    let score = match &subject[..] {
        [color] if ["white", "blancas", "trang"].contains(&color.as_str()) => score,
        [color] if ["black", "negras", "den"].contains(&color.as_str()) => score.opposite(),
        _ => return None,
    };
    Some(Known(Played(score)))
}

/// `Tablas por repetición` does, and `rechazó tablas` does not.
pub fn says_draw(text: &str) -> bool {
    let begins_so = |words: &[String]| words.first().is_some_and(|first| DRAW.has(first));
    let says_so = |words: Vec<String>| begins_so(&words) && !DENIAL.is_in(&words);
    let is_sign = || ["=", ".5", "0.5", ".5-.5", "0.5-0.5"].contains(&plain(text).as_str());
    text.len() < 100 && (is_sign() || says_so(super::words(text)))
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
        (one, _) if second.is_empty() && one != Number(0) => return first.into(),
        (Number(one @ 0..=2), Number(other)) if one + other == 2 => played(one),
        (_, Number(other @ 1..=2)) if first.is_empty() => played(2 - other),
        (Known(Forfeit(Win)), Dash) => Forfeit(Win),
        (Dash, Known(Forfeit(Win))) => Forfeit(Loss),
        (Dash, Dash) => Unfinished,
        (Known(one), Known(other)) if one == other.reversed() => one,
        // Such as W and L. The first one's column says what they mean.
        (Letter(_), Letter(_)) => return first.into(),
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
