//! Entering and correcting games.

use futures_lite::future::{block_on, zip};

use super::model::{EVENT_CLOCK, GameChanges, Intent, RealGame};
use super::promises::Promise;
use super::shown::{Shown, counts};
use super::world::{TabAt, World};
use super::{Verified, expect_unless, people};
use crate::chess::{ByColor, Clock, Day, Outcome, Score};
use crate::club::Fact;
use crate::club::fact::Game;
use crate::command::{self, Command, NewGame};

pub fn real(clock: Option<Clock>) -> RealGame {
    RealGame::with_clock(clock.unwrap())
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
        let people = match self
            .typed
            .last()
            .map(|(_, people)| *people)
            .filter(|_| self.one_in(4))
        {
            Some(people) => people,
            None => self.two_people(),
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

    fn enter(&mut self, at: TabAt, game: NewGame, real: RealGame) -> Verified {
        let sent = self.send(at, Command::Enter(game.clone()), &Intent::score(real))?;
        let results = sent.after.results(real);
        expect_unless(
            sent.answer.is_err(),
            results == [game.outcome],
            Promise::AGameThatIsNotRefusedIsThere,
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
        let real = real(game.clock);
        self.enter(at, game, real)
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
            real(game.clock),
        )
    }

    /// One volunteer types from paper a game that another has scored on the night's page.
    pub fn enter_board_of_another_device(&mut self, at: TabAt) -> Verified {
        let shown = self.shown(at);
        let known: Vec<RealGame> = self.model.entered_games(shown.known).collect();
        let all = self
            .model
            .acts
            .iter()
            .flat_map(|act| act.entered.iter().copied());
        let unknown: Vec<RealGame> = all
            .filter(|game| matches!(game, RealGame::OnNight { .. }) && !known.contains(game))
            .collect();
        let Some(real @ RealGame::OnNight { day, people }) = self.pick(unknown) else {
            return Ok(());
        };
        if people[0] == people[1] || people[1] >= people::COUNT {
            return Ok(());
        }
        let game = NewGame {
            id: self.new_id(),
            played: day,
            players: ByColor::new(self.who(&shown, people[0]), self.who(&shown, people[1])),
            outcome: self.any_result(),
            clock: Some(EVENT_CLOCK),
        };
        self.enter(at, game, real)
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
            self.begin_act(places[tab], stamps[tab].id, before[tab].known)?;
            self.check_stored(at, stamps[tab].id, &done)?;
            self.note_effect(GameChanges {
                added: vec![real(games[tab].clock)],
                ..GameChanges::default()
            });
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
        let real = shown.real(&stored);
        let mut intent = if counts(&wanted) {
            Intent::score(real)
        } else {
            Intent::remove(vec![real])
        };
        // The organiser asks for a void game back, whether or not it has been entered again.
        if stored.void {
            intent.repeats.push(real);
        }
        let sent = self.send(
            at,
            Command::Correct {
                id: chosen.id,
                game: wanted,
            },
            &intent,
        )?;
        let made = sent
            .after
            .game(chosen.id)
            .map(|game| (game.void, game.outcome));
        let is_made = made == Some((wanted.void, wanted.outcome));
        expect_unless(
            sent.answer.is_err(),
            is_made,
            Promise::ACorrectionThatIsNotRefusedIsMade,
            String::new,
        )
    }
}
