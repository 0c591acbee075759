//! Games as PGN with no moves. The standard has no forfeit, so one is a result with `Termination
//! "unplayed"`.

use super::games::{ExportedGame, json};
use super::roster::RosterEntry;
use crate::chess::{Outcome, Rating};

/// Begins a line that holds an entry of the roster. Other programs skip a line that begins with `%`.
pub const PLAYER_LINE: &str = "% escalafon player ";

pub fn write(site: &str, games: &[ExportedGame], roster: &[RosterEntry]) -> Vec<u8> {
    let line = |entry| format!("{PLAYER_LINE}{}\n", json(entry));
    let players = roster.iter().filter(|entry| !entry.is_implied).map(line);
    let games = games.iter().map(|game| one(site, game));
    games.chain(players).collect::<String>().into_bytes()
}

fn one(site: &str, game: &ExportedGame) -> String {
    let (result, unplayed) = match game.result {
        Outcome::Forfeit(score) => (Outcome::Played(score), true),
        Outcome::DoubleForfeit => (Outcome::Unfinished, true),
        Outcome::Irregular { .. } => (Outcome::Unfinished, false),
        other => (other, false),
    };
    let site = if site.is_empty() { "?" } else { site };
    let round = game.round.map_or("-".into(), |round| round.to_string());
    let rating = |rating: Option<Rating>| rating.map(|rating| rating.to_string());
    let is_irregular = matches!(game.result, Outcome::Irregular { .. });
    let ruling = is_irregular.then(|| game.result.code().into());
    let tags = [
        ("Event", Some(game.event.unwrap_or("?").into())),
        ("Site", Some(site.into())),
        ("Date", Some(game.date.to_string().replace('-', "."))),
        ("Round", Some(round)),
        ("White", Some(game.white.into())),
        ("Black", Some(game.black.into())),
        ("Result", Some(result.to_string())),
        ("WhiteElo", rating(game.white_rating)),
        ("BlackElo", rating(game.black_rating)),
        ("TimeControl", game.clock.map(|clock| clock.in_seconds())),
        ("Termination", unplayed.then(|| "unplayed".into())),
        // Without it, a file of games outside events would be read as one event.
        ("EventType", game.event.is_none().then(|| "casual".into())),
        ("Colors", game.colors_unknown.then(|| "unknown".into())),
        ("Rated", game.not_rated.then(|| "no".into())),
        ("ArbiterResult", ruling),
    ];
    let tag = |(name, value): (&str, Option<String>)| {
        let value = value?.replace('\\', "\\\\").replace('"', "\\\"");
        Some(format!("[{name} \"{value}\"]\n"))
    };
    tags.into_iter().filter_map(tag).collect::<String>() + &format!("\n{result}\n\n")
}
