//! Bringing games into rows that may have some of them already.

mod matching;
#[cfg(test)]
mod tests;

use super::kind::Calculator;
use super::rows::{self, GameRow, MOST_EVENTS, MOST_ROWS, TypedResult, games_field};
use super::undo::Undo;
use crate::calculator::fields;
use crate::form::Params;
use crate::i18n::Message;

struct Merged {
    rows: Vec<GameRow>,
    /// The row of the last game that came in.
    last_row: usize,
    added: usize,
    /// The games that were there already, with or without their result.
    known: usize,
    new_results: usize,
}

/// What was typed stays, but for a result that is newer.
fn update(row: &mut GameRow, incoming: &GameRow) {
    if row.opponent.trim().is_empty() {
        row.opponent.clone_from(&incoming.opponent);
    }
    if row.name.is_empty() {
        row.name.clone_from(&incoming.name);
    }
    // A plain list has no way to say that a point came from a forfeit.
    let says_nothing_new = incoming.entry == TypedResult::Open
        || incoming.entry.played() == row.entry.score() && row.entry != TypedResult::Open;
    if !says_nothing_new {
        row.entry = incoming.entry;
    }
}

/// `matches` has, for each incoming game, the row that holds it already. The others go in beside
/// their neighbours, or else at `target` if no game is there, or else at the end.
fn merge(
    existing: &[GameRow],
    incoming: &[GameRow],
    matches: &[Option<usize>],
    target: usize,
) -> Merged {
    let mut rows = existing.to_vec();
    let first_match = matches.iter().flatten().next().copied();
    let is_free = |row: &GameRow| row.entry == TypedResult::Open && row.name.is_empty();
    let mut next = match first_match {
        Some(row) => row,
        None if rows.get(target).is_some_and(is_free) => {
            rows.remove(target);
            target
        }
        None => rows.len() - rows.iter().rev().take_while(|row| row.is_empty()).count(),
    };
    let mut places = matches.to_vec();
    let mut new_results = 0;
    for (at, game) in incoming.iter().enumerate() {
        if let Some(row) = places[at] {
            let entry = rows[row].entry;
            update(&mut rows[row], game);
            new_results += usize::from(rows[row].entry != entry);
            next = row + 1;
        } else {
            rows.insert(next, game.clone());
            for place in places.iter_mut().flatten().filter(|place| **place >= next) {
                *place += 1;
            }
            next += 1;
        }
    }
    // The empty row that was added to paste into has served its purpose.
    if first_match.is_some() && rows.last().is_some_and(GameRow::is_empty) {
        rows.pop();
    }
    let known = matches.iter().flatten().count();
    Merged {
        rows,
        last_row: next.saturating_sub(1),
        added: incoming.len() - known,
        known,
        new_results,
    }
}

pub struct Paste {
    /// Its words are empty when there were no games before.
    pub undo: Undo,
    pub last_row: usize,
}

/// Pastes games into the row `target` of an event. No row with a result or a name is lost.
pub fn paste(
    fields: &Params,
    event: usize,
    target: usize,
    pasted: &[GameRow],
) -> Result<Paste, Message> {
    let too_many = Err(msg!("limit-games", most = MOST_ROWS));
    if pasted.len() > MOST_ROWS {
        return too_many;
    }
    let existing = rows::of_event(fields, event);
    let matches = matching::of_paste(&existing, pasted, target);
    let merged = merge(&existing, pasted, &matches, target);
    if merged.rows.len() > MOST_ROWS {
        return too_many;
    }
    let with_rows = |rows: &[GameRow]| fields.clone().with(games_field(event), rows::write(rows));
    let all_added = merge(&existing, pasted, &vec![None; pasted.len()], target).rows;
    let undo = Undo {
        words: report(&existing, &merged),
        before: fields.clone(),
        after: with_rows(&merged.rows),
        removed: None,
        with_all_added: (merged.known > 0 && all_added.len() <= MOST_ROWS)
            .then(|| with_rows(&all_added)),
    };
    Ok(Paste {
        undo,
        last_row: merged.last_row,
    })
}

fn report(existing: &[GameRow], merged: &Merged) -> Vec<Message> {
    let is_game = |row: &&GameRow| row.entry != TypedResult::Open || !row.name.is_empty();
    let games_before = existing.iter().filter(is_game).count();
    if games_before == 0 && merged.known == 0 {
        return Vec::new();
    }
    let mut words = vec![msg!("paste-added", count = merged.added)];
    if merged.known > 0 {
        words.push(msg!("paste-known", count = merged.known));
    }
    if merged.new_results > 0 {
        words.push(msg!("paste-new-results", count = merged.new_results));
    }
    // A game typed with another rating than the card's is not recognised.
    if merged.added > 0 && merged.known + merged.added > 1 && games_before > merged.known {
        words.push(msg!("paste-others", count = games_before - merged.known));
    }
    words
}

/// Where "I have no rating" leads. `first` is the last calculation of the first rating, which takes
/// the games of the rating change only while it has none of its own.
pub fn first_rating_after(change: &Params, first: Params) -> Params {
    let games = rows::games_only(change);
    let has_games =
        rows::game_count(change) > 0 && games != rows::games_only(&Calculator::Change.example());
    let is_blank = Calculator::FirstRating.is_blank(&first);
    let first = if is_blank { Params::default() } else { first };
    if has_games && rows::game_count(&first) == 0 {
        first.overlaid(games).with(fields::BY, fields::BY_GAMES)
    } else if has_games || is_blank {
        first.with(fields::BY, fields::BY_GAMES)
    } else {
        first
    }
}

/// A calculation once it has the games that it lacked.
#[derive(Clone, PartialEq, Debug)]
pub struct Completed {
    pub fields: Params,
    pub games: usize,
}

/// Adds to `own` the finished games of `other`: each event's to the event that has some of them
/// already, or else as a new event. `None` when there is nothing to add, or no room.
pub fn with_games_of(own: &Params, other: &Params) -> Option<Completed> {
    let mut fields = own.clone();
    let mut games = 0;
    for source in 0..rows::event_count(other) {
        let mut incoming = rows::of_event(other, source);
        incoming.retain(|row| row.entry != TypedResult::Open);
        if incoming.is_empty() {
            continue;
        }
        let count = rows::event_count(&fields);
        let has_some = |&event: &usize| {
            matching::repeated(&rows::of_event(&fields, event), &incoming).is_some()
        };
        let is_unused =
            |&event: &usize| rows::of_event(&fields, event).iter().all(GameRow::is_empty);
        let event = (0..count)
            .find(has_some)
            .or_else(|| (0..MOST_EVENTS).find(is_unused))?;
        let existing = rows::of_event(&fields, event);
        let matches = matching::of_list(&existing, &incoming);
        let merged = merge(&existing, &incoming, &matches, existing.len() - 1);
        if merged.rows.len() > MOST_ROWS {
            return None;
        }
        games += merged.added + merged.new_results;
        fields.set(games_field(event), rows::write(&merged.rows));
    }
    (games > 0).then_some(Completed { fields, games })
}
