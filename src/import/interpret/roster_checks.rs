//! Questions about how a list of players goes with the games beside it.

use super::short;
use crate::chess::PlayerIdx;
use crate::format::review::{Answers, Check};
use crate::import::cell;
use crate::import::draft::Draft;
use crate::import::rows::{RosterRow, Rows};

/// Games between `p1` and `p2`, beside a list of players of whom none has a game. Our own game
/// file has no ids.
pub fn check_names_are_not_ids(draft: &Draft) -> Option<Check> {
    draft.sheets.first()?;
    let listed = draft.people.iter().find(|person| person.enrolled)?;
    let mut players = draft.games.iter().flat_map(|game| game.players.both());
    let first = draft.name_of(players.clone().next()?);
    let could_be_id = |at: PlayerIdx| {
        let person = &draft.people[at.index()];
        !person.enrolled && person.player.name.contains(char::is_numeric)
    };
    let text = msg!("check-ids", id = first, name = &listed.player.name);
    let as_names = (msg!("ids-are-names"), "names");
    let check = Check::new("ids", text, [as_names]);
    players.all(could_be_id).then_some(Check {
        is_lasting: false,
        ..check
    })
}

/// Of `Elo` and `Elo inicial`, one may have the games in it already, or the other be years old.
pub fn choose_ratings(rows: &mut Rows, has_games: bool, answers: &Answers, draft: &mut Draft) {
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
    let check = Check {
        is_lasting: false,
        ..check
    };
    if draft.ask(check, answers).as_deref() == Some("initial") {
        for row in rows.roster.iter_mut().filter(|row| has_two(row)) {
            row.rating.clone_from(&row.first_rating);
        }
    }
}
