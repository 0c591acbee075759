//! Adjustments by hand, also one that two volunteers each enter.

use super::Verified;
use super::model::{Intent, Real};
use super::world::{TabAt, World};
use crate::club::fact::Adjustment;
use crate::command::Command;

impl World {
    /// A new one, or one that this device does not show.
    pub fn adjust_rating(&mut self, at: TabAt) -> Verified {
        let shown = self.shown(at);
        let new = Adjustment {
            player: self.any_person(),
            day: self.recent_day(),
            pool: shown.club.rules.first.pools()[0],
            points: self.adjustments.len() as i16 + 1,
            for_fault: false,
        };
        let mut missing = self.adjustments.clone();
        missing.retain(|given| !shown.has(Real::Adjustment(given.points)));
        let mut wanted = self.pick(missing).unwrap_or(new);
        let Some(member) = shown.records_of(wanted.player).next() else {
            return Ok(());
        };
        if wanted == new {
            self.adjustments.push(new);
        }
        if self.one_in(3) {
            wanted.day = self.today;
        }
        let command = Command::Adjust {
            id: self.new_id(),
            adjustment: wanted.with(member.id),
            reason: self.any_reason(&shown),
        };
        let intent = Intent::score(Real::Adjustment(wanted.points));
        self.send_meaning(at, command, &intent).map(drop)
    }
}
