//! Answering from the site's feed in the page itself. A club's replay takes milliseconds, and so a
//! member fetches no worker.

use std::cell::RefCell;
use std::rc::Rc;

use super::client::Answered;
use super::site::{self, SiteFeed};
use super::{browser, parts};
use crate::club::{Id, Stamp};
use crate::query::{LoadedSource, Source, View};
use crate::web::requests::*;

/// A longer feed, of more than about 20,000 games, would hold up the page, and goes to the worker.
const MOST_BYTES: usize = 2_000_000;

thread_local! {
    /// The source, and the feed that it was read from.
    static READ: RefCell<Option<(Rc<SiteFeed>, LoadedSource)>> = const { RefCell::new(None) };
}

/// `None` if the worker must answer.
pub async fn answer(request: &AnyRequest) -> Option<Answered> {
    let feed = site::feed().filter(|_| request.source() == Some(Source::Feed))?;
    match from_lists(&feed, request) {
        None if feed.text.len() <= MOST_BYTES => Some(from_replay(request).await),
        answer => answer.map(Ok),
    }
}

async fn from_replay(request: &AnyRequest) -> Answered {
    match request {
        AnyRequest::Ratings(request) => (parts::PLAYERS.fetch().await?.answer)(request),
        AnyRequest::Events(request) => (parts::EVENTS.fetch().await?.answer)(request),
        AnyRequest::Season(request) => (parts::SEASON.fetch().await?.answer)(request),
        AnyRequest::Pairings(request) => parts::PAIRING.fetch().await?(request),
        _ => unreachable!("only a member's request names a source"),
    }
}

/// A feed's own lists need no replay.
fn from_lists(feed: &SiteFeed, request: &AnyRequest) -> Option<AnyAnswer> {
    let own = View::of(Source::Feed);
    match request {
        AnyRequest::Ratings(RatingsRequest::GetSummary(query)) if query.view == own => {
            Some(Reply::of::<GetSummary>(feed.feed_summary.summary()))
        }
        AnyRequest::Ratings(RatingsRequest::GetList(query))
            if query.view == own && query.search.is_empty() && query.group.is_none() =>
        {
            Some(Reply::of::<GetList>(feed.feed_summary.ranking(query)))
        }
        _ => None,
    }
}

/// Only the table of a part names this, so that each group's code is fetched with its part.
pub fn answer_query(query: &impl Queries) -> Answered {
    let feed = site::feed().ok_or(msg!("feed-damaged"))?;
    let today = browser::today();
    let mut source = match READ.take() {
        Some((read, source)) if Rc::ptr_eq(&read, &feed) => source,
        _ => LoadedSource::of_feed(feed.whole.clone(), today)?,
    };
    let answered = query.answer(&mut Asked {
        source: &mut source,
        view: query.view(),
        stamp: Stamp {
            id: Id::ROOT,
            today,
        },
        progress: &|_| {},
    });
    READ.set(Some((feed, source)));
    answered
}
