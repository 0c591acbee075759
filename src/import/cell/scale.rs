//! What the lone numbers, letters and dashes of a column of results mean.

use super::result::{self, WrittenResult};
use crate::chess::Outcome::{self, Forfeit, Played, Unfinished};
use crate::chess::Score::{Draw, Loss, Win};

/// What the letters of a column can stand for.
#[derive(Clone, Copy, PartialEq, Debug, Default)]
pub enum LetterUse {
    /// The first player's result, as in a crosstable.
    OwnResult,
    /// The winner's colour, as under a header that says "Winner".
    WinnersColor,
    #[default]
    Either,
}

/// The letters for the first player's win, draw and loss, and for a game to come.
struct Convention(LetterUse, [&'static str; 4]);

const MEANINGS: [Outcome; 4] = [Played(Win), Played(Draw), Played(Loss), Unfinished];

const CONVENTIONS: [Convention; 6] = [
    // Win, draw or tie, loss.
    Convention(LetterUse::OwnResult, ["w", "dt", "l", ""]),
    // Gana or victoria, tablas or empate, pierde or derrota.
    Convention(LetterUse::OwnResult, ["gv", "te", "pd", ""]),
    // Thắng, hòa, bại.
    Convention(LetterUse::OwnResult, ["t", "h", "b", ""]),
    // White, draw or tie, black.
    Convention(LetterUse::WinnersColor, ["w", "dt", "b", ""]),
    // Blancas, tablas or empate, negras.
    Convention(LetterUse::WinnersColor, ["b", "te", "n", ""]),
    // Trắng, hòa, đen.
    Convention(LetterUse::WinnersColor, ["t", "h", "đd", ""]),
];

/// Pendiente, or postponed. It is a rival reading only beside results that are written otherwise.
const PENDING: Convention = Convention(LetterUse::Either, ["", "", "", "p"]);

impl Convention {
    fn meaning(&self, letter: char) -> Option<Outcome> {
        let at = self.1.iter().position(|letters| letters.contains(letter))?;
        Some(MEANINGS[at])
    }

    /// It has each of the letters, and no two of them for one result.
    fn fits(&self, letters: &[char]) -> bool {
        let used = |own: &&str| letters.iter().any(|&letter| own.contains(letter));
        self.1.iter().filter(|own| used(own)).count() == letters.len()
    }
}

#[derive(Clone, Default)]
pub struct Scale {
    letter_use: LetterUse,
    letters: Vec<char>,
    written_out: Vec<Outcome>,
    /// The lone numbers, in halves.
    numbers: Vec<i8>,
    has_lone_plus: bool,
}

fn add<T: PartialEq>(set: &mut Vec<T>, item: T) {
    if !set.contains(&item) {
        set.push(item);
    }
}

impl Scale {
    pub fn of<'a>(column: impl Iterator<Item = &'a str>, letter_use: LetterUse) -> Scale {
        let mut scale = Scale {
            letter_use,
            ..Scale::default()
        };
        for text in column {
            scale.has_lone_plus |= text == "+";
            match result::read(text) {
                WrittenResult::Known(outcome) => add(&mut scale.written_out, outcome),
                WrittenResult::Number(halves) => add(&mut scale.numbers, halves),
                WrittenResult::Letter(letter) => add(&mut scale.letters, letter),
                _ => {}
            }
        }
        scale
    }

    /// `None` when only the user can say.
    pub fn outcome(&self, text: &str) -> Option<Outcome> {
        let names_winner = self.letter_use == LetterUse::WinnersColor;
        match result::read(text) {
            // No winner may be a draw, or a game not played.
            _ if names_winner && ["", "-"].contains(&text) => None,
            WrittenResult::Known(outcome) => Some(outcome),
            WrittenResult::Dash if self.has_lone_plus => Some(Forfeit(Loss)),
            WrittenResult::Dash => Some(Unfinished),
            WrittenResult::Letter(letter) => self.meaning(letter),
            WrittenResult::Number(1) => Some(Played(Draw)),
            // The first player, or the second. Beside a 0 and no 2, they may count from zero.
            WrittenResult::Number(2) if names_winner => {
                (self.has(4) || !self.has(0)).then_some(Played(Win))
            }
            WrittenResult::Number(4) if names_winner => Some(Played(Loss)),
            WrittenResult::Number(halves) if !names_winner => self.points(halves),
            _ => None,
        }
    }

    /// The same letter means different things in different clubs, so it is read from the letters
    /// and the results that stand beside it.
    fn meaning(&self, letter: char) -> Option<Outcome> {
        let is_allowed = |own: &&Convention| [LetterUse::Either, own.0].contains(&self.letter_use);
        let mut conventions: Vec<&Convention> = CONVENTIONS.iter().filter(is_allowed).collect();
        if self.written_out.iter().any(|outcome| outcome.is_played()) {
            conventions.push(&PENDING);
        }
        let any_fits = conventions.iter().any(|own| own.fits(&self.letters));
        conventions.retain(|own| !any_fits || own.fits(&self.letters));
        let mut readings = Vec::from_iter(conventions.iter().filter_map(|own| own.meaning(letter)));
        readings.dedup();
        if any_fits && readings.len() > 1 {
            // A column that writes a result as 1-0 has no need of a letter for it too.
            readings.retain(|reading| !self.written_out.contains(reading) || !reading.is_played());
            readings.dedup();
        }
        let last = readings.pop()?;
        (readings.is_empty() && last.is_played()).then_some(last)
    }

    fn has(&self, halves: i8) -> bool {
        self.numbers.contains(&halves)
    }

    fn points(&self, halves: i8) -> Option<Outcome> {
        // With a 2 or a 3 about, 1 may be a draw or a win.
        let is_doubtful = self.has(4) || self.has(6) || (self.has(-2) && self.has(1));
        match halves {
            -2 => Some(Played(Loss)),
            2 if !is_doubtful => Some(Played(Win)),
            0 if !is_doubtful => Some(Played(if self.has(-2) { Draw } else { Loss })),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::Outcome::DoubleForfeit;
    use result::read;

    fn column(texts: &[&str]) -> Vec<Option<Outcome>> {
        let scale = Scale::of(texts.iter().copied(), LetterUse::Either);
        texts.iter().map(|text| scale.outcome(text)).collect()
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
    fn a_letter_is_read_from_the_letters_beside_it() {
        for texts in [
            ["W", "D", "L"],
            ["G", "T", "P"],
            ["G", "T", "D"],
            ["T", "H", "B"],
            ["W", "D", "B"],
            ["B", "T", "N"],
            ["T", "Hòa", "Đ"],
            ["1-0", "D", "0-1"],
            ["1-0", "T", "0-1"],
        ] {
            assert_eq!(
                column(&texts),
                [Win, Draw, Loss].map(|score| Some(Played(score))),
                "{texts:?}"
            );
        }
        for texts in [
            &["T", "B"][..],
            &["D"],
            &["P", "1-0", "0-1"],
            &["P", "1-0"],
            &["X", "1-0"],
            &["D", "1-0", "0-1", "½-½"],
            &["D", "G", "P"],
            &["A", "1-0"],
        ] {
            assert_eq!(column(texts)[0], None, "{texts:?}");
        }
    }

    #[test]
    fn a_spreadsheets_dates_are_recognised() {
        assert_eq!(
            ["Jan-00", "01-feb", "2000-01-01", "01/02/2026", "36526"].map(read),
            [WrittenResult::Date; 5]
        );
        assert_eq!(
            ["2-0.5", "1/2-", "nan", "quizás"].map(read),
            [WrittenResult::Unreadable; 4]
        );
    }
}
