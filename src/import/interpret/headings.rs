//! A line that was passed over as an aside may be a game after all.

use rustc_hash::FxHashSet;

use crate::i18n::Message;
use crate::import::cell;
use crate::import::people::People;

/// More words than this are not tried as one name.
const MOST_NAME_WORDS: usize = 5;

/// The asides that name two of the players, each as a line that was not read.
pub fn with_two_players(asides: &[(u32, String)], people: &People) -> Vec<(u32, Message)> {
    if asides.is_empty() {
        return Vec::new();
    }
    let people = people.all.iter();
    let names: FxHashSet<_> = people.map(|one| cell::words(&one.player.name)).collect();
    let names_two = |(_, text): &&(u32, String)| {
        let words = cell::words(text);
        let mut rest = &words[..];
        let mut count = 0;
        while !rest.is_empty() {
            let length = (1..=MOST_NAME_WORDS.min(rest.len()))
                .rfind(|&length| names.contains(&rest[..length]));
            count += usize::from(length.is_some());
            rest = &rest[length.unwrap_or(1)..];
        }
        count >= 2
    };
    let fault =
        |(line, text): &(u32, String)| (*line, cell::fault(text, msg!("row-names-players")));
    asides.iter().filter(names_two).map(fault).collect()
}
