//! The site that serves the app: its club, if it has one, and its next version. `public/site.js`
//! does the fetching.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Promise;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use super::parts;
use crate::club::Id;
use crate::format::feed::{Feed, FeedSummary};
use crate::i18n::Message;

#[wasm_bindgen(js_namespace = escalafonSite)]
extern "C" {
    #[wasm_bindgen(js_name = clubFile)]
    fn fetch_club_file() -> Promise;
    #[wasm_bindgen(js_name = keepFeed)]
    pub fn keep_feed(text: &str);
    pub fn words(file: &str) -> Promise;
    pub fn crest(file: &str) -> Promise;
    #[wasm_bindgen(js_name = workOffline)]
    pub fn work_offline(is_behind: bool);
    #[wasm_bindgen(js_name = keepWholeApp)]
    pub fn keep_whole_app();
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

#[wasm_bindgen]
extern "C" {
    /// `club-file.js` describes its fields.
    pub type ClubFile;
    #[wasm_bindgen(method, getter)]
    pub fn file(this: &ClubFile) -> Option<File>;
    #[wasm_bindgen(method, getter)]
    pub fn sheet(this: &ClubFile) -> Option<File>;
    #[wasm_bindgen(method, getter)]
    pub fn text(this: &ClubFile) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn copy(this: &ClubFile) -> Option<String>;
    #[wasm_bindgen(method, getter, js_name = isExpected)]
    pub fn is_expected(this: &ClubFile) -> bool;
    #[wasm_bindgen(method, getter)]
    pub fn origin(this: &ClubFile) -> String;
}

pub struct SiteFeed {
    pub whole: Feed,
    pub feed_summary: FeedSummary,
    pub text: String,
    /// The host of a file that `?feed=` names.
    pub origin: String,
    /// What was assumed about a file of games.
    pub remarks: Vec<Message>,
}

#[derive(Default)]
pub struct FeedState {
    pub shown: Option<Rc<SiteFeed>>,
    pub troubles: Vec<Message>,
    /// Whether the site's file could not be read.
    pub is_behind: bool,
}

thread_local! {
    static FEED: RefCell<FeedState> = RefCell::default();
    static FETCHES: ArcRwSignal<u32> = ArcRwSignal::new(0);
}

pub async fn start() {
    load_feed().await;
    // `site.js` fetches the file again while the page stays open, and says when the answer is
    // another.
    _ = window_event_listener_untyped("escalafon-feed", |_| {
        wasm_bindgen_futures::spawn_local(async {
            load_feed().await;
            if let Some(worker) = untrack(|| parts::WORKER.get()) {
                (worker.send_feed)();
            }
            FETCHES.with(|fetches| fetches.update(|count| *count += 1));
        });
    });
}

/// Goes up whenever the feed, or the trouble with it, has changed.
pub fn fetches() -> u32 {
    FETCHES.with(|fetches| fetches.get())
}

pub async fn load_feed() {
    let Ok(fetched) = JsFuture::from(fetch_club_file()).await else {
        return;
    };
    let fetched: ClubFile = fetched.unchecked_into();
    if !fetched.is_expected() {
        return;
    }
    match parts::CLUB.fetch().await {
        Ok(part) => FEED.set((part.read_club_file)(fetched).await),
        Err(why) => FEED.with_borrow_mut(|feed| {
            feed.troubles = vec![why];
            feed.is_behind = true;
        }),
    }
}

pub fn is_behind() -> bool {
    FEED.with_borrow(|feed| feed.is_behind)
}

pub fn feed() -> Option<Rc<SiteFeed>> {
    FEED.with_borrow(|feed| feed.shown.clone())
}

/// The site's feed, for a link that works only on the site of that club.
pub fn feed_of(club: Id) -> Result<Rc<SiteFeed>, Message> {
    let own = feed().filter(|feed| feed.feed_summary.club.id == club);
    own.ok_or(msg!("agree-elsewhere"))
}

/// What is wrong with the site's file: why the feed on show may not be the latest or leaves
/// something out, or why there is none.
pub fn troubles() -> Vec<Message> {
    FEED.with_borrow(|feed| feed.troubles.clone())
}
