//! The ways in which pairing programs write one round of one player.

use crate::chess::Color;
use crate::import::read::trf::card::TrfRound;

#[derive(Clone, Copy, PartialEq)]
pub enum Notation {
    /// Chess-Results: `12w1`, and `12w` while the game goes on. Also `12 1`.
    ColorThenResult,
    /// US Chess: `W 12`. Vega: `+W12` and `1 12`. Also `=12`.
    ResultFirst,
    /// Swiss Perfect: `12:W`.
    ResultLetterLast,
}

/// A cell's parts. The colour is still a letter, since `b` is black or blancas.
#[derive(Clone, Copy)]
pub struct WrittenRound {
    /// Zero for nobody.
    pub opponent: u16,
    pub color: Option<char>,
    /// As a TRF has it.
    code: char,
}

impl WrittenRound {
    pub fn with_colors(self, letter_b: Color) -> TrfRound {
        let color = self.color.map(|letter| match letter {
            'w' => Color::White,
            'b' => letter_b,
            _ => Color::Black,
        });
        TrfRound {
            opponent: self.opponent,
            color,
            code: self.code,
        }
    }
}

/// The number that a text begins with, and the rest.
fn number(text: &str) -> Option<(u16, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((
        text[..text.len() - rest.len()].parse().ok()?,
        rest.trim_start(),
    ))
}

/// The colour's letter that a text begins with, if any, and the rest.
fn color(text: &str) -> (Option<char>, &str) {
    match text.strip_prefix(['w', 'b', 'n', 's']) {
        Some(rest) => (text.chars().next(), rest.trim_start()),
        None => (None, text),
    }
}

impl Notation {
    /// The likeliest first.
    pub const ALL: [Notation; 3] = [
        Notation::ColorThenResult,
        Notation::ResultFirst,
        Notation::ResultLetterLast,
    ];

    /// `None` for a cell that is not written this way. The inner `None` is a round with nothing in it.
    pub fn read(self, text: &str) -> Option<Option<WrittenRound>> {
        let lower = Some(text)
            .filter(|text| text.len() < 30)?
            .to_lowercase()
            .replace(['–', '−'], "-")
            .replace(['(', ')', '\u{a0}'], " ");
        let text = ["1/2", "0.5", "0,5", ".5", "½"]
            .iter()
            .fold(lower, |text, half| text.replace(half, "="));
        let text = text.trim();
        if text.chars().all(|c| "-.:".contains(c)) {
            return Some(None);
        }
        let alone = |code| WrittenRound {
            opponent: 0,
            color: None,
            code,
        };
        self.bye(text)
            .map(alone)
            .or_else(|| self.game(text))
            .map(Some)
    }

    fn bye(self, text: &str) -> Option<char> {
        let bare = text.replace(' ', "");
        // US Chess fills the opponent's place with dashes or a zero.
        let letter = bare.trim_end_matches(['-', '0']);
        Some(match bare.as_str() {
            // Where the result comes first, this is a loss to number 1.
            "-1" if self != Notation::ResultFirst => 'U',
            "bye" | "+bye" | "1bye" | "+" | "1" => 'U',
            "-=" | "=" | "=bye" => 'H',
            "-0" | "0" | "-bye" | "0bye" => 'Z',
            _ if letter == "b" => 'U',
            _ if letter == "x" => 'F',
            _ if letter == "h" => 'H',
            _ if ["u", "f", "z"].contains(&letter) => 'Z',
            _ => return None,
        })
    }

    fn game(self, text: &str) -> Option<WrittenRound> {
        let (opponent, color, code) = match self {
            Notation::ColorThenResult => {
                let (opponent, rest) = number(text)?;
                match color(rest) {
                    (Some(letter), "" | "*") => (opponent, Some(letter), ' '),
                    (letter, code @ ("1" | "0" | "=" | "+" | "-")) => {
                        (opponent, letter, code.chars().next()?)
                    }
                    _ => return None,
                }
            }
            Notation::ResultLetterLast => {
                let (opponent, rest) =
                    number(text).or(text.starts_with(':').then_some((0, text)))?;
                let code = match rest.trim_start_matches([':', ' ']) {
                    "" if rest.starts_with(':') => ' ',
                    "w" | "1" => '1',
                    "d" | "=" => '=',
                    "l" | "0" => '0',
                    "+" => '+',
                    "-" => '-',
                    _ => return None,
                };
                (opponent, None, code)
            }
            Notation::ResultFirst => return result_first(text),
        };
        Some(WrittenRound {
            opponent,
            color,
            code,
        })
    }
}

fn result_first(text: &str) -> Option<WrittenRound> {
    const CODES: [(&str, char); 14] = [
        ("1 f", '+'),
        ("0 f", '-'),
        ("+f", '+'),
        ("-f", '-'),
        ("x", '+'),
        ("f", '-'),
        ("+", '1'),
        ("w", '1'),
        ("1", '1'),
        ("=", '='),
        ("d", '='),
        ("-", '0'),
        ("l", '0'),
        ("0", '0'),
    ];
    let (rest, code) = CODES
        .iter()
        .find_map(|&(start, code)| Some((text.strip_prefix(start)?, code)))?;
    // `13` is a number, and no win against number 3.
    if text.bytes().take(2).all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let (before, rest) = color(rest.trim_start());
    let (opponent, rest) = number(rest)?;
    let (after, rest) = color(rest);
    rest.is_empty().then_some(WrittenRound {
        opponent,
        color: before.or(after),
        code,
    })
}
