//! The devices and their tabs, and the sending of a command, with what must hold of any answer.

use std::rc::Rc;

use futures_lite::future::block_on;
use strum::IntoEnumIterator;

use super::model::{Act, ActSet, Model, RealGame};
use super::people::{self, REGULARS};
use super::{Broken, Verified, expect};
use crate::chess::Day;
use crate::club::merge_issues::{self, MergeIssue};
use crate::club::{Action, Club, ClubGame, Fact, Id, Ledger, Preset, Stamp};
use crate::command::{self, Command, CommandEffect, Context, NewGame};
use crate::i18n::Message;
use crate::store::github::GitCache;
use crate::store::github::tests::fake::FakeGitHub;
use crate::store::memory::MemoryStorage;
use crate::store::{ClubRepository, Receipt};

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

/// What a tab shows at one moment.
pub struct Shown {
    pub ledger: Ledger,
    pub club: Club,
    pub known: ActSet,
    pub questions: Vec<MergeIssue>,
}

impl Shown {
    pub fn real(game: &ClubGame) -> RealGame {
        RealGame::of(game.id, game.clock)
    }

    pub fn games(&self) -> impl Iterator<Item = &ClubGame> {
        self.club
            .games
            .iter()
            .filter(|game| !game.void && game.outcome.is_played())
    }

    pub fn copies(&self, real: RealGame) -> impl Iterator<Item = &ClubGame> {
        self.games().filter(move |game| Shown::real(game) == real)
    }

    /// The boards on which two records of one person face each other.
    fn boards_against_oneself(&self) -> impl Iterator<Item = Id> {
        let person = |member| people::person_named(&self.club.member(member).player.name);
        self.club.games.iter().filter_map(move |game| {
            let [white, black] = game.players.both().map(person);
            (white.is_some() && white == black).then_some(game.id)
        })
    }

    /// The real games that have more copies here than in `other`.
    fn more_than(&self, other: &Shown) -> Vec<RealGame> {
        self.games()
            .map(Shown::real)
            .filter(|&real| self.copies(real).count() > other.copies(real).count())
            .collect()
    }
}

/// The games that a command is about. It must leave all others as they are.
#[derive(Clone, Copy)]
pub enum About {
    NoGame,
    Game(RealGame),
    AnyGame,
}

pub struct Sent {
    pub answer: Result<CommandEffect, Message>,
    pub before: Rc<Shown>,
    pub after: Rc<Shown>,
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
    pub model: Model,
    /// The games typed so far, and the players of each.
    pub typed: Vec<(NewGame, [usize; 2])>,
    /// The commands that links have brought, which someone may open again.
    pub links: Vec<Command>,
    pub serial: u32,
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
            let (club, stamp) = (Club::of(&ledger), stamp());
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
            model: Model::default(),
            typed: Vec::new(),
            links: Vec::new(),
            serial: 0,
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

    pub fn shown(&mut self, at: TabAt) -> Rc<Shown> {
        let tab = &mut self.devices[at.device].tabs[at.tab];
        let ledger = block_on(tab.repository.loaded_source(self.club))
            .unwrap()
            .ledger();
        let known = self.model.acts_among(|batch| ledger.batch(batch).is_some());
        if let Some(latest) = tab
            .latest
            .as_ref()
            .filter(|latest| latest.known == known && latest.ledger == *ledger)
        {
            return latest.clone();
        }
        let club = Club::of(ledger);
        let questions = merge_issues::of(ledger, &club);
        tab.latest
            .insert(Rc::new(Shown {
                ledger: ledger.clone(),
                club,
                known,
                questions,
            }))
            .clone()
    }

    /// The act that the latest "changed" made.
    pub fn last_act(&mut self) -> &mut Act {
        self.model.acts.last_mut().unwrap()
    }

    /// Sends a command, and now and then sends it again, as a double tap or a second tab does.
    pub fn send(&mut self, at: TabAt, command: Command, about: About) -> Verified<Sent> {
        self.say(|| format!("{at:?} {command:?}"));
        let sent = self.send_once(at, about, |context| command::check(context, &command))?;
        if sent.answer.is_ok() && self.one_in(4) {
            let again = self.send_once(at, About::NoGame, |context| {
                command::check(context, &command)
            })?;
            expect(
                again.answer != Ok(CommandEffect::Changed),
                "a command sent twice acts once",
                || format!("{command:?}"),
            )?;
        }
        Ok(sent)
    }

    pub fn send_once(
        &mut self,
        at: TabAt,
        about: About,
        command: impl FnOnce(Context) -> command::Checked,
    ) -> Verified<Sent> {
        let (before, stamp, club) = (self.shown(at), self.stamp(), self.club);
        let receipt = block_on(self.tab(at).repository.carry_out(club, stamp, command));
        self.say(|| {
            format!(
                "    {} {:?}",
                stamp.id,
                receipt
                    .as_ref()
                    .map(|receipt| (receipt.effect, receipt.stored))
            )
        });
        if receipt
            .as_ref()
            .is_ok_and(|receipt| receipt.effect == CommandEffect::Changed)
        {
            self.begin_act(stamp.id, before.known);
        }
        let after = self.shown(at);
        match &receipt {
            Ok(receipt) if receipt.effect == CommandEffect::Changed => {
                self.check_changed(at, stamp.id, receipt, &after)?;
                self.observe(&before, &after, about)?;
            }
            _ => expect(
                after.ledger == before.ledger,
                "only \"changed\" changes the club",
                || format!("{receipt:?}"),
            )?,
        }
        Ok(Sent {
            answer: receipt.map(|receipt| receipt.effect),
            before,
            after,
        })
    }

    pub fn begin_act(&mut self, batch: Id, saw: ActSet) {
        let (added, removed, enrolled, settings) = Default::default();
        self.model.acts.push(Act {
            batch,
            saw,
            added,
            removed,
            allows_doubles: false,
            enrolled,
            erased: None,
            is_import: false,
            is_erasure: false,
            settings,
        });
    }

    pub fn check_changed(
        &self,
        at: TabAt,
        batch: Id,
        receipt: &Receipt,
        after: &Shown,
    ) -> Verified {
        expect(
            after.ledger.batch(batch).is_some(),
            "\"changed\" means that something was written",
            String::new,
        )?;
        let is_stored = self.devices[at.device].storage.clubs.borrow()[&self.club]
            .rows
            .contains_key(&batch.to_string());
        expect(
            is_stored || !receipt.stored,
            "\"stored\" means that the storage has it",
            String::new,
        )
    }

    /// Notes what the organiser saw the last act do.
    fn observe(&mut self, before: &Shown, after: &Shown, about: About) -> Verified {
        let result = |shown: &Shown, real| {
            shown
                .copies(real)
                .map(|game| game.outcome)
                .collect::<Vec<_>>()
        };
        let is_about = |real| match about {
            About::NoGame => false,
            About::Game(named) => named == real,
            About::AnyGame => true,
        };
        let mut others = before
            .games()
            .chain(after.games())
            .map(Shown::real)
            .filter(|&real| !is_about(real));
        if let Some(real) = others.find(|&real| result(before, real) != result(after, real)) {
            return Err(Broken(
                "a command changes only the games that it is about",
                format!("{real:?}"),
            ));
        }
        let act = self.last_act();
        (act.added, act.removed) = (after.more_than(before), before.more_than(after));
        // To seat two records at one board is to say that they are two people.
        act.allows_doubles = after
            .boards_against_oneself()
            .any(|board| before.boards_against_oneself().all(|old| old != board));
        let batch = after.ledger.batch(act.batch).unwrap();
        (act.is_import, act.is_erasure) = (
            batch.action == Action::Import,
            batch.action == Action::Erase,
        );
        for change in &batch.changes {
            if let (Some(Fact::Player(player)), None) =
                (&change.fact, before.ledger.get(change.record))
            {
                act.enrolled.extend(people::person_named(&player.name));
            }
        }
        Ok(())
    }
}
