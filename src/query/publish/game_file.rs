//! A file of games as a club's site: the feed that `escalafon publish` would make of it.

mod notices;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::make_feed;
use crate::chess::Day;
use crate::format::club_file;
use crate::format::feed::Feed;
use crate::format::review::Answers;
use crate::i18n::Message;
use crate::import::{self, Draft, Opened};
use crate::query::Lists;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct GameFileFeed<F> {
    /// A [`Feed`], or its JSON.
    pub feed: F,
    /// What the webmaster should change. Anyone may read them.
    pub notices: Vec<Message>,
    /// What was assumed, where that is usually right. They stand at the foot of the page.
    pub remarks: Vec<Message>,
    /// The plain name of a picture beside the game file.
    pub crest_file: Option<String>,
}

impl<F> GameFileFeed<F> {
    pub fn with_feed<G>(self, feed: G) -> GameFileFeed<G> {
        GameFileFeed {
            feed,
            notices: self.notices,
            remarks: self.remarks,
            crest_file: self.crest_file,
        }
    }
}

/// For our own game file. Members fetch this code, so it must lead to no other reader.
pub fn feed_of_json(
    file_name: &str,
    text: &str,
    today: Day,
) -> Result<GameFileFeed<Feed>, Message> {
    let text = text.trim_start_matches('\u{feff}');
    refuse_club_file(file_name, text)?;
    let draft = import::open_game_file(file_name, text, &answers(), today)?;
    feed_of_draft(file_name, draft, today)
}

/// For a sheet or any other file that can be imported, or for a game file and a sheet together.
pub fn feed_of_files(files: &[import::File], today: Day) -> Result<GameFileFeed<String>, Message> {
    for file in files {
        refuse_club_file(&file.name, &import::text(file, None).0)?;
    }
    let names: Vec<&str> = files.iter().map(|file| file.name.as_str()).collect();
    let names = names.join(", ");
    let Opened::Draft(draft) = import::open(files, &answers(), today, &|_| {})? else {
        return Err(msg!("site-club-file", file = names));
    };
    let made = feed_of_draft(&names, *draft, today)?;
    let text = made.feed.text();
    Ok(made.with_feed(text))
}

/// Not by its heading, since a damaged club file is no less private.
fn refuse_club_file(file_name: &str, text: &str) -> Result<(), Message> {
    if text.contains(&format!("\"{}\"", club_file::FORMAT)) && text.contains("\"batches\"") {
        return Err(msg!("site-club-file", file = file_name));
    }
    Ok(())
}

fn answers() -> Answers {
    Answers {
        is_for_site: true,
        ..Answers::default()
    }
}

fn feed_of_draft(
    file_name: &str,
    mut draft: Draft,
    today: Day,
) -> Result<GameFileFeed<Feed>, Message> {
    if !draft.is_usable() {
        return Err(notices::why_unusable(file_name, &draft));
    }
    let (likely, why) = draft.likely_preset();
    let rules = draft.rules.clone().unwrap_or_else(|| likely.rules());
    let mut doubts = notices::about_names(&draft);
    doubts.extend(draft.unused_ratings(&rules).map(|(why, _)| why));
    let mut remarks = notices::about_encodings(&draft);
    if draft.rules.is_none() {
        let guess = msg!("site-rules-guessed", why = why);
        // Once there are ratings, the next one that is typed can change the guess and every number.
        if draft.initial_ratings.is_empty() {
            remarks.push(guess);
        } else {
            doubts.insert(0, guess);
        }
    }
    let club = draft.take_site(rules, today, today, None);
    let lists = Lists::new(&club, today);
    let rated = lists.rated_club(&club, today);
    Ok(GameFileFeed {
        feed: make_feed::feed(rated, &[], ""),
        notices: notices::of(file_name, &draft, doubts, rated),
        remarks,
        crest_file: draft.site.crest_file,
    })
}
