//! What one cell's text means.

pub mod date;
pub mod header;
pub mod letters;
pub mod result;
pub mod scale;
pub mod verbs;

use crate::chess::{GivenRating, Pool, Rating};
use crate::club::{limits, names};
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

/// Where no title says what a number is.
pub fn is_likely_rating(text: &str) -> bool {
    matches!(text.parse::<u16>(), Ok(100..=4000))
}

/// Trimmed. Empty past the row's end.
pub fn text_at(row: &[String], at: usize) -> &str {
    row.get(at).map_or("", |cell| cell.trim())
}

/// Takes off what keeps a spreadsheet from reading text as a formula or a date: `'=x` and `="1-0"`.
pub fn unguarded(text: &str) -> &str {
    let guarded = |rest: &&str| {
        rest.starts_with(['=', '+', '-', '@', '\''])
            || rest.starts_with(|c: char| c.is_ascii_digit())
    };
    let quoted = || text.strip_prefix("=\"")?.strip_suffix('"');
    text.strip_prefix('\'')
        .filter(guarded)
        .or_else(quoted)
        .unwrap_or(text)
}

/// A cell as a message quotes it.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    names::tidy(&start) + if start.len() < text.len() { "…" } else { "" }
}

pub fn fault(text: &str, cause: Message) -> Message {
    msg!("cell-problem", text = quoted(text), cause = cause)
}

/// `None` for the opponent of a bye.
pub fn name(text: &str) -> Result<Option<String>, Message> {
    if text.chars().nth(4 * limits::NAME_CHARS).is_some() {
        return Err(fault(text, msg!("limit-name", most = limits::NAME_CHARS)));
    }
    let name = names::tidy(text.trim_matches('*'));
    match name.to_lowercase().trim_matches(['(', ')', '-', ' ']) {
        _ if name.is_empty() || name == "?" => Err(msg!("row-no-player")),
        "" | "0" | "bye" | "descansa" | "descanso" | "libre" | "exento" | "not paired"
        | "sin emparejar" | "sin rival" | "no opponent" | "spielfrei" | "nghỉ" | "miễn đấu" => {
            Ok(None)
        }
        _ if name.chars().count() > limits::NAME_CHARS => {
            Err(fault(text, msg!("limit-name", most = limits::NAME_CHARS)))
        }
        _ => Ok(Some(name)),
    }
}

/// `None` for the ways of writing "unrated", zero among them.
pub fn rating(text: &str) -> Result<Option<GivenRating>, Message> {
    match names::fold(text).as_str() {
        "" | "-" | "–" | "—" | "?" | "n/a" | "na" | "nr" | "null" | "none" | "unr" | "unrated"
        | "sin elo" | "s/e" => Ok(None),
        _ => names::tidy(text)
            .parse()
            .map(|rating: GivenRating| Some(rating).filter(|rating| rating.get() > Rating(0)))
            .map_err(|error| fault(text, error.label())),
    }
}

/// The first number in `3`, `3.1` (round and board) or `Ronda 3`.
pub fn round(text: &str) -> Option<u16> {
    text.split(|c: char| !c.is_ascii_digit())
        .find(|digits| !digits.is_empty())?
        .parse()
        .ok()
        .filter(|&round| round > 0)
}

/// Empty unless the text is a number other than zero.
pub fn fide_id(text: &str) -> &str {
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        text.trim_start_matches('0')
    } else {
        ""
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
    Pool::BY_CLOCK
        .into_iter()
        .zip(words)
        .find(|(_, words)| words.iter().any(|word| text.contains(word)))
        .map(|(pool, _)| pool)
}

/// Whether a list's name says that it is the only one, as in our own ranking under a single pool.
pub fn is_only_pool(text: &str) -> bool {
    ["all", "all games", "todas las partidas", "moi van dau"].contains(&names::fold(text).as_str())
}

/// Lower-case words without accents.
pub fn words(text: &str) -> Vec<String> {
    let folded = names::fold(text);
    let words = folded.split(|c: char| !c.is_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// Whether a cell where a name should be is the label of a sum.
pub fn is_total(text: &str) -> bool {
    const LABELS: [&str; 10] = [
        "total",
        "totales",
        "totals",
        "suma",
        "promedio",
        "media",
        "mean",
        "average",
        "tong cong",
        "tong so",
    ];
    let words = words(text).join(" ");
    LABELS.contains(&words.as_str()) || words.starts_with("total ")
}
