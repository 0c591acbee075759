//! Whose numbers a command would move.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::OrganiserView;
use crate::chess::{PlayerIdx, Pool, Rating};
use crate::club::{Id, Stamp, gate};
use crate::command::old_date;
use crate::i18n::Message;
use crate::query::requests::GetPreview;
use crate::query::{Lists, Named, RatedClub};

/// How many of the numbers that a command moves are listed.
const MOST_MOVES: usize = 100;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Move {
    pub player: Named,
    pub pool: Pool,
    pub from: Option<Rating>,
    pub to: Option<Rating>,
    /// Their place in the new list. A preview leaves it out.
    pub rank: Option<u32>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Preview {
    /// The largest first.
    pub moves: Vec<Move>,
    pub count: u32,
}

/// The command is tried on a copy of the ledger, so nothing is written.
pub fn preview(view: OrganiserView, query: &GetPreview, stamp: Stamp) -> Result<Preview, Message> {
    let edit = old_date::check(view.context(stamp), &query.command, query.confirmed_day)?;
    let mut moves = match gate::write(&mut view.ledger.clone(), view.club, edit, stamp)? {
        Some(club) => moves_between(
            view.rated,
            Lists::new(&club, stamp.today).rated_club(&club, stamp.today),
        ),
        None => Vec::new(),
    };
    // Gaining or losing a rating is the largest move of all.
    let size = |moved: &Move| match (moved.from, moved.to) {
        (Some(from), Some(to)) => from.0.abs_diff(to.0),
        _ => u32::MAX,
    };
    moves.sort_by_key(|moved| Reverse(size(moved)));
    let count = moves.len() as u32;
    moves.truncate(MOST_MOVES);
    Ok(Preview { moves, count })
}

fn moves_between(before: RatedClub, after: RatedClub) -> Vec<Move> {
    let mut moves = Vec::new();
    for pool in Pool::iter().filter(|pool| after.rules().pools().contains(pool)) {
        // When the pools change, each new one is compared with the old one that had most games.
        let old_pool = if before.rules().pools().contains(&pool) {
            pool
        } else {
            before.pool(None)
        };
        for (at, member) in PlayerIdx::enumerate(&before.club.members) {
            let from = listed_rating(before, old_pool, member.id);
            let to = listed_rating(after, pool, member.id);
            if from != to && (to.is_some() || old_pool == pool) {
                moves.push(Move {
                    player: before.named(at),
                    pool,
                    from,
                    to,
                    rank: None,
                });
            }
        }
    }
    moves
}

/// `None` also for a player who is in no list, or who has been merged into another.
fn listed_rating(rated: RatedClub, pool: Pool, player: Id) -> Option<Rating> {
    let at = rated.club.find(player)?;
    let member = rated.club.member(at);
    if member.id != player || !member.is_ranked(rated.today) {
        return None;
    }
    rated.rating(pool, at)
}
