//! Reading the file that holds the site's club, or else its last good copy.
//!
//! A file of games is turned into the feed that `escalafon publish` would make of it, so that no
//! page needs to know which of the two a site has.

use std::rc::Rc;

use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use super::site::{self, ClubFile, FeedState, SiteFeed};
use super::{browser, client, parts};
use crate::club::fact::Crest;
use crate::format::feed::{self, Feed};
use crate::format::wording::in_file;
use crate::i18n::Message;
use crate::query::publish::game_file::GameFileFeed;
use crate::web::requests::GetFeedOfFiles;

pub async fn read(fetched: ClubFile) -> FeedState {
    let why = match fresh_feed(&fetched).await {
        Ok((fresh, troubles)) => {
            site::keep_feed(&fresh.text);
            let shown = Some(Rc::new(fresh));
            return FeedState {
                shown,
                troubles,
                is_behind: false,
            };
        }
        Err(why) => why,
    };
    let shown = match (site::feed(), fetched.copy()) {
        (None, Some(copy)) => read_feed(copy, &fetched).await.ok().map(Rc::new),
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
    FeedState {
        shown,
        troubles,
        is_behind: true,
    }
}

/// With what is wrong in the file of games that it was made from.
async fn fresh_feed(fetched: &ClubFile) -> Result<(SiteFeed, Vec<Message>), Message> {
    let file = fetched.file().ok_or(msg!("feed-unreachable"))?;
    let text = fetched.text();
    if text.contains(&format!("\"{}\"", feed::FORMAT)) {
        return Ok((read_feed(text, fetched).await?, Vec::new()));
    }
    let mut made = feed_of_games(file, &text, fetched.sheet()).await?;
    if let Some(file) = made.crest_file {
        let picture = JsFuture::from(site::crest(&file)).await.ok();
        made.feed.club.identity.crest =
            picture.and_then(|url| Crest::from_address(&url.as_string()?));
        if made.feed.club.identity.crest.is_none() {
            made.notices.push(msg!("crest-not-found", file = file));
        }
    }
    let text = made.feed.text();
    let feed = SiteFeed {
        remarks: made.remarks,
        ..site_feed(made.feed, text, fetched)
    };
    Ok((feed, made.notices))
}

fn site_feed(whole: Feed, text: String, fetched: &ClubFile) -> SiteFeed {
    SiteFeed {
        feed_summary: whole.summary(),
        whole,
        text,
        origin: fetched.origin(),
        remarks: Vec::new(),
    }
}

async fn parsed(text: &str) -> Result<Feed, Message> {
    parts::FEEDS.fetch().await?(text).unwrap_or(Err(msg!("feed-damaged")))
}

async fn read_feed(text: String, fetched: &ClubFile) -> Result<SiteFeed, Message> {
    Ok(site_feed(parsed(&text).await?, text, fetched))
}

/// The page reads our own game file in UTF-8 itself. Any other file needs the importer, which the worker has.
async fn feed_of_games(
    file: File,
    text: &str,
    sheet: Option<File>,
) -> Result<GameFileFeed<Feed>, Message> {
    let is_json = text.trim_start().starts_with('{') || file.name().ends_with(".json");
    if is_json && sheet.is_none() && !text.contains(char::REPLACEMENT_CHARACTER) {
        let made = parts::GAME_FILE.fetch().await?(&file.name(), text, browser::today());
        if made.as_ref().err() != Some(&in_file(&file.name(), msg!("json-no-games"))) {
            return made;
        }
    }
    let made =
        client::ask_with(GetFeedOfFiles {}, [file].into_iter().chain(sheet).collect()).await?;
    let feed = parsed(&made.feed).await?;
    Ok(made.with_feed(feed))
}
