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
        let World { club, today, .. } = *self;
        let known = self.known(at) | self.known(from);
        let file = block_on(self.tab(from).repository.backup(club, today))
            .unwrap()
            .file
            .bytes;
        let contents =
            club_file::read(club_file::VERSION, std::str::from_utf8(&file).unwrap()).unwrap();
        block_on(self.tab(at).repository.open_file(contents, today)).unwrap();
        expect(
            self.known(at) == known,
            Promise::AMergeIsTheUnionOfBoth,
            String::new,
        )
    }

    pub fn undo_merge(&mut self, at: TabAt) -> Verified {
        let World { club, today, .. } = *self;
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
        let before = self.known(at);
        let old = std::mem::replace(self.tab(at), BrowserTab::new(&storage));
        for unsaved in old.repository.unsaved() {
            block_on(self.tab(at).repository.recover(unsaved.clone()));
        }
        expect(
            self.known(at) == before,
            Promise::ARestartLosesNothing,
            String::new,
        )
    }

    /// Everyone swaps files, and one organiser answers every question.
    pub fn settle(&mut self) -> Verified {
        let save = StorageCommand::SaveAgain(self.club);
        for device in &mut self.devices {
            device.storage.failure.set(Failure::None);
            for (number, tab) in device.tabs.iter_mut().enumerate().rev() {
                if number == 0 || tab.repository.unsaved().next().is_some() {
                    block_on(tab.repository.run_storage_command(save, self.today)).unwrap();
                }
            }
        }
        let tabs = Vec::from_iter((0..self.devices.len()).map(|device| TabAt { device, tab: 0 }));
        let (&first, others) = tabs.split_first().unwrap();
        if self.has_two_volunteers || self.one_in(3) {
            self.converge_through_github(&tabs)?;
        }
        for &other in others {
            self.take_file_if_different(first, other)?;
        }
        while !self.shown(first).questions.is_empty() && self.model.acts.len() < 127 {
            self.answer_question(first)?;
            self.check_records(first)?;
        }
        // A device can still hold a name by which it destroys a note, so files go round once for each.
        for &other in others.iter().cycle().take(others.len().pow(2)) {
            self.take_file_if_different(other, first)?;
            self.take_file_if_different(first, other)?;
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
        for &other in others {
            let theirs = self.source(other).ledger();
            let mut copies = theirs.batches().iter().zip(settled.ledger.batches());
            expect(
                *theirs == settled.ledger,
                Promise::DevicesThatSwappedFilesHoldTheSame,
                || format!("{:?}", copies.find(|(one, other)| one != other)),
            )?;
        }
        Ok(())
    }

    fn take_file_if_different(&mut self, at: TabAt, from: TabAt) -> Verified {
        let theirs = self.shown(from);
        if *self.source(at).ledger() == theirs.ledger {
            return Ok(());
        }
        self.take_file_of(at, from)
    }
}
