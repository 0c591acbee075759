//! Making a feed, and a source out of one.

use super::Edition;
use crate::club::restated::{Restatement, Restatements};
use crate::club::{Club, Ledger, RuleSet, Stamp};
use crate::format::feed::Feed;
use crate::format::import::{Draft, Published};
use crate::query::{Book, Scene, Source, View};
use crate::rating::Day;

/// Each costs a replay.
const MOST_RESTATED_DAYS: usize = 500;

impl From<&Published> for Edition {
    fn from(published: &Published) -> Edition {
        Edition {
            date: published.masthead.date,
            lists: published.lists.clone(),
            restatements: published.restatements.clone(),
        }
    }
}

impl Scene<'_> {
    pub fn feed(self, restatements: &[Restatement], desk: &str) -> Feed {
        let lists: Vec<_> = self.pools().map(|pool| (pool, self.list(pool))).collect();
        Feed::of(self.club, self.replay, &lists, restatements, desk)
    }
}

pub fn restatements(ledger: &Ledger, club: &Club) -> Vec<Restatement> {
    let mut all = Restatements::new(ledger, club);
    all.look_back(club, MOST_RESTATED_DAYS);
    all.found
}

impl Book {
    pub fn of_draft(draft: &Draft, rules: RuleSet, stamp: Stamp) -> Book {
        let (ledger, club) = draft.club(draft.games.clone(), rules, stamp);
        let mut book = Book::of(ledger, club);
        book.edition = draft.published.as_deref().map(Edition::from);
        book
    }

    pub fn feed(&mut self, desk: &str, today: Day) -> Feed {
        let (ledger, scene) = self.ledger_and_scene(View::of(Source::File), today);
        scene.feed(&restatements(ledger, scene.club), desk)
    }
}
