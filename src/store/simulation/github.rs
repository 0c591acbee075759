//! The devices share their work through a private repository, over a network that fails.

use futures_lite::future::block_on;

use super::model::ActSet;
use super::promises::Promise;
use super::world::{TabAt, World};
use super::{Verified, expect};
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

    fn sync(&mut self, at: TabAt, cut: Option<Cut>) -> Verified {
        let before = [self.shown(at).known, self.acts_in_backup()];
        let union = before[0] | before[1];
        let device = &mut self.devices[at.device];
        let may_fail = cut.is_some() || device.storage.failure.get() != Failure::None;
        let tab = &mut device.tabs[at.tab];
        self.github.cut.set(cut);
        let backup = self.github.storage(&tab.git_cache);
        let synced = block_on(tab.repository.sync(&backup, self.club, self.today));
        self.say(|| format!("{at:?} syncs, with {cut:?}: {synced:?}"));

        let after = [self.shown(at).known, self.acts_in_backup()];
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
    pub fn converge_through_github(&mut self) -> Verified {
        let tabs: Vec<TabAt> = (0..self.devices.len())
            .map(|device| TabAt { device, tab: 0 })
            .collect();
        for _ in &tabs {
            tabs.iter().try_for_each(|&at| self.sync(at, None))?;
        }
        let first = self.shown(tabs[0]);
        let agree = tabs.iter().all(|&at| self.shown(at).ledger == first.ledger);
        expect(
            agree,
            Promise::DevicesThatShareABackupHoldTheSame,
            String::new,
        )
    }
}
