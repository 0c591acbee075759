//! Faults for disputing in bad faith, and what each costs.

use super::fact::{Adjustment, Charge};
use super::rules::DisciplineRules;
use super::{Club, Id};
use crate::chess::Day;
use crate::sorting::Sorting;

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Fault {
    /// The report that the player disputed.
    pub report: Id,
    pub day: Day,
    /// First, second or third since the player's faults were last wiped.
    pub level: u32,
    pub rules: DisciplineRules,
}

/// A player's faults, oldest first.
#[derive(Clone, PartialEq, Debug, Default)]
pub struct Conduct(Vec<Fault>);

impl Fault {
    pub fn wiped_on(self) -> Day {
        self.day.plus_months(self.rules.expiry_months)
    }
}

impl Conduct {
    /// The latest fault, unless it has been wiped by then.
    pub fn standing(&self, day: Day) -> Option<Fault> {
        self.0
            .iter()
            .copied()
            .rfind(|fault| fault.day <= day)
            .filter(|fault| day < fault.wiped_on())
    }

    pub fn fault_for(&self, report: Id) -> Option<Fault> {
        self.0.iter().copied().find(|fault| fault.report == report)
    }

    pub fn next_level(&self, day: Day) -> u32 {
        self.standing(day).map_or(1, |fault| fault.level + 1)
    }

    /// The day that a suspension in force ends on.
    pub fn suspended_until(&self, day: Day) -> Option<Day> {
        let ends = self
            .0
            .iter()
            .filter(|fault| fault.level == 2 && fault.day <= day)
            .map(|fault| fault.day.plus_months(fault.rules.suspension_months));
        ends.max().filter(|&end| day < end)
    }

    /// It outlasts the wiping of the faults.
    pub fn expulsion(&self) -> Option<Fault> {
        self.0.iter().copied().find(|fault| fault.level >= 3)
    }

    pub fn is_expelled(&self, day: Day) -> bool {
        self.expulsion().is_some_and(|fault| fault.day <= day)
    }

    /// Whether the player may not report, accept or dispute.
    pub fn is_barred(&self, day: Day) -> bool {
        self.is_expelled(day) || self.suspended_until(day).is_some()
    }

    /// Whether an expulsion keeps a game of that day from counting.
    pub fn voids(&self, played: Day) -> bool {
        self.expulsion()
            .is_some_and(|fault| fault.day <= played || fault.rules.expulsion_voids_past)
    }
}

impl Charge {
    pub fn record(report: Id) -> Id {
        report.derive("charge")
    }

    /// The last day on which the player may answer.
    pub fn last_day(&self, club: &Club) -> Day {
        self.notified
            .plus_days(club.rules.on(self.notified).discipline_rules().answer_days as i32)
    }

    pub fn can_be_decided(&self, club: &Club, day: Day) -> bool {
        self.decision.is_none() && (self.answered.is_some() || day > self.last_day(club))
    }
}

/// Gives each member their faults, and enters the penalty for each first one.
pub(super) fn apply(club: &mut Club) {
    let proved = |charge: &Charge| {
        let day = charge.decision.filter(|decision| decision.upheld)?.day;
        Some((
            day,
            charge.report,
            club.reports.iter().find(|(id, _)| *id == charge.report)?.1,
        ))
    };
    let mut proved: Vec<_> = club.charges.iter().filter_map(proved).collect();
    proved.order_by_key(|&(day, ..)| day);
    for (day, id, report) in proved {
        let Some(player) = club.find(report.opponent()) else {
            continue;
        };
        let rules = club.rules.on(day).discipline_rules();
        let conduct = &mut club.members[player.index()].conduct;
        let level = conduct.next_level(day);
        conduct.0.push(Fault {
            report: id,
            day,
            level,
            rules,
        });
        if level == 1 && rules.penalty > 0 {
            let pool = club.rules.on(day).pool(report.game.clock);
            club.adjustments.push((
                Charge::record(id),
                Adjustment {
                    player,
                    day,
                    pool,
                    points: -(rules.penalty as i16),
                    for_fault: true,
                },
            ));
        }
    }
}
