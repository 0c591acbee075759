//! What happens to devices: files swapped, storage failing, tabs restarted, time passing.

use futures_lite::future::block_on;

use super::promises::Promise;
use super::world::{BrowserTab, TabAt, World};
use super::{Verified, expect};
use crate::format::club_file;
use crate::store::StorageCommand;
use crate::store::memory::Failure;

impl World {
    pub fn wait(&mut self, _: TabAt) -> Verified {
        self.today = self.today.plus_days(self.random.i32(1..30));
        self.evening = self.today;
        Ok(())
    }

    pub fn take_file(&mut self, at: TabAt) -> Verified {
        let device = (at.device + self.random.usize(1..self.devices.len())) % self.devices.len();
        self.take_file_of(at, TabAt { device, tab: 0 })
    }

    fn take_file_of(&mut self, at: TabAt, from: TabAt) -> Verified {
        self.say(|| format!("{at:?} takes the file of {from:?}"));
        let (club, today) = (self.club, self.today);
        let known = self.shown(at).known | self.shown(from).known;
        let file = block_on(self.tab(from).repository.backup(club, today))
            .unwrap()
            .file
            .bytes;
        let contents =
            club_file::read(club_file::VERSION, std::str::from_utf8(&file).unwrap()).unwrap();
        block_on(self.tab(at).repository.open_file(contents, today)).unwrap();
        expect(
            self.shown(at).known == known,
            Promise::AMergeIsTheUnionOfBoth,
            String::new,
        )
    }

    pub fn undo_merge(&mut self, at: TabAt) -> Verified {
        let (club, today) = (self.club, self.today);
        let answer = block_on(
            self.tab(at)
                .repository
                .run_storage_command(StorageCommand::UndoMerge(club), today),
        );
        self.say(|| format!("{at:?} undoes its merge: {answer:?}"));
        Ok(())
    }

    pub fn change_storage(&mut self, at: TabAt) -> Verified {
        let failure = self
            .pick([
                Failure::None,
                Failure::Full,
                Failure::Blocked,
                Failure::AnswerLost,
            ])
            .unwrap();
        let storage = &self.devices[at.device].storage;
        storage
            .failure
            .set(if storage.failure.get() == Failure::None {
                failure
            } else {
                Failure::None
            });
        self.say(|| format!("{at:?} storage {:?}", storage.failure.get()));
        Ok(())
    }

    /// The worker ends, and the page gives the next one what was not stored.
    pub fn restart_tab(&mut self, at: TabAt) -> Verified {
        let storage = self.devices[at.device].storage.clone();
        if storage.failure.get() == Failure::Blocked {
            return Ok(());
        }
        self.say(|| format!("{at:?} restarts"));
        let before = self.shown(at);
        let old = std::mem::replace(self.tab(at), BrowserTab::new(&storage));
        for unsaved in old.repository.unsaved() {
            block_on(self.tab(at).repository.recover(unsaved.clone()));
        }
        expect(
            self.shown(at).known == before.known,
            Promise::ARestartLosesNothing,
            String::new,
        )
    }

    /// Everyone swaps files, and one organiser answers every question.
    pub fn settle(&mut self) -> Verified {
        let (club, today, first) = (self.club, self.today, TabAt { device: 0, tab: 0 });
        let tabs: Vec<TabAt> = (0..self.devices.len())
            .flat_map(|device| [0, 1].map(|tab| TabAt { device, tab }))
            .collect();
        for &at in &tabs {
            self.devices[at.device].storage.failure.set(Failure::None);
            block_on(
                self.tab(at)
                    .repository
                    .run_storage_command(StorageCommand::SaveAgain(club), today),
            )
            .unwrap();
        }
        let others: Vec<TabAt> = tabs
            .iter()
            .copied()
            .filter(|at| at.tab == 0 && *at != first)
            .collect();
        if self.one_in(2) {
            self.converge_through_github()?;
        }
        for &other in &others {
            self.take_file_of(first, other)?;
        }
        while !self.shown(first).questions.is_empty() && self.model.acts.len() < 120 {
            self.answer_question(first)?;
            self.check_records(first)?;
        }
        // A device can still hold a name by which it destroys a note, so files go round until
        // nothing changes.
        for _ in 0..others.len() {
            for &other in &others {
                self.take_file_of(other, first)?;
                if self.shown(other).ledger != self.shown(first).ledger {
                    self.take_file_of(first, other)?;
                }
            }
            if others
                .iter()
                .all(|&other| self.shown(other).ledger == self.shown(first).ledger)
            {
                break;
            }
        }
        for &at in &tabs {
            *self.tab(at) = BrowserTab::new(&self.devices[at.device].storage);
        }
        self.check(first)?;
        let settled = self.shown(first);
        expect(
            settled.questions.is_empty(),
            Promise::QuestionsComeToAnEnd,
            || format!("{:?}", settled.questions),
        )?;
        for &other in &others {
            let theirs = self.shown(other);
            let copies = theirs.ledger.batches().iter().zip(settled.ledger.batches());
            let differing = copies
                .flat_map(|(one, other)| one.changes.iter().zip(&other.changes))
                .find(|(one, other)| one != other);
            expect(
                theirs.ledger == settled.ledger,
                Promise::DevicesThatSwappedFilesHoldTheSame,
                || format!("{differing:?}"),
            )?;
        }
        Ok(())
    }
}
