//! The same game?

use super::history::EntryHistory;
use super::{Doubt, Evidence, Verdict, corrected_rows};
use crate::chess::{Outcome, PlayerIdx};
use crate::club::fact::IndexedGame;
use crate::club::invariants::pairs_with_one_key;
use crate::club::{Club, ClubGame, Id, Ledger};

/// What only one of two games states is no difference between them.
pub(super) fn agree<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
    one.is_none() || other.is_none() || one == other
}

/// Whether the first is a pairing with no result yet, and the second a game with its colours.
pub(super) fn awaits(pairing: &IndexedGame, game: &IndexedGame) -> bool {
    pairing.outcome == Outcome::Unfinished && !pairing.void && pairing.players == game.players
}

/// Their days are left out, since a file may give none and a board may be played on any.
pub fn compare(known: &IndexedGame, new: &IndexedGame) -> Verdict {
    if known.players.unordered() != new.players.unordered() {
        return Verdict::Different(Evidence::NothingInCommon);
    }
    // Two volunteers can each have begun the one event, so two events prove nothing.
    let is_one_event = agree(known.event, new.event);
    if is_one_event && !agree(known.round, new.round) {
        return Verdict::Different(Evidence::Round);
    }
    let has_same_result = if known.players == new.players {
        known.outcome == new.outcome
    } else {
        (known.colors_unknown || new.colors_unknown) && known.outcome == new.outcome.reversed()
    };
    let pool = |game: &IndexedGame| game.clock.map(|clock| clock.pool());
    if !is_one_event || !agree(pool(known), pool(new)) {
        Verdict::Maybe(Evidence::Meeting)
    } else if has_same_result {
        Verdict::Same(Evidence::Details)
    } else if awaits(known, new) {
        Verdict::Same(Evidence::ResultOfPairing)
    } else if awaits(new, known) {
        Verdict::Same(Evidence::PairingOfResult)
    } else if known.outcome == Outcome::Unfinished {
        // The two may have sat down with the other colours.
        Verdict::Maybe(Evidence::ResultOfPairing)
    } else {
        Verdict::Maybe(Evidence::Meeting)
    }
}

/// For two games whose days are known.
pub fn may_be_one(one: &IndexedGame, other: &IndexedGame) -> bool {
    one.played == other.played && !one.void && !other.void && !compare(one, other).is_different()
}

/// The pairs of a club's games that may be one.
pub fn in_doubt(ledger: &Ledger, club: &Club) -> Vec<Doubt> {
    EntryHistory::copies_in_doubt(ledger, club, |club| {
        [alike(club), corrected_rows::alike(ledger, club)].concat()
    })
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
    // Where one has an erased player, the two are compared as if they had the same players.
    pairs.retain(|(one, other)| may_be_one(one, &other.with(one.players, other.event)));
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
