//! The club night that members are told of. It needs no ledger, so a feed gives the same one.

use super::is_board;
use crate::chess::{ByeKind, Day, Outcome, PlayerIdx};
use crate::club::{Club, ClubGame};

/// After so many days, a board with no result has been forgotten and is nobody's next game.
const DAYS_SHOWN: i32 = 7;

/// The latest plain night, while one of its boards has no result.
pub struct OpenNight<'a> {
    club: &'a Club,
    pub day: Day,
    boards: Vec<&'a ClubGame>,
}

fn is_plain_board(club: &Club, game: &ClubGame) -> bool {
    game.event.is_none() && is_board(club, game) && game.players.white != game.players.black
}

impl<'a> OpenNight<'a> {
    pub fn of(club: &'a Club, today: Day) -> Option<OpenNight<'a>> {
        let boards = club.games.iter().filter(|game| is_plain_board(club, game));
        let day = boards.clone().rfind(|game| game.played <= today)?.played;
        let boards: Vec<&ClubGame> = boards.filter(|game| game.played == day).collect();
        let night = OpenNight { club, day, boards };
        night.in_play().next()?;
        Some(night)
    }

    /// Only one that is still news.
    pub fn recent(club: &'a Club, today: Day) -> Option<OpenNight<'a>> {
        OpenNight::of(club, today).filter(|night| today.days_since(night.day) < DAYS_SHOWN)
    }

    pub fn has(&self, game: &ClubGame) -> bool {
        game.played == self.day && is_plain_board(self.club, game)
    }

    pub fn in_play(&self) -> impl Iterator<Item = &'a ClubGame> {
        let boards = self.boards.iter().copied();
        boards.filter(|game| game.outcome == Outcome::Unfinished)
    }

    /// The members who came and have no opponent.
    pub fn waiting(&self) -> impl Iterator<Item = PlayerIdx> {
        let byes = self.club.byes.iter().map(|(_, bye)| bye);
        let is_playing = |player| {
            self.in_play()
                .any(|game| game.players.color_of(player).is_some())
        };
        byes.filter(|bye| {
            bye.event.is_none() && bye.day == self.day && bye.kind == ByeKind::Pairing
        })
        .map(|bye| bye.player)
        .filter(move |&player| !is_playing(player))
    }
}
