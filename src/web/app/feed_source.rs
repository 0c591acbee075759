//! Answering from the site's feed in the page itself. A club's replay takes milliseconds, and so a
//! member fetches no worker.

use std::cell::RefCell;
use std::rc::Rc;

use super::client::Answered;
use super::site::{self, SiteFeed};
use super::{browser, parts};
use crate::chess::Day;
use crate::query::{Source, View};
use crate::store::LoadedSource;
use crate::web::answers::reply;
use crate::web::requests::{AnyRequest, RatingsRequest};

/// A longer feed, of more than about 20,000 games, would hold up the page, and goes to the worker.
const MOST_BYTES: usize = 2_000_000;

thread_local! {
    /// The source, and the feed that it was read from.
    static READ: RefCell<Option<(Rc<SiteFeed>, LoadedSource)>> = const { RefCell::new(None) };
}

/// The feed, if the page answers this request from it.
pub fn feed_for(request: &AnyRequest) -> Option<Rc<SiteFeed>> {
    let feed = site::feed().filter(|_| request.source() == Some(Source::Feed))?;
    (feed.text.len() <= MOST_BYTES || from_lists(&feed, request).is_some()).then_some(feed)
}

pub async fn answer(feed: &SiteFeed, request: AnyRequest) -> Answered {
    if let Some(answer) = from_lists(feed, &request) {
        return answer;
    }
    match request {
        AnyRequest::Ratings(request) => (parts::PLAYERS.fetch().await?.answer)(request),
        AnyRequest::Events(request) => (parts::EVENTS.fetch().await?.answer)(request),
        AnyRequest::Pairings(request) => parts::PAIRING.fetch().await?(request),
        AnyRequest::Organiser(_) | AnyRequest::GitHub(_) => unreachable!("it names no source"),
    }
}

/// A feed's own lists need no replay.
fn from_lists(feed: &SiteFeed, request: &AnyRequest) -> Option<Answered> {
    let own = View::of(Source::Feed);
    match request {
        AnyRequest::Ratings(RatingsRequest::GetSummary(query)) if query.view == own => {
            Some(reply(query, feed.feed_summary.summary()))
        }
        AnyRequest::Ratings(RatingsRequest::GetList(query))
            if query.view == own && query.search.is_empty() && query.group.is_none() =>
        {
            Some(reply(query, feed.feed_summary.ranking(query)))
        }
        _ => None,
    }
}

/// Takes one of the functions of `answers.rs`.
pub fn answer_with<R>(request: R, answer: fn(&mut LoadedSource, R, Day) -> Answered) -> Answered {
    let feed = site::feed().ok_or(msg!("feed-damaged"))?;
    let today = browser::today();
    let mut source = match READ.take() {
        Some((read, source)) if Rc::ptr_eq(&read, &feed) => source,
        _ => LoadedSource::of_feed(feed.whole.clone(), today)?,
    };
    let answered = answer(&mut source, request, today);
    READ.set(Some((feed, source)));
    answered
}
