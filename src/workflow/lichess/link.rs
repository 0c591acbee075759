//! What a pasted link names, and the addresses at which Lichess's API tells of it.

/// Of each kind. It is two years of weekly tournaments.
pub const MOST_LISTED: usize = 100;

/// Pages of Lichess whose address looks like that of a tournament or a team.
const NOT_TOURNAMENTS: [&str; 2] = ["calendar", "featured"];
const NOT_TEAMS: [&str; 6] = ["all", "leader", "me", "new", "requests", "search"];
const ID_LENGTH: usize = 8;

const JSON: &str = "application/json";
const NDJSON: &str = "application/x-ndjson";

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Kind {
    Arena,
    Swiss,
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub struct TournamentId {
    pub kind: Kind,
    pub code: String,
}

#[derive(Clone, PartialEq, Debug)]
pub enum Link {
    Tournament(TournamentId),
    Team(String),
}

/// A GET request to lichess.org.
#[derive(Clone, PartialEq, Debug)]
pub struct Request {
    pub path: String,
    pub media_type: &'static str,
}

impl Link {
    /// The first link in the text, which may be a whole invitation.
    pub fn find(text: &str) -> Option<Link> {
        text.split_whitespace().find_map(Link::read)
    }

    fn read(word: &str) -> Option<Link> {
        let word = word.trim_matches(|letter: char| !is_in_id(letter));
        let address = word.split(['?', '#']).next()?;
        let address = address.split_once("://").map_or(address, |(_, rest)| rest);
        let mut parts = address.split('/').filter(|part| !part.is_empty());
        let host = parts.next()?.to_ascii_lowercase();
        if host != "lichess.org" && host != "www.lichess.org" {
            return None;
        }
        let section = parts.find(|part| !is_language(part))?;
        let id = parts.next().filter(|id| id.chars().all(is_in_id))?;
        match section {
            "tournament" => Link::tournament(Kind::Arena, id),
            "swiss" => Link::tournament(Kind::Swiss, id),
            "team" if !NOT_TEAMS.contains(&id) => Some(Link::Team(id.into())),
            _ => None,
        }
    }

    fn tournament(kind: Kind, code: &str) -> Option<Link> {
        let is_id = code.len() == ID_LENGTH && !NOT_TOURNAMENTS.contains(&code);
        let code = code.into();
        is_id.then_some(Link::Tournament(TournamentId { kind, code }))
    }
}

fn is_in_id(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '-' || letter == '_'
}

/// As in `lichess.org/es/…` and `lichess.org/pt-BR/…`.
fn is_language(part: &str) -> bool {
    let language = part.split_once('-').map_or(part, |(language, _)| language);
    (2..=3).contains(&language.len()) && language.chars().all(|letter| letter.is_ascii_lowercase())
}

impl TournamentId {
    fn path(&self) -> String {
        match self.kind {
            Kind::Arena => format!("/api/tournament/{}", self.code),
            Kind::Swiss => format!("/api/swiss/{}", self.code),
        }
    }
}

impl Request {
    pub fn details(id: &TournamentId) -> Request {
        Request {
            path: id.path(),
            media_type: JSON,
        }
    }

    pub fn games(id: &TournamentId) -> Request {
        Request {
            path: format!("{}/games?moves=false", id.path()),
            media_type: NDJSON,
        }
    }

    pub fn tournaments_of(team: &str, kind: Kind) -> Request {
        let kind = match kind {
            Kind::Arena => "arena",
            Kind::Swiss => "swiss",
        };
        Request {
            path: format!("/api/team/{team}/{kind}?max={MOST_LISTED}"),
            media_type: NDJSON,
        }
    }
}
