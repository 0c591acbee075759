use futures_lite::future::{block_on, zip};

use super::memory::{Failure, MemoryClub, MemoryStorage};
use super::{Arrival, ClubRepository, Receipt, StorageCommand};
use crate::club::{Club, Id, Ledger, Stamp};
use crate::command;
use crate::command::Command;
use crate::command::tests::{Organiser, WIN, id, utuado};
use crate::format::club_file::{self, Contents};
use crate::query::organiser::{Backup, Keeping};
use crate::testing::{TODAY, english};

/// One tab, with the organiser who makes up its commands.
struct TestTab {
    repository: ClubRepository<MemoryStorage>,
    storage: MemoryStorage,
    organiser: Organiser,
    club: Id,
}

fn contents(file: &[u8]) -> Contents {
    club_file::read(club_file::VERSION, std::str::from_utf8(file).unwrap()).unwrap()
}

impl TestTab {
    fn with_club() -> TestTab {
        let mut tab = TestTab::on(&MemoryStorage::default(), "first");
        block_on(tab.repository.add(tab.organiser.ledger.clone()));
        tab
    }

    fn on(storage: &MemoryStorage, name: &str) -> TestTab {
        let organiser = utuado().other_device(name);
        let club = organiser.ledger.club();
        TestTab {
            repository: ClubRepository::new(storage.clone()),
            storage: storage.clone(),
            organiser,
            club,
        }
    }

    fn another(&self) -> TestTab {
        TestTab::on(&self.storage, "second")
    }

    async fn send(&mut self, command: Command) -> Receipt {
        let stamp = Stamp {
            id: self.organiser.next_id(),
            today: TODAY,
        };
        self.repository
            .carry_out(self.club, stamp, |context| {
                command::check(context, &command)
            })
            .await
            .unwrap()
    }

    async fn enter_game(&mut self) -> Receipt {
        let game = self.organiser.new_game("2026-09-01", "Ana", "Beto", WIN);
        self.send(Command::Enter(game)).await
    }

    fn ledger(&mut self) -> Result<Ledger, String> {
        block_on(self.repository.loaded_source(self.club))
            .map(|loaded_source| loaded_source.ledger().clone())
            .map_err(|why| english(&why))
    }

    fn games(&mut self) -> usize {
        Club::of(&self.ledger().unwrap()).games.len()
    }

    fn backup(&mut self) -> Backup {
        block_on(self.repository.backup(self.club, TODAY)).unwrap()
    }

    fn open(&mut self, backup: &Backup) -> Arrival {
        block_on(
            self.repository
                .open_file(contents(&backup.file.bytes), TODAY),
        )
        .unwrap()
        .arrival
    }

    fn keep(&mut self, keep: StorageCommand) -> bool {
        block_on(self.repository.run_storage_command(keep, TODAY)).is_ok()
    }

    fn keeping(&mut self) -> Keeping {
        block_on(self.repository.keeping(self.club)).unwrap()
    }

    fn tamper(&self, change: impl FnOnce(&mut MemoryClub)) {
        change(self.storage.clubs.borrow_mut().get_mut(&self.club).unwrap());
    }

    fn tamper_with_a_game(&self, change: impl FnOnce(&mut String)) {
        self.tamper(|club| {
            change(
                club.rows
                    .values_mut()
                    .find(|text| text.contains("\"outcome\""))
                    .unwrap(),
            )
        });
    }
}

#[test]
fn two_tabs_that_write_at_once_both_keep_their_game() {
    let mut one = TestTab::with_club();
    let mut other = one.another();
    other.ledger().unwrap();
    let (first, second) = block_on(zip(one.enter_game(), other.enter_game()));
    assert!(first.stored);
    assert!(second.stored);
    assert_eq!(one.another().games(), 2);
}

#[test]
fn a_refused_write_is_not_called_stored_and_goes_with_the_next() {
    for failure in [Failure::Full, Failure::Blocked, Failure::AnswerLost] {
        let mut tab = TestTab::with_club();
        tab.storage.failure.set(failure);
        assert!(!block_on(tab.enter_game()).stored);
        assert_eq!(
            Club::of(&contents(&tab.backup().file.bytes).ledger)
                .games
                .len(),
            1
        );
        tab.storage.failure.set(Failure::None);
        assert!(block_on(tab.another().enter_game()).stored && block_on(tab.enter_game()).stored);
        assert_eq!(
            (tab.repository.unsaved().count(), tab.another().games()),
            (0, 3),
            "{failure:?}"
        );
    }
}

#[test]
fn a_new_worker_takes_back_the_changes_that_were_not_stored() {
    let mut tab = TestTab::with_club();
    tab.storage.failure.set(Failure::Full);
    block_on(tab.enter_game());
    let mut successor = tab.another();
    block_on(
        successor
            .repository
            .recover(tab.repository.unsaved().next().unwrap().clone()),
    );
    assert_eq!(successor.games(), 1);
    assert_eq!(successor.repository.unsaved().count(), 1);
}

#[test]
fn a_failing_storage_is_an_error_and_not_a_list_of_no_clubs() {
    let tab = TestTab::with_club().another();
    tab.storage.failure.set(Failure::Blocked);
    assert!(english(&block_on(tab.repository.clubs()).unwrap_err()).contains("storage"));
}

#[test]
fn a_backup_has_everything_only_if_it_holds_these_very_batches() {
    let mut tab = TestTab::with_club();
    tab.storage.failure.set(Failure::Full);
    block_on(tab.enter_game());
    let with_a_lost_game = tab.backup();
    tab.storage.failure.set(Failure::None);
    let mut later = tab.another();
    block_on(later.enter_game());
    later.keep(StorageCommand::BackedUp(
        later.club,
        with_a_lost_game.holds.unwrap(),
    ));
    assert_eq!(later.keeping().changes_since_backup, 1);
    let whole = later.backup();
    assert_eq!(
        later.keeping().changes_since_backup,
        1,
        "a download alone is no backup"
    );
    later.keep(StorageCommand::BackedUp(later.club, whole.holds.unwrap()));
    assert_eq!(later.keeping().changes_since_backup, 0);
}

#[test]
fn a_corrupt_batch_is_named_the_rest_opens_and_a_backup_mends_it() {
    let mut tab = TestTab::with_club();
    block_on(tab.enter_game());
    block_on(tab.enter_game());
    let whole = tab.backup();
    tab.tamper_with_a_game(|text| text.truncate(100));
    let mut tab = tab.another();
    let damage = tab.keeping().damage.unwrap();
    assert_eq!(tab.games(), 1);
    assert_eq!(damage.changes, 1);
    assert_eq!(damage.days, vec![TODAY]);
    assert!(block_on(tab.enter_game()).stored);
    let salvaged = contents(&tab.backup().file.bytes);
    assert_eq!(Club::of(&salvaged.ledger).games.len(), 2);
    assert_eq!(salvaged.unreadable, 1);
    tab.open(&whole);
    assert_eq!(tab.another().games(), 3);
    assert_eq!(tab.another().keeping().damage, None);
}

#[test]
fn a_lost_row_and_a_damaged_head_do_not_lock_the_club() {
    let mut tab = TestTab::with_club();
    block_on(tab.enter_game());
    tab.tamper(|club| club.rows.retain(|_, text| !text.contains("\"outcome\"")));
    let mut tab = tab.another();
    block_on(tab.enter_game());
    assert_eq!(
        tab.another().keeping().damage.map(|damage| damage.changes),
        Some(1)
    );
    assert!(tab.keep(StorageCommand::GiveUpDamaged(tab.club)));
    assert_eq!(tab.another().keeping().damage, None);
    tab.tamper(|club| club.head = "{\"form".into());
    assert_eq!(tab.another().games(), 1);
}

#[test]
fn an_erasure_destroys_a_row_that_cannot_be_read() {
    let tab = TestTab::with_club();
    tab.tamper(|club| {
        club.rows.insert("ffff".into(), "{\"name\":\"Beto".into());
    });
    block_on(tab.another().send(Command::Erase(id("Beto"))));
    assert!(!tab.storage.all_text().contains("Beto"));
}

#[test]
fn what_a_newer_version_stored_is_never_written_over_and_can_be_downloaded_whole() {
    let mut tab = TestTab::with_club();
    block_on(tab.enter_game());
    let older = tab.backup();
    tab.tamper_with_a_game(|text| *text = text.replace("\"void\"", "\"table\":3,\"void\""));
    tab.tamper(|club| club.head = club.head.replace("\"revision\":", "\"revision\":1"));
    let before = tab.storage.clubs.borrow().clone();
    assert!(tab.ledger().unwrap_err().contains("newer version"));
    assert!(block_on(tab.repository.open_file(contents(&older.file.bytes), TODAY)).is_err());
    assert!(!tab.keep(StorageCommand::BackedUp(tab.club, older.holds.unwrap())));
    assert!(
        String::from_utf8(tab.backup().file.bytes)
            .unwrap()
            .contains("\"table\":3")
    );
    assert_eq!(*tab.storage.clubs.borrow(), before);
}

#[test]
fn a_merge_is_undone_only_if_that_can_be_stored() {
    let mut tab = TestTab::with_club();
    let mut other_device = TestTab::with_club();
    block_on(other_device.enter_game());
    assert_eq!(
        tab.open(&other_device.backup()),
        Arrival::Merged {
            changes: 1,
            erases: false
        }
    );
    tab.storage.failure.set(Failure::Full);
    assert!(!tab.keep(StorageCommand::UndoMerge(tab.club)));
    assert_eq!(tab.games(), 1);
    tab.storage.failure.set(Failure::None);
    assert!(tab.keep(StorageCommand::UndoMerge(tab.club)));
    assert_eq!(tab.another().games(), 0);
}

#[test]
fn the_file_of_another_club_is_said_to_be_one() {
    let mut tab = TestTab::with_club();
    let other = contents(include_bytes!("../../tests/files/version-1/club.json"));
    let opened = block_on(tab.repository.open_file(other, TODAY)).unwrap();
    assert_eq!(
        opened.arrival,
        Arrival::Restored {
            beside_others: true
        }
    );
}

/// A tab on a browser's store, as a release left it.
fn tab_on_dump(dump: &str) -> TestTab {
    let dump: serde_json::Value = serde_json::from_str(dump).unwrap();
    let text = |value: &serde_json::Value| value.as_str().unwrap().to_string();
    let (club, head) = dump["clubs"].as_object().unwrap().iter().next().unwrap();
    let rows = dump["batches"]
        .as_object()
        .unwrap()
        .iter()
        .map(|(key, row)| (key[17..].to_string(), text(row)));
    let tab = TestTab {
        club: club.parse().unwrap(),
        ..TestTab::on(&MemoryStorage::default(), "first")
    };
    tab.storage.clubs.borrow_mut().insert(
        tab.club,
        MemoryClub {
            head: text(head),
            rows: rows.collect(),
        },
    );
    tab
}

#[test]
fn a_version_2_store_opens_whole_and_takes_new_changes() {
    let mut tab = tab_on_dump(include_str!("../../tests/files/version-2/store.json"));
    assert_eq!(
        tab.ledger().unwrap(),
        contents(include_bytes!("../../tests/files/version-2/club.json")).ledger
    );
    assert_eq!(tab.keeping().damage, None);
    assert!(block_on(tab.send(Command::Rename("Club".into()))).stored);
}

#[test]
fn a_version_1_store_opens_whole_and_takes_new_changes() {
    let mut tab = tab_on_dump(include_str!("../../tests/files/version-1/store.json"));
    assert_eq!(
        tab.ledger().unwrap(),
        contents(include_bytes!("../../tests/files/version-1/club.json")).ledger
    );
    assert_eq!(tab.keeping().changes_since_backup, 0);
    assert_eq!(tab.keeping().damage, None);
    assert!(block_on(tab.send(Command::Rename("Club".into()))).stored);
    assert!(tab.storage.all_text().contains("\"version\":2"));
}

#[test]
fn a_lost_connection_is_not_blamed_on_a_full_disk_and_its_changes_outlast_a_reload() {
    let mut tab = TestTab::with_club();
    tab.storage.failure.set(Failure::Disconnected);
    assert!(!block_on(tab.enter_game()).stored);
    assert!(english(tab.repository.last_refusal()).contains("lost the connection"));
    let kept = tab.repository.unsaved().next().unwrap().clone();
    tab.storage.failure.set(Failure::None);
    block_on(tab.another().repository.recover(kept));
    assert_eq!(tab.another().games(), 1);
}
