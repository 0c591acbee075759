//! Which of a draft's events a club already has.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::chess::{ByeKind, Day, EventIdx, PlayerIdx};
use crate::club::event::Rounds;
use crate::club::fact::{Event, Game};
use crate::club::identity::game_lists::{GameLists, ListedGame};
use crate::club::{Club, names};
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
    recognise_by_name(draft, club, members, known);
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

/// An event that shares no game with one of the club's is still that one if its name and first day
/// are, and most of its start list: two sections of one festival can share a name and a day.
fn recognise_by_name(
    draft: &Draft,
    club: &Club,
    members: &[Option<PlayerIdx>],
    known: &mut KnownEvents,
) {
    let key = |event: &Event| Some((names::key(&event.name), event.first_day?));
    let by_name: FxHashMap<(String, Day), EventIdx> = EventIdx::enumerate(&club.events)
        .filter(|(_, event)| !event.event.name.is_empty())
        .filter_map(|(at, event)| Some(((names::key(&event.event.name), event.days?.0), at)))
        .collect();
    let named: FxHashSet<_> = members.iter().filter(|member| member.is_some()).collect();
    let shares_players = |&at: &EventIdx| {
        let theirs = &club.event(at).event.entrants;
        let shared = theirs
            .iter()
            .filter(|entrant| named.contains(&club.find(entrant.player)));
        2 * shared.count() > theirs.len()
    };
    for ((_, event), known) in draft.events.iter().zip(known) {
        *known = known.or_else(|| by_name.get(&key(event)?).copied().filter(shares_players));
    }
}

/// The places of an event's boards among the known games. A league's that have no record yet are
/// added to those.
fn boards(club: &Club, event: EventIdx, lists: &mut GameLists) -> Vec<usize> {
    let rounds = Rounds::of(club, club.event(event), Day::LAST);
    let mut places = Vec::new();
    for board in rounds.boards.iter().filter(|board| board.round > 0) {
        places.push(
            board
                .game
                .map_or(lists.known.len(), |stored| stored.index()),
        );
        if board.game.is_none() {
            let players = board.players.map(|seat| rounds.field[seat]);
            let game = Game {
                event: Some(event),
                round: Some(board.round),
                ..Game::new(Day::LAST, players, board.outcome, board.clock)
            };
            lists.known.push(ListedGame {
                id: board.id,
                game,
                is_dated: false,
            });
        }
    }
    places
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
