//! The devices and their tabs, and the sending of a command, with what must hold of any answer.

use std::rc::Rc;

use futures_lite::future::block_on;
use rustc_hash::FxHashSet;
use strum::IntoEnumIterator;

use super::model::{Act, ActSet, Changes, Intent, Model};
use super::people::{self, Identities, REGULARS};
use super::planted::Planted;
use super::promises::Promise;
use super::sheets::Sheets;
use super::shown::Shown;
use super::{Verified, expect, expect_unless};
use crate::chess::Day;
use crate::club::fact::Adjustment;
use crate::club::{Club, Fact, Id, Preset, Stamp};
use crate::command::{self, Command, CommandEffect, Context, NewGame};
use crate::i18n::Message;
use crate::query::LoadedSource;
use crate::query::organiser::OrganiserView;
use crate::store::github::GitCache;
use crate::store::github::tests::fake::FakeGitHub;
use crate::store::memory::MemoryStorage;
use crate::store::{ClubRepository, Receipt};
use crate::testing::english;

pub const FIRST_DAY: Day = Day::known(2026, 9, 20);

pub struct BrowserTab {
    pub repository: ClubRepository<MemoryStorage>,
    pub git_cache: GitCache,
    /// What it showed when it was last checked.
    pub checked: Option<Rc<Shown>>,
    latest: Option<Rc<Shown>>,
}

impl BrowserTab {
    pub fn new(storage: &MemoryStorage) -> BrowserTab {
        BrowserTab {
            repository: ClubRepository::new(storage.clone()),
            git_cache: GitCache::default(),
            checked: None,
            latest: None,
        }
    }
}

pub struct Device {
    pub storage: MemoryStorage,
    pub tabs: [BrowserTab; 2],
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct TabAt {
    pub device: usize,
    pub tab: usize,
}

pub struct Sent {
    pub answer: Result<CommandEffect, Message>,
    pub before: Rc<Shown>,
    pub after: Rc<Shown>,
}

impl Sent {
    pub fn is_changed(&self) -> bool {
        self.answer == Ok(CommandEffect::Changed)
    }
}

pub struct World {
    pub random: fastrand::Rng,
    pub today: Day,
    /// Today or, in the small hours, yesterday.
    pub evening: Day,
    pub club: Id,
    pub preset: Preset,
    pub devices: Vec<Device>,
    /// The private repository that all the devices share.
    pub github: FakeGitHub,
    /// Whether two volunteers have opened links through it.
    pub has_two_volunteers: bool,
    pub model: Model,
    pub identities: Identities,
    pub sheets: Sheets,
    /// The games typed so far, and the players of each.
    pub typed: Vec<(NewGame, [usize; 2])>,
    /// The adjustments decided so far, each for a person.
    pub adjustments: Vec<Adjustment<usize>>,
    /// The commands that links have brought, which someone may open again.
    pub links: Vec<Command>,
    pub serial: u32,
    pub planted: Option<Planted>,
    /// Whether a command with the planted fault has been written.
    pub has_planted: bool,
    prints_steps: bool,
}

impl World {
    pub fn new(seed: u64, prints_steps: bool) -> World {
        let mut random = fastrand::Rng::with_seed(seed);
        let preset = if random.bool() {
            Preset::Utuado
        } else {
            random.choice(Preset::iter()).unwrap()
        };
        let mut stamp = || Stamp {
            id: Id::from_bits(random.u64(..)),
            today: FIRST_DAY,
        };
        let mut ledger = command::new_club("Club", preset.rules(), stamp()).unwrap();
        for person in 0..REGULARS {
            let club = Club::of(&ledger);
            let stamp = stamp();
            let add = Command::AddPlayer {
                id: stamp.id.derive("player"),
                player: Box::new(people::record(person, false)),
            };
            ledger.write(
                command::check(
                    Context {
                        ledger: &ledger,
                        club: &club,
                        stamp,
                    },
                    &add,
                )
                .unwrap(),
                stamp,
            );
        }
        let device = |_| {
            let storage = MemoryStorage::default();
            let mut tabs = [BrowserTab::new(&storage), BrowserTab::new(&storage)];
            block_on(tabs[0].repository.add(ledger.clone()));
            block_on(tabs[1].repository.loaded_source(ledger.club())).unwrap();
            Device { storage, tabs }
        };
        World {
            devices: (0..random.usize(2..=3)).map(device).collect(),
            random,
            today: FIRST_DAY,
            evening: FIRST_DAY,
            club: ledger.club(),
            preset,
            github: FakeGitHub::new(),
            has_two_volunteers: false,
            model: Model::default(),
            typed: Vec::new(),
            adjustments: Vec::new(),
            links: Vec::new(),
            serial: 0,
            identities: Identities::default(),
            sheets: Sheets::new(),
            planted: None,
            has_planted: false,
            prints_steps,
        }
    }

    pub fn say(&self, step: impl FnOnce() -> String) {
        if self.prints_steps {
            println!("{} {}", self.today, step());
        }
    }

    pub fn one_in(&mut self, times: u32) -> bool {
        self.random.u32(..times) == 0
    }

    pub fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        self.random.choice(items.into_iter().collect::<Vec<T>>())
    }

    pub fn new_id(&mut self) -> Id {
        Id::from_bits(self.random.u64(..))
    }

    pub fn stamp(&mut self) -> Stamp {
        Stamp {
            id: self.new_id(),
            today: self.today,
        }
    }

    pub fn any_tab(&mut self) -> TabAt {
        TabAt {
            device: self.random.usize(..self.devices.len()),
            tab: self.one_in(4).into(),
        }
    }

    pub fn tab(&mut self, at: TabAt) -> &mut BrowserTab {
        &mut self.devices[at.device].tabs[at.tab]
    }

    pub fn source(&mut self, at: TabAt) -> &mut LoadedSource {
        let club = self.club;
        block_on(self.tab(at).repository.loaded_source(club)).unwrap()
    }

    pub fn view(&mut self, at: TabAt) -> OrganiserView<'_> {
        let today = self.today;
        self.source(at).organiser_view(today)
    }

    /// The acts that the tab has.
    pub fn known(&mut self, at: TabAt) -> ActSet {
        let batches = self.source(at).ledger().batches().iter();
        let batches: FxHashSet<Id> = batches.map(|batch| batch.id).collect();
        self.model.acts_among(|batch| batches.contains(&batch))
    }

    pub fn shown(&mut self, at: TabAt) -> Rc<Shown> {
        if let Some(latest) = self.tab(at).latest.clone()
            && latest.ledger == *self.source(at).ledger()
        {
            return latest;
        }
        let known = self.known(at);
        let source = self.source(at);
        let ledger = source.ledger().clone();
        let club = source.club().clone();
        let shown = Shown::of(ledger, club, known, &mut self.identities);
        self.tab(at).latest.insert(Rc::new(shown)).clone()
    }

    /// The act that the latest "changed" made.
    pub fn last_act(&mut self) -> &mut Act {
        self.model.acts.last_mut().unwrap()
    }

    /// Sends a command that is meant to leave every game and adjustment as it is.
    pub fn send(&mut self, at: TabAt, command: Command) -> Verified<Sent> {
        self.send_meaning(at, command, &Intent::default())
    }

    /// Sends a command, and now and then sends it again, as a double tap or a second tab does.
    pub fn send_meaning(&mut self, at: TabAt, command: Command, intent: &Intent) -> Verified<Sent> {
        self.say(|| format!("{at:?} {command:?}"));
        let sent = self.send_once(at, intent, |context| command::check(context, &command))?;
        if sent.answer.is_ok() && self.one_in(4) {
            let again = self.send_once(at, &Intent::default(), |context| {
                command::check(context, &command)
            })?;
            expect(
                !again.is_changed(),
                Promise::ACommandSentTwiceActsOnce,
                || format!("{command:?}"),
            )?;
        }
        Ok(sent)
    }

    pub fn send_once(
        &mut self,
        at: TabAt,
        intent: &Intent,
        command: impl FnOnce(Context) -> command::Checked,
    ) -> Verified<Sent> {
        let before = self.shown(at);
        let stamp = self.stamp();
        let club = self.club;
        let planted = self.planted;
        let mut is_spoilt = false;
        let receipt = block_on(self.tab(at).repository.carry_out(club, stamp, |context| {
            let mut edit = command(context)?;
            is_spoilt = planted.is_some_and(|planted| planted.spoil(&mut edit, context, &before));
            Ok(edit)
        }));
        self.has_planted |= is_spoilt && receipt.is_ok();
        let answer = receipt.clone().map(|receipt| receipt.effect);
        self.say(|| format!("    {} {answer:?}", stamp.id));
        if answer == Ok(CommandEffect::Changed) {
            self.begin_act(at, stamp.id, before.known)?;
        }
        let after = self.shown(at);
        if let Some(batch) = after.ledger.batch(stamp.id) {
            for change in &batch.changes {
                self.say(|| format!("    {change:?}"));
            }
        }
        if let Err(why) = &answer
            && why.id().starts_with("decide-")
        {
            let is_asked = !before.questions.is_empty();
            expect(
                is_asked,
                Promise::WhatWaitsForAnAnswerHasItsQuestion,
                || english(why),
            )?;
        }
        match &receipt {
            Ok(receipt) if receipt.effect == CommandEffect::Changed => {
                self.check_stored(at, stamp.id, receipt)?;
                self.observe(&before, &after, intent)?;
            }
            _ => expect(
                after.ledger == before.ledger,
                Promise::OnlyChangedChangesTheClub,
                || format!("{receipt:?}"),
            )?,
        }
        Ok(Sent {
            answer,
            before,
            after,
        })
    }

    /// Notes the batch that was just written, and the people whom it gave a record.
    pub fn begin_act(&mut self, at: TabAt, batch: Id, saw: ActSet) -> Verified {
        let ledger = self.source(at).ledger();
        let written = ledger.batch(batch);
        expect(
            written.is_some(),
            Promise::ChangedMeansThatSomethingWasWritten,
            String::new,
        )?;
        let written = written.unwrap();
        let mut act = Act::new(batch, written.action, saw);
        let mut before = ledger.before(written);
        for change in &written.changes {
            let given = match (&change.fact, before(change)) {
                (Some(Fact::Player(player)), None) => vec![&**player],
                // Parting two records makes each one's own again, and an erasure of the other no
                // longer reaches it.
                (None, Some(&Fact::SamePerson { duplicate, kept })) => {
                    let records = [duplicate, kept].into_iter();
                    records.filter_map(|record| ledger.player(record)).collect()
                }
                _ => Vec::new(),
            };
            let named = given
                .iter()
                .map(|player| people::person_named(&player.name));
            act.enrolled.extend(named.flatten());
        }
        drop(before);
        self.model.acts.push(act);
        Ok(())
    }

    pub fn check_stored(&self, at: TabAt, batch: Id, receipt: &Receipt) -> Verified {
        let is_stored = self.devices[at.device].storage.clubs.borrow()[&self.club]
            .rows
            .contains_key(&batch.to_string());
        expect_unless(
            !receipt.stored,
            is_stored,
            Promise::StoredMeansThatTheStorageHasIt,
            String::new,
        )
    }

    /// Holds what the last act did against what it was meant to do.
    fn observe(&mut self, before: &Shown, after: &Shown, intent: &Intent) -> Verified {
        let effect = after.changes_since(before);
        expect(
            effect.is_within(&intent.allowed),
            Promise::ACommandChangesGamesOnlyAsItIsMeantTo,
            || format!("{effect:?} and not {:?}", intent.allowed),
        )?;
        let mut repeated = effect.added.clone();
        repeated.retain(|&game| {
            // Whoever holds one person to be two also holds those two's games to be two.
            let mut people = after.under_two_members(game).into_iter();
            let is_meant = intent.repeats.contains(&game)
                || people.any(|person| self.model.is_said_to_be_two(person, before.known));
            is_meant && after.copies(game).count() > 1
        });
        self.last_act().repeated = repeated;
        let is_doubled = |&person: &usize| {
            after.records_of(person).count() > before.records_of(person).count().max(1)
        };
        self.last_act().doubled = (0..people::COUNT).filter(is_doubled).collect();
        self.note_effect(effect);
        Ok(())
    }

    pub fn note_effect(&mut self, effect: Changes) {
        let act = self.last_act();
        act.entered.clone_from(&effect.added);
        act.given_up.clone_from(&effect.removed);
        act.effect = effect;
    }
}
