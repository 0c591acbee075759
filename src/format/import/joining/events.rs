//! What a draft's events add to those that a club already has.

use rustc_hash::{FxHashMap, FxHashSet};

use super::corrections::Candidate;
use super::games::{Fate, Matching};
use crate::chess::{ByeKind, Day, Outcome};
use crate::club::event::{Board, Rounds};
use crate::club::fact::{Event, Schedule};
use crate::club::{Action, Club, ClubEvent, Id, Ledger, names};
use crate::format::import::Draft;

/// For each of the draft's events, its place among the club's if it is one of them.
pub(super) type KnownEvents = Vec<Option<u32>>;

/// An event that shares no game with one of the club's is still that one if its name and first day
/// are.
pub(super) fn recognise(draft: &Draft, club: &Club, known: &mut KnownEvents) {
    let key = |event: &Event| Some((names::key(&event.name), event.first_day?));
    let by_name: FxHashMap<(String, Day), u32> = (club.events.iter().zip(0..))
        .filter(|(event, _)| !event.event.name.is_empty())
        .filter_map(|(event, at)| Some(((names::key(&event.event.name), event.days?.0), at)))
        .collect();
    for ((_, event), known) in draft.events.iter().zip(known) {
        // Two sections of one festival can share a name and a day, but not a start list.
        let shares_players = |&at: &u32| {
            let theirs = &club.events[at as usize].event.entrants;
            let names = draft
                .people
                .iter()
                .map(|person| names::key(&person.player.name));
            let names: FxHashSet<String> = names.collect();
            let members = theirs.iter().filter_map(|e| club.member_with(e.player));
            let shared = members.filter(|member| names.contains(&names::key(&member.label())));
            2 * shared.count() > theirs.len()
        };
        *known = known.or_else(|| by_name.get(&key(event)?).copied().filter(shares_players));
    }
}

/// Within a known event a game is known by its round and players, since a report has only one date
/// for each round. Gives the rows that have another result than their board.
pub(super) fn match_by_board(matching: &mut Matching, known: &KnownEvents) -> Vec<Candidate> {
    let (club, mut boards) = (matching.club, FxHashMap::<_, Board>::default());
    for (at, own) in known.iter().zip(0..) {
        let Some(at) = at else { continue };
        let rounds = Rounds::of(club, &club.events[*at as usize], Day::LAST);
        for board in rounds
            .boards
            .iter()
            .filter(|board| board.round > 0 && !matching.claimed.contains(&board.id))
        {
            let players = board.players.map(|seat| rounds.field[seat]);
            boards.insert((own, board.round, players), *board);
        }
    }
    let mut differing = Vec::new();
    for row in matching.unmatched() {
        let game = matching.rows[row].game;
        let place = game.event.zip(game.round);
        let Some(board) =
            place.and_then(|(event, round)| boards.remove(&(event, round, game.players)))
        else {
            continue;
        };
        let is_news = ![board.outcome, Outcome::Unfinished].contains(&game.outcome);
        let fills = is_news && board.outcome == Outcome::Unfinished;
        matching.settle(row, board.id, if fills { Fate::Fills } else { Fate::Known });
        if is_news && !fills && matching.by_id.contains_key(&board.id) {
            differing.push(Candidate {
                row,
                record: board.id,
                is_sure: true,
            });
        }
    }
    differing
}

/// `members` has each of the draft's people who is in the club.
pub(super) fn leave_out_known_byes(
    draft: &mut Draft,
    club: &Club,
    members: &[Option<u32>],
    known: &KnownEvents,
) {
    let mut byes = FxHashSet::default();
    for (at, own) in known.iter().zip(0..) {
        let Some(at) = at else { continue };
        let rounds = Rounds::of(club, &club.events[*at as usize], Day::LAST);
        byes.extend((rounds.byes.iter()).map(|bye| (own, bye.round, rounds.field[bye.player])));
    }
    draft.byes.retain(|(_, bye)| {
        let Some(event) = bye.event.filter(|&event| known[event as usize].is_some()) else {
            return true;
        };
        // A report writes a league's free round, and the rounds after a withdrawal, as absences.
        let place = bye.round.zip(members[bye.player as usize]);
        bye.kind != ByeKind::Zero
            && place.is_none_or(|(round, member)| !byes.contains(&(event, round, member)))
    });
}

/// Gives known events the club's ids, and says which records the import writes.
pub(super) fn take_club_events(
    draft: &mut Draft,
    ledger: &Ledger,
    club: &Club,
    known: &KnownEvents,
) {
    let games = draft.games.iter().filter_map(|(_, game)| game.event);
    let used: FxHashSet<u32> = games
        .chain(draft.byes.iter().filter_map(|(_, bye)| bye.event))
        .collect();
    let rewritten: FxHashSet<Id> = draft.games.iter().map(|(id, _)| *id).collect();
    let by_id: FxHashMap<Id, &ClubEvent> = club.events.iter().map(|e| (e.id, e)).collect();
    for (((id, event), known), at) in draft.events.iter_mut().zip(known).zip(0..) {
        let own_id = *id;
        *id = known.map_or(*id, |known| club.events[known as usize].id);
        let author = ledger.latest_author(*id);
        let is_untouched = author.is_some_and(|batch| batch.action == Action::Import);
        match by_id.get(id) {
            // A later file of an event that was under way says whether it still is, unless the
            // organiser has taken the event over.
            Some(stored) if is_untouched && stored.event.open => {
                let mut games = stored.games.iter().map(|&at| club.game(at));
                let has_games_to_play = games.any(|game| {
                    game.outcome == Outcome::Unfinished
                        && !game.void
                        && !rewritten.contains(&game.id)
                });
                event.open |= has_games_to_play;
                *event = continued(&stored.event, event);
                draft.in_club.insert(*id, *event != stored.event);
            }
            None if used.contains(&at) => {}
            _ => {
                draft.in_club.insert(*id, false);
                draft.recent_events.retain(|recent| recent.id != own_id);
            }
        }
    }
}

fn continued(stored: &Event, later: &Event) -> Event {
    let mut event = stored.clone();
    event.open = later.open;
    event.last_day = stored.last_day.max(later.last_day);
    event.regulations.rounds = stored.regulations.rounds.max(later.regulations.rounds);
    if stored.schedule == Schedule::Free && later.entrants.len() > stored.entrants.len() {
        event.entrants.clone_from(&later.entrants);
    }
    event
}
