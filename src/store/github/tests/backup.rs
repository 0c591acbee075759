use futures_lite::future::{block_on, zip};

use super::fake::{FakeGitHub, at_every_cut};
use crate::club::{Id, Ledger};
use crate::command::Command;
use crate::command::tests::{Organiser, id, utuado};
use crate::store::github::{Failure, GitCache, GitHubStorage};
use crate::store::memory::MemoryStorage;
use crate::store::{ClubRepository, Synced};
use crate::testing::{TODAY, english};

struct Device {
    clubs: ClubRepository<MemoryStorage>,
    cache: GitCache,
    club: Id,
}

impl Device {
    fn empty(club: Id) -> Device {
        Device {
            clubs: ClubRepository::new(MemoryStorage::default()),
            cache: GitCache::default(),
            club,
        }
    }

    fn of(organiser: &Organiser) -> Device {
        let mut device = Device::empty(organiser.ledger.club());
        block_on(device.clubs.add(organiser.ledger.clone()));
        device
    }

    async fn sync(&mut self, github: &FakeGitHub) -> Result<Synced, Failure> {
        self.clubs
            .sync(&github.storage(&self.cache), self.club, TODAY)
            .await
    }

    fn ledger(&mut self) -> Ledger {
        block_on(self.clubs.loaded_source(self.club))
            .unwrap()
            .ledger()
            .clone()
    }

    fn is_backed_up(&mut self) -> bool {
        block_on(self.clubs.keeping(self.club))
            .unwrap()
            .changes_since_backup
            == 0
    }
}

fn restored(github: &FakeGitHub, club: Id) -> Option<Ledger> {
    let mut device = Device::empty(club);
    block_on(
        device
            .clubs
            .restore_from(&github.storage(&device.cache), club, TODAY),
    )
    .ok()?;
    Some(device.ledger())
}

#[test]
fn a_cut_at_any_request_leaves_a_whole_backup_and_the_next_try_finishes() {
    let mut organiser = utuado();
    let club = organiser.ledger.club();
    let first = organiser.other_device("first");
    organiser.beats("2026-09-01", "Ana", "Beto");
    organiser.act(Command::Erase(id("Ana")));
    for earlier in [None, Some(&first)] {
        let requests = at_every_cut(|cut| {
            let github = FakeGitHub::new();
            if let Some(earlier) = earlier {
                block_on(Device::of(earlier).sync(&github)).unwrap();
            }
            let mut device = Device::of(&organiser);
            github.cut.set(Some(cut));
            let synced = block_on(device.sync(&github));
            let unreached = github.cut.take();
            assert_eq!(
                (synced.is_ok(), device.is_backed_up()),
                (unreached.is_some(), unreached.is_some())
            );
            let whole = [
                earlier.map(|earlier| earlier.ledger.clone()),
                Some(organiser.ledger.clone()),
            ];
            assert!(whole.contains(&restored(&github, club)), "{cut:?}");

            block_on(device.sync(&github)).unwrap();
            assert_eq!(restored(&github, club), whole[1]);
            assert!(!github.backups(club).concat().contains("Ana"), "{cut:?}");
            github.cut.set(unreached);
            github
        });
        assert!(requests > 5);
    }
}

#[test]
fn two_devices_that_write_at_once_end_with_both_games() {
    let github = FakeGitHub::new();
    let mut one = utuado();
    let mut other = utuado().other_device("other");
    one.beats("2026-09-01", "Ana", "Beto");
    other.on("2026-09-02").beats("2026-09-02", "Beto", "Ana");
    let [mut first, mut second] = [&one, &other].map(Device::of);
    for _ in 0..2 {
        let synced = block_on(zip(first.sync(&github), second.sync(&github)));
        assert!(synced.0.is_ok() && synced.1.is_ok(), "{synced:?}");
    }
    one.take_file_of(&other);
    assert_eq!(
        [first.ledger(), second.ledger()],
        [one.ledger.clone(), one.ledger]
    );
    assert_eq!(github.backups(first.club).len(), 2);
}

#[test]
fn a_device_that_has_not_heard_of_an_erasure_does_not_bring_the_person_back() {
    let github = FakeGitHub::new();
    let mut one = utuado();
    let mut other = utuado().other_device("other");
    let club = one.ledger.club();
    other.on("2026-09-02").beats("2026-09-02", "Beto", "Ana");
    block_on(Device::of(&one).sync(&github)).unwrap();
    assert!(github.backups(club).concat().contains("Ana"));
    one.act(Command::Erase(id("Ana")));
    block_on(Device::of(&one).sync(&github)).unwrap();
    let synced = block_on(Device::of(&other).sync(&github)).unwrap();
    assert!(synced.erases);
    assert!(!github.backups(club).concat().contains("Ana"));
}

#[test]
fn nothing_is_written_to_a_public_repository_or_to_the_sites() {
    let github = FakeGitHub::new();
    let mut device = Device::of(&utuado());
    let site = "Club/Repository".parse().unwrap();
    let storage = GitHubStorage {
        site: Some(&site),
        ..github.storage(&device.cache)
    };
    let refused = block_on(device.clubs.sync(&storage, device.club, TODAY)).unwrap_err();
    assert!(english(&refused.why).contains("is a site's repository"));
    github.is_private.set(false);
    let refused = block_on(device.sync(&github)).unwrap_err();
    assert!(english(&refused.why).contains("is not private"));
    assert_eq!(
        (github.backups(device.club).len(), device.is_backed_up()),
        (0, false)
    );
}

#[test]
fn a_weeks_results_change_only_the_last_file_of_a_long_record() {
    let github = FakeGitHub::new();
    let mut organiser = utuado();
    for _ in 0..500 {
        organiser.beats("2026-09-01", "Ana", "Beto");
    }
    block_on(Device::of(&organiser).sync(&github)).unwrap();
    organiser
        .on("2026-09-08")
        .beats("2026-09-08", "Ana", "Beto");
    block_on(Device::of(&organiser).sync(&github)).unwrap();
    let club = organiser.ledger.club();
    let versions = github.versions(&format!("escalafon-{club}"));
    let changed = versions[0]
        .iter()
        .filter(|(name, text)| versions[1].get(*name) != Some(text));
    assert_eq!(
        changed.map(|(name, _)| name).collect::<Vec<_>>(),
        ["changes-2.txt", "head.json"]
    );
    assert_eq!(restored(&github, club), Some(organiser.ledger));
}
