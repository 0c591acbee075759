//! A lone win between newcomers gives 1162 and 838, as in the Utuado example's blitz game.

pub mod discipline;
mod erasure;
mod events;
mod front_page;
mod gate;
mod history;
mod identity;
mod later_rounds;
mod leagues;
mod lists;
mod merging;
mod night;
mod old_date;
mod player_messages;
mod players;
mod reports;
mod settings;
mod swiss;
mod typed_list;
mod undo;

use super::*;
use crate::chess::{ByColor, Clock, Color, Outcome, Pool, Score};
use crate::club::fact::Terms;
use crate::club::merge_issues::{self, MergeIssue};
use crate::club::report::State;
use crate::club::{Club, Preset, Replay};
use crate::form::Params;
use crate::query::LoadedSource;
use crate::query::organiser::{OrganiserView, questions};
use crate::testing::{day, english};

pub const WIN: Outcome = Outcome::Played(Score::Win);
pub const LOSS: Outcome = Outcome::Played(Score::Loss);
pub const RAPID: Option<Clock> = Some(Clock::minutes(10, 5));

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
        let ledger = new_club(
            "Club",
            preset.rules(),
            Stamp {
                id: Id::ROOT,
                today,
            },
        )
        .unwrap();
        let mut organiser = Organiser {
            ledger,
            today,
            last_id: Id::ROOT,
        };
        for &name in players {
            let terms = Some(Terms {
                accepted: today,
                guardian: String::new(),
            });
            organiser.act(Command::AddPlayer {
                id: id(name),
                player: Box::new(Player {
                    name: name.into(),
                    terms,
                    ..Player::default()
                }),
            });
        }
        organiser
    }

    pub fn other_device(&self, name: &str) -> Organiser {
        Organiser {
            last_id: id(name),
            ..self.clone()
        }
    }

    pub fn on(&mut self, today: &str) -> &mut Organiser {
        self.today = day(today);
        self
    }

    pub fn next_id(&mut self) -> Id {
        self.last_id = self.last_id.nth(0);
        self.last_id
    }

    pub fn club(&self) -> Club {
        Club::of(&self.ledger)
    }

    /// The batch written, or `None` if the club was already so, or the refusal in English.
    pub fn pass_gate(
        &mut self,
        command: impl FnOnce(Context) -> Checked,
    ) -> Result<Option<Id>, String> {
        let stamp = Stamp {
            id: self.next_id(),
            today: self.today,
        };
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
        let mut player = Player {
            name: name.into(),
            ..Player::default()
        };
        change(&mut player);
        let id = if self.ledger.origin(id(name)).is_some() {
            self.next_id()
        } else {
            id(name)
        };
        self.act(Command::AddPlayer {
            id,
            player: Box::new(player),
        });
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

    /// Presses the button with these words under the first question.
    #[track_caller]
    pub fn answer(&mut self, words: &str) -> Id {
        let choices = self.organiser_view(questions::questions).remove(0).choices;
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

    #[track_caller]
    pub fn step(&mut self, report: Id, step: Step) {
        self.act(Command::Advance {
            report,
            day: self.today,
            step,
        });
    }

    #[track_caller]
    pub fn refuses_step(&mut self, report: Id, step: Step, words: &str) {
        self.refuses(
            Command::Advance {
                report,
                day: self.today,
                step,
            },
            words,
        );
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

pub const ANA_WON: [&str; 2] = ["Ana 1162", "Beto 838"];
