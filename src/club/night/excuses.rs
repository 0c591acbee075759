//! Which of a Keizer season's excuses count.
//!
//! This follows from the club's records, and is not written into them. So it also holds after an
//! undo, and when one volunteer excused a player whom another paired.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::chess::{ByeKind, Day, EventIdx, PlayerIdx};
use crate::club::Club;

/// A season, by its place among the club's events, and a round of it.
type Round = (EventIdx, u16);

/// Moves to `idle_byes` each excuse for a round that has not begun, of someone who came after all,
/// or that repeats another. An absence with no excuse, as a file has them, goes there too.
pub fn set_aside_idle(club: &mut Club) {
    if !club.events.iter().any(|event| event.is_keizer()) {
        return;
    }
    // The club may have other games than when this was last decided.
    club.byes.append(&mut club.idle_byes);
    let round_of = |event: Option<EventIdx>, round: Option<u16>| -> Option<Round> {
        event
            .filter(|&at| club.events[at.index()].is_keizer())
            .zip(round)
    };
    let mut began = FxHashMap::<Round, Day>::default();
    let mut last_rounds = FxHashMap::<EventIdx, u16>::default();
    let mut accounted_for = FxHashSet::<(Round, PlayerIdx)>::default();
    let mut came = |player: PlayerIdx, round: Round, day: Day| {
        accounted_for.insert((round, player));
        let first_day = began.entry(round).or_insert(day);
        *first_day = day.min(*first_day);
        let last = last_rounds.entry(round.0).or_insert(round.1);
        *last = round.1.max(*last);
    };
    for game in club.games.iter().filter(|game| !game.void) {
        if let Some(round) = round_of(game.event, game.round) {
            came(game.players.white, round, game.played);
            came(game.players.black, round, game.played);
        }
    }
    for (_, bye) in club
        .byes
        .iter()
        .filter(|(_, bye)| bye.kind == ByeKind::Pairing)
    {
        if let Some(round) = round_of(bye.event, bye.round) {
            came(bye.player, round, bye.day);
        }
    }

    for (id, mut bye) in std::mem::take(&mut club.byes) {
        let counts = match (round_of(bye.event, bye.round), bye.kind) {
            (Some(round), ByeKind::Half) => {
                // The standings of an earlier day must not have it either.
                bye.day = began.get(&round).map_or(bye.day, |&day| day.max(bye.day));
                let has_begun = last_rounds
                    .get(&round.0)
                    .is_some_and(|&last| round.1 <= last);
                has_begun && accounted_for.insert((round, bye.player))
            }
            (Some(_), ByeKind::Zero) => false,
            _ => true,
        };
        if counts {
            club.byes.push((id, bye));
        } else {
            club.idle_byes.push((id, bye));
        }
    }
}
