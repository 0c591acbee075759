//! The devices share their work through a private repository, over a network that fails.

use futures_lite::future::block_on;

use super::model::ActSet;
use super::promises::Promise;
use super::world::{TabAt, World};
use super::{Activity, Verified, expect, expect_unless};
use crate::club::Preset;
use crate::store::github::tests::fake::Cut;
use crate::store::memory::Failure;

impl World {
    fn acts_in_backup(&self) -> ActSet {
        let latest = self
            .github
            .backups(self.club)
            .into_iter()
            .next()
            .unwrap_or_default();
        self.model
            .acts_among(|batch| latest.contains(&format!("{batch} {{")))
    }

    pub fn sync_with_github(&mut self, at: TabAt) -> Verified {
        let cut = Cut {
            after_requests: self.random.u32(..12),
            is_carried_out: self.random.bool(),
        };
        let cut = self.one_in(3).then_some(cut);
        self.sync(at, cut)
    }

    /// Two volunteers in turn fetch the backup, open a link and back up, as a connected device does.
    /// The second also gets the reply to a notice that the first may have written.
    pub fn open_links_as_two_volunteers(&mut self, at: TabAt) -> Verified {
        if self.preset != Preset::Utuado {
            return Ok(());
        }
        let other = TabAt {
            device: (at.device + 1) % self.devices.len(),
            tab: 0,
        };
        let turns: [(TabAt, Activity); 2] =
            [(at, World::advance_report), (other, World::receive_dispute)];
        let mut numbers = Vec::new();
        let mut is_connected = true;
        for (volunteer, follow_up) in turns {
            is_connected &= self.devices[volunteer.device].storage.failure.get() == Failure::None;
            self.sync(volunteer, None)?;
            let before = self.shown(volunteer);
            self.receive_link(volunteer, true)?;
            let after = self.shown(volunteer);
            let newcomers = after
                .living()
                .filter(|own| before.club.find(own.id).is_none());
            numbers.push(Vec::from_iter(
                newcomers.filter_map(|own| own.player.number),
            ));
            follow_up(self, volunteer)?;
            self.sync(volunteer, None)?;
            self.check(volunteer)?;
        }
        self.has_two_volunteers |= is_connected;
        expect_unless(
            !is_connected || numbers.iter().any(Vec::is_empty),
            numbers[0].iter().all(|number| !numbers[1].contains(number)),
            Promise::TwoVolunteersOnGitHubGiveOutNoNumberTwice,
            || format!("{numbers:?}"),
        )
    }

    fn sync(&mut self, at: TabAt, cut: Option<Cut>) -> Verified {
        let before = [self.known(at), self.acts_in_backup()];
        let union = before[0] | before[1];
        let device = &mut self.devices[at.device];
        let may_fail = cut.is_some() || device.storage.failure.get() != Failure::None;
        let tab = &mut device.tabs[at.tab];
        self.github.cut.set(cut);
        let backup = self.github.storage(&tab.git_cache);
        let synced = block_on(tab.repository.sync(&backup, self.club, self.today));
        self.say(|| format!("{at:?} syncs, with {cut:?}: {synced:?}"));

        let after = [self.known(at), self.acts_in_backup()];
        let holds = match synced {
            Ok(_) => after == [union; 2],
            Err(_) => may_fail && (0..2).all(|side| [before[side], union].contains(&after[side])),
        };
        expect(
            holds,
            Promise::ASyncGivesEachSideTheUnionOrLeavesItAsItWas,
            || format!("{synced:?}"),
        )?;
        self.check_no_trace(&self.github.backups(self.club).concat(), after[1])
    }

    /// A device can still hold a name by which it destroys a note, so this takes a turn for each.
    pub fn converge_through_github(&mut self, tabs: &[TabAt]) -> Verified {
        for _ in tabs {
            tabs.iter().try_for_each(|&at| self.sync(at, None))?;
        }
        let first = self.shown(tabs[0]);
        let agree = tabs
            .iter()
            .all(|&at| *self.source(at).ledger() == first.ledger);
        let promise = match self.has_two_volunteers {
            true => Promise::TwoVolunteersOnGitHubEndWithTheSameClub,
            false => Promise::DevicesThatShareABackupHoldTheSame,
        };
        expect(agree, promise, String::new)
    }
}
