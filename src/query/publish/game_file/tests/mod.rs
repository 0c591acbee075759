mod lasting_ids;
mod privacy;
mod reading;

use serde_json::{Value, json};

use super::*;
use crate::testing::{TODAY, day, draft, english};

const SAMPLE: &str = include_str!("../../../../../public/games.example.json");

struct Site {
    feed: Value,
    notices: Vec<String>,
    remarks: Vec<String>,
}

impl Site {
    fn of(made: Result<GameFileFeed<Feed>, Message>) -> Site {
        let made = made.unwrap_or_else(|error| panic!("{}", english(&error)));
        Site {
            feed: json!(made.feed),
            notices: made.notices.iter().map(english).collect(),
            remarks: made.remarks.iter().map(english).collect(),
        }
    }

    /// One field of each item in one of the feed's lists.
    fn all(&self, list: &str, field: &str) -> Vec<Value> {
        let items = self.feed[list].as_array().unwrap().iter();
        items.map(|item| item[field].clone()).collect()
    }

    fn counted(&self) -> &Value {
        &self.feed["club"]["counted_games"]
    }

    #[track_caller]
    fn assert_only_notice(&self, said: &str) {
        assert_eq!(self.notices.len(), 1, "{:?}", self.notices);
        assert!(self.notices[0].contains(said), "{:?}", self.notices);
    }

    #[track_caller]
    fn assert_hides(&self, secrets: &[&str]) {
        let shown = format!("{} {:?} {:?}", self.feed, self.notices, self.remarks);
        for secret in secrets {
            assert!(!shown.contains(secret), "{secret} is in {shown}");
        }
    }
}

fn site(text: &str) -> Site {
    Site::of(feed_of_json("games.json", text, TODAY))
}

fn sheet(bytes: impl AsRef<[u8]>) -> Result<GameFileFeed<Feed>, Message> {
    let file = import::File {
        name: "games.csv".into(),
        bytes: bytes.as_ref().into(),
    };
    let made = feed_of_files(&[file], TODAY)?;
    let feed = serde_json::from_str(&made.feed).unwrap();
    Ok(made.with_feed(feed))
}

fn error(text: &str) -> String {
    english(&feed_of_json("games.json", text, TODAY).unwrap_err())
}

/// `more` is empty, or further fields after a comma.
fn game(date: &str, white: &str, black: &str, result: &str, more: &str) -> String {
    format!(r#"{{"date":"{date}","white":"{white}","black":"{black}","result":"{result}"{more}}}"#)
}

fn win_with(more: &str) -> String {
    game("2026-09-03", "Ana", "Beto", "1-0", more)
}

fn win(white: &str, black: &str) -> String {
    game("2026-09-03", white, black, "1-0", "")
}

/// `fields` are on line 1, each with its comma, and the games begin on line 2.
fn file(fields: &str, games: &[String]) -> String {
    format!("{{{fields}\"games\": [\n{}\n]}}", games.join(",\n"))
}
