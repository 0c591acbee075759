//! Results written as one letter. The same letter means different things in different clubs, so it
//! is read from the letters that stand beside it.

use crate::chess::Outcome::{self, Played, Unfinished};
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

/// What `letter` means in a column that has `letters`, and has the outcomes `written_out` in other
/// ways. `None` when only the user can say.
pub fn meaning(
    letter: char,
    letters: &[char],
    written_out: &[Outcome],
    letter_use: LetterUse,
) -> Option<Outcome> {
    let is_allowed = |own: &&Convention| [LetterUse::Either, own.0].contains(&letter_use);
    let mut conventions: Vec<&Convention> = CONVENTIONS.iter().filter(is_allowed).collect();
    if written_out.iter().any(|outcome| outcome.is_played()) {
        conventions.push(&PENDING);
    }
    let any_fits = conventions.iter().any(|own| own.fits(letters));
    conventions.retain(|own| !any_fits || own.fits(letters));
    let mut readings = Vec::from_iter(conventions.iter().filter_map(|own| own.meaning(letter)));
    readings.dedup();
    if any_fits && readings.len() > 1 {
        // A column that writes a result as 1-0 has no need of a letter for it too.
        readings.retain(|reading| !written_out.contains(reading) || !reading.is_played());
        readings.dedup();
    }
    readings
        .pop()
        .filter(|only| readings.is_empty() && only.is_played())
}
