//! Which of a draft's events a club already has.

use rustc_hash::FxHashSet;

use crate::chess::{ByeKind, Day, EventIdx, PlayerIdx};
use crate::club::Club;
use crate::club::event::Rounds;
use crate::club::identity::events::{boards, recognise_by_name};
use crate::club::identity::game_lists::GameLists;
use crate::import::draft::Draft;

/// For each of the draft's events, its place among the club's if it is one of them.
pub type KnownEvents = Vec<Option<EventIdx>>;

/// An event is one of the club's if they share a game. `matched` has the places of a new game and
/// of a known one.
pub fn note_shared_games(
    draft: &Draft,
    lists: &GameLists,
    matched: impl Iterator<Item = (usize, usize)>,
    known_events: &mut KnownEvents,
) {
    for (new, known) in matched {
        if let Some((own, theirs)) = draft.games[new].1.event.zip(lists.known[known].game.event) {
            known_events[own.index()] = Some(theirs);
        }
    }
}

/// Finds the events that the games matched so far give away, and matches their other games.
pub fn recognise(
    draft: &Draft,
    club: &Club,
    members: &[Option<PlayerIdx>],
    lists: &mut GameLists,
    known: &mut KnownEvents,
) {
    let before = known.clone();
    let matched = lists.matches().map(|found| (found.new, found.known));
    note_shared_games(draft, lists, matched, known);
    recognise_by_name(&draft.events, club, members, known);
    let mut rows = vec![Vec::new(); known.len()];
    for (at, (_, game)) in draft.games.iter().enumerate() {
        if let Some(event) = game.event {
            rows[event.index()].push(at);
        }
    }
    for ((rows, &event), before) in rows.into_iter().zip(known.iter()).zip(before) {
        if let Some(event) = event.filter(|_| event != before) {
            let boards = boards(club, event, lists);
            lists.match_by_board(boards, rows);
        }
    }
}

/// `members` has each of the draft's people who is in the club.
pub fn leave_out_known_byes(
    draft: &mut Draft,
    club: &Club,
    members: &[Option<PlayerIdx>],
    known: &KnownEvents,
) {
    let mut byes = FxHashSet::default();
    for &event in known.iter().flatten() {
        let rounds = Rounds::of(club, club.event(event), Day::LAST);
        byes.extend((rounds.byes.iter()).map(|bye| (event, bye.round, rounds.field[bye.player])));
    }
    draft.byes.retain(|(_, bye)| {
        let Some(event) = bye.event.and_then(|event| known[event.index()]) else {
            return true;
        };
        // A report writes a league's free round, and the rounds after a withdrawal, as absences.
        let place = bye.round.zip(members[bye.player.index()]);
        bye.kind != ByeKind::Zero
            && place.is_none_or(|(round, member)| !byes.contains(&(event, round, member)))
    });
}
