//! The plain pages: a ranking with no script, for old phones and for other sites' frames.

use crate::chess::{Pool, RatingDifference};
use crate::club::names;
use crate::format::feed::{self, Feed, FeedLine, FeedList};
use crate::format::front_page::named_list;
use crate::format::html::{day_in_words, escaped, month_in_words, or_dash};
use crate::i18n::{Catalog, Language};

pub const PAGES: [&str; 2] = ["ranking.html", "ranking-by-name.html"];
const STYLE: &str = "\
    body{font:18px/1.4 system-ui,sans-serif;max-width:40em;margin:0 auto;padding:0 .7em;\
    color:#1c2321;background:#f5f4ef}\
    a{color:#0d6359;display:inline-block;padding:.5em .8em .5em 0}table{width:100%;border-collapse:collapse}\
    small{color:#535c59;font-weight:400}th,td{padding:.4em .25em;border-bottom:1px solid #dedad0;text-align:right}\
    thead th{font-size:.8em}th:nth-child(2),td:nth-child(2){text-align:left;overflow-wrap:break-word}\
    td small{display:block}@media(max-width:30em){body{font-size:17px}tr>:nth-child(5){display:none}}";

/// By rating and by name, each with its file's name.
pub fn pages(feed: &Feed, language: Language) -> [(&'static str, String); 2] {
    [false, true].map(|by_name| (PAGES[usize::from(by_name)], page(feed, language, by_name)))
}

fn page(feed: &Feed, language: Language, by_name: bool) -> String {
    let catalog = language.catalog();
    let words = |message| escaped(&catalog.text(&message));
    let day = day_in_words(feed.club.date);
    let count = feed.club.counted_games;
    let other_order = match by_name {
        true => msg!("by-rating"),
        false => msg!("by-name"),
    };
    let lists = feed::played(&feed.lists).into_iter();
    let tables: String = lists
        .map(|list| table(list, &feed.club.identity.rating_name, &catalog, by_name))
        .collect();
    format!(
        "<!doctype html>\n<html lang=\"{}\"><head><meta charset=\"utf-8\">\
            <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\
            <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\
            <title>{name}</title><style>{STYLE}</style></head>\n\
            <body><main><h1 translate=\"no\">{name}</h1><p>{} {}</p>\n\
            <p><a href=\"{}\">{}</a> <a href=\"./\" target=\"_top\">{}</a></p>\n{tables}</main></body></html>\n",
        language.code(),
        words(msg!("ranking-calculated", day = day, count = count)),
        words(msg!("not-official")),
        PAGES[usize::from(!by_name)],
        words(other_order),
        words(msg!("plain-full-site")),
        name = escaped(&feed.club.name),
    )
}

fn table(list: &FeedList, rating_name: &str, catalog: &Catalog, by_name: bool) -> String {
    let words = |message| escaped(&catalog.text(&message));
    let row = |line: &FeedLine| {
        let marks: Vec<String> = line.marks().labels().into_iter().map(words).collect();
        let change = line.change.map_or(String::new(), RatingDifference::signed);
        let rank = or_dash(line.rank);
        let rating = or_dash(line.rating);
        let name = escaped(&line.name);
        format!(
            "<tr><td>{rank}<td><span translate=\"no\">{name}</span> <small>{}</small>\
            <td><b>{rating}</b><td>{change}<td>{}\n",
            marks.join(", "),
            line.games
        )
    };
    let mut lines: Vec<&FeedLine> = list.players.iter().collect();
    if by_name {
        lines.sort_by_cached_key(|line| names::fold(&line.name));
    }
    let header = [
        msg!("rank-sign"),
        msg!("name"),
        msg!("rating"),
        msg!("change"),
        msg!("games"),
    ]
    .map(|label| format!("<th scope=\"col\">{}", words(label)))
    .concat();
    let period = list.change_period.map_or(String::new(), |period| {
        let period = feed::change_period_in_words(period, month_in_words);
        format!("<p>{}</p>", words(period))
    });
    let heading = match list.pool {
        Pool::All if rating_name.is_empty() => String::new(),
        pool => format!("<h2>{}</h2>", words(named_list(rating_name, pool))),
    };
    let rows: String = lines.into_iter().map(row).collect();
    format!("{heading}{period}<table><thead><tr>{header}<tbody>\n{rows}</table>\n")
}
