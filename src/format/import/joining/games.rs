//! Which of a draft's games a club already has. Each of the club's stands for at most one, so two
//! real games stay two.

use rustc_hash::{FxHashMap, FxHashSet};

use super::events::{self, KnownEvents};
use crate::chess::{Day, Outcome};
use crate::club::fact::{Game, InitialRatingSource};
use crate::club::{Club, ClubGame, Id, Ledger};
use crate::format::import::Draft;

/// How many games of one pair on one day are compared with each new one.
const MOST_COMPARED: usize = 50;

fn agree<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
    one.is_none() || other.is_none() || one == other
}

fn is_same(new: &Game<u32>, old: &Game<u32>) -> bool {
    let same_result = match new.players == old.players {
        true => new.outcome == old.outcome,
        false => {
            (new.colors_unknown || old.colors_unknown) && new.outcome == old.outcome.reversed()
        }
    };
    same_result
        && agree(
            new.clock.map(|clock| clock.pool()),
            old.clock.map(|clock| clock.pool()),
        )
        && agree(new.round, old.round)
}

/// A pairing that was waiting for this result.
fn awaits(new: &Game<u32>, old: &Game<u32>) -> bool {
    old.outcome == Outcome::Unfinished
        && !old.void
        && new.players == old.players
        && agree(new.round, old.round)
}

/// Gives how many games were left out, and the events that the club has. `members` has each of the
/// draft's people who is in the club.
pub(super) fn leave_out_known(
    draft: &mut Draft,
    ledger: &Ledger,
    club: &Club,
    members: &[Option<u32>],
) -> (u32, KnownEvents) {
    let in_draft: FxHashSet<Id> = draft.games.iter().map(|(id, _)| *id).collect();
    let mut by_id = FxHashMap::<Id, &ClubGame>::default();
    let mut unclaimed = FxHashMap::<(Day, (u32, u32)), Vec<&ClubGame>>::default();
    let mut occurrences = FxHashMap::default();
    for game in club.games.iter().rev() {
        occurrences
            .entry(game.meeting())
            .and_modify(|occurrence: &mut u16| *occurrence = game.occurrence.max(*occurrence))
            .or_insert(game.occurrence);
        if in_draft.contains(&game.id) {
            by_id.insert(game.id, game);
        } else {
            unclaimed.entry(game.meeting()).or_default().push(game);
        }
    }
    let seated = |game: &Game<u32>| {
        Some(game.with(
            game.players.map(|at| members[at as usize]).transpose()?,
            None,
        ))
    };
    let (mut events, before) = (vec![None; draft.events.len()], draft.games.len());
    draft.games.retain_mut(|(id, game)| {
        let new = seated(game);
        let mut claim = |test: fn(&Game<u32>, &Game<u32>) -> bool| {
            let (new, olds) =
                new.and_then(|new| Some((new, unclaimed.get_mut(&new.meeting())?)))?;
            let back = olds
                .iter()
                .rev()
                .take(MOST_COMPARED)
                .position(|old| test(&new, old))?;
            Some(olds.remove(olds.len() - 1 - back))
        };
        let known = by_id.get(id).copied().or_else(|| claim(is_same));
        let old = known.or_else(|| claim(awaits));
        if let Some((own, theirs)) = game.event.zip(old.and_then(|old| old.event)) {
            events[own as usize] = Some(theirs);
        }
        (*id, game.board) = old.map_or((*id, game.board), |old| (old.id, old.board));
        game.occurrence = new
            .and_then(|new| occurrences.get(&new.meeting()))
            .map_or(0, |occurrence| occurrence.saturating_add(1));
        known.is_none()
    });
    events::recognise(draft, club, &mut events);
    events::leave_out_known_boards(draft, club, members, &events);
    let has_rival = |game: Game<u32>| {
        unclaimed
            .get(&game.meeting())
            .is_some_and(|olds| !olds.is_empty())
    };
    let doubtful = draft
        .games
        .iter()
        .filter_map(|(_, game)| seated(game))
        .filter(|&game| has_rival(game))
        .count();
    draft
        .warnings
        .extend((doubtful > 0).then(|| msg!("warn-same-day", count = doubtful)));

    let byes: FxHashSet<_> = club
        .byes
        .iter()
        .map(|(_, bye)| (Some(bye.player), bye.day, bye.round))
        .collect();
    draft.byes.retain(|(id, bye)| {
        ledger.get(*id).is_none()
            && !byes.contains(&(members[bye.player as usize], bye.day, bye.round))
    });
    let opened: FxHashSet<_> = club
        .initial_ratings
        .iter()
        .map(|(_, initial_rating)| (Some(initial_rating.player), initial_rating.pool))
        .collect();
    draft.initial_ratings.retain(|initial_rating| {
        [None, initial_rating.pool]
            .iter()
            .all(|&pool| !opened.contains(&(members[initial_rating.player as usize], pool)))
    });
    let brings_no_game = before > 0 && draft.games.is_empty();
    let veterans: FxHashSet<_> = club
        .games
        .iter()
        .filter(|game| game.outcome.is_played() && !game.void)
        .flat_map(|game| game.players.both().map(Some))
        .collect();
    draft.initial_ratings.retain_mut(|initial_rating| {
        // A roster's rating goes back to the first game, so for someone with a past it would
        // rewrite that past.
        let has_past = initial_rating.pool.is_none()
            && initial_rating.source == InitialRatingSource::File
            && veterans.contains(&members[initial_rating.player as usize]);
        initial_rating.source = if has_past {
            InitialRatingSource::ClubList
        } else {
            initial_rating.source
        };
        !brings_no_game && (!has_past || before == 0)
    });
    let adjusted: FxHashSet<_> = club
        .adjustments
        .iter()
        .map(|(_, known)| (Some(known.player), known.day, known.points))
        .collect();
    draft.adjustments.retain(|(_, new)| {
        !adjusted.contains(&(members[new.player as usize], new.day, new.points))
    });
    ((before - draft.games.len()) as u32, events)
}
