//! The same event? How to tell where a file shares no game with it, and the boards to match it by.
//!
//! `members` are the file's people, where the club has them. `known` has, for each of the file's
//! events, its place among the club's once that is found.

use rustc_hash::{FxHashMap, FxHashSet};

use super::game_lists::{GameLists, ListedGame};
use crate::chess::{Day, EventIdx, PlayerIdx};
use crate::club::event::{LONGEST_GAP, Rounds};
use crate::club::fact::{Event, Game};
use crate::club::{Action, Club, ClubEvent, ClubGame, Id, Ledger, names};

/// An event that shares no game with one of the club's is still that one if its name and first day
/// are, and most of its start list: two sections of one festival can share a name and a day.
pub fn recognise_by_name(
    events: &[(Id, Event)],
    club: &Club,
    members: &[Option<PlayerIdx>],
    known: &mut [Option<EventIdx>],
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
    for ((_, event), known) in events.iter().zip(known) {
        *known = known.or_else(|| by_name.get(&key(event)?).copied().filter(shares_players));
    }
}

/// Whether one of the games would be someone's second in a round of the stored event.
fn repeats_a_round(
    games: &[ClubGame],
    members: &[Option<PlayerIdx>],
    stored: &ClubEvent,
    club: &Club,
) -> bool {
    let mut played = FxHashSet::default();
    for game in stored.games.iter().map(|&at| club.game(at)) {
        if !game.void {
            played.extend(game.players.both().map(|member| (member, game.round)));
        }
    }
    games.iter().any(|game| {
        let players = game.players.both().into_iter();
        let mut known = players.filter_map(|at| members[at.index()]);
        known.any(|member| played.contains(&(member, game.round)))
    })
}

/// A file of only the new games shares none with its event, and is known by the name. It has later
/// rounds or, while the event is under way, the games that its rounds still lacked. Rounds that
/// start again are another event, and so are games with no round after one that is over.
pub fn recognise_later_rounds(
    events: &[(Id, Event)],
    games: Vec<Vec<ClubGame>>,
    ledger: &Ledger,
    club: &Club,
    members: &[Option<PlayerIdx>],
    known: &mut [Option<EventIdx>],
) {
    let goes_by_name = |event: &Event| !event.name.is_empty() && event.entrants.is_empty();
    let mut by_name = FxHashMap::<String, Vec<EventIdx>>::default();
    for (at, stored) in EventIdx::enumerate(&club.events) {
        if goes_by_name(&stored.event) && ledger.began_with(stored.id, Action::Import) {
            let namesakes = by_name.entry(names::key(&stored.event.name)).or_default();
            namesakes.push(at);
        }
    }
    for (((_, event), games), known) in events.iter().zip(games).zip(known) {
        let first_day = games.iter().map(|game| game.played).min();
        let first_round = games.iter().filter_map(|game| game.round).min();
        // The days from the end of the stored event to these games, if they can be its next.
        let gap_after = |at: EventIdx| {
            let stored = club.event(at);
            let gap = first_day?.days_since(stored.days?.1);
            if !(0..=LONGEST_GAP).contains(&gap) {
                return None;
            }
            let rounds = stored.games.iter().filter_map(|&at| club.game(at).round);
            let goes_on = match first_round.zip(rounds.max()) {
                Some((first, last)) if first > last => true,
                Some(_) => stored.event.open && !repeats_a_round(&games, members, stored, club),
                None => stored.event.open,
            };
            goes_on.then_some(gap)
        };
        if known.is_none()
            && goes_by_name(event)
            && let Some(namesakes) = by_name.get(&names::key(&event.name))
        {
            let earlier = namesakes
                .iter()
                .filter_map(|&at| Some((gap_after(at)?, at)));
            *known = earlier.min().map(|(_, at)| at);
        }
    }
}
/// The places of an event's boards among the known games. A league's that have no record yet are
/// added to those.
pub fn boards(club: &Club, event: EventIdx, lists: &mut GameLists) -> Vec<usize> {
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
