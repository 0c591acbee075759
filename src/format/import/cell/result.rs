//! Results. A lone number means nothing until its whole column has been seen.

use super::date;
use crate::chess::Outcome;
use crate::chess::Outcome::{DoubleForfeit, Forfeit, Played, Unfinished};
use crate::chess::Score::{Draw, Loss, Win};
use crate::club::names;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum WrittenResult {
    Known(Outcome),
    /// A lone number, in halves.
    Number(i8),
    /// A lone `-`: a forfeit beside `+`, and otherwise a game not played.
    Dash,
    /// A draw, or beside `V` and `E` a derrota.
    LetterD,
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
    WrittenResult::Known(match plain.as_str() {
        "-" => return WrittenResult::Dash,
        "d" => return WrittenResult::LetterD,
        "" | "*" | "..." | "…" | "?" | "bye" | "descansa" | "pendiente" | "aplazada"
        | "postponed" | "hoan" => Unfinished,
        "=" | "=-=" | "e" | "x" | "t" | "draw" | "drawn" | "tie" | "tablas" | "empate" | "hoa"
        | "remis" => Played(Draw),
        "w" | "v" | "g" | "win" | "won" | "white" | "whitewins" | "whitewon" | "blancas"
        | "gananblancas" | "gana" | "victoria" | "trang" | "trangthang" | "thang" => Played(Win),
        "l" | "p" | "loss" | "lost" | "black" | "blackwins" | "blackwon" | "negras"
        | "ganannegras" | "pierde" | "derrota" | "den" | "denthang" | "thua" => Played(Loss),
        "+" | "+/-" | "+-" | "+--" => Forfeit(Win),
        "-/+" | "-+" | "--+" => Forfeit(Loss),
        "=/=" => Forfeit(Draw),
        "-/-" | "--" | "---" => DoubleForfeit,
        _ => {
            return numbers(&plain).unwrap_or(if date::resembles(text) {
                WrittenResult::Date
            } else {
                WrittenResult::Unreadable
            });
        }
    })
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

/// What the lone numbers and dashes of one column mean.
#[derive(Clone, Copy)]
pub struct Scale {
    signed: bool,
    doubtful: bool,
    forfeits: bool,
    d_is_loss: bool,
}

impl Scale {
    pub fn of<'a>(column: impl Iterator<Item = &'a str>) -> Scale {
        let seen: Vec<(&str, WrittenResult)> = column.map(|text| (text, read(text))).collect();
        let has = |halves| {
            seen.iter()
                .any(|(_, written)| *written == WrittenResult::Number(halves))
        };
        // With a 2 or a 3 about, 1 may be a draw or a win.
        let doubtful = has(4) || has(6) || (has(-2) && has(1));
        let d_is_loss = seen
            .iter()
            .any(|(text, _)| ["v", "e"].contains(&plain(text).as_str()));
        Scale {
            d_is_loss,
            signed: has(-2),
            doubtful,
            forfeits: seen.iter().any(|(text, _)| *text == "+"),
        }
    }

    /// `None` when only the user can say.
    pub fn outcome(self, written: WrittenResult) -> Option<Outcome> {
        match written {
            WrittenResult::Known(outcome) => Some(outcome),
            WrittenResult::Dash => Some(if self.forfeits {
                Forfeit(Loss)
            } else {
                Unfinished
            }),
            WrittenResult::LetterD => Some(Played(if self.d_is_loss { Loss } else { Draw })),
            WrittenResult::Number(1) => Some(Played(Draw)),
            WrittenResult::Number(-2) => Some(Played(Loss)),
            WrittenResult::Number(2) if !self.doubtful => Some(Played(Win)),
            WrittenResult::Number(0) if !self.doubtful => {
                Some(Played(if self.signed { Draw } else { Loss }))
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn column(texts: &[&str]) -> Vec<Option<Outcome>> {
        let scale = Scale::of(texts.iter().copied());
        texts.iter().map(|text| scale.outcome(read(text))).collect()
    }

    #[test]
    fn every_spelling() {
        for (outcome, texts) in [
            (
                Played(Win),
                &[
                    "1-0",
                    "1 - 0",
                    "1 -0",
                    "1–0",
                    "1:0",
                    "１-０",
                    "1",
                    "1.0",
                    "W",
                    "Ganan blancas",
                ][..],
            ),
            (
                Played(Draw),
                &[
                    "1/2-1/2",
                    "½-½",
                    "1/2 - 1/2",
                    "0.5 - 0.5",
                    "0,5-0,5",
                    ".5",
                    "0,5",
                    "½",
                    "=",
                    "D",
                    "tablas",
                    "Hòa",
                ],
            ),
            (Played(Loss), &["0-1", "0", "L"]),
            (Forfeit(Win), &["+/-", "+ - -", "+", "1-0 ff", "1F-0F"]),
            (Forfeit(Loss), &["-/+", "- - +", "0-1 (w.o.)"]),
            (DoubleForfeit, &["-/-", "0-0"]),
            (Unfinished, &["", "*", "...", "-"]),
        ] {
            assert_eq!(column(texts), vec![Some(outcome); texts.len()], "{texts:?}");
        }
    }

    #[test]
    fn a_lone_zero_depends_on_its_column() {
        assert_eq!(column(&["0", "1", ".5"])[0], Some(Played(Loss)));
        assert_eq!(column(&["0", "1", "-1"])[0], Some(Played(Draw)));
        assert_eq!(column(&["0", "1", "2"]), [None; 3]);
        assert_eq!(
            column(&["D", "V", "E"]),
            [Loss, Win, Draw].map(|score| Some(Played(score)))
        );
        assert_eq!(column(&["-", "+"])[0], Some(Forfeit(Loss)));
    }

    #[test]
    fn a_spreadsheets_dates_are_recognised() {
        assert_eq!(
            ["Jan-00", "01-feb", "2000-01-01", "01/02/2026", "36526"].map(read),
            [WrittenResult::Date; 5]
        );
        assert_eq!(
            ["2-0", "1/2-", "nan", "quizás"].map(read),
            [WrittenResult::Unreadable; 4]
        );
    }
}
