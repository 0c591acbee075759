//! Which of a draft's byes, ratings and adjustments a club already has.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Addition;
use crate::chess::{ByeKind, Day};
use crate::club::event::Rounds;
use crate::club::fact::InitialRatingSource;
use crate::club::{Fact, Id};

impl Addition<'_> {
    /// `of_same_sheet` are the records that earlier copies of the file's sheet wrote.
    pub(super) fn leave_out_known_byes(&mut self, of_same_sheet: &[Id]) {
        let Addition { ledger, club, .. } = *self;
        let mut dated = FxHashSet::default();
        for (_, bye) in &club.byes {
            dated.insert((Some(bye.player), bye.day, bye.round));
        }
        let in_file: FxHashSet<Id> = self.draft.byes.iter().map(|(id, _)| *id).collect();
        let mut undated = FxHashMap::<_, u32>::default();
        for &record in of_same_sheet.iter().filter(|id| !in_file.contains(id)) {
            if let Some(Fact::Bye(bye)) = ledger.get(record) {
                let key = (club.find(bye.player), bye.round);
                *undated.entry(key).or_default() += 1;
            }
        }
        let mut in_events = FxHashSet::default();
        for &event in self.known_events.iter().flatten() {
            let rounds = Rounds::of(club, club.event(event), Day::LAST);
            for bye in &rounds.byes {
                in_events.insert((event, Some(bye.round), Some(rounds.field[bye.player])));
            }
        }
        self.draft.byes.retain(|(id, bye)| {
            let member = self.members[bye.player.index()];
            if ledger.get(*id).is_some() || dated.contains(&(member, bye.day, bye.round)) {
                return false;
            }
            if self.draft.undated.contains(id)
                && let Some(left @ 1..) = undated.get_mut(&(member, bye.round))
            {
                *left -= 1;
                return false;
            }
            // A report writes a league's free round, and those after a withdrawal, as absences.
            let event = bye.event.and_then(|event| self.known_events[event.index()]);
            event.is_none_or(|event| {
                bye.kind != ByeKind::Zero && !in_events.contains(&(event, bye.round, member))
            })
        });
    }

    /// `has_games` tells a file of games, whose ratings only open them, from a roster.
    pub(super) fn leave_out_known_ratings(&mut self, has_games: bool) {
        let mut opened = FxHashSet::default();
        let mut values = FxHashSet::default();
        for (_, given) in &self.club.initial_ratings {
            opened.insert((Some(given.player), given.pool));
            values.insert((Some(given.player), given.rating.get()));
        }
        let veterans: FxHashSet<_> = (self.club.games.iter())
            .filter(|game| game.outcome.is_played() && !game.void)
            .flat_map(|game| game.players.both().map(Some))
            .collect();
        let brings_no_game = has_games && self.draft.games.is_empty();
        let mut unused = 0_usize;
        self.draft.initial_ratings.retain_mut(|new| {
            let member = self.members[new.player.index()];
            let is_repeat = values.contains(&(member, new.rating.get()));
            if new.source == InitialRatingSource::ClubList && self.draft.published.is_none() {
                return !is_repeat;
            }
            if opened.contains(&(member, None)) || opened.contains(&(member, new.pool)) {
                unused += usize::from(!has_games && !is_repeat);
                return false;
            }
            // A roster's rating goes back to the first game, so for someone with a past it would
            // rewrite that past.
            let has_past = new.pool.is_none()
                && new.source == InitialRatingSource::File
                && veterans.contains(&member);
            if has_past {
                new.source = InitialRatingSource::ClubList;
            }
            !(brings_no_game || (has_past && has_games))
        });
        let warning = (unused > 0).then(|| msg!("warn-ratings-unused", count = unused));
        self.draft.warnings.extend(warning);
    }

    pub(super) fn leave_out_known_adjustments(&mut self) {
        let adjusted: FxHashSet<_> = (self.club.adjustments.iter())
            .map(|(_, known)| (Some(known.player), known.day, known.points))
            .collect();
        self.draft.adjustments.retain(|(_, new)| {
            !adjusted.contains(&(self.members[new.player.index()], new.day, new.points))
        });
    }
}
