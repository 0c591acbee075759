//! Games as PGN with no moves. The standard has no forfeit, so one is a result with `Termination
//! "unplayed"`.

use super::games::ExportedGame;
use super::roster::RosterEntry;
use crate::chess::Outcome;

/// Begins a line that holds an entry of the roster. Other programs skip a line that begins with `%`.
pub const PLAYER_LINE: &str = "% escalafon player ";

pub fn write(site: &str, games: &[ExportedGame], roster: &[RosterEntry]) -> Vec<u8> {
    let line = |entry| {
        let json = serde_json::to_string(entry).expect("an entry is always JSON");
        format!("{PLAYER_LINE}{json}\n")
    };
    let players = roster.iter().filter(|entry| !entry.is_implied).map(line);
    let text: String = games
        .iter()
        .map(|game| one(site, game))
        .chain(players)
        .collect();
    text.into_bytes()
}

fn one(site: &str, game: &ExportedGame) -> String {
    let (result, unplayed) = match game.result {
        Outcome::Forfeit(score) => (Outcome::Played(score), true),
        Outcome::DoubleForfeit => (Outcome::Unfinished, true),
        Outcome::Irregular { .. } => (Outcome::Unfinished, false),
        other => (other, false),
    };
    let tags = [
        ("Event", Some(game.event.unwrap_or("?").into())),
        (
            "Site",
            Some(if site.is_empty() { "?" } else { site }.into()),
        ),
        ("Date", Some(game.date.to_string().replace('-', "."))),
        (
            "Round",
            Some(game.round.map_or("-".into(), |round| round.to_string())),
        ),
        ("White", Some(game.white.into())),
        ("Black", Some(game.black.into())),
        ("Result", Some(result.to_string())),
        (
            "WhiteElo",
            game.white_rating.map(|rating| rating.to_string()),
        ),
        (
            "BlackElo",
            game.black_rating.map(|rating| rating.to_string()),
        ),
        ("TimeControl", game.clock.map(|clock| clock.in_seconds())),
        ("Termination", unplayed.then(|| "unplayed".into())),
        // Without it, a file of games outside events would be read as one event.
        ("EventType", game.event.is_none().then(|| "casual".into())),
        ("Colors", game.colors_unknown.then(|| "unknown".into())),
        ("Rated", game.not_rated.then(|| "no".into())),
        (
            "ArbiterResult",
            matches!(game.result, Outcome::Irregular { .. }).then(|| game.result.code().into()),
        ),
    ];
    let tag = |(name, value): (&str, Option<String>)| {
        Some(format!(
            "[{name} \"{}\"]\n",
            value?.replace('\\', "\\\\").replace('"', "\\\"")
        ))
    };
    tags.into_iter().filter_map(tag).collect::<String>() + &format!("\n{result}\n\n")
}
