//! The site that serves the app: its feed, if it has one, and its next version. `public/site.js`
//! does the fetching.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Array, Promise};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::{HAS_CLUBS, client};
use crate::format::feed::{self, FeedSummary};
use crate::i18n::Message;

#[wasm_bindgen(js_namespace = escalafonSite)]
extern "C" {
    #[wasm_bindgen(js_name = feed)]
    fn fetch_feed() -> Promise;
    #[wasm_bindgen(js_name = keepFeed)]
    fn keep_feed(text: &str);
    #[wasm_bindgen(js_name = liveText)]
    pub fn live_text(url: &str) -> Promise;
    #[wasm_bindgen(js_name = appFiles)]
    pub fn app_files() -> Promise;
    #[wasm_bindgen(js_name = fidePlayers)]
    pub fn fide_players(name: &str) -> Promise;
    #[wasm_bindgen(js_name = hasUpgrade)]
    pub fn has_upgrade() -> bool;
    pub fn upgrade();
}

pub struct SiteFeed {
    pub feed_summary: FeedSummary,
    pub text: String,
    /// The host of a feed that `?feed=` names.
    pub origin: String,
}

#[derive(Default)]
struct FeedState {
    shown: Option<Rc<SiteFeed>>,
    trouble: Option<Message>,
}

thread_local! {
    static FEED: RefCell<FeedState> = RefCell::default();
    static FETCHES: ArcRwSignal<u32> = ArcRwSignal::new(0);
}

pub async fn start() {
    load_feed().await;
    // `site.js` fetches the feed again while the page stays open, and says when the answer is
    // another.
    _ = window_event_listener_untyped("escalafon-feed", |_| {
        wasm_bindgen_futures::spawn_local(async {
            load_feed().await;
            client::send_feed();
            FETCHES.with(|fetches| fetches.update(|count| *count += 1));
        });
    });
}

/// Goes up whenever the feed, or the trouble with it, has changed.
pub fn fetches() -> u32 {
    FETCHES.with(|fetches| fetches.get())
}

async fn load_feed() {
    let fetched: Array = JsFuture::from(fetch_feed())
        .await
        .map_or_else(|_| Array::new(), Array::unchecked_from_js);
    let read = |text: Option<String>| {
        let text = text.ok_or(msg!("feed-unreachable"))?;
        let feed_summary = feed::read(&text).unwrap_or(Err(msg!("feed-damaged")))?;
        Ok(Rc::new(SiteFeed {
            feed_summary,
            text,
            origin: fetched.get(3).as_string().unwrap_or_default(),
        }))
    };
    FEED.set(match read(fetched.get(0).as_string()) {
        Ok(fresh) => {
            keep_feed(&fresh.text);
            FeedState {
                shown: Some(fresh),
                trouble: None,
            }
        }
        Err::<_, Message>(why) => match feed().or_else(|| read(fetched.get(1).as_string()).ok()) {
            Some(copy) => FeedState {
                trouble: Some(msg!(
                    "feed-copy",
                    why = why,
                    day = copy.feed_summary.club.date
                )),
                shown: Some(copy),
            },
            None => FeedState {
                shown: None,
                trouble: fetched.get(2).is_truthy().then_some(why),
            },
        },
    });
}

pub fn feed() -> Option<Rc<SiteFeed>> {
    HAS_CLUBS.then(|| FEED.with_borrow(|feed| feed.shown.clone()))?
}

/// Why the feed on show may not be the latest, or why there is none.
pub fn trouble() -> Option<Message> {
    HAS_CLUBS.then(|| FEED.with_borrow(|feed| feed.trouble.clone()))?
}
