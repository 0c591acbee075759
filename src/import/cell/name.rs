//! Names, and what pairing programs stick to them.

use super::words::{BIRTH, BYE, CHESS_TITLE, HINT_OF_BIRTH, OF_A_BYE};
use crate::club::{limits, names};
use crate::i18n::Message;

/// `None` for the opponent of a bye.
pub fn name(text: &str) -> Result<Option<String>, Message> {
    let too_long = || super::fault(text, msg!("limit-name", most = limits::NAME_CHARS));
    if text.chars().nth(4 * limits::NAME_CHARS).is_some() {
        return Err(too_long());
    }
    let name = names::tidy(text.trim_matches('*'));
    let mut words = super::words(&name);
    words.retain(|word| !OF_A_BYE.has(word));
    // Without its accent, Nghi is a name.
    let bare = name.to_lowercase();
    let is_bye = ["", "0", "nghỉ"].contains(&bare.trim_matches(['(', ')', '-', ' ']));
    match () {
        _ if ["", "?", "tbd"].contains(&bare.as_str()) => Err(msg!("row-no-player")),
        _ if is_bye || BYE.has(&words.concat()) => Ok(None),
        _ if name.chars().count() > limits::NAME_CHARS => Err(too_long()),
        _ => Ok(Some(name)),
    }
}

/// The name and what it has in brackets, at its end as in `Ana (W)`, or at its start.
pub fn name_and_brackets(text: &str) -> Option<(&str, &str)> {
    let at_end = || text.strip_suffix(')')?.rsplit_once('(');
    let at_start = || text.strip_prefix('(')?.split_once(')');
    let (name, inside) = at_end().or(at_start().map(|(inside, name)| (name, inside)))?;
    Some((name.trim(), inside.trim())).filter(|(name, _)| !name.is_empty())
}

/// The parts of `Ana (2015)`, `Ana [2015]`, `Ana (b. 2015)` or `Ana 2015`.
pub fn name_and_year(text: &str) -> Option<(&str, &str)> {
    let is_year = |text: &str| text.len() == 4 && text.bytes().all(|own| own.is_ascii_digit());
    let text = text.trim_matches(['*', ' ']);
    if let Some(parts) = name_and_brackets(text).filter(|(_, inside)| is_year(inside)) {
        return Some(parts);
    }
    let text = text.trim_end_matches([')', ']', ' ']);
    let start = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let year = Some(&text[start.len()..]).filter(|own| is_year(own))?;
    let says_born = |mark: &str| {
        ["", "b", "n", "sn"].contains(&&*super::letters(mark))
            || BIRTH.is(mark)
            || HINT_OF_BIRTH.is(mark)
    };
    let name = match start.rsplit_once(['(', '[']) {
        Some((name, mark)) if !mark.contains([')', ']']) => says_born(mark).then_some(name)?,
        _ => start.strip_suffix([' ', '*'])?,
    };
    let name = name.trim_end_matches([' ', ',', '-']);
    (super::letter_count(name) > 1).then_some((name, year))
}

/// The name in `Ana (0)` or `Ana (unr.)`. Only beside others' ratings does that say "unrated". A
/// word such as `(new)` may tell namesakes apart, so it is not one of these.
pub fn unrated_name(text: &str) -> Option<&str> {
    let (name, inside) = name_and_brackets(text)?;
    let marks = ["0", "-", "–", "unr", "unr.", "unrated", "sin elo"];
    marks
        .contains(&inside.to_lowercase().as_str())
        .then_some(name)
}

/// The parts of `1 FM Ruiz,Ana (1850)`, or of `Ruiz,Ana 1 FM 1850`.
pub struct NameParts<'a> {
    pub number: Option<u16>,
    pub name: &'a str,
    /// Empty if it has none.
    pub rating: &'a str,
}

impl NameParts<'_> {
    pub fn of(text: &str) -> NameParts<'_> {
        let mut parts = NameParts {
            number: None,
            name: text.trim(),
            rating: "",
        };
        if let Some((first, rest)) = parts.name.split_once(' ')
            && let Ok(number) = first.trim_end_matches('.').parse()
        {
            parts.number = Some(number);
            parts.name = rest.trim_start();
        }
        // A smaller number tells namesakes apart.
        let is_rating = |(_, text): &(&str, &str)| matches!(text.parse(), Ok(400..=4000));
        let last_word = parts.name.rsplit_once([' ', ':']).filter(is_rating);
        if let Some((name, rating)) = last_word.or(name_and_brackets(parts.name).filter(is_rating))
        {
            parts.rating = rating;
            parts.name = name.trim_end_matches([' ', ':']);
        }
        if let Some((first, rest)) = parts.name.split_once(' ')
            && is_title(first)
        {
            parts.name = rest.trim_start();
        }
        // Vega writes a dash for no title, and 0 for no rating.
        let end = parts.name.strip_suffix(" 0").unwrap_or(parts.name);
        if let Some((rest, title)) = end.rsplit_once(' ')
            && (title == "-" || is_title(title))
            && let Some((rest, number)) = rest.rsplit_once(' ')
            && let Ok(number) = number.parse()
        {
            parts.number = Some(number);
            parts.name = rest.trim_end();
        }
        parts
    }
}

fn is_title(word: &str) -> bool {
    !word.contains(char::is_lowercase) && CHESS_TITLE.is(word)
}
