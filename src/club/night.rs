//! A club night: the boards of one day, and what the nights before it mean for its pairing.
//!
//! A night is not stored as such. Its boards are ordinary games that have a board number, and the
//! player who was left out has a bye.

use rustc_hash::{FxHashMap, FxHashSet};

use super::fact::Bye;
use super::{Club, ClubGame, Id};
use crate::chess::{ByeKind, Color, Day, Outcome};
use crate::tournament::club_night::{NIGHTS_REMEMBERED, Present};

/// Colours are evened out over this many days.
const COLOR_DAYS: i32 = 365;

#[derive(Clone, Copy)]
pub struct Night<'a> {
    pub club: &'a Club,
    pub day: Day,
    /// The Keizer season that it is a round of, by its place among the club's events.
    pub season: Option<u32>,
}

/// What the pairing needs to know of the recent past.
#[derive(Default)]
pub struct Past {
    /// By member. They have no rating yet.
    pub players: FxHashMap<u32, Present>,
    /// How many nights ago each pair last met.
    pub meetings: FxHashMap<(u32, u32), usize>,
}

impl<'a> Night<'a> {
    /// Every board of this kind of night, whatever its day.
    pub fn all_boards(self) -> impl DoubleEndedIterator<Item = &'a ClubGame> {
        let games = self.club.games.iter();
        games.filter(move |game| game.event == self.season && game.board.is_some() && !game.void)
    }

    pub fn boards(self) -> impl Iterator<Item = &'a ClubGame> {
        self.all_boards()
            .filter(move |game| game.played == self.day)
    }

    pub fn byes(self, kind: ByeKind) -> impl Iterator<Item = (Id, Bye<u32>)> {
        let byes = self.club.byes.iter().copied();
        byes.filter(move |(_, bye)| (bye.day, bye.event, bye.kind) == (self.day, self.season, kind))
    }

    /// Who cannot be paired now: those at a board of any of today's events. A season's round is one
    /// game, so there also those who have finished it.
    pub fn occupied(self) -> FxHashSet<u32> {
        let today = self
            .club
            .games
            .iter()
            .filter(|game| game.played == self.day && game.board.is_some() && !game.void);
        let occupies = |game: &&ClubGame| {
            game.outcome == Outcome::Unfinished
                || (self.season.is_some() && game.event == self.season)
        };
        today
            .filter(occupies)
            .flat_map(|game| game.players.both())
            .collect()
    }

    /// In a season: the round of this day, or else the next.
    pub fn round(self) -> Option<u16> {
        let season = &self.club.events[self.season? as usize];
        let games = season
            .games
            .iter()
            .map(|&at| self.club.game(at))
            .filter(|game| !game.void);
        let byes = season.byes.iter().map(|&at| self.club.byes[at as usize].1);
        let rounds = games
            .map(|game| (game.played, game.round))
            .chain(byes.map(|bye| (bye.day, bye.round)));
        let own = rounds
            .clone()
            .filter(|&(day, _)| day == self.day)
            .filter_map(|(_, round)| round)
            .max();
        own.or(Some(
            rounds
                .filter_map(|(_, round)| round)
                .max()
                .map_or(1, |last| last.saturating_add(1)),
        ))
    }

    /// Every game counts here, also those that were typed in or played in a tournament.
    pub fn past(self) -> Past {
        let games = self
            .club
            .games
            .iter()
            .rev()
            .filter(|game| !game.void && game.played <= self.day);
        let recent = games.take_while(|game| self.day.days_since(game.played) < COLOR_DAYS);
        let (mut past, mut nights) = (Past::default(), vec![self.day]);
        for game in recent.filter(|game| game.outcome.had_moves() || game.played == self.day) {
            if nights.last() != Some(&game.played) {
                nights.push(game.played);
            }
            let ago = nights.len() - 1;
            if ago <= NIGHTS_REMEMBERED {
                past.meetings.entry(game.players.unordered()).or_insert(ago);
            }
            for (color, step) in [(Color::White, 1), (Color::Black, -1)] {
                let player = past.players.entry(game.players[color]).or_default();
                player.games_tonight += u32::from(ago == 0);
                if !game.colors_unknown {
                    player.color_balance += step;
                    player.last_color.get_or_insert(color);
                }
            }
        }
        for (_, bye) in self
            .club
            .byes
            .iter()
            .filter(|(_, bye)| bye.kind == ByeKind::Pairing && bye.day <= self.day)
        {
            let ago = nights.partition_point(|&night| night > bye.day);
            let last = &mut past.players.entry(bye.player).or_default().left_out_ago;
            *last = Some(last.map_or(ago, |known| known.min(ago)));
        }
        past
    }
}
