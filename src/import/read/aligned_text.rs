//! Tables whose columns are lined up with spaces, as pairing programs print them.

use super::shape::SAMPLE;
use crate::format::review::Column::{Name, White};
use crate::import::cell::title;

/// Wider than any table that is meant to be read.
const MOST_CHARS: usize = 1000;

fn is_blank(line: &[char], at: usize) -> bool {
    line.get(at).is_none_or(|c| c.is_whitespace())
}

/// The same lines with a tab between their columns. `None` if the text has no such table.
pub fn with_tabs(text: &str) -> Option<String> {
    let names_players = |word: &str| matches!(title::column(word), Some(Name | White));
    let is_header = |line: &str| {
        line.len() < MOST_CHARS
            && line.trim().contains("  ")
            && line.split_whitespace().any(names_players)
    };
    let top = text.lines().take(20).position(is_header)?;
    let chars = |line: &str| line.chars().take(MOST_CHARS).collect::<Vec<char>>();
    let mut rows: Vec<Vec<char>> = text.lines().skip(top).take(SAMPLE).map(chars).collect();
    let header = rows.remove(0);
    rows.retain(|row| 2 * row.len() > header.len() && row.iter().any(|c| c.is_alphanumeric()));

    // One line in ten may be a note that runs across the columns.
    let crossing = |at| rows.iter().filter(|row| !is_blank(row, at)).count();
    let is_gap = |at| is_blank(&header, at) && 10 * crossing(at) <= rows.len();
    let mut cuts = Vec::new();
    let mut has_title = false;
    for at in 0..header.len() {
        // Of several gaps between two titles, all but the last are within a name.
        let mut before_next = (at + 1..header.len()).take_while(|&next| is_blank(&header, next));
        has_title |= !is_blank(&header, at);
        if has_title && is_gap(at) && !before_next.any(is_gap) {
            cuts.push(at);
            has_title = false;
        }
    }
    let tabbed = |line: &str| {
        let mut chars: Vec<char> = line.chars().collect();
        let length = chars.len();
        for &at in cuts.iter().filter(|&&at| at < length) {
            // A cell that is wider than its column ends at the next space.
            let mut rest = chars[at..].iter_mut().take(MOST_CHARS);
            if let Some(space) = rest.find(|c| **c == ' ') {
                *space = '\t';
            }
        }
        chars.into_iter().chain(['\n']).collect::<String>()
    };
    // Other lines of two columns are read whole, as a typed list of ratings is.
    let has_births = title::says_birth(&String::from_iter(&header));
    (cuts.len() > 1 || has_births).then(|| text.lines().map(tabbed).collect())
}
