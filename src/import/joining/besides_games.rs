//! Which of a draft's byes, ratings and adjustments a club already has.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::chess::PlayerIdx;
use crate::club::fact::{InitialRating, InitialRatingSource};
use crate::club::{Club, Fact, Id, Ledger};
use crate::import::draft::Draft;

/// `of_same_sheet` are the records that earlier copies of the file's sheet wrote.
pub(super) fn leave_out_known_byes(
    draft: &mut Draft,
    ledger: &Ledger,
    club: &Club,
    members: &[Option<PlayerIdx>],
    of_same_sheet: &[Id],
) {
    let dated: FxHashSet<_> = club
        .byes
        .iter()
        .map(|(_, bye)| (Some(bye.player), bye.day, bye.round))
        .collect();
    let in_file: FxHashSet<Id> = draft.byes.iter().map(|(id, _)| *id).collect();
    let mut undated = FxHashMap::<_, u32>::default();
    for &record in of_same_sheet
        .iter()
        .filter(|record| !in_file.contains(record))
    {
        if let Some(Fact::Bye(bye)) = ledger.get(record) {
            *undated
                .entry((club.find(bye.player), bye.round))
                .or_default() += 1;
        }
    }
    draft.byes.retain(|(id, bye)| {
        let player = members[bye.player.index()];
        if ledger.get(*id).is_some() || dated.contains(&(player, bye.day, bye.round)) {
            return false;
        }
        let earlier = undated
            .get_mut(&(player, bye.round))
            .filter(|count| **count > 0 && draft.undated.contains(id));
        earlier.map(|count| *count -= 1).is_none()
    });
}

/// `has_games` tells a file of games, whose ratings only open them, from a roster.
pub(super) fn leave_out_known_ratings(
    draft: &mut Draft,
    club: &Club,
    members: &[Option<PlayerIdx>],
    has_games: bool,
) {
    let given = || club.initial_ratings.iter().map(|(_, given)| given);
    let opened: FxHashSet<_> = given()
        .map(|given| (Some(given.player), given.pool))
        .collect();
    let values: FxHashSet<_> = given()
        .map(|given| (Some(given.player), given.rating.get()))
        .collect();
    let veterans: FxHashSet<_> = (club.games.iter())
        .filter(|game| game.outcome.is_played() && !game.void)
        .flat_map(|game| game.players.both().map(Some))
        .collect();
    let brings_no_game = has_games && draft.games.is_empty();
    let mut unused = 0_usize;
    let is_feed = draft.published.is_some();
    draft
        .initial_ratings
        .retain_mut(|new: &mut InitialRating<PlayerIdx>| {
            let player = members[new.player.index()];
            let is_repeat = values.contains(&(player, new.rating.get()));
            if new.source == InitialRatingSource::ClubList && !is_feed {
                return !is_repeat;
            }
            if [None, new.pool]
                .iter()
                .any(|&pool| opened.contains(&(player, pool)))
            {
                unused += usize::from(!has_games && !is_repeat);
                return false;
            }
            // A roster's rating goes back to the first game, so for someone with a past it would
            // rewrite that past.
            let has_past = new.pool.is_none()
                && new.source == InitialRatingSource::File
                && veterans.contains(&player);
            if has_past {
                new.source = InitialRatingSource::ClubList;
            }
            !(brings_no_game || (has_past && has_games))
        });
    if unused > 0 {
        draft
            .warnings
            .push(msg!("warn-ratings-unused", count = unused));
    }
}

pub(super) fn leave_out_known_adjustments(
    draft: &mut Draft,
    club: &Club,
    members: &[Option<PlayerIdx>],
) {
    let adjusted: FxHashSet<_> = club
        .adjustments
        .iter()
        .map(|(_, known)| (Some(known.player), known.day, known.points))
        .collect();
    draft
        .adjustments
        .retain(|(_, new)| !adjusted.contains(&(members[new.player.index()], new.day, new.points)));
}
