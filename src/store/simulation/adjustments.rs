//! Adjustments by hand, also one that two volunteers each enter. Each has points of its own, to be
//! known by.

use super::model::Intent;
use super::promises::Promise;
use super::shown::Shown;
use super::world::{TabAt, World};
use super::{Verified, expect_unless};
use crate::club::fact::Adjustment;
use crate::club::{Fact, Id};
use crate::command::{Command, CommandEffect};

impl Shown {
    pub fn points_of(&self, record: Id) -> Option<i16> {
        match self.ledger.last_known(record)? {
            Fact::Adjustment(adjustment) => Some(adjustment.points),
            _ => None,
        }
    }
}

impl World {
    pub fn adjust_rating(&mut self, at: TabAt) -> Verified {
        let shown = self.shown(at);
        let all = self.model.acts.iter().filter_map(|act| act.adjusted);
        let mut unknown: Vec<Adjustment<usize>> = all.collect();
        let next_points = unknown.len() as i16 + 1;
        for (_, act) in self.model.within(shown.known) {
            let points = act.adjusted.map(|known| known.points);
            unknown.retain(|other| Some(other.points) != points);
        }
        let new = Adjustment {
            player: self.any_person(),
            day: self.recent_day(),
            pool: shown.club.rules.first.pools()[0],
            points: next_points,
            for_fault: false,
        };
        let mut wanted = self.pick(unknown).unwrap_or(new);
        if self.one_in(3) {
            wanted.day = self.today;
        }
        let Some(member) = shown.records_of(wanted.player).next() else {
            return Ok(());
        };
        let command = Command::Adjust {
            id: self.new_id(),
            adjustment: wanted.with(member.id),
            reason: self.any_reason(&shown),
        };
        if self.send(at, command, &Intent::default())?.answer == Ok(CommandEffect::Changed) {
            self.last_act().adjusted = Some(wanted);
        }
        Ok(())
    }
}

pub fn check_adjustments(shown: &Shown) -> Verified {
    let all = shown.club.adjustments.iter();
    let by_hand: Vec<_> = all.filter(|(_, given)| !given.for_fault).collect();
    for (_, given) in &by_hand {
        let copies = by_hand
            .iter()
            .filter(|(_, other)| (other.player, other.points) == (given.player, given.points));
        let is_asked = shown
            .records_in_question()
            .any(|record| shown.points_of(record) == Some(given.points));
        expect_unless(
            is_asked || shown.club.member(given.player).erased,
            copies.count() == 1,
            Promise::NoAdjustmentIsDoubled,
            || format!("{given:?}"),
        )?;
    }
    Ok(())
}
