//! What one cell's text means.

pub mod date;
mod name;
pub mod result;
pub mod scale;
pub mod title;
pub mod verbs;
pub mod words;

pub use name::{NameParts, name, name_and_brackets, name_and_year, unrated_name};

use crate::chess::{GivenRating, Pool, Rating};
use crate::club::names;
use crate::i18n::{Label, Message};

/// `str::trim`, but quick for the usual cell, which has a letter or a digit at each end.
#[inline]
pub fn trimmed(text: &str) -> &str {
    match text.as_bytes() {
        [first, .., last] if first.is_ascii_graphic() && last.is_ascii_graphic() => text,
        _ => text.trim(),
    }
}

/// The cells that have any text, trimmed.
pub fn filled(cells: &[impl AsRef<str>]) -> impl Iterator<Item = &str> {
    let cells = cells.iter().map(|cell| cell.as_ref().trim());
    cells.filter(|cell| !cell.is_empty())
}

pub fn letter_count(text: &str) -> usize {
    text.chars().filter(|c| c.is_alphabetic()).count()
}

/// Points such as `3`, `3,5` or `3½`, in halves. They are not read as a float, whose parser would
/// add some 15 KB to what a site's members fetch.
pub fn halves(text: &str) -> Option<u32> {
    let with_half = text.strip_suffix('½').map(|whole| (whole.trim(), "5"));
    let (whole, fraction) = with_half
        .or(text.split_once(['.', ',']))
        .unwrap_or((text, ""));
    let whole: u16 = match whole {
        "" if !fraction.is_empty() => 0,
        _ => whole.parse().ok().filter(|_| !whole.starts_with('+'))?,
    };
    match fraction.trim_end_matches('0') {
        "" => Some(2 * u32::from(whole)),
        "5" => Some(2 * u32::from(whole) + 1),
        _ => None,
    }
}

/// A player's points, in halves. Larger figures and finer fractions are not the points of games.
pub fn points(text: &str) -> Option<u8> {
    let halves = halves(text).filter(|halves| halves / 2 <= 100)?;
    halves.try_into().ok()
}

/// Trimmed. Empty past the row's end.
pub fn text_at(row: &[String], at: usize) -> &str {
    row.get(at).map_or("", |cell| cell.trim())
}

/// Takes off what keeps a spreadsheet from reading text as a formula or a date: `'=x` and `="1-0"`.
pub fn unguarded(text: &str) -> &str {
    let is_risky = |c: char| c.is_ascii_digit() || "=+-@'".contains(c);
    let guarded = text
        .strip_prefix('\'')
        .filter(|rest| rest.starts_with(is_risky));
    let quoted = || text.strip_prefix("=\"")?.strip_suffix('"');
    guarded.or_else(quoted).unwrap_or(text)
}

/// A cell as a message quotes it.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    names::tidy(&start) + if start.len() < text.len() { "…" } else { "" }
}

pub fn fault(text: &str, cause: Message) -> Message {
    msg!("cell-problem", text = quoted(text), cause = cause)
}

/// `None` for the ways of writing "unrated", zero among them. A provisional rating, such as
/// `1500P12` or `1650*`, is a rating. So is `1842 F`, where Papi's letter says whose it is.
pub fn rating(text: &str) -> Result<Option<GivenRating>, Message> {
    if !text.contains(char::is_alphanumeric) || words::UNRATED.is(text) {
        return Ok(None);
    }
    let tidy = names::tidy(text);
    let number = tidy
        .strip_suffix(['F', 'N', 'E'])
        .filter(|rest| rest.ends_with(' '));
    let number = number.unwrap_or(&tidy).trim_start_matches(['(', '*', '~']);
    let number = number.split(['P', 'p', '/', '*', '?', '(', ')']).next();
    let read = number.unwrap_or_default().trim().parse::<GivenRating>();
    let rating = read.map_err(|error| fault(text, error.label()))?;
    Ok(Some(rating).filter(|rating| rating.get() > Rating(0)))
}

/// Its runs of digits.
pub fn numbers(text: &str) -> impl Iterator<Item = &str> {
    let runs = text.split(|c: char| !c.is_ascii_digit());
    runs.filter(|digits| !digits.is_empty())
}

/// The first number in `3`, `3.1` (round and board) or `Ronda 3`.
pub fn round(text: &str) -> Option<u16> {
    let round = numbers(text).next()?.parse().ok()?;
    (round > 0).then_some(round)
}

/// Empty unless the text is a number other than zero.
pub fn fide_id(text: &str) -> &str {
    match text.bytes().all(|byte| byte.is_ascii_digit()) {
        true => text.trim_start_matches('0'),
        false => "",
    }
}

/// By its code or its name in any language. `None` stands for every pool.
pub fn pool(text: &str) -> Option<Pool> {
    let text = names::fold(text);
    let words = [
        ["blitz", "relampago", "chop"],
        ["rapid", "activo", "nhanh"],
        ["clas", "standard", "tieu chuan"],
    ];
    let is_named = |words: &[&str; 3]| words.iter().any(|word| text.contains(word));
    Some(Pool::BY_CLOCK[words.iter().position(is_named)?])
}

/// Whether a list's name says that it is the only one, as in our own ranking under a single pool.
pub fn is_only_pool(text: &str) -> bool {
    ["all", "all games", "todas las partidas", "moi van dau"].contains(&names::fold(text).as_str())
}

/// Lower-case words without accents.
pub fn words(text: &str) -> Vec<String> {
    let spaced = names::fold(text).replace(|c: char| !c.is_alphanumeric(), " ");
    spaced.split_whitespace().map(String::from).collect()
}

/// Its letters and digits alone, in lower case and without accents.
pub fn letters(text: &str) -> String {
    let mut letters = names::fold(text);
    letters.retain(char::is_alphanumeric);
    letters
}

/// Whether a cell where a name should be is the label of a sum.
pub fn is_total(text: &str) -> bool {
    words::TOTAL.is(text) || names::fold(text).starts_with("total ")
}
