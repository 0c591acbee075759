//! What the club's site has: as it answers now, and as this device last knew.

use wasm_bindgen_futures::JsFuture;

use crate::format::export::app_manifest::{AppManifest, MANIFEST};
use crate::format::export::site::FEED;
use crate::format::feed::{self, Edition, Standing};
use crate::web::app::prelude::*;

/// What was last seen on the site, or downloaded for it.
pub fn remembered(club: Id) -> Option<Edition> {
    let key = Key::Published(club);
    key.read()
        .or_else(|| Some(Edition::after_changes(club, key.get()?.parse().ok()?)))
}

pub fn remember(edition: &Edition) {
    if remembered(edition.club.id).as_ref() != Some(edition) {
        Key::Published(edition.club.id).write(edition);
        client::changed();
    }
}

async fn file(address: &str, name: &str) -> Option<String> {
    if address.is_empty() {
        return None;
    }
    let text = JsFuture::from(site::live_text(&format!("{address}{name}"))).await;
    text.ok()?.as_string()
}

async fn app(address: &str) -> Option<AppManifest> {
    AppManifest::read(file(address, MANIFEST).await?.as_bytes())
}

/// False in doubt, since an older app may not read today's feed.
pub async fn has_current_app(address: &str) -> bool {
    let theirs = app(address).await;
    let ours = app(&route::home()).await;
    theirs
        .zip(ours)
        .is_some_and(|(theirs, ours)| theirs.is_as_new_as(&ours))
}

/// The answer to "Is it live?".
pub async fn check(address: &str, club: Id) -> Result<Message, Message> {
    if address.is_empty() {
        return Err(msg!("site-no-address"));
    }
    let text = file(address, FEED).await.ok_or(msg!("site-not-found"))?;
    let edition: Edition = feed::read(&text).ok_or(msg!("site-not-a-feed"))??;
    if edition.club.id != club {
        return Err(msg!("site-other-club", club = edition.club.name));
    }
    if app(address).await.is_some_and(|app| !app.reads_our_feed()) {
        return Err(msg!("site-too-old"));
    }
    let site = Some(edition.clone());
    let standing = client::ask(GetStanding { club, site }).await?;
    let day = edition.club.date;
    let answer = match standing {
        Some(Standing::Current) => msg!("site-live", address = address, day = day),
        Some(Standing::Ahead) => msg!("site-ahead", address = address, day = day),
        // The upload of what was downloaded may be on its way, so that stays in mind.
        _ => return Ok(msg!("site-behind", address = address, day = day)),
    };
    remember(&edition);
    Ok(answer)
}
