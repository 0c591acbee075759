//! The site that serves the app: its club, if it has one, and its next version. `public/site.js`
//! does the fetching.
//!
//! A file of games is turned into the feed that `escalafon publish` would make of it, so that no
//! page needs to know which of the two a site has.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Promise;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use super::{browser, client, parts};
use crate::format::feed::{self, FeedSummary};
use crate::i18n::Message;
use crate::query::publish::game_file::GameFileFeed;
use crate::web::requests::GetFeedOfFile;

#[wasm_bindgen(js_namespace = escalafonSite)]
extern "C" {
    #[wasm_bindgen(js_name = clubFile)]
    fn fetch_club_file() -> Promise;
    #[wasm_bindgen(js_name = keepFeed)]
    fn keep_feed(text: &str);
    pub fn words(language: &str, all: bool) -> Promise;
    #[wasm_bindgen(js_name = withCrest)]
    fn with_crest(feed: &str, crest_file: &str) -> Promise;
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
    /// `site.js` describes its fields.
    pub type ClubFile;
    #[wasm_bindgen(method, getter)]
    fn file(this: &ClubFile) -> Option<File>;
    #[wasm_bindgen(method, getter)]
    fn text(this: &ClubFile) -> String;
    #[wasm_bindgen(method, getter)]
    fn copy(this: &ClubFile) -> Option<String>;
    #[wasm_bindgen(method, getter, js_name = isExpected)]
    fn is_expected(this: &ClubFile) -> bool;
    #[wasm_bindgen(method, getter)]
    fn origin(this: &ClubFile) -> String;
}

pub struct SiteFeed {
    pub feed_summary: FeedSummary,
    pub text: String,
    /// The host of a file that `?feed=` names.
    pub origin: String,
}

#[derive(Default)]
struct FeedState {
    shown: Option<Rc<SiteFeed>>,
    troubles: Vec<Message>,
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
            client::send_feed();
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
    let why = match fresh_feed(&fetched).await {
        Ok((fresh, troubles)) => {
            keep_feed(&fresh.text);
            let shown = Some(Rc::new(fresh));
            return FEED.set(FeedState { shown, troubles });
        }
        Err(why) => why,
    };
    let shown = match (feed(), fetched.copy()) {
        (None, Some(copy)) => read(copy, &fetched).await.ok().map(Rc::new),
        (shown, _) => shown,
    };
    let trouble = match &shown {
        Some(copy) => Some(msg!(
            "feed-copy",
            why = why,
            day = copy.feed_summary.club.date
        )),
        None => fetched.is_expected().then_some(why),
    };
    let troubles = trouble.into_iter().collect();
    FEED.set(FeedState { shown, troubles });
}

/// With what is wrong in the file of games that it was made from.
async fn fresh_feed(fetched: &ClubFile) -> Result<(SiteFeed, Vec<Message>), Message> {
    let file = fetched.file().ok_or(msg!("feed-unreachable"))?;
    let text = fetched.text();
    if text.contains(&format!("\"{}\"", feed::FORMAT)) {
        return Ok((read(text, fetched).await?, Vec::new()));
    }
    let mut made = feed_of_games(file, &text).await?;
    if let Some(crest) = made.crest_file {
        let feed = JsFuture::from(with_crest(&made.feed, &crest)).await;
        match feed.ok().and_then(|feed| feed.as_string()) {
            Some(feed) => made.feed = feed,
            None => made.notices.push(msg!("crest-not-found", file = crest)),
        }
    }
    Ok((read(made.feed, fetched).await?, made.notices))
}

async fn read(text: String, fetched: &ClubFile) -> Result<SiteFeed, Message> {
    let read_feed = parts::CLUB.fetch().await?.read_feed;
    Ok(SiteFeed {
        feed_summary: read_feed(&text).unwrap_or(Err(msg!("feed-damaged")))?,
        text,
        origin: fetched.origin(),
    })
}

/// The page reads JSON in UTF-8 itself. Any other file needs the importer, which the worker has.
async fn feed_of_games(file: File, text: &str) -> Result<GameFileFeed, Message> {
    let is_json = text.trim_start().starts_with('{') || file.name().ends_with(".json");
    if !is_json || text.contains(char::REPLACEMENT_CHARACTER) {
        return (parts::CLUB.fetch().await?.feed_in_worker)(file).await;
    }
    wasm_bindgen_futures::spawn_local(async { _ = parts::CLUB.fetch().await });
    let feed_of_json = parts::GAME_FILE.fetch().await?;
    feed_of_json(&file.name(), text, browser::today())
}

pub async fn feed_in_worker(file: File) -> Result<GameFileFeed, Message> {
    client::ask_with(GetFeedOfFile, vec![file]).await
}

pub fn feed() -> Option<Rc<SiteFeed>> {
    FEED.with_borrow(|feed| feed.shown.clone())
}

/// What is wrong with the site's file: why the feed on show may not be the latest or leaves
/// something out, or why there is none.
pub fn troubles() -> Vec<Message> {
    FEED.with_borrow(|feed| feed.troubles.clone())
}
