//! The files of a site that are the club's, and so change when it publishes again.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::plain;
use crate::club::fact::Crest;
use crate::form::Params;
use crate::format::feed::Feed;
use crate::format::front_page::{self, FrontWriter};
use crate::format::html::escaped;
use crate::format::{link, palette};
use crate::i18n::{Language, Message};

pub const FEED: &str = "feed.json";
pub const FRONT_PAGE: &str = "index.html";
pub const WEB_MANIFEST: &str = "club.webmanifest";
pub const CREST: &str = "crest.png";
/// The app's page with no club in it.
pub const APP_PAGE: &str = "app.html";

pub type SiteFile = (&'static str, Vec<u8>);

/// All the club's files. They name no file of one build, so they suit any app that reads the feed.
/// `address` is the site's folder, or empty: a link's preview shows a picture only if it is known.
pub fn club_files(feed: &Feed, language: Language, address: &str) -> Vec<SiteFile> {
    let mut files = files_without_app(feed, language);
    files.extend(front_files(feed, language, address));
    files
}

/// The feed and the plain pages, which are of use also in a folder that has no app.
pub fn files_without_app(feed: &Feed, language: Language) -> Vec<SiteFile> {
    let pages = plain::pages(feed, language).map(|(name, text)| (name, text.into_bytes()));
    [(FEED, feed.bytes())].into_iter().chain(pages).collect()
}

fn front_files(feed: &Feed, language: Language, address: &str) -> Vec<SiteFile> {
    let crest = feed.club.identity.crest.as_ref();
    let crest = crest.and_then(|crest| BASE64_STANDARD.decode(crest.base64()).ok());
    let (icon, side) = if crest.is_some() {
        (CREST, Crest::SIDE)
    } else {
        ("icon.png", 512)
    };
    let manifest = json!({
        "name": site_name(feed, language),
        "start_url": "./",
        "display": "standalone",
        "background_color": "#f5f4ef",
        "theme_color": feed.club.identity.accent.map_or("#0d6359".into(), String::from),
        "icons": [{ "src": icon, "sizes": format!("{side}x{side}"), "type": "image/png" }],
    });
    let mut files = vec![
        (FRONT_PAGE, page(feed, language, icon, address).into_bytes()),
        (WEB_MANIFEST, manifest.to_string().into_bytes()),
    ];
    files.extend(crest.map(|bytes| (CREST, bytes)));
    files
}

fn site_name(feed: &Feed, language: Language) -> String {
    language
        .catalog()
        .text(&Message::club_name(&feed.club.name))
}

/// The styles that the page itself uses, so that it can be read before `style.css` arrives.
fn first_style(colors: Option<String>) -> String {
    let sheets = [
        include_str!("../../../style/tokens.css"),
        include_str!("../../../style/base.css"),
        include_str!("../../../style/page.css"),
        include_str!("../../../style/tables.css"),
        include_str!("../../../style/club.css"),
    ];
    let lines = sheets.iter().flat_map(|sheet| sheet.lines()).map(str::trim);
    let rules: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
    format!("{}:root{{{}}}", rules.join(" "), colors.unwrap_or_default())
}

/// It is in the page, since one more request would take a fifth of a second on a slow link.
fn early_script() -> String {
    // A browser hashes the script with plain line ends, whichever the file has.
    let lines = include_str!("../../../public/early.js").lines();
    lines.chain(["showEarly();"]).collect::<Vec<_>>().join("\n")
}

fn page(feed: &Feed, language: Language, icon: &str, address: &str) -> String {
    let catalog = language.catalog();
    let club = &feed.club;
    let words = |message: Message| escaped(&catalog.text(&message));
    let writer = FrontWriter {
        text: &|message| catalog.text(message),
        source: &Params::default().with(link::SOURCE, "feed"),
    };
    let front = feed.front.as_ref();
    let news = front.map(front_page::message_lines).unwrap_or_default();
    let description = [escaped(&club.identity.meets)]
        .into_iter()
        .chain(news.into_iter().take(2).map(words));
    let style = first_style(club.identity.accent.map(palette::declarations));
    let script = early_script();
    let item = |(route, label)| format!("<a href=\"#/{route}\">{}</a>", words(label));
    format!(
        include_str!("front_page.html"),
        language = language.code(),
        name = escaped(&site_name(feed, language)),
        description = description
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(" · "),
        icon = icon,
        address = escaped(address),
        style_hash = BASE64_STANDARD.encode(Sha256::digest(&style)),
        style = style,
        script_hash = BASE64_STANDARD.encode(Sha256::digest(&script)),
        script = script,
        sections = writer.hidden_sections(feed),
        crest = if icon == CREST {
            "<img src=\"crest.png\" alt=\"\" width=\"40\" height=\"40\">"
        } else {
            ""
        },
        navigation_label = words(msg!("nav-main")),
        navigation = club.navigation().into_iter().map(item).collect::<String>(),
        loading = words(msg!("loading")),
        cannot_start = words(msg!("front-cannot-start")),
        plain_list = words(msg!("front-plain-list")),
        front = front
            .map(|front| writer.html(&club.name, &club.identity, front))
            .unwrap_or_default(),
    )
}
