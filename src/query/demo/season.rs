//! The demo club's players, and its two years of Thursday nights up to today.

use crate::chess::{ByColor, Clock, Day, Outcome, Score};
use crate::club::fact::{Event, Game, Player, Terms};
use crate::club::{Action, Edit, Fact, Id, Preset};
use crate::rating::elo;
use crate::tournament::System;

/// Name, true strength, yearly gain, and the weeks between which they come.
pub const PLAYERS: [(&str, i32, i32, i32, i32); 20] = [
    ("Amparo Quiñones", 1420, 10, 0, 200),
    ("Bienvenido Arocho", 1330, 0, 0, 200),
    ("Nguyễn Thị Lan", 1180, 130, 0, 200),
    ("Casimiro Vélez", 1240, -20, 0, 200),
    ("Dolores Montalvo", 1150, 20, 0, 200),
    ("Efraín Cuevas", 1060, 0, 0, 200),
    ("Trần Minh Đức", 980, 160, 0, 200),
    ("Guillermina Ríos", 990, 10, 0, 200),
    ("Heriberto Pagán", 930, 0, 0, 200),
    ("Inés Maldonado", 720, 190, 0, 200),
    ("Jacinto Olmo", 860, 0, 0, 200),
    ("Lucía Barreto", 800, 70, 0, 200),
    ("Manolo Ferrán", 1100, 0, 0, 40),
    ("Nieves Colón", 760, 30, 15, 200),
    ("Owen Whitlock", 1210, 20, 35, 200),
    ("Pilar Andújar", 640, 90, 50, 200),
    ("Ramón Espada", 1020, 40, 70, 200),
    ("Tadeo Lugo", 880, 60, 60, 200),
    ("Marta Seda", 960, 30, 80, 200),
    ("Sofía Irizarry", 900, 0, 102, 200),
];
const WEEKS: i32 = 104;
const A_THURSDAY: Day = Day::known(2026, 9, 3);
const LEAGUE_PLAYERS: usize = 8;

struct Season {
    edit: Edit,
    random: Id,
}

pub fn player(at: usize) -> Id {
    Id::ROOT.derive(PLAYERS[at].0)
}

impl Season {
    /// A number from 0 up to 1. The sequence is the same on every device.
    fn next_random(&mut self) -> f64 {
        self.random = self.random.nth(0);
        f64::from(self.random.bits() as u32) / 4_294_967_296.0
    }

    fn play(&mut self, week: i32, day: Day, pair: ByColor<usize>, clock: Clock) -> Game {
        let strength = pair.map(|at| f64::from(PLAYERS[at].1 + PLAYERS[at].2 * week / 52));
        let luck = elo::expected(strength.white + 20.0, strength.black) - self.next_random();
        let score = if luck.abs() < 0.07 {
            Score::Draw
        } else if luck > 0.0 {
            Score::Win
        } else {
            Score::Loss
        };
        Game::new(day, pair.map(player), Outcome::Played(score), Some(clock))
    }

    fn enter(&mut self, game: Game) {
        self.next_random();
        self.edit.put(self.random, Fact::Game(game));
    }

    fn club_night(&mut self, week: i32, day: Day) {
        let comes = |at: &usize| (PLAYERS[*at].3..PLAYERS[*at].4).contains(&week);
        let mut present: Vec<(f64, usize)> = (0..PLAYERS.len())
            .filter(comes)
            .map(|at| (self.next_random(), at))
            .filter(|(next_random, _)| *next_random < 0.75)
            .collect();
        present.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut board = 0;
        for two in present.chunks_exact(2) {
            let mut pair = ByColor::new(two[0].1, two[1].1);
            let (clock, games) = match self.next_random() {
                ..0.005 => (Clock::NONE, 1),
                ..0.015 => (Clock::minutes(3, 2), 4),
                ..0.3 => (Clock::minutes(5, 3), 2),
                _ => (Clock::minutes(15, 10), 1),
            };
            for _ in 0..games {
                let mut game = self.play(week, day, pair, clock);
                board += 1;
                game.board = Some(board);
                self.enter(game);
                pair = ByColor::new(pair.black, pair.white);
            }
        }
    }

    fn league(&mut self, week: i32, day: Day) {
        let event = Id::ROOT.nth(week as u64);
        let league = Event::new(format!("Copa del Río {}", day.year()), System::League);
        self.edit.put(event, Fact::Event(Box::new(league)));
        let last = LEAGUE_PLAYERS - 1;
        for round in 0..last {
            let day = day.plus_days(2 + 7 * round as i32);
            for board in 0..LEAGUE_PLAYERS / 2 {
                let black = match board {
                    0 => last,
                    _ => (round + last - board) % last,
                };
                let pair = ByColor::new((round + board) % last, black);
                let mut game = self.play(week, day, pair, Clock::minutes(60, 30));
                if (round, board) == (4, 2) {
                    game.outcome = Outcome::Forfeit(Score::Win);
                }
                game.event = Some(event);
                game.round = Some(round as u16 + 1);
                self.enter(game);
            }
        }
    }
}

/// The club's name, rules, players and games.
pub fn past(today: Day) -> Edit {
    let (rules_record, rules) = Fact::rules(None, Preset::Utuado.rules());
    let edit = Edit::new(Action::Import).with(rules_record, rules).with(
        Fact::name_record(),
        Fact::Name("Club de Ajedrez Río Claro".into()),
    );
    let mut season = Season {
        edit,
        random: Id::ROOT,
    };
    for (at, &(name, ..)) in PLAYERS.iter().enumerate() {
        let record = Player {
            name: name.into(),
            number: Some(101 + at as u32),
            unvalidated: at == PLAYERS.len() - 1,
            terms: Some(Terms {
                accepted: today.plus_days(-7 * (WEEKS + 1)),
                guardian: String::new(),
            }),
            ..Player::default()
        };
        season.edit.put(player(at), Fact::Player(Box::new(record)));
    }
    // Today has no games yet, so that a visitor can pair tonight's.
    let yesterday = today.plus_days(-1);
    let last_thursday = yesterday.plus_days(-yesterday.days_since(A_THURSDAY).rem_euclid(7));
    for week in 0..=WEEKS {
        let day = last_thursday.plus_days(7 * (week - WEEKS));
        season.club_night(week, day);
        if week % 52 == 40 {
            season.league(week, day);
        }
    }
    season.edit
}
