//! What is refused at once. Ratings, years and links have their limits in their own types.

use super::{Fact, Ledger};

pub const FILE_BYTES: usize = 256 * 1024 * 1024;
pub const GAMES: usize = 2_000_000;
pub const PLAYERS: usize = 200_000;
pub const NAME_CHARS: usize = 200;
pub const FILE_NAME_CHARS: usize = 255;
/// The most characters in a reason, a message or the terms, as one form sends it.
pub const PROSE_CHARS: usize = 2000;
/// A dispute's note holds every message that the player sent about the game.
pub const STORED_PROSE_CHARS: usize = 10 * PROSE_CHARS;
/// Each past season costs a replay.
pub const SEASONS: usize = 200;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum TooMany {
    Games,
    Players,
}

pub fn check_counts(games: usize, players: usize) -> Result<(), TooMany> {
    match () {
        _ if games > GAMES => Err(TooMany::Games),
        _ if players > PLAYERS => Err(TooMany::Players),
        _ => Ok(()),
    }
}

pub fn check(ledger: &Ledger) -> Result<(), TooMany> {
    let mut games = 0;
    let mut players = 0;
    for (_, fact) in ledger.facts() {
        games += usize::from(matches!(fact, Fact::Game(_)));
        players += usize::from(matches!(fact, Fact::Player(_)));
    }
    check_counts(games, players)
}
