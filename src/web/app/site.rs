//! The site that serves the app: its feed, if it has one, and its next version. `public/site.js` does the fetching.

use std::cell::OnceCell;
use std::rc::Rc;

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::format::feed::{self, Front};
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
    #[wasm_bindgen(js_name = hasUpgrade)]
    pub fn has_upgrade() -> bool;
    pub fn upgrade();
}

pub struct Published {
    pub front: Front,
    pub text: String,
    /// The host of a feed that `?feed=` names.
    pub origin: String,
}

thread_local! {
    static FEED: OnceCell<(Option<Rc<Published>>, Option<Message>)> = const { OnceCell::new() };
}

pub async fn start() {
    let fetched: Array = JsFuture::from(fetch_feed()).await.map_or_else(|_| Array::new(), Array::unchecked_from_js);
    let read = |text: Option<String>| {
        let text = text.ok_or(msg!("feed-unreachable"))?;
        let front = feed::read(&text).unwrap_or(Err(msg!("feed-damaged")))?;
        Ok(Rc::new(Published { front, text, origin: fetched.get(3).as_string().unwrap_or_default() }))
    };
    let state = match read(fetched.get(0).as_string()) {
        Ok(fresh) => {
            keep_feed(&fresh.text);
            (Some(fresh), None)
        }
        Err(why) => match read(fetched.get(1).as_string()) {
            Ok(copy) => (Some(copy.clone()), Some(msg!("feed-copy", why = why, day = copy.front.club.date))),
            Err::<_, Message>(_) => (None, fetched.get(2).is_truthy().then_some(why)),
        },
    };
    FEED.with(|feed| _ = feed.set(state));
}

pub fn feed() -> Option<Rc<Published>> {
    FEED.with(|feed| feed.get()?.0.clone())
}

/// Why the feed on show is not today's, or why there is none.
pub fn trouble() -> Option<Message> {
    FEED.with(|feed| feed.get()?.1.clone())
}
