//! Answering from the site's feed in the page itself. A club's replay takes milliseconds, and so a
//! member fetches no worker.

use std::cell::RefCell;
use std::rc::Rc;

use serde::de::DeserializeOwned;

use super::site::{self, SiteFeed};
use super::worker_link::Answered;
use super::{browser, parts};
use crate::chess::Day;
use crate::query::ranking::{GetList, GetSummary};
use crate::query::{Source, View};
use crate::store::LoadedSource;
use crate::web::answers;
use crate::web::requests::{Encoded, Group};

/// A longer feed, of more than about 20,000 games, would hold up the page, and goes to the worker.
const MOST_BYTES: usize = 2_000_000;

thread_local! {
    /// The source, and the feed that it was read from.
    static READ: RefCell<Option<(Rc<SiteFeed>, LoadedSource)>> = const { RefCell::new(None) };
}

/// `None` for a request that only the worker can answer.
pub async fn answer(request: &Encoded) -> Option<Answered> {
    let feed = site::feed().filter(|_| request.source == Some(Source::Feed))?;
    if let Some(answer) = from_lists(&feed, request) {
        return Some(answer);
    }
    if feed.text.len() > MOST_BYTES {
        return None;
    }
    let answer = match request.group {
        Group::Ratings => parts::PLAYERS.fetch().await.map(|part| part.answer),
        Group::Events => parts::EVENTS.fetch().await.map(|part| part.answer),
        Group::Pairings => parts::PAIRING.fetch().await.copied(),
        Group::Organiser | Group::GitHub => return None,
    };
    Some(answer.and_then(|answer| answer(&request.bytes)))
}

/// A feed's own lists need no replay.
fn from_lists(feed: &SiteFeed, request: &Encoded) -> Option<Answered> {
    let own = View::of(Source::Feed);
    if let Some(query) = request.decode::<GetSummary>() {
        return (query.view == own).then(|| answers::reply(&query, feed.feed_summary.summary()));
    }
    let query = request.decode::<GetList>()?;
    let is_whole_list = query.view == own && query.search.is_empty() && query.group.is_none();
    is_whole_list.then(|| answers::reply(&query, feed.feed_summary.ranking(&query)))
}

pub fn answer_about_ratings(request: &[u8]) -> Answered {
    answer_with(request, answers::about_ratings)
}

pub fn answer_about_events(request: &[u8]) -> Answered {
    answer_with(request, answers::about_events)
}

pub fn answer_about_pairings(request: &[u8]) -> Answered {
    answer_with(request, answers::about_pairings)
}

fn answer_with<R: DeserializeOwned>(
    request: &[u8],
    answer: fn(&mut LoadedSource, R, Day) -> Answered,
) -> Answered {
    let request = postcard::from_bytes(request).expect("this page has encoded it");
    let feed = site::feed().ok_or(msg!("feed-damaged"))?;
    let today = browser::today();
    let mut source = match READ.take() {
        Some((read, source)) if Rc::ptr_eq(&read, &feed) => source,
        _ => LoadedSource::of_feed(&feed.text, today)?,
    };
    let answered = answer(&mut source, request, today);
    READ.set(Some((feed, source)));
    answered
}
