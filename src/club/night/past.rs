//! What the nights before one mean for its pairing.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{ClubNight, day_of, is_board};
use crate::chess::{ByeKind, Color, PlayerIdx};
use crate::club::Id;
use crate::tournament::club_night::{NIGHTS_REMEMBERED, Present};

/// Colours are evened out over this many days.
const COLOR_DAYS: i32 = 365;

/// What the pairing needs to know of the recent past.
#[derive(Default)]
pub struct Past {
    /// By member. They have no rating yet.
    pub players: FxHashMap<PlayerIdx, Present>,
    /// How many nights ago each pair last met.
    pub meetings: FxHashMap<(PlayerIdx, PlayerIdx), usize>,
}

impl ClubNight<'_> {
    /// Every game that was played counts here, also one that was typed in or was of a tournament.
    /// Of the boards with no result, only this night's do.
    pub fn past(&self) -> Past {
        let club = self.nights.club;
        let own: FxHashSet<Id> = self.boards.iter().map(|game| game.id).collect();
        let games = club.games.iter().rev();
        let games = games.filter(|game| !game.void && game.played <= self.day);
        let recent = games.take_while(|game| self.day.days_since(game.played) < COLOR_DAYS);
        let mut past = Past::default();
        let mut nights = vec![self.day];
        for game in recent.filter(|game| game.outcome.had_moves() || own.contains(&game.id)) {
            if nights.last() != Some(&game.played) {
                nights.push(game.played);
            }
            let ago = nights.len() - 1;
            if ago <= NIGHTS_REMEMBERED {
                past.meetings.entry(game.players.unordered()).or_insert(ago);
            }
            // A postponed game is no reason to be the one who sits out.
            let is_postponed = is_board(club, game) && day_of(self.nights.ledger, game) < self.day;
            for (color, step) in [(Color::White, 1), (Color::Black, -1)] {
                let player = past.players.entry(game.players[color]).or_default();
                player.games_tonight += u32::from(ago == 0 && !is_postponed);
                if !game.colors_unknown {
                    player.color_balance += step;
                    player.last_color.get_or_insert(color);
                }
            }
        }
        for (_, bye) in &club.byes {
            if bye.kind == ByeKind::Pairing && bye.day <= self.day {
                let ago = nights.partition_point(|&night| night > bye.day);
                let last = &mut past.players.entry(bye.player).or_default().left_out_ago;
                *last = Some(last.map_or(ago, |known| known.min(ago)));
            }
        }
        past
    }
}
