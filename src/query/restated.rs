//! A player's numbers that changed after their month had closed.

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::{RatedClub, player};
use crate::chess::{Day, Month, Pool, Rating};
use crate::club::restated::{Amendment, Restatement, Shift};
use crate::i18n::Message;
use crate::query::requests::GetRestated;
use crate::sorting::Sorting;

/// How many of a day's games are named as the cause.
const MOST_CAUSES: usize = 3;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Restated {
    pub days: Vec<RestatedDay>,
    pub complete: bool,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct RestatedDay {
    pub confirmed: Day,
    /// Given when it is not the pool on show: one in which the player has no game left.
    pub other_pool: Option<Pool>,
    pub months: Vec<RestatedMonth>,
    pub causes: Vec<Message>,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct RestatedMonth {
    pub month: Month,
    pub from: Option<Rating>,
    pub to: Option<Rating>,
}

pub fn restated(
    rated: RatedClub,
    query: &GetRestated,
    found: &[Restatement],
    complete: bool,
) -> Result<Restated, Message> {
    let (player, pools, shown) = player::locate(rated, &query.of)?;
    let month = |shift: &&Shift| RestatedMonth {
        month: shift.month,
        from: shift.from,
        to: shift.to,
    };
    let mut days = Vec::new();
    for restatement in found {
        for pool in Pool::iter().filter(|pool| *pool == shown || !pools.contains(pool)) {
            let is_wanted = |shift: &&Shift| {
                (shift.player, shift.pool) == (player, pool)
                    && shift.month <= rated.replay.as_of.month()
            };
            let shifts: Vec<&Shift> = restatement.shifts.iter().filter(is_wanted).collect();
            if let Some(last) = shifts.last() {
                days.push(RestatedDay {
                    confirmed: restatement.confirmed,
                    other_pool: Some(pool)
                        .filter(|&pool| pool != shown || pools.is_empty())
                        .filter(|&pool| pool != Pool::All),
                    months: shifts.iter().map(month).collect(),
                    causes: causes_in_words(rated, restatement, last),
                });
            }
        }
    }
    Ok(Restated { days, complete })
}

/// Only the games that moved this number, the player's own first. Where those are not known, only
/// their own.
fn causes_in_words(rated: RatedClub, restatement: &Restatement, shift: &Shift) -> Vec<Message> {
    let is_own = |amendment: &&Amendment| {
        amendment.counted().into_iter().flatten().any(|game| {
            game.players.color_of(shift.player).is_some()
                && game.played.month() <= shift.month
                && rated.rules().pool(game.clock) == shift.pool
        })
    };
    let amendment = |&at: &u32| restatement.amendments.get(at as usize);
    let mut causes: Vec<&Amendment> = match shift.causes.is_empty() {
        true => restatement.amendments.iter().filter(is_own).collect(),
        false => shift.causes.iter().filter_map(amendment).collect(),
    };
    if causes.is_empty() {
        return vec![msg!("restated-others")];
    }
    causes.order_by_key(|amendment| !is_own(amendment));
    let more = (causes.len() > MOST_CAUSES)
        .then(|| msg!("restated-more", count = causes.len() - MOST_CAUSES));
    causes
        .into_iter()
        .take(MOST_CAUSES)
        .filter_map(|amendment| cause_in_words(rated, amendment))
        .chain(more)
        .collect()
}

fn cause_in_words(rated: RatedClub, amendment: &Amendment) -> Option<Message> {
    let in_words = |game| rated.game_in_words(&game);
    Some(match amendment.counted().map(|game| game.map(in_words)) {
        [Some(before), Some(after)] => msg!("restated-corrected", before = before, after = after),
        [Some(before), None] => msg!("restated-voided", game = before),
        [None, after] if amendment.is_restored() => msg!("restated-restored", game = after?),
        [None, after] => msg!("restated-late", game = after?),
    })
}
