//! Making a feed.

use super::PublishedLists;
use crate::club::restated::{Restatement, Restatements};
use crate::club::{Club, Ledger};
use crate::format::feed::Feed;
use crate::format::import::FeedExtras;
use crate::query::RatedClub;

/// Each costs a replay.
const MOST_RESTATED_DAYS: usize = 500;

impl From<&FeedExtras> for PublishedLists {
    fn from(published: &FeedExtras) -> PublishedLists {
        PublishedLists {
            date: published.header.date,
            lists: published.lists.clone(),
            restatements: published.restatements.clone(),
        }
    }
}

pub fn feed(rated: RatedClub, restatements: &[Restatement], organiser_address: &str) -> Feed {
    let lists: Vec<_> = rated.pools().map(|pool| (pool, rated.list(pool))).collect();
    Feed::of(
        rated.club,
        rated.replay,
        &lists,
        restatements,
        organiser_address,
    )
}

pub fn restatements(ledger: &Ledger, club: &Club) -> Vec<Restatement> {
    let mut all = Restatements::new(ledger, club);
    all.look_back(club, MOST_RESTATED_DAYS);
    all.found
}
