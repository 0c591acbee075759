//! Games written as a sheet of each shape, for the property tests.

use crate::chess::{Day, Score};

pub const NAMES: [&str; 8] = [
    "Ana Ruiz",
    "Beto Gil",
    "Caro Paz",
    "Dani Sola",
    "Eva Mora",
    "Fito Vega",
    "Gema Luna",
    "Hugo Rey",
];

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct SheetGame {
    pub round: usize,
    pub white: usize,
    pub black: usize,
    pub score: Score,
    pub day: Day,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Shape {
    Dated,
    NewestFirst,
    DatedOnce,
    Undated,
    Lines,
    WinnerNamed,
    TwoScores,
    CrossTable,
    WallChart,
}

pub const SHAPES: [Shape; 9] = [
    Shape::Dated,
    Shape::NewestFirst,
    Shape::DatedOnce,
    Shape::Undated,
    Shape::Lines,
    Shape::WinnerNamed,
    Shape::TwoScores,
    Shape::CrossTable,
    Shape::WallChart,
];

/// A league in which everyone meets once, a round each week, with results by chance.
pub fn league(random: &mut fastrand::Rng) -> Vec<SheetGame> {
    let mut seats: Vec<usize> = (0..NAMES.len()).collect();
    let mut games = Vec::new();
    random.shuffle(&mut seats);
    for round in 0..NAMES.len() - 1 {
        for board in 0..NAMES.len() / 2 {
            let mut players = [seats[board], seats[NAMES.len() - 1 - board]];
            random.shuffle(&mut players);
            let day = Day::known(2026, 9, 3).plus_days(7 * round as i32);
            games.push(SheetGame {
                round,
                white: players[0],
                black: players[1],
                score: Score::BEST_FIRST[random.usize(..3)],
                day,
            });
        }
        seats[1..].rotate_left(1);
    }
    games
}

impl SheetGame {
    fn by_score<T>(&self, [win, draw, loss]: [T; 3]) -> T {
        match self.score {
            Score::Win => win,
            Score::Draw => draw,
            Score::Loss => loss,
        }
    }

    /// The opponent, the colour's letter and the points of one of its players.
    fn seen_by(&self, player: usize) -> Option<(usize, char, &'static str)> {
        match player {
            _ if player == self.white => Some((self.black, 'w', self.by_score(["1", "½", "0"]))),
            _ if player == self.black => Some((self.white, 'b', self.by_score(["0", "½", "1"]))),
            _ => None,
        }
    }
}

impl Shape {
    pub fn has_dates(self) -> bool {
        !matches!(self, Shape::Undated | Shape::CrossTable | Shape::WallChart)
    }

    pub fn has_a_game_on_each_row(self) -> bool {
        !matches!(self, Shape::CrossTable | Shape::WallChart)
    }

    pub fn write(self, games: &[SheetGame]) -> Vec<String> {
        let rounds = games.iter().map(|game| game.round + 1).max().unwrap_or(0);
        let header = match self {
            Shape::Dated | Shape::NewestFirst | Shape::DatedOnce => {
                "Fecha;Blancas;Negras;Resultado".into()
            }
            Shape::Undated => "Blancas;Negras;Resultado".into(),
            Shape::Lines => "Partidas del club".into(),
            Shape::WinnerNamed => "Date;White;Black;Winner".into(),
            Shape::TwoScores => "Date;White;Points;Black;Points".into(),
            Shape::CrossTable => ";Nombre;1;2;3;4;5;6;7;8".into(),
            Shape::WallChart => (1..=rounds).fold("No.;Name".to_string(), |header, round| {
                format!("{header};{round}.Rd")
            }),
        };
        let mut rows: Vec<String> = match self.has_a_game_on_each_row() {
            true => (0..games.len())
                .map(|at| self.game_row(games, at))
                .collect(),
            false => (0..NAMES.len())
                .map(|player| self.player_row(games, player, rounds))
                .collect(),
        };
        if self == Shape::NewestFirst {
            rows.reverse();
        }
        [vec![header], rows].concat()
    }

    fn game_row(self, games: &[SheetGame], at: usize) -> String {
        let game = games[at];
        let day = game.day;
        let white = NAMES[game.white];
        let black = NAMES[game.black];
        let result = game.by_score(["1-0", "½-½", "0-1"]);
        match self {
            Shape::DatedOnce if at > 0 && games[at - 1].day == day => {
                format!(";{white};{black};{result}")
            }
            Shape::Undated => format!("{white};{black};{result}"),
            Shape::Lines => format!("{day} {white} - {black} {result}"),
            Shape::WinnerNamed => format!(
                "{day};{white};{black};{}",
                game.by_score([white, "draw", black])
            ),
            Shape::TwoScores => format!(
                "{day};{white};{};{black};{}",
                game.by_score(["1", "0,5", "0"]),
                game.by_score(["0", "0,5", "1"])
            ),
            _ => format!("{day};{white};{black};{result}"),
        }
    }

    fn player_row(self, games: &[SheetGame], player: usize, rounds: usize) -> String {
        let mut cells = vec![
            String::new();
            if self == Shape::CrossTable {
                NAMES.len()
            } else {
                rounds
            }
        ];
        for (game, (opponent, color, points)) in games
            .iter()
            .filter_map(|game| Some((game, game.seen_by(player)?)))
        {
            match self {
                Shape::CrossTable => cells[opponent] = points.into(),
                _ => cells[game.round] = format!("{}{color}{points}", opponent + 1),
            }
        }
        if self == Shape::CrossTable {
            cells[player] = "X".into();
        }
        format!("{};{};{}", player + 1, NAMES[player], cells.join(";"))
    }
}
