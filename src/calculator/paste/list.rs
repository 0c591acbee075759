//! A line as people type it: ratings, each with its result and perhaps a name.

use super::{card, is_color, is_rating, row};
use crate::calculator::rows::{GameRow, TypedResult};
use crate::form;

fn words(line: &str) -> Vec<&str> {
    let words = line.split([' ', '\t', ';', '|', ':', '\u{a0}']);
    let words = words
        .map(|word| word.trim_end_matches(','))
        .filter(|word| !word.is_empty());
    // In `1850,1` the comma separates; in `0,5` and `1,850` it does not.
    words
        .flat_map(|word| {
            word.split_once(',')
                .filter(|(rating, _)| is_rating(rating))
                .map_or(vec![word], |(a, b)| vec![a, b])
        })
        .collect()
}

fn is_in_letters(word: &str) -> bool {
    word.starts_with(char::is_alphabetic)
}

/// Each rating of a line with the result that follows it. `None` if the line is in doubt.
pub fn games(line: &str) -> Option<Vec<GameRow>> {
    let words = words(line);
    let Some(first) = words.iter().position(|word| is_rating(word)) else {
        return against_unrated(line, &words).map(|game| vec![game]);
    };
    let mut games: Vec<GameRow> = words[first..]
        .chunk_by(|_, next| !is_rating(next))
        .map(game)
        .collect::<Option<_>>()?;
    if games[0].name.is_empty() {
        let name = words[..first]
            .iter()
            .copied()
            .filter(|word| is_in_letters(word));
        games[0].name = name.collect::<Vec<_>>().join(" ");
    }
    let is_open = |game: &GameRow| game.entry == TypedResult::Open;
    (games.iter().all(is_open) || !games.iter().any(is_open)).then_some(games)
}

/// `words` begin with the rating.
fn game(words: &[&str]) -> Option<GameRow> {
    let (name, entry) = match words[1..] {
        [] => (&[][..], TypedResult::Open),
        [only] => (&[][..], TypedResult::read(only)?),
        // The opponent's points may stand before the colour.
        [color, sign] | [_, color, sign] if is_color(color) && !is_in_letters(sign) => {
            (&[][..], TypedResult::read(sign)?)
        }
        // A running total may follow the result.
        [sign, total] if !is_in_letters(sign) && form::number(total).is_some() => {
            (&[][..], TypedResult::read(sign)?)
        }
        // After a name, a single letter could be an initial.
        [.., last] => {
            let name = &words[1..words.len() - 1];
            let name = name
                .strip_suffix(&["w"])
                .or(name.strip_suffix(&["b"]))
                .unwrap_or(name);
            let is_clear = name.iter().all(|word| is_in_letters(word))
                && (!is_in_letters(last) || last.len() > 1);
            (name, TypedResult::read(last).filter(|_| is_clear)?)
        }
    };
    Some(row(words[0], entry, name))
}

fn against_unrated(line: &str, words: &[&str]) -> Option<GameRow> {
    let (last, before) = words.split_last()?;
    let says_so =
        |word: &&str| ["0", "-", "unr", "unrated", "nr"].contains(&&*word.to_ascii_lowercase());
    let is_unrated = line.contains("\t\t") || line.starts_with('\t') || before.iter().any(says_so);
    // A card's bye has a dash for its colour.
    let is_bye = words.len() > 2
        && before.last() == Some(&"-")
        && before.iter().any(|word| word.eq_ignore_ascii_case("bye"));
    let entry = if is_bye {
        card::result(&format!("- {last}"))?
    } else {
        TypedResult::read(last)?
    };
    is_unrated.then(|| row("", entry, &[]))
}
