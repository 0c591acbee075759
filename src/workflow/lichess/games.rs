//! A tournament's stream of games: whether it is whole, and the file that the importer gets.

use serde::Deserialize;
use serde_json::Value;

use super::tournament::{Status, Tournament};
use super::trouble::Trouble;
use crate::i18n::Message;

#[derive(Clone, PartialEq, Debug)]
pub struct GamesFile {
    pub name: String,
    pub json: String,
}

/// What is ready for the importer.
#[derive(Clone, PartialEq, Debug, Default)]
pub struct Fetched {
    pub files: Vec<GamesFile>,
    /// What the user must have seen before the files are read.
    pub warnings: Vec<Message>,
}

/// The importer reads the rest, from the line as Lichess wrote it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Game<'a> {
    id: String,
    created_at: i64,
    status: String,
    #[serde(skip)]
    line: &'a str,
}

impl Game<'_> {
    fn is_being_played(&self) -> bool {
        self.status == "created" || self.status == "started"
    }
}

/// The records of an NDJSON answer.
pub fn lines(answer: &str) -> impl Iterator<Item = &str> {
    answer.lines().filter(|line| !line.trim().is_empty())
}

/// Lichess sends the newest first, but the games of one day are rated in the order of their file.
fn in_order_of_play(answer: &str) -> Result<Vec<Game<'_>>, Trouble> {
    let mut games = Vec::new();
    for line in lines(answer) {
        let game: Game = serde_json::from_str(line)?;
        games.push(Game { line, ..game });
    }
    games.sort_by(|one, other| (one.created_at, &one.id).cmp(&(other.created_at, &other.id)));
    games.dedup_by(|one, other| one.id == other.id);
    Ok(games)
}

impl Fetched {
    /// Refuses an answer that is cut inside a line, or that has fewer games than the tournament.
    pub fn add(&mut self, tournament: &Tournament, answer: &str) -> Result<(), Message> {
        let name = tournament.event_name();
        let mut games = in_order_of_play(answer)?;
        if let Some(expected) = tournament.game_count
            && games.len() < expected
        {
            let count = games.len();
            return Err(msg!(
                "lichess-too-few",
                name = name,
                count = count,
                total = expected
            ));
        }

        // A game in play has no winner, which is also how Lichess writes a draw.
        games.retain(|game| !game.is_being_played());
        if games.is_empty() {
            self.warnings.push(msg!("lichess-no-games", name = name));
            return Ok(());
        }
        let count = games.len();
        if tournament.status == Status::UnderWay {
            self.warnings
                .push(msg!("lichess-under-way", name = &name, count = count));
        } else if tournament.game_count.is_none() {
            self.warnings
                .push(msg!("lichess-uncounted", name = &name, count = count));
        }

        let lines: Vec<_> = games.iter().map(|game| game.line).collect();
        let event = Value::from(name.as_str());
        self.files.push(GamesFile {
            name: format!("{name}.json"),
            json: format!(
                "{{\"event\": {event}, \"games\": [\n{}\n]}}\n",
                lines.join(",\n")
            ),
        });
        Ok(())
    }
}
