//! Which incoming games are in the rows already.
//!
//! Each answer has one item for each incoming game: the row that holds it, if any does. A row holds
//! one game, so two games against the same opponent stay two.

use crate::calculator::rows::{GameRow, TypedResult};
use crate::chess::Rating;
use crate::form;

type Matches = Vec<Option<usize>>;

fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split([' ', ',', '.']).filter(|word| !word.is_empty())
}

/// "Ana" is part of "Peña, Ana", and no name at all is part of any.
fn is_part_of(part: &str, name: &str) -> bool {
    words(part).all(|word| words(name).any(|other| word.eq_ignore_ascii_case(other)))
}

fn rating(row: &GameRow) -> Option<Rating> {
    match row.opponent.trim() {
        "" => Some(Rating(0)),
        text => form::rating(text).ok(),
    }
}

fn has_same_opponent(one: &GameRow, other: &GameRow) -> bool {
    let has_same_rating = match rating(one) {
        Some(own) => rating(other) == Some(own),
        None => one.opponent == other.opponent,
    };
    let one_is_part = is_part_of(&one.name, &other.name);
    let other_is_part = is_part_of(&other.name, &one.name);
    if has_same_rating {
        one_is_part || other_is_part
    } else {
        // A rating may be from another list, but then the whole name must agree.
        one_is_part && other_is_part && words(&one.name).count() > 1
    }
}

/// Gives each game that has no row yet the first free row with its opponent for which
/// `fits(row, game)` holds.
fn extend(
    matches: &mut Matches,
    existing: &[GameRow],
    incoming: &[GameRow],
    fits: &dyn Fn(usize, usize) -> bool,
) {
    let mut is_taken: Vec<bool> = existing.iter().map(GameRow::is_empty).collect();
    for &row in matches.iter().flatten() {
        is_taken[row] = true;
    }
    for (game, found) in matches.iter_mut().enumerate() {
        if found.is_none() {
            *found = (0..existing.len()).find(|&row| {
                !is_taken[row]
                    && fits(row, game)
                    && has_same_opponent(&existing[row], &incoming[game])
            });
        }
        if let Some(row) = *found {
            is_taken[row] = true;
        }
    }
}

/// The games with the same opponent and score. `None` unless they are at least half of the finished
/// games of the shorter list, since a few can agree by chance.
pub fn repeated(existing: &[GameRow], incoming: &[GameRow]) -> Option<Matches> {
    let mut matches = vec![None; incoming.len()];
    extend(&mut matches, existing, incoming, &|row, game| {
        let score = existing[row].entry.score();
        score.is_some() && score == incoming[game].entry.score()
    });
    let finished = |rows: &[GameRow]| rows.iter().filter_map(|row| row.entry.score()).count();
    let same = matches.iter().flatten().count();
    (same > 0 && 2 * same >= finished(existing).min(finished(incoming))).then_some(matches)
}

/// A game also finds the row that awaits its result. In a list that repeats the rows, the same
/// opponent in the same round is the same game, whose result was corrected.
pub fn of_list(existing: &[GameRow], incoming: &[GameRow]) -> Matches {
    let repeats = repeated(existing, incoming);
    let is_repeat = repeats.is_some();
    let mut matches = repeats.unwrap_or_else(|| vec![None; incoming.len()]);
    extend(&mut matches, existing, incoming, &|row, game| {
        existing[row].entry == TypedResult::Open || (is_repeat && row == game)
    });
    matches
}

/// One game pasted on a row with its opponent is that row's. Elsewhere a lone rating with its
/// result is one more game, as it would be if it were typed.
pub fn of_paste(existing: &[GameRow], pasted: &[GameRow], target: usize) -> Matches {
    let [game] = pasted else {
        return of_list(existing, pasted);
    };
    let mut matches = vec![None];
    extend(&mut matches, existing, pasted, &|row, _| row == target);
    if matches[0].is_none() && !game.name.is_empty() {
        return of_list(existing, pasted);
    }
    extend(&mut matches, existing, pasted, &|row, _| {
        existing[row].entry == TypedResult::Open
    });
    matches
}
