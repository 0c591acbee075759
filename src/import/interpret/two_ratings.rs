//! Which of two columns of a list of players has the ratings from before the games.

use super::short;
use crate::format::review::{Answers, Check};
use crate::import::cell;
use crate::import::draft::Draft;
use crate::import::rows::{RosterRow, Rows};

/// Of `Elo` and `Elo inicial`, one may have the games in it already, or the other be years old.
pub fn choose(rows: &mut Rows, has_games: bool, answers: &Answers, draft: &mut Draft) {
    let has_two = |row: &RosterRow| {
        let first = cell::rating(&row.first_rating);
        matches!(first, Ok(Some(_))) && first != cell::rating(&row.rating)
    };
    let Some(row) = rows.roster.iter().find(|row| has_two(row)) else {
        return;
    };
    if !has_games {
        return draft.tell(msg!("reading-first-ratings-unused"), None);
    }
    let [name, first, other] = [&row.name, &row.first_rating, &row.rating].map(|own| short(own));
    let other = if other.is_empty() {
        "–".into()
    } else {
        other
    };
    let choices = [
        (msg!("rating-is-first", rating = first), "initial"),
        (msg!("rating-is-other", rating = other), "other"),
    ];
    let check = Check::new("ratings", msg!("check-two-ratings", name = name), choices);
    // Next month's list may be from another day than its games.
    if draft.ask(check.for_this_import(), answers).as_deref() == Some("initial") {
        for row in rows.roster.iter_mut().filter(|row| has_two(row)) {
            row.rating.clone_from(&row.first_rating);
        }
    }
}
