//! A club's nights, and the rounds of its Keizer seasons.
//!
//! The first pairing of a night stores a [`Night`]. Its boards are ordinary games that name that
//! record, so they stay in it whenever they are finished and however they are dated.

pub(super) mod excuses;
mod open;
mod past;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

pub use open::OpenNight;
pub use past::Past;

use super::fact::Night;
use super::{Action, Club, ClubEvent, ClubGame, Fact, Id, Ledger};
use crate::chess::{ByeKind, Day, EventIdx, Outcome, PlayerIdx};
use crate::club::fact::IndexedBye;
use crate::sorting::Sorting;

/// A night stays the one in progress until this hour of the next morning.
pub const LAST_HOUR: u32 = 6;

/// Which night is meant. Two devices that each begin a night write two records with one key, and
/// those are one night.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub enum NightKey {
    /// The day on which it began.
    Plain(Day),
    Round {
        season: Id,
        round: u16,
    },
}

impl NightKey {
    pub fn season(self) -> Option<Id> {
        match self {
            NightKey::Plain(_) => None,
            NightKey::Round { season, .. } => Some(season),
        }
    }

    pub fn round(self) -> Option<u16> {
        match self {
            NightKey::Plain(_) => None,
            NightKey::Round { round, .. } => Some(round),
        }
    }
}

/// Whether the game is a board of a plain night or of a Keizer round.
pub fn is_board(club: &Club, game: &ClubGame) -> bool {
    !game.void
        && match game.event {
            Some(event) => club.event(event).is_keizer() && game.round.is_some(),
            None => game.board.is_some() && game.round.is_none(),
        }
}

/// The day on which a board's night began.
pub fn day_of(ledger: &Ledger, board: &ClubGame) -> Day {
    if let Some(Fact::Night(night)) = board.night.and_then(|record| ledger.get(record)) {
        return night.day;
    }
    // A board that names no night was paired before nights were stored, or came from a file.
    match ledger.origin(board.id) {
        Some(batch) if batch.action == Action::Night => batch.day,
        _ => board.played,
    }
}

/// All the plain nights, or all the rounds of one season.
#[derive(Clone, Copy)]
pub struct Nights<'a> {
    pub ledger: &'a Ledger,
    pub club: &'a Club,
    /// The season's place among the club's events.
    place: Option<EventIdx>,
}

impl<'a> Nights<'a> {
    pub fn plain(ledger: &'a Ledger, club: &'a Club) -> Nights<'a> {
        Nights {
            ledger,
            club,
            place: None,
        }
    }

    /// `None` if `season` is not one of the club's Keizer seasons.
    pub fn of(ledger: &'a Ledger, club: &'a Club, season: Option<Id>) -> Option<Nights<'a>> {
        let Some(season) = season else {
            return Some(Nights::plain(ledger, club));
        };
        let place = club.find_event(season)?;
        club.event(place).is_keizer().then_some(Nights {
            ledger,
            club,
            place: Some(place),
        })
    }

    pub fn season(self) -> Option<&'a ClubEvent> {
        self.place.map(|at| self.club.event(at))
    }

    pub fn boards(self) -> impl DoubleEndedIterator<Item = &'a ClubGame> {
        let games = self.club.games.iter();
        games.filter(move |game| game.event == self.place && is_board(self.club, game))
    }

    /// The byes of those who came and had no opponent.
    fn waiting(self) -> impl Iterator<Item = (Id, IndexedBye)> {
        let byes = self.club.byes.iter().copied();
        byes.filter(move |(_, bye)| bye.event == self.place && bye.kind == ByeKind::Pairing)
    }

    /// The night that began on `day`, and that has `round` if it is of a season.
    fn key(self, day: Day, round: Option<u16>) -> NightKey {
        match self.season().zip(round) {
            Some((season, round)) => NightKey::Round {
                season: season.id,
                round,
            },
            None => NightKey::Plain(day),
        }
    }

    pub fn key_of(self, board: &ClubGame) -> NightKey {
        self.key(day_of(self.ledger, board), board.round)
    }

    /// A night that nobody has come to yet would begin `today`.
    pub fn get(self, key: NightKey, today: Day) -> ClubNight<'a> {
        let mut boards: Vec<_> = self
            .boards()
            .filter(|game| self.key_of(game) == key)
            .collect();
        if self.place.is_some() {
            boards.order_by_key(|game| game.board);
        }
        let waiting = self.waiting();
        let waiting: Vec<_> = waiting
            .filter(|(_, bye)| self.key(bye.day, bye.round) == key)
            .collect();
        let days = boards.iter().map(|game| day_of(self.ledger, game));
        let began = days.chain(waiting.iter().map(|(_, bye)| bye.day)).min();
        ClubNight {
            nights: self,
            key,
            day: began.unwrap_or(today),
            boards,
            waiting,
        }
    }

    /// The latest night that anyone came to. An excuse begins no night.
    pub fn last(self, today: Day) -> Option<ClubNight<'a>> {
        let boards = self.boards().map(|game| self.key_of(game));
        let waiting = self.waiting().map(|(_, bye)| self.key(bye.day, bye.round));
        let last = boards.chain(waiting).max_by_key(|&key| match key {
            NightKey::Plain(day) => day.days_since(today),
            NightKey::Round { round, .. } => round.into(),
        })?;
        Some(self.get(last, today))
    }

    /// The night that the next one to begin would be.
    pub fn next_key(self, today: Day) -> NightKey {
        let last = self.last(today).and_then(|last| last.key.round());
        self.key(today, Some(last.map_or(1, |last| last.saturating_add(1))))
    }

    /// The night in progress, or else the next. `evening` is today or, before [`LAST_HOUR`],
    /// yesterday.
    pub fn current(self, evening: Day, today: Day) -> ClubNight<'a> {
        let in_progress = self
            .last(today)
            .filter(|last| (evening..=today).contains(&last.day));
        in_progress.unwrap_or_else(|| self.get(self.next_key(today), today))
    }
}

/// One night as it stands.
pub struct ClubNight<'a> {
    pub nights: Nights<'a>,
    pub key: NightKey,
    /// The day on which it began. Its boards are dated then, also those paired after midnight.
    pub day: Day,
    pub boards: Vec<&'a ClubGame>,
    /// The byes of those who have no opponent.
    pub waiting: Vec<(Id, IndexedBye)>,
}

impl<'a> ClubNight<'a> {
    pub fn has_begun(&self) -> bool {
        !self.boards.is_empty() || !self.waiting.is_empty()
    }

    pub fn has_results(&self) -> bool {
        self.boards
            .iter()
            .any(|game| game.outcome != Outcome::Unfinished)
    }

    pub fn fact(&self) -> Night {
        Night {
            day: self.day,
            season: self.key.season(),
            round: self.key.round(),
        }
    }

    /// The excuses that were given for this round, also by those who came after all. A round that
    /// has not begun takes all that are still waiting for one from earlier days.
    pub fn excuses(&self) -> Vec<(Id, IndexedBye)> {
        let club = self.nights.club;
        let is_own = |bye: &IndexedBye| {
            let waits = !self.has_begun() && bye.round > self.key.round() && bye.day < self.day;
            bye.round == self.key.round() || waits
        };
        let byes = club.byes.iter().chain(&club.idle_byes).copied();
        let excuses = byes.filter(|(_, bye)| {
            bye.kind == ByeKind::Half && bye.event.is_some() && bye.event == self.nights.place
        });
        excuses.filter(|(_, bye)| is_own(bye)).collect()
    }

    /// Who cannot be paired now, each with the board that they are at.
    ///
    /// A round is one game, so its boards count also when they are finished. So does a board in
    /// play at a night of another kind that began on the same day. A tournament's boards do not,
    /// since nothing says on which day they will be played.
    pub fn occupied(&self) -> FxHashMap<PlayerIdx, &'a ClubGame> {
        let Nights {
            ledger,
            club,
            place,
        } = self.nights;
        let is_open = |game: &ClubGame| game.outcome == Outcome::Unfinished;
        let elsewhere = club.games.iter().filter(|game| {
            is_open(game)
                && game.event != place
                && is_board(club, game)
                && day_of(ledger, game) == self.day
        });
        let here = self
            .boards
            .iter()
            .copied()
            .filter(|game| is_open(game) || place.is_some());
        let seats = |game: &'a ClubGame| game.players.both().map(|player| (player, game));
        elsewhere.chain(here).flat_map(seats).collect()
    }
}
