//! Which version of a club a site has. Whatever says "published" asks [`Edition::standing`].

use serde::{Deserialize, Serialize};

use super::{Feed, FeedPart, MadeFrom};
use crate::chess::Day;
use crate::club::{Id, Ledger};

/// The fields of a feed that say what it was made from. It is read from a feed's text.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Edition {
    pub club: EditionHeader,
    made_from: Option<MadeFrom>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct EditionHeader {
    pub id: Id,
    pub name: String,
    pub date: Day,
    pub revision: Id,
    counted_games: u32,
}

/// How a site compares with the club on this device.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub enum Standing {
    /// It has everything that is public.
    Current,
    Behind,
    /// It has a change that this device lacks, whether or not it also lacks one.
    Ahead,
}

impl FeedPart for Edition {
    fn migrated(self, _: &str) -> Option<Edition> {
        Some(self)
    }
}

impl Edition {
    pub fn of(feed: &Feed) -> Edition {
        Edition {
            club: EditionHeader {
                id: feed.club.id,
                name: feed.club.name.clone(),
                date: feed.club.date,
                revision: feed.club.revision,
                counted_games: feed.club.counted_games,
            },
            made_from: feed.made_from.clone(),
        }
    }

    /// Earlier releases noted only how many changes the club had when it was published.
    pub fn after_changes(club: Id, changes: u32) -> Edition {
        Edition {
            club: EditionHeader {
                id: club,
                name: String::new(),
                date: Day::FIRST,
                revision: Id::ROOT,
                counted_games: 0,
            },
            made_from: Some(MadeFrom {
                changes,
                latest: Vec::new(),
            }),
        }
    }

    /// Whether it was made from this very ledger, which is known without making a feed.
    pub fn is_made_from(&self, ledger: &Ledger) -> bool {
        self.made_from.as_ref().is_some_and(|made_from| {
            made_from.changes as usize == ledger.batches().len() && made_from.is_within(ledger)
        })
    }

    /// `ours` is what `ledger` would publish today.
    pub fn standing(&self, ledger: &Ledger, ours: &Feed) -> Standing {
        if self.is_made_from(ledger) || self.club.revision == ours.club.revision {
            return Standing::Current;
        }
        let is_ahead = match &self.made_from {
            Some(made_from) => !made_from.is_within(ledger),
            // The command's feeds and version 1's do not say, so their day and games must do.
            None => {
                self.club.date > ours.club.date || self.club.counted_games > ours.club.counted_games
            }
        };
        if is_ahead {
            Standing::Ahead
        } else {
            Standing::Behind
        }
    }
}
