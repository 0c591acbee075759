//! A tab of the app, which carries out the jobs that the workflow gives it.

use super::*;

pub struct Tab {
    pub site: Rc<FakeGitHub>,
    pub backup: Rc<FakeGitHub>,
    pub storage: MemoryStorage,
    pub clubs: ClubRepository<MemoryStorage>,
    pub organiser: Organiser,
    pub connection: Connection,
    pub language: Language,
    pub rounds: Vec<(Id, Id)>,
    pub now: Seconds,
    pub backups: u32,
}

impl Tab {
    pub fn new() -> Tab {
        Tab::of(
            club(),
            Rc::new(FakeGitHub::new()),
            Rc::new(FakeGitHub::new()),
        )
    }

    pub fn of(organiser: Organiser, site: Rc<FakeGitHub>, backup: Rc<FakeGitHub>) -> Tab {
        let repositories = Repositories {
            site: Some("club/site".parse().unwrap()),
            backup: Some("club/backup".parse().unwrap()),
        };
        let token = Token::read("github_pat_0123456789abcdef").unwrap();
        let storage = MemoryStorage::default();
        let mut clubs = ClubRepository::new(storage.clone());
        let club = block_on(clubs.add(organiser.ledger.clone()));
        Tab {
            site,
            backup,
            storage,
            clubs,
            organiser,
            connection: Connection::new(club, repositories, token, true, None),
            language: Language::English,
            rounds: Vec::new(),
            now: 1_000_000,
            backups: 0,
        }
    }

    pub fn published() -> Tab {
        let mut tab = Tab::new();
        tab.publish();
        tab.build("built");
        tab
    }

    pub fn other_device(&self) -> Tab {
        let organiser = club().other_device("other");
        Tab::of(organiser, self.site.clone(), self.backup.clone())
    }

    /// Another tab of this device, or this one after a reload.
    pub fn reopened(&self) -> Tab {
        let text = serde_json::to_string(&self.connection.stored()).unwrap();
        Tab {
            storage: self.storage.clone(),
            clubs: ClubRepository::new(self.storage.clone()),
            connection: Connection::read(serde_json::from_str(&text).unwrap(), None, self.now),
            now: self.now,
            ..self.other_device()
        }
    }

    pub fn hear_from(&mut self, other: &Tab) {
        self.connection =
            Connection::read(other.connection.stored(), Some(&self.connection), self.now);
    }

    pub fn ledger(&mut self) -> Ledger {
        let source = block_on(self.clubs.loaded_source(self.connection.club));
        source.unwrap().ledger().clone()
    }

    pub fn address(&mut self) -> String {
        Club::of(&self.ledger()).site.address
    }

    pub fn stamp(&mut self) -> Stamp {
        Stamp {
            id: self.organiser.next_id().nth(self.now),
            today: TODAY,
        }
    }

    pub fn act(&mut self, command: Command) {
        let stamp = self.stamp();
        let club = self.connection.club;
        block_on(
            self.clubs
                .carry_out(club, stamp, |context| command::check(context, &command)),
        )
        .unwrap();
        self.notice_changes();
    }

    pub fn enter_game(&mut self) {
        let game = self.organiser.new_game("2026-09-01", "Ana", "Beto", WIN);
        self.act(Command::Enter(game));
    }

    pub fn notice_changes(&mut self) {
        let milestones = Milestones {
            batches: BatchSet::of(&self.ledger()),
            rounds: self.rounds.clone(),
        };
        self.connection.club_is(&milestones, self.now);
    }

    pub fn carry_out(&mut self, job: Job) -> Outcome {
        let club = self.connection.club;
        let stamp = self.stamp();
        let cache = GitCache::default();
        let site = self.site.site(&cache);
        match job {
            Job::BackUp => {
                self.backups += 1;
                let synced = block_on(self.clubs.sync(&self.backup.storage(&cache), club, TODAY));
                self.connection
                    .backing_up
                    .finish(synced.map(|synced| synced.holds));
                Outcome::BackedUp
            }
            Job::Publish { replaces_newer, .. } => {
                let publication = Publication {
                    organiser_address: "",
                    language: self.language,
                    replaces_newer,
                    progress: &|_| {},
                };
                Outcome::Sent(block_on(self.clubs.publish(
                    &site,
                    club,
                    publication,
                    stamp,
                )))
            }
            Job::Look {
                corrects_address, ..
            } => Outcome::Seen(block_on(self.clubs.look_at_site(
                &site,
                club,
                corrects_address,
                stamp,
            ))),
        }
    }

    /// False if no job is due.
    pub fn work_once(&mut self) -> bool {
        self.notice_changes();
        let Some(job) = self.connection.next_job(self.now) else {
            return false;
        };
        let outcome = self.carry_out(job);
        self.connection.finish(outcome, self.now);
        true
    }

    pub fn wait(&mut self, seconds: Seconds) {
        while self.work_once() {}
        for _ in 0..seconds {
            self.now += 1;
            while self.work_once() {}
        }
    }

    pub fn publish(&mut self) {
        self.connection.publishing.ask(false);
        self.wait(0);
    }

    pub fn build(&mut self, status: &'static str) {
        self.site.build(status);
        self.wait(10);
    }

    pub fn shown(&self) -> String {
        match self.connection.publishing.stage() {
            Stage::Live {
                is_new: true,
                address,
                ..
            } => format!("Published at {address}"),
            Stage::Live { .. } => "Nothing new".into(),
            Stage::NotSent(failure) | Stage::NotLive(failure) => english(&failure.why),
            other => format!("{other:?}"),
        }
    }

    #[track_caller]
    pub fn shows(&self, words: &str) {
        assert!(self.shown().contains(words), "{}", self.shown());
    }

    pub fn games_in_repository(&self) -> usize {
        let feed: Feed = serde_json::from_str(&self.site.versions("main")[0]["feed.json"]).unwrap();
        feed.games.len()
    }
}
