//! Dated changes of settings, and the club's name and site.

use super::model::SettingAct;
use super::promises::Promise;
use super::shown::Shown;
use super::world::{Sent, TabAt, World};
use super::{Verified, expect, expect_unless, people};
use crate::chess::Day;
use crate::club::fact::{self, LadderRules, Listing, Site};
use crate::club::{Fact, Id, RuleSet};
use crate::command::{Command, RulesChange};
use crate::form::Params;

const DAYS: [Day; 3] = [
    Day::known(2026, 10, 1),
    Day::known(2026, 11, 1),
    Day::known(2026, 12, 1),
];

/// A setting that every preset has.
struct SimulatedSetting {
    name: &'static str,
    read: fn(&RuleSet) -> u32,
}

const SETTINGS: [SimulatedSetting; 2] = [
    SimulatedSetting {
        name: "provisional_games",
        read: |rules| rules.provisional_games,
    },
    SimulatedSetting {
        name: "inactive_months",
        read: |rules| rules.inactive_months,
    },
];

impl World {
    pub fn change_setting(&mut self, at: TabAt) -> Verified {
        let from = DAYS[self.random.usize(..DAYS.len())];
        let setting = self.random.usize(..SETTINGS.len());
        let SimulatedSetting { name, read } = SETTINGS[setting];
        let value = [read(&self.preset.rules()), 3, 5][self.random.usize(..3)];
        let (command, changes) = if self.one_in(4) {
            (
                Command::DropRules(from),
                (0..SETTINGS.len()).map(|setting| (setting, None)).collect(),
            )
        } else {
            let typed = RulesChange::Typed(Params::default().with(name, value));
            (
                Command::SetRules {
                    from: Some(from),
                    change: typed,
                },
                vec![(setting, Some(value))],
            )
        };
        let sent = self.send(at, command)?;
        if sent.is_changed() {
            for (setting, value) in changes.iter().copied() {
                let before = self.model.dated_values(from, setting, sent.before.known);
                if before != [value] {
                    self.last_act().settings.push(SettingAct {
                        from,
                        setting,
                        before,
                        after: vec![value],
                    });
                }
            }
        }
        let holds = changes[0].1.is_none() || read(sent.after.club.rules.on(from)) == value;
        expect_unless(
            sent.answer.is_err(),
            holds,
            Promise::ASettingHoldsFromItsDay,
            || format!("{name} {value} {from}"),
        )
    }

    /// Choosing one version of a setting's record gives that setting a value, as typing it would.
    pub fn note_chosen_setting(&mut self, record: Id, sent: &Sent) {
        for (setting, SimulatedSetting { name, .. }) in SETTINGS.iter().enumerate() {
            for from in DAYS
                .into_iter()
                .filter(|&from| fact::Setting::record(from, &format!("/{name}")) == record)
            {
                let value = match sent.after.ledger.get(record) {
                    Some(Fact::Setting(chosen)) => chosen.value.as_u64().map(|value| value as u32),
                    _ => None,
                };
                let before = self.model.dated_values(from, setting, sent.before.known);
                self.last_act().settings.push(SettingAct {
                    from,
                    setting,
                    before,
                    after: vec![value],
                });
            }
        }
    }

    pub fn check_settings(&self, shown: &Shown) -> Verified {
        for (setting, SimulatedSetting { name, read }) in SETTINGS.iter().enumerate() {
            for (at, &day) in DAYS.iter().enumerate() {
                let possible = self.model.values_in_force(
                    &DAYS[..=at],
                    setting,
                    read(&self.preset.rules()),
                    shown.known,
                );
                let value = read(shown.club.rules.on(day));
                expect(
                    possible.contains(&value),
                    Promise::ADatedChangeHoldsOnlyTheSettingsThatItChanges,
                    || format!("{name} is {value} on {day}, and not one of {possible:?}"),
                )?;
            }
        }
        Ok(())
    }

    pub fn change_club(&mut self, at: TabAt) -> Verified {
        let command = match self.random.u8(..5) {
            3 => Command::StartSeason(fact::SeasonStart {
                first_day: self.today.plus_days(self.random.i32(-3..3)),
                ratings_begin_again: self.random.bool(),
            }),
            4 => match self.shown(at).club.seasons.last() {
                Some(season) if self.random.bool() => Command::DropSeason(season.first_day),
                _ => Command::SetAbout("# Rules\n".repeat(self.random.usize(..3))),
            },
            2 => Command::SetRules {
                from: None,
                change: RulesChange::Typed(
                    Params::default().with("daily_limit", self.random.u8(2..5)),
                ),
            },
            0 => Command::Rename(format!("Club {}", self.random.u8(..3))),
            _ if self.one_in(2) => Command::SetListing(Listing {
                hides_after_months: self.random.u8(..4),
                change_months: self.random.u8(1..4),
                published_labels: vec![people::LABELS[self.random.usize(..2)].into()],
                ladder: self.random.bool().then_some(LadderRules {
                    first_day: self.today.plus_days(-40),
                    reach: Some(self.random.u8(1..4)),
                    earlier_reaches: Vec::new(),
                }),
            }),
            _ if self.one_in(3) => Command::SetIdentity(fact::Identity {
                meets: format!("Room {}", self.random.u8(..3)),
                ..fact::Identity::default()
            }),
            _ if self.one_in(2) => Command::NameDevice {
                device: Id::ROOT.nth(at.device as u64),
                name: format!("Device {}", self.random.u8(..3)),
            },
            _ => Command::SetSite(Site {
                names_faults: self.random.bool(),
                ..Site::default()
            }),
        };
        self.send(at, command).map(drop)
    }
}
