//! The same game?

use super::Doubt;
use super::history::EntryHistory;
use crate::chess::PlayerIdx;
use crate::club::invariants::pairs_with_one_key;
use crate::club::{Club, ClubGame, Id, Ledger};

/// The pairs of games that may be one.
pub fn in_doubt(ledger: &Ledger, club: &Club) -> Vec<Doubt> {
    EntryHistory::copies_in_doubt(ledger, club, alike)
}

/// Those that are each a pair's first game of the day come first, then the second games, and so on.
fn alike(club: &Club) -> Vec<(Id, Id)> {
    let mut pairs = Vec::new();
    for day in club.games.chunk_by(|one, other| one.played == other.played) {
        let played: Vec<&ClubGame> = day
            .iter()
            .filter(|game| !game.void && game.outcome.is_played())
            .collect();
        let meetings = played.iter().map(|game| game.players.unordered());
        let mut places = pairs_with_one_key(meetings.zip(0..).collect());
        places.extend(against_someone_erased(club, &played));
        for (one, other) in places {
            pairs.push((played[one], played[other]));
        }
    }
    pairs.retain(|(one, other)| {
        one.event.is_none() || one.event != other.event || one.round == other.round
    });
    pairs.sort_by_key(|(one, other)| one.occurrence != other.occurrence);
    let ids = pairs.into_iter().map(|(one, other)| (one.id, other.id));
    ids.collect()
}

/// An erased player has no name to be matched by, so they could be anyone whom their opponent met
/// that day. Gives places in `played`.
fn against_someone_erased(club: &Club, played: &[&ClubGame]) -> Vec<(usize, usize)> {
    let is_erased = |player: PlayerIdx| club.member(player).erased;
    let has_erased = |at: usize| played[at].players.both().into_iter().any(is_erased);
    if !(0..played.len()).any(has_erased) {
        return Vec::new();
    }
    let mut seats = Vec::new();
    for (at, game) in played.iter().enumerate() {
        seats.extend(game.players.both().map(|player| (player, at)));
    }
    seats.retain(|&(player, _)| !is_erased(player));
    let mut pairs = pairs_with_one_key(seats);
    pairs.retain(|&(one, other)| has_erased(one) || has_erased(other));
    pairs
}
