//! Making a feed.

use rustc_hash::FxHashSet;

use super::PublishedLists;
use crate::chess::PlayerIdx;
use crate::club::public::{self, Audience};
use crate::club::restated::{Restatement, Restatements};
use crate::club::{Club, Group, Id, Ledger};
use crate::format::club_text;
use crate::format::feed::front::FrontPage;
use crate::format::feed::{Feed, FeedSummary};
use crate::import::FeedExtras;
use crate::query::front::{self, Naming};
use crate::query::{Named, RatedClub};

/// It bounds the size of a feed, and the time to make one.
const MOST_RESTATED_DAYS: usize = 500;

impl From<&FeedExtras> for PublishedLists {
    fn from(published: &FeedExtras) -> PublishedLists {
        PublishedLists {
            teams: published.teams.clone(),
            date: published.header.date,
            lists: published.lists.clone(),
            restatements: published.restatements.clone(),
        }
    }
}

pub fn feed(rated: RatedClub, restatements: &[Restatement], organiser_address: &str) -> Feed {
    let lists: Vec<_> = rated.pools().map(|pool| (pool, rated.list(pool))).collect();
    let RatedClub { club, replay, .. } = rated;
    let feed = Feed::of(club, replay, &lists, restatements, organiser_address);
    Feed {
        front: Some(public_front_page(rated, &feed)),
        ..feed
    }
}

/// Apart from [`feed`], so that a site with only a file of games fetches no parser of Markdown.
pub fn with_about_page(feed: Feed) -> Feed {
    Feed {
        about_page: club_text::read(&feed.about),
        ..feed
    }
}

/// Every name and id is one that the feed has already.
fn public_front_page(rated: RatedClub, feed: &Feed) -> FrontPage {
    let published: FxHashSet<Id> = feed.players.iter().map(|player| player.id).collect();
    let mut players = rated.public_players(Audience::Public);
    // As in the lists, a namesake who is not published leaves no mark on one who is.
    let shown = players.iter_mut().filter(|one| published.contains(&one.id));
    public::tag_namesakes(rated.club, shown);
    let player = |at: PlayerIdx| Named {
        id: players[at.index()].id,
        name: players[at.index()].label(),
    };
    let event = |at: usize| Named {
        id: feed.events[at].id,
        name: feed.events[at].name.clone(),
    };
    let naming = Naming {
        player: &player,
        event: &event,
    };
    front::named_front_page(rated, &naming)
}

pub fn restatements(ledger: &Ledger, club: &Club) -> Vec<Restatement> {
    let mut all = Restatements::new(ledger, club);
    all.look_back(club, MOST_RESTATED_DAYS);
    all.found
}

/// Keeps only the group in each list, and gives it places of its own.
pub fn narrow(summary: &mut FeedSummary, rated: RatedClub, group: &Group) {
    let players = rated.public_players(Audience::Public);
    let members = PlayerIdx::enumerate(&players).filter(|&(at, _)| rated.is_in(group, at));
    let ids: FxHashSet<Id> = members.map(|(_, shown)| shown.id).collect();
    summary.front = None;
    for list in &mut summary.lists {
        list.players.retain(|line| ids.contains(&line.id));
        let ratings: Vec<_> = list.players.iter().map(|line| line.rating).collect();
        for line in &mut list.players {
            line.rank = line
                .rank
                .map(|_| ratings.partition_point(|&other| other > line.rating) as u32 + 1);
        }
    }
}
