//! Entering, correcting and importing games, and undoing anything.

use std::sync::LazyLock;

use futures_lite::future::{block_on, zip};

use super::model::{RealGame, SettingAct};
use super::world::{About, Shown, TabAt, World};
use super::{Verified, expect, people};
use crate::chess::{ByColor, Clock, Day, Outcome, Score};
use crate::club::fact::Game;
use crate::club::{Action, Fact};
use crate::command;
use crate::command::{Command, CommandEffect, Context, NewGame};
use crate::format::import::{Draft, Joining};
use crate::format::review::Answers;
use crate::query::organiser::activity;
use crate::testing::draft;

/// The players of each row of two sheets. They are dated before the club began, a day for each row.
const SHEETS: [[[usize; 2]; 3]; 2] = [[[0, 6], [6, 1], [7, 2]], [[5, 3], [1, 7], [5, 6]]];

static DRAFTED_FORM: LazyLock<[Draft; 2]> = LazyLock::new(|| [0, 1].map(read_sheet));

fn read_sheet(number: usize) -> Draft {
    let row = |(at, [white, black]): (usize, [usize; 2])| {
        let (serial, white, black) = (
            3 * number + at + 1,
            people::name(white, false),
            people::name(black, false),
        );
        format!("2026-08-0{serial};{white};{black};1-0;{}+0\n", 100 + serial)
    };
    let rows: String = SHEETS[number].into_iter().enumerate().map(row).collect();
    draft(format!("date;white;black;result;clock\n{rows}"))
}

/// The ids of a person, and of their games, in the sheets.
pub fn imported_ids(person: usize) -> Vec<String> {
    let mut ids = Vec::new();
    for sheet in DRAFTED_FORM.iter() {
        let is_theirs =
            |at: u32| sheet.people[at as usize].player.name == people::name(person, false);
        ids.extend(
            (0..sheet.people.len() as u32)
                .filter(|&at| is_theirs(at))
                .map(|at| sheet.people[at as usize].id),
        );
        ids.extend(
            sheet
                .games
                .iter()
                .filter(|(_, game)| game.players.both().into_iter().any(is_theirs))
                .map(|game| game.0),
        );
    }
    ids.iter().map(ToString::to_string).collect()
}

pub fn real(clock: Option<Clock>) -> RealGame {
    RealGame::WithClock(clock.unwrap().thinking_seconds())
}

impl World {
    pub fn any_result(&mut self) -> Outcome {
        Outcome::Played(Score::BEST_FIRST[self.random.usize(..3)])
    }

    pub fn recent_day(&mut self) -> Day {
        let back = if self.one_in(4) {
            self.random.i32(0..19)
        } else {
            0
        };
        self.today.plus_days(-back)
    }

    /// A game that nobody has typed yet, and its two people.
    pub fn new_game(&mut self, shown: &Shown) -> (NewGame, [usize; 2]) {
        // A pair often plays again.
        let white = self.any_person();
        let people = match self
            .typed
            .last()
            .map(|(_, people)| *people)
            .filter(|_| self.one_in(4))
        {
            Some(people) => people,
            None => [
                white,
                (white + self.random.usize(1..people::COUNT)) % people::COUNT,
            ],
        };
        self.serial += 1;
        let game = NewGame {
            id: self.new_id(),
            played: self.recent_day(),
            players: ByColor::new(self.who(shown, people[0]), self.who(shown, people[1])),
            outcome: self.any_result(),
            clock: Some(Clock::minutes(self.serial + 10, 0)),
        };
        (game, people)
    }

    fn enter(&mut self, at: TabAt, game: NewGame) -> Verified {
        let real = real(game.clock);
        let sent = self.send(at, Command::Enter(game.clone()), About::Game(real))?;
        let results: Vec<Outcome> = sent.after.copies(real).map(|copy| copy.outcome).collect();
        expect(
            sent.answer.is_err() || results == [game.outcome],
            "a game that is not refused is there",
            || format!("{:?} {results:?}", sent.answer),
        )
    }

    pub fn enter_game(&mut self, at: TabAt) -> Verified {
        let shown = self.shown(at);
        let (mut game, people) = self.new_game(&shown);
        // A draft that outlives its game brings an id that is taken.
        if let Some(earlier) = self
            .typed
            .last()
            .map(|(earlier, _)| earlier.id)
            .filter(|_| self.one_in(10))
        {
            let is_fresh = self
                .typed
                .iter()
                .filter(|(typed, _)| typed.id == earlier)
                .count()
                == 1;
            game.id = if is_fresh && shown.ledger.origin(earlier).is_some() {
                earlier
            } else {
                game.id
            };
        }
        self.typed.push((game.clone(), people));
        self.enter(at, game)
    }

    /// Two volunteers type the same paper, and one may misread the result.
    pub fn enter_game_of_another_device(&mut self, at: TabAt) -> Verified {
        let shown = self.shown(at);
        let known: Vec<RealGame> = self.model.entered_games(shown.known).collect();
        let unknown: Vec<_> = self
            .typed
            .iter()
            .filter(|(game, _)| !known.contains(&real(game.clock)))
            .cloned()
            .collect();
        let Some((game, [white, black])) = self.pick(unknown) else {
            return Ok(());
        };
        let players = ByColor::new(self.who(&shown, white), self.who(&shown, black));
        let outcome = if self.one_in(3) {
            self.any_result()
        } else {
            game.outcome
        };
        let id = self.new_id();
        self.enter(
            at,
            NewGame {
                id,
                players,
                outcome,
                ..game
            },
        )
    }

    pub fn enter_games_in_two_tabs_at_once(&mut self, at: TabAt) -> Verified {
        let places = [0, 1].map(|tab| TabAt { tab, ..at });
        let before = places.map(|at| self.shown(at));
        let games = before.each_ref().map(|shown| self.new_game(shown).0);
        let (stamps, commands) = (
            [self.stamp(), self.stamp()],
            games.clone().map(Command::Enter),
        );
        self.say(|| format!("{at:?} at once {stamps:?} {commands:?}"));
        let [one, other] = &mut self.devices[at.device].tabs;
        let answers = block_on(zip(
            one.repository.carry_out(self.club, stamps[0], |context| {
                command::check(context, &commands[0])
            }),
            other.repository.carry_out(self.club, stamps[1], |context| {
                command::check(context, &commands[1])
            }),
        ));
        for (tab, done) in [answers.0, answers.1].into_iter().enumerate() {
            let Ok(done) = done else { continue };
            self.begin_act(stamps[tab].id, before[tab].known);
            let after = self.shown(places[tab]);
            self.check_changed(at, stamps[tab].id, &done, &after)?;
            let newcomers = after
                .ledger
                .batch(stamps[tab].id)
                .unwrap()
                .facts()
                .filter_map(|fact| match fact {
                    Fact::Player(player) => people::person_named(&player.name),
                    _ => None,
                });
            (self.last_act().added, self.last_act().enrolled) =
                (vec![real(games[tab].clock)], newcomers.collect());
        }
        Ok(())
    }

    pub fn correct_game(&mut self, at: TabAt) -> Verified {
        let shown = self.shown(at);
        let Some(chosen) = self.pick(&shown.club.games) else {
            return Ok(());
        };
        let Some(&Fact::Game(stored)) = shown.ledger.get(chosen.id) else {
            return Ok(());
        };
        let wanted = match self.random.bool() {
            true => Game {
                void: !stored.void,
                ..stored
            },
            false => Game {
                outcome: self.any_result(),
                ..stored
            },
        };
        let sent = self.send(
            at,
            Command::Correct {
                id: chosen.id,
                game: wanted,
            },
            About::Game(Shown::real(chosen)),
        )?;
        let is_made = matches!(sent.after.ledger.get(chosen.id), Some(Fact::Game(game)) if (game.void, game.outcome) == (wanted.void, wanted.outcome));
        if sent.answer == Ok(CommandEffect::Changed) {
            self.last_act().allows_doubles =
                sent.after.copies(Shown::real(chosen)).count() > 1 && stored.void;
        }
        expect(
            sent.answer.is_err() || is_made,
            "a correction that is not refused is made",
            String::new,
        )
    }

    pub fn import_sheet(&mut self, at: TabAt) -> Verified {
        let number = self.random.usize(..SHEETS.len());
        let sheet = &DRAFTED_FORM[number];
        self.say(|| format!("{at:?} imports sheet {number}"));
        let import = |context: Context| {
            let join = |answers: &Answers| {
                Joining::new(
                    sheet.clone(),
                    context.ledger,
                    context.club,
                    answers,
                    command::next_number(context, 0),
                )
            };
            let asked = join(&Answers::default())?.names;
            let people = asked
                .iter()
                .map(|question| (question.person, Some(question.candidates[0].0)))
                .collect();
            Ok(join(&Answers {
                people,
                ..Answers::default()
            })?
            .edit())
        };
        let sent = self.send_once(at, About::AnyGame, import)?;
        for game in sheet.games.iter().map(|(_, game)| real(game.clock)) {
            let [before, after] =
                [&sent.before, &sent.after].map(|shown| shown.copies(game).count());
            let is_allowed = after <= before.max(1) || self.model.allows_doubles(sent.before.known);
            expect(
                is_allowed || !sent.before.questions.is_empty(),
                "a sheet imported again adds no game",
                String::new,
            )?;
        }
        Ok(())
    }

    /// Presses a button in the first page of the log.
    pub fn undo_or_redo(&mut self, at: TabAt) -> Verified {
        let (club, today) = (self.club, self.today);
        let log = activity::log(
            block_on(self.tab(at).repository.loaded_source(club))
                .unwrap()
                .organiser_view(today),
            0,
        );
        let depth = if self.random.bool() { 2 } else { 20 };
        let Some(entry) = self.pick(
            log.rows
                .into_iter()
                .filter(|entry| entry.can_be_undone)
                .take(depth),
        ) else {
            return Ok(());
        };
        let (batch, is_undo) = (entry.batch, entry.undone_on.is_none());
        let command = if is_undo {
            Command::Undo(batch)
        } else {
            Command::Redo(batch)
        };
        let sent = self.send(at, command, About::AnyGame)?;
        if sent.answer != Ok(CommandEffect::Changed) {
            return Ok(());
        }
        let settings = self
            .model
            .acts
            .iter()
            .find(|act| act.batch == batch)
            .map(|act| act.settings.clone());
        let reversed = |set: SettingAct| SettingAct {
            after: set.before.clone(),
            ..set
        };
        let action = sent.after.ledger.batch(batch).unwrap().action;
        let act = self.last_act();
        act.settings = settings
            .into_iter()
            .flatten()
            .map(|set| if is_undo { reversed(set) } else { set })
            .collect();
        let is_second = |person: &usize| sent.before.records_of(*person).next().is_some();
        act.allows_doubles = action == Action::MergePlayers
            || act.enrolled.iter().any(is_second)
            || (action != Action::Decision
                && act
                    .added
                    .iter()
                    .any(|&game| sent.after.copies(game).count() > 1));
        Ok(())
    }
}
