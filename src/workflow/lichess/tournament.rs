//! What Lichess says about a tournament. Its API has three shapes for that: an arena by itself, an
//! arena in a team's list, and a Swiss.

use chrono::{DateTime, Datelike, Timelike, Utc};
use serde::Deserialize;
use serde_json::Value;

use super::link::{Kind, TournamentId};
use super::trouble::Trouble;
use crate::chess::{Clock, Day};
use crate::i18n::Message;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Status {
    NotStarted,
    UnderWay,
    Finished,
}

/// In UTC, as the days of the games are, so that every device gives an event the same name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct Start {
    day: Day,
    hour: u32,
    minute: u32,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Tournament {
    pub id: TournamentId,
    pub name: String,
    pub start: Start,
    pub clock: Clock,
    pub status: Status,
    pub is_variant: bool,
    /// Lichess counts the games only once the tournament has finished.
    pub game_count: Option<usize>,
}

/// The fields of all three shapes.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Described {
    id: String,
    #[serde(alias = "fullName")]
    name: String,
    starts_at: Value,
    clock: DescribedClock,
    variant: Option<Value>,
    status: Option<Value>,
    is_finished: Option<bool>,
    seconds_to_start: Option<i64>,
    stats: Option<Stats>,
}

/// In seconds.
#[derive(Deserialize)]
struct DescribedClock {
    limit: u32,
    increment: u32,
}

#[derive(Deserialize)]
struct Stats {
    games: usize,
}

impl Described {
    fn status(&self) -> Option<Status> {
        match &self.status {
            Some(status) if status == "created" || status == 10 => Some(Status::NotStarted),
            Some(status) if status == "started" || status == 20 => Some(Status::UnderWay),
            Some(status) if status == "finished" || status == 30 => Some(Status::Finished),
            Some(_) => None,
            None if self.is_finished == Some(true) => Some(Status::Finished),
            None if self.seconds_to_start.is_some() => Some(Status::NotStarted),
            None => Some(Status::UnderWay),
        }
    }

    fn start(&self) -> Option<Start> {
        let moment: DateTime<Utc> = match &self.starts_at {
            Value::String(text) => DateTime::parse_from_rfc3339(text).ok()?.to_utc(),
            milliseconds => DateTime::from_timestamp_millis(milliseconds.as_i64()?)?,
        };
        Some(Start {
            day: Day::new(moment.year(), moment.month(), moment.day()).ok()?,
            hour: moment.hour(),
            minute: moment.minute(),
        })
    }

    fn is_variant(&self) -> bool {
        let is_other = |variant: &Value| variant.get("key").unwrap_or(variant) != "standard";
        self.variant.as_ref().is_some_and(is_other)
    }

    fn tournament(self, kind: Kind) -> Option<Tournament> {
        let clock = format!("{}+{}", self.clock.limit, self.clock.increment);
        Some(Tournament {
            start: self.start()?,
            clock: Clock::from_seconds(&clock).ok()?,
            status: self.status()?,
            is_variant: self.is_variant(),
            game_count: self.stats.map(|stats| stats.games),
            name: self.name,
            id: TournamentId {
                kind,
                code: self.id,
            },
        })
    }
}

impl Start {
    fn time(self) -> String {
        format!("{:02}:{:02}", self.hour, self.minute)
    }
}

impl Tournament {
    pub fn read(kind: Kind, json: &str) -> Result<Tournament, Trouble> {
        let described: Described = serde_json::from_str(json)?;
        described.tournament(kind).ok_or(Trouble::Unreadable)
    }

    /// Why its games are not to be fetched, if they are not.
    pub fn obstacle(&self) -> Option<Message> {
        if self.is_variant {
            Some(msg!("lichess-variant", name = &self.name))
        } else if self.status == Status::NotStarted {
            Some(msg!("lichess-not-started", name = &self.name))
        } else {
            None
        }
    }

    /// The importer joins events of one name, and a club's tournaments often share theirs, even on
    /// one evening.
    pub fn event_name(&self) -> String {
        let day = self.start.day;
        format!("{} ({day} {} UTC)", self.name, self.start.time())
    }

    /// Its line in a team's list.
    pub fn description(&self) -> Message {
        let line = msg!(
            "lichess-tournament",
            name = &self.name,
            day = self.start.day,
            time = self.start.time(),
            clock = String::from(self.clock),
        );
        match self.status {
            Status::UnderWay => msg!("lichess-tournament-under-way", tournament = line),
            _ => line,
        }
    }
}
