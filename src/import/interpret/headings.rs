//! A line that was passed over as a note may be a game after all.

use rustc_hash::FxHashSet;

use crate::i18n::Message;
use crate::import::cell;
use crate::import::people::People;
use crate::import::rows::Heading;

/// More words than this are not tried as one name.
const MOST_NAME_WORDS: usize = 5;

/// The lines among the games that name two of the players, each as a line that was not read.
pub fn with_two_players(headings: &[Heading], people: &People) -> Vec<(u32, Message)> {
    let among_games = headings.iter().filter(|heading| heading.is_among_games);
    if among_games.clone().next().is_none() {
        return Vec::new();
    }
    let people = people.all.iter();
    let names: FxHashSet<_> = people.map(|one| cell::words(&one.player.name)).collect();
    let names_two = |heading: &&Heading| {
        let words = cell::words(&heading.text);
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
    let fault = |heading: &Heading| {
        let cause = cell::fault(&heading.text, msg!("row-names-players"));
        (heading.line, cause)
    };
    among_games.filter(names_two).map(fault).collect()
}
