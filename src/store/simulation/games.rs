//! Entering and correcting games.

use futures_lite::future::{block_on, zip};

use super::model::{Changes, EVENT_CLOCK, Intent, Real};
use super::promises::Promise;
use super::shown::{Shown, counts};
use super::world::{TabAt, World};
use super::{Verified, expect_unless, people};
use crate::chess::{ByColor, Clock, Day, Outcome, Score};
use crate::club::Fact;
use crate::club::fact::Game;
use crate::command::{self, Command, NewGame};

pub fn real(clock: Option<Clock>) -> Real {
    Real::with_clock(clock.unwrap())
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

    fn enter(&mut self, at: TabAt, game: NewGame, real: Real) -> Verified {
        let sent = self.send_meaning(at, Command::Enter(game.clone()), &Intent::score(real))?;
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

    /// A paper is typed again where its game does not show, and its result may be misread.
    pub fn enter_game_of_another_device(&mut self, at: TabAt) -> Verified {
        let shown = self.shown(at);
        let mut missing = self.typed.clone();
        missing.retain(|(game, _)| !shown.has(real(game.clock)));
        let Some((game, [white, black])) = self.pick(missing) else {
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
        let known: Vec<Real> = self.model.entered(shown.known).collect();
        let all = self
            .model
            .acts
            .iter()
            .flat_map(|act| act.entered.iter().copied());
        let unknown: Vec<Real> = all
            .filter(|game| matches!(game, Real::OnNight { .. }) && !known.contains(game))
            .collect();
        let Some(real @ Real::OnNight { day, people }) = self.pick(unknown) else {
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

    pub fn enter_reals_in_two_tabs_at_once(&mut self, at: TabAt) -> Verified {
        let places = [0, 1].map(|tab| TabAt { tab, ..at });
        let before = places.map(|at| self.shown(at));
        let games = before.each_ref().map(|shown| self.new_game(shown).0);
        let stamps = [self.stamp(), self.stamp()];
        let commands = games.clone().map(Command::Enter);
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
            self.note_effect(Changes {
                added: vec![real(games[tab].clock)],
                ..Changes::default()
            });
        }
        Ok(())
    }

    pub fn correct_game(&mut self, at: TabAt) -> Verified {
        let shown = self.shown(at);
        let Some(chosen) = self.pick(shown.club.games.iter()) else {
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
        // Bringing back a void game is no wish to have it twice.
        if stored.void {
            intent.repeats.clear();
        }
        let sent = self.send_meaning(
            at,
            Command::Correct {
                id: chosen.id,
                game: wanted,
            },
            &intent,
        )?;
        // It is given up also if it counted for nothing already, as a rejected report's game does.
        if sent.is_changed() && wanted.void && !stored.void {
            self.last_act().given_up.push(real);
        }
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
