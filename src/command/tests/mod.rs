//! A lone win between newcomers gives 1162 and 838, as in the Utuado example's blitz game.

mod cup;
pub mod discipline;
mod erasure;
mod events;
mod front_page;
mod gate;
mod hand_over;
mod history;
mod identity;
mod ladder;
mod later_rounds;
mod leagues;
mod lists;
mod merging;
mod night;
mod old_date;
mod player_messages;
mod players;
mod rating_report;
mod reports;
mod school_day;
mod seasons;
mod settings;
mod swiss;
mod typed_list;
mod undo;

use super::*;
use crate::chess::{ByColor, Clock, Color, Outcome, Pool, Score};
use crate::club::fact::{Schedule, Terms};
use crate::club::merge_issues::{self, MergeIssue};
use crate::club::report::State;
use crate::club::{Club, Preset, Replay};
use crate::command::events::Ruling;
use crate::form::Params;
use crate::format::feed::Feed;
use crate::query::LoadedSource;
use crate::query::organiser::{OrganiserView, activity, inbox, questions};
use crate::testing::{day, draft, english};

pub const WIN: Outcome = Outcome::Played(Score::Win);
pub const LOSS: Outcome = Outcome::Played(Score::Loss);
pub const RAPID: Option<Clock> = Some(Clock::minutes(10, 5));
pub const LEAGUE: Schedule = Schedule::Berger { double: false };

/// One device, with its own calendar and its own random ids.
#[derive(Clone)]
pub struct Organiser {
    pub ledger: Ledger,
    pub today: Day,
    pub last_id: Id,
}

/// The players that a club begins with have their names' ids.
pub fn id(name: &str) -> Id {
    Id::ROOT.derive(name)
}

impl Organiser {
    /// On 1 September 2026, with players who have accepted the terms.
    pub fn new(preset: Preset, players: &[&str]) -> Organiser {
        let today = day("2026-09-01");
        let stamp = Stamp {
            id: Id::ROOT,
            today,
        };
        let ledger = new_club("Club", preset.rules(), stamp).unwrap();
        let mut organiser = Organiser {
            ledger,
            today,
            last_id: Id::ROOT,
        };
        for &name in players {
            organiser.add_player(name, |player| player.terms = terms_accepted(today));
        }
        organiser
    }

    pub fn other_device(&self, name: &str) -> Organiser {
        Organiser {
            last_id: id(name),
            ..self.clone()
        }
    }

    pub fn holding(&self, ledger: Ledger) -> Organiser {
        Organiser { ledger, ..*self }
    }

    pub fn on(&mut self, today: &str) -> &mut Organiser {
        self.today = day(today);
        self
    }

    pub fn next_id(&mut self) -> Id {
        self.last_id = self.last_id.nth(0);
        self.last_id
    }

    pub fn next_stamp(&mut self) -> Stamp {
        Stamp {
            id: self.next_id(),
            today: self.today,
        }
    }

    /// For what is only read, and so uses up no id.
    pub fn root_stamp(&self) -> Stamp {
        Stamp {
            id: Id::ROOT,
            today: self.today,
        }
    }

    pub fn club(&self) -> Club {
        Club::of(&self.ledger)
    }

    /// The batch written, or `None` if the club was already so, or the refusal in English.
    pub fn pass_gate(
        &mut self,
        command: impl FnOnce(Context) -> Checked,
    ) -> Result<Option<Id>, String> {
        let stamp = self.next_stamp();
        let club = self.club();
        let edit = command(Context {
            ledger: &self.ledger,
            club: &club,
            stamp,
        });
        let after =
            edit.and_then(|edit| crate::club::gate::write(&mut self.ledger, &club, edit, stamp));
        after
            .map(|after| after.map(|_| stamp.id))
            .map_err(|why| english(&why))
    }

    pub fn attempt(&mut self, command: Command) -> Result<Option<Id>, String> {
        self.pass_gate(|context| super::check(context, &command))
    }

    /// The command must change the club.
    #[track_caller]
    pub fn act(&mut self, command: Command) -> Id {
        self.attempt(command)
            .unwrap()
            .expect("the club was already so")
    }

    #[track_caller]
    pub fn is_already_so(&mut self, command: Command) {
        assert_eq!(self.attempt(command), Ok(None));
    }

    pub fn add_player(&mut self, name: &str, change: impl FnOnce(&mut Player)) -> Id {
        let mut player = Player::named(name);
        change(&mut player);
        let id = if self.ledger.origin(id(name)).is_some() {
            self.next_id()
        } else {
            id(name)
        };
        self.act(adding(id, player));
        id
    }

    pub fn last_batch(&self) -> Id {
        self.ledger.batches().last().unwrap().id
    }

    pub fn issues(&self) -> Vec<MergeIssue> {
        merge_issues::of(&self.ledger, &self.club())
    }

    pub fn organiser_view<T>(&self, ask: impl FnOnce(OrganiserView) -> T) -> T {
        ask(LoadedSource::new(self.ledger.clone()).organiser_view(self.today))
    }

    pub fn feed(&self) -> Feed {
        LoadedSource::new(self.ledger.clone()).feed("", self.today)
    }

    /// What someone has who has only the feed.
    pub fn site(&self) -> LoadedSource {
        let draft = draft(self.feed().bytes());
        LoadedSource::of_draft(&draft, draft.rules.clone().unwrap(), self.root_stamp())
    }

    pub fn log(&self) -> Vec<activity::LogEntry> {
        self.organiser_view(|view| activity::log(view, 0).rows)
    }

    pub fn last_actions(&self, count: usize) -> Vec<String> {
        let entries = &self.log()[..count];
        entries.iter().map(|entry| english(&entry.action)).collect()
    }

    pub fn report_file(&self, report: Id) -> inbox::ReportFile {
        self.organiser_view(|view| inbox::find_report(view, report).unwrap())
    }

    /// The buttons under the first question.
    pub fn choices(&self) -> Vec<questions::Choice> {
        self.organiser_view(questions::questions).remove(0).choices
    }

    /// Presses the button with these words under the first question.
    #[track_caller]
    pub fn answer(&mut self, words: &str) -> Id {
        let choices = self.choices();
        let labels: Vec<String> = choices
            .iter()
            .map(|choice| english(&choice.label))
            .collect();
        let at = labels
            .iter()
            .position(|label| label.contains(words))
            .unwrap_or_else(|| panic!("{labels:?}"));
        self.act(Command::Decide(choices[at].answer))
    }

    pub fn club_file(&self) -> String {
        String::from_utf8(crate::format::club_file::write(&self.ledger)).unwrap()
    }

    #[track_caller]
    pub fn refuses(&mut self, command: Command, words: &str) {
        let why = self.attempt(command).unwrap_err();
        assert!(why.contains(words), "{why}");
    }

    pub fn new_game(
        &mut self,
        played: &str,
        white: &str,
        black: &str,
        outcome: Outcome,
    ) -> NewGame {
        let who = |name: &str| {
            if self.ledger.ever().any(|(record, _)| record == id(name)) {
                Who::Member(id(name))
            } else {
                Who::Guest(name.into())
            }
        };
        let players = ByColor::new(white, black).map(who);
        NewGame {
            id: self.next_id(),
            played: day(played),
            players,
            outcome,
            clock: RAPID,
        }
    }

    pub fn beats(&mut self, played: &str, white: &str, black: &str) -> Id {
        let game = self.new_game(played, white, black, WIN);
        self.act(Command::Enter(game.clone()));
        game.id
    }

    pub fn game(&self, id: Id) -> Game {
        let Some(Fact::Game(game)) = self.ledger.get(id) else {
            panic!("no game")
        };
        *game
    }

    pub fn edit_game(&self, id: Id, change: impl FnOnce(&mut Game)) -> Command {
        let mut game = self.game(id);
        change(&mut game);
        Command::Correct { id, game }
    }

    /// A game of 1 September between two records, whatever their names.
    pub fn win_of(&mut self, white: Id, black: Id) -> NewGame {
        NewGame {
            players: ByColor::new(white, black).map(Who::Member),
            ..self.new_game("2026-09-01", "", "", WIN)
        }
    }

    pub fn adjustment(&self, name: &str, pool: Pool, points: i16) -> Adjustment {
        Adjustment {
            player: id(name),
            day: self.today,
            pool,
            points,
            for_fault: false,
        }
    }

    pub fn player(&self, name: &str) -> Player {
        self.club().member_with(id(name)).unwrap().player.clone()
    }

    pub fn edit_player(&self, name: &str, change: impl FnOnce(&mut Player)) -> Command {
        let mut player = self.player(name);
        change(&mut player);
        Command::SavePlayer {
            id: id(name),
            player: Box::new(player),
        }
    }

    /// Types `fields`, written as in a link, into the settings form.
    #[track_caller]
    pub fn change_rules(&mut self, from: Option<&str>, fields: &str) -> Id {
        self.act(Command::SetRules {
            from: from.map(day),
            change: RulesChange::Typed(Params::read(fields).unwrap()),
        })
    }

    pub fn new_report(&mut self, played: &str, winner: &str, loser: &str) -> NewReport {
        let game = self.new_game(played, winner, loser, WIN);
        NewReport {
            game,
            reporter: Color::White,
            reported: self.today,
            email: String::new(),
            phone: String::new(),
        }
    }

    /// A win today, reported and notified.
    pub fn notified(&mut self, winner: &str, loser: &str) -> Id {
        let report = self.new_report(&self.today.to_string(), winner, loser);
        self.act(Command::Report(report.clone()));
        self.step(report.game.id, Step::Notify);
        report.game.id
    }

    /// Taking the step today.
    pub fn advancing(&self, report: Id, step: Step) -> Command {
        let day = self.today;
        Command::Advance { report, day, step }
    }

    #[track_caller]
    pub fn step(&mut self, report: Id, step: Step) {
        self.act(self.advancing(report, step));
    }

    #[track_caller]
    pub fn refuses_step(&mut self, report: Id, step: Step, words: &str) {
        self.refuses(self.advancing(report, step), words);
    }

    pub fn state(&self, report: Id) -> State {
        let club = self.club();
        club.reports
            .iter()
            .find(|(id, _)| *id == report)
            .unwrap()
            .1
            .state(&club, self.today)
    }

    /// The list of the pool that a 10+5 game counts in, as `name rating`.
    pub fn list_on(&self, as_of: Day) -> Vec<String> {
        let club = self.club();
        let pool: Pool = club.rules.first.pool(RAPID);
        let list = Replay::run(&club, as_of).list(&club, pool);
        list.iter()
            .map(|row| {
                format!(
                    "{} {}",
                    club.member(row.player).label(),
                    row.rating.map_or(0, |rating| rating.0)
                )
            })
            .collect()
    }

    pub fn list(&self) -> Vec<String> {
        self.list_on(self.today)
    }

    pub fn take_file_of(&mut self, other: &Organiser) {
        self.ledger.merge(&other.ledger);
    }

    pub fn swap_files(&mut self, other: &mut Organiser) {
        self.take_file_of(other);
        other.take_file_of(self);
    }
}

pub fn utuado() -> Organiser {
    Organiser::new(Preset::Utuado, &["Ana", "Beto", "Caro"])
}

pub fn two_devices() -> [Organiser; 2] {
    [utuado(), utuado().other_device("other")]
}

pub fn terms_accepted(accepted: Day) -> Option<Terms> {
    let guardian = String::new();
    Some(Terms { accepted, guardian })
}

pub fn adding(id: Id, player: Player) -> Command {
    let player = Box::new(player);
    Command::AddPlayer { id, player }
}

pub fn joining(duplicate: Id, kept: Id) -> Command {
    Command::MergePlayers { duplicate, kept }
}

pub fn prefer(record: Id, batch: Id) -> Command {
    Command::Decide(MergeAnswer::Prefer { record, batch })
}

pub fn adjust(id: Id, adjustment: Adjustment, reason: &str) -> Command {
    Command::Adjust {
        id,
        adjustment,
        reason: reason.into(),
    }
}

pub fn giving_rating(id: Id, initial_rating: InitialRating) -> Command {
    Command::SetInitialRating {
        id,
        initial_rating,
        source: String::new(),
    }
}

impl Ruling {
    pub fn in_event(self, event: Id) -> Command {
        Command::RunEvent {
            event,
            ruling: self,
        }
    }
}

pub const ANA_WON: [&str; 2] = ["Ana 1162", "Beto 838"];
