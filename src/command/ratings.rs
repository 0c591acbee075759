//! Initial ratings and adjustments.

use super::claim::Claim;
use super::{Checked, Context, check_prose, ensure};
use crate::club::fact::{Adjustment, InitialRating, Topic};
use crate::club::{Action, Edit, Fact, Id, Replay};
use crate::rating::Floor;

impl Context<'_> {
    fn rating_entry(self, id: Id, player: Id, fact: Fact, reason: &str) -> Checked {
        check_prose(reason)?;
        let mut edit = Edit::new(Action::Rating);
        if let Claim::Free(id) = self.claim(id, |known| *known == fact)? {
            edit.put(id, fact);
            self.note(&mut edit, Topic::Reason, id, &[player], reason);
        }
        Ok(edit)
    }

    pub(super) fn open(self, id: Id, initial_rating: InitialRating, source: &str) -> Checked {
        let player = self.member(initial_rating.player)?.id;
        let rules = self.club.rules.on(initial_rating.day);
        self.not_in_future(initial_rating.day)?;
        ensure(rules.takes_initial_ratings, msg!("openings-refused"))?;
        if let Some(Floor::UnratedBelow(floor)) = rules.system().floor(initial_rating.day) {
            ensure(
                initial_rating.rating.get() >= floor,
                msg!("calc-not-fide-ratings", floor = floor),
            )?;
        }
        self.rating_entry(id, player, Fact::InitialRating(initial_rating), source)
    }

    pub(super) fn adjust(self, id: Id, adjustment: Adjustment, reason: &str) -> Checked {
        let player = self.member(adjustment.player)?.id;
        self.not_in_future(adjustment.day)?;
        ensure(!reason.trim().is_empty(), msg!("reason-required"))?;
        let is_rated = || {
            let replay = Replay::run(self.club, adjustment.day.month().last_day());
            self.club
                .find(player)
                .and_then(|at| replay.standing(adjustment.pool, at)?.rating)
                .is_some()
        };
        ensure(
            self.rules().system().start_rating().is_some() || is_rated(),
            msg!("adjust-unrated"),
        )?;
        self.rating_entry(id, player, Fact::Adjustment(adjustment), reason)
    }
}
