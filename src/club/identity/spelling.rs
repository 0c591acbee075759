//! When two names that are spelt differently look alike.

use crate::club::names;
use crate::sorting::Sorting;

/// Each typed name is compared with each listed one, unless that makes more pairs than this.
const MOST_COMPARISONS: usize = 250_000;

/// Equal for names that differ only in accents, punctuation and the order of their words.
pub(super) fn likeness(name: &str) -> String {
    let folded = names::fold(name);
    let mut words: Vec<&str> = folded
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    words.order();
    // Names that have only symbols would otherwise all look alike.
    if words.is_empty() {
        return folded;
    }
    words.join(" ")
}

pub fn are_alike(one: &str, other: &str) -> bool {
    likeness(one) == likeness(other)
}

pub fn share_a_word(one: &str, other: &str) -> bool {
    let one = likeness(one);
    let other = likeness(other);
    let is_shared = |word: &str| word.len() > 2 && other.split(' ').any(|theirs| theirs == word);
    one == other || one.split(' ').any(is_shared)
}

/// The places of each typed name and of each listed one that it may be, with a slip of typing or
/// with words left out. Only a list that is meant to be complete makes that likely.
pub fn slips(typed: &[&str], listed: &[&str]) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    if listed.is_empty() || typed.len().saturating_mul(listed.len()) > MOST_COMPARISONS {
        return pairs;
    }
    let listed: Vec<String> = listed.iter().map(|name| likeness(name)).collect();
    for (at, typed) in typed.iter().enumerate() {
        let typed = likeness(typed);
        let meant = (0..listed.len()).filter(|&meant| is_slip(&typed, &listed[meant]));
        pairs.extend(meant.map(|meant| (at, meant)));
    }
    pairs
}

/// Whether one [`likeness`] is the other with a slip of typing, or with words left out.
pub(super) fn resemble(one: &str, other: &str) -> bool {
    is_slip(one, other) || is_slip(other, one)
}

/// A number is never a slip: "Liga 2025" is not "Liga 2026".
fn is_slip(typed: &str, meant: &str) -> bool {
    let digits = |name: &str| name.replace(|c: char| !c.is_ascii_digit(), "");
    let most_slips = match meant.len() {
        0..4 => 0,
        4..10 => 1,
        _ => 2,
    };
    let is_near = typed.len().abs_diff(meant.len()) <= most_slips
        && strsim::osa_distance(typed, meant) <= most_slips;
    let is_part = (typed.split(' ')).all(|word| meant.split(' ').any(|theirs| theirs == word));
    (is_near || is_part) && digits(typed) == digits(meant)
}
