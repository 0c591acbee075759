//! Making a feed, and a source out of one.

use super::PublishedLists;
use crate::chess::Day;
use crate::club::restated::{Restatement, Restatements};
use crate::club::{Club, Ledger, RuleSet, Stamp};
use crate::format::feed::Feed;
use crate::format::import::{Draft, FeedExtras};
use crate::query::{LoadedSource, RatedClub, Source, View};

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

impl RatedClub<'_> {
    pub fn feed(self, restatements: &[Restatement], organiser_address: &str) -> Feed {
        let lists: Vec<_> = self.pools().map(|pool| (pool, self.list(pool))).collect();
        Feed::of(
            self.club,
            self.replay,
            &lists,
            restatements,
            organiser_address,
        )
    }
}

pub fn restatements(ledger: &Ledger, club: &Club) -> Vec<Restatement> {
    let mut all = Restatements::new(ledger, club);
    all.look_back(club, MOST_RESTATED_DAYS);
    all.found
}

impl LoadedSource {
    pub fn of_draft(draft: &Draft, rules: RuleSet, stamp: Stamp) -> LoadedSource {
        let (ledger, club) = draft.club(draft.games.clone(), rules, stamp);
        let mut loaded_source = LoadedSource::of(ledger, club);
        loaded_source.edition = draft.published.as_deref().map(PublishedLists::from);
        loaded_source
    }

    pub fn feed(&mut self, organiser_address: &str, today: Day) -> Feed {
        let (ledger, rated_club) = self.ledger_and_rated_club(View::of(Source::File), today);
        rated_club.feed(&restatements(ledger, rated_club.club), organiser_address)
    }
}
