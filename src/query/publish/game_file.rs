//! A file of games as a club's site: the feed that `escalafon publish` would make of it.

mod notices;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::make_feed;
use crate::chess::Day;
use crate::format::club_file;
use crate::format::feed::Feed;
use crate::format::import::{self, Draft, Opened};
use crate::format::review::Answers;
use crate::i18n::Message;
use crate::query::Lists;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct GameFileFeed<F> {
    /// A [`Feed`], or its JSON.
    pub feed: F,
    /// What the webmaster should change. Anyone may read them.
    pub notices: Vec<Message>,
    /// The plain name of a picture beside the game file.
    pub crest_file: Option<String>,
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

/// For a sheet, or any other file that can be imported.
pub fn feed_of_file(file: import::File, today: Day) -> Result<GameFileFeed<String>, Message> {
    refuse_club_file(&file.name, &import::text(&file, None).0)?;
    let Opened::Draft(draft) =
        import::open(std::slice::from_ref(&file), &answers(), today, &|_| {})?
    else {
        return Err(msg!("site-club-file", file = &file.name));
    };
    let made = feed_of_draft(&file.name, *draft, today)?;
    Ok(GameFileFeed {
        feed: made.feed.text(),
        notices: made.notices,
        crest_file: made.crest_file,
    })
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
    let rules = draft.rules.take();
    let rules = rules.unwrap_or_else(|| draft.likely_preset().0.rules());
    let lookalikes = draft.unlisted_lookalikes();
    let club = draft.take_site(rules, today, today, None);
    let lists = Lists::new(&club, today);
    let rated = lists.rated_club(&club, today);
    Ok(GameFileFeed {
        feed: make_feed::feed(rated, &[], ""),
        notices: notices::of(file_name, &draft, &lookalikes, rated),
        crest_file: draft.site.crest_file,
    })
}
