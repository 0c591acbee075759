//! What a draft's events add to those that a club already has.

use rustc_hash::{FxHashMap, FxHashSet};

use super::corrections::Candidate;
use super::games::{Fate, Matching};
use crate::chess::{ByeKind, Day, EventIdx, Outcome, PlayerIdx};
use crate::club::event::{Board, Rounds};
use crate::club::fact::Event;
use crate::club::{Club, names};
use crate::import::Draft;

/// For each of the draft's events, its place among the club's if it is one of them.
pub(super) type KnownEvents = Vec<Option<EventIdx>>;

/// An event that shares no game with one of the club's is still that one if its name and first day
/// are.
pub(super) fn recognise(draft: &Draft, club: &Club, known: &mut KnownEvents) {
    let key = |event: &Event| Some((names::key(&event.name), event.first_day?));
    let by_name: FxHashMap<(String, Day), EventIdx> = EventIdx::enumerate(&club.events)
        .filter(|(_, event)| !event.event.name.is_empty())
        .filter_map(|(at, event)| Some(((names::key(&event.event.name), event.days?.0), at)))
        .collect();
    for ((_, event), known) in draft.events.iter().zip(known) {
        // Two sections of one festival can share a name and a day, but not a start list.
        let shares_players = |&at: &EventIdx| {
            let theirs = &club.event(at).event.entrants;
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
    for (own, at) in EventIdx::enumerate(known) {
        let Some(at) = at else { continue };
        let rounds = Rounds::of(club, club.event(*at), Day::LAST);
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
    members: &[Option<PlayerIdx>],
    known: &KnownEvents,
) {
    let mut byes = FxHashSet::default();
    for (own, at) in EventIdx::enumerate(known) {
        let Some(at) = at else { continue };
        let rounds = Rounds::of(club, club.event(*at), Day::LAST);
        byes.extend((rounds.byes.iter()).map(|bye| (own, bye.round, rounds.field[bye.player])));
    }
    draft.byes.retain(|(_, bye)| {
        let Some(event) = bye.event.filter(|&event| known[event.index()].is_some()) else {
            return true;
        };
        // A report writes a league's free round, and the rounds after a withdrawal, as absences.
        let place = bye.round.zip(members[bye.player.index()]);
        bye.kind != ByeKind::Zero
            && place.is_none_or(|(round, member)| !byes.contains(&(event, round, member)))
    });
}
