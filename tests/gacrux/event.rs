//! A random event, and its TRF.

use fastrand::Rng;

#[derive(Clone, Copy)]
pub struct Cell {
    /// A start number, or zero for nobody.
    pub opponent: usize,
    pub color: char,
    pub result: char,
}

impl Cell {
    pub fn bye(result: char) -> Cell {
        Cell {
            opponent: 0,
            color: '-',
            result,
        }
    }
}

pub struct Event {
    pub is_league: bool,
    pub rounds: usize,
    /// Every record but the players'.
    header: Vec<String>,
    ratings: Vec<u32>,
    pub cards: Vec<Vec<Cell>>,
    /// The points of a win, a draw and the pairing's bye.
    scoring: [f64; 3],
    /// The chances, in percent, of a forfeit, a draw, a requested bye and a withdrawal.
    chances: [u32; 4],
    withdrawn: Vec<bool>,
}

/// Record 250: mostly the Baku method's, and otherwise any points for any span of rounds and players.
fn acceleration(
    players: usize,
    rounds: usize,
    [win, draw, _]: [f64; 3],
    random: &mut Rng,
) -> Vec<String> {
    let mut accelerated = rounds.div_ceil(2);
    let mut first = 1;
    let mut last = 2 * players.div_ceil(4);
    if random.u8(..3) == 0 {
        accelerated = random.usize(1..=rounds);
        first = random.usize(1..players);
        last = random.usize(first..=players);
    }
    let by_a_win = accelerated.div_ceil(2);
    let spans = [(win, 1, by_a_win), (draw, by_a_win + 1, accelerated)].into_iter();
    spans
        .filter(|(_, from, to)| from <= to)
        .map(|(points, from, to)| {
            format!("250      {points:4.1} {from:3} {to:3} {first:4} {last:4}")
        })
        .collect()
}

/// Record 260 for each of a few schools, among which the players are shared out.
fn schools_apart(players: usize, rounds: usize, random: &mut Rng) -> Vec<String> {
    let mut schools = vec![Vec::new(); random.usize(3..=8)];
    for player in 1..=players {
        let at = random.usize(..schools.len());
        schools[at].push(format!(" {player:4}"));
    }
    schools.retain(|school| school.len() > 1);
    let last = random.usize(1..=2 * rounds).min(rounds);
    let line = |school: &Vec<String>| format!("260   1 {last:3}{}", school.concat());
    schools.iter().map(line).collect()
}

impl Event {
    pub fn new(random: &mut Rng) -> Event {
        let is_league = random.u8(..5) == 0;
        let players = match (is_league, random.u8(..10)) {
            (true, _) => random.usize(3..=12),
            (_, 0) => random.usize(40..=90),
            (_, 1..=4) => random.usize(5..=14),
            _ => random.usize(12..=40),
        };
        let cycles = 1 + usize::from(random.u8(..3) == 0);
        let rounds = match is_league {
            true => cycles * (players.next_multiple_of(2) - 1),
            false => random.usize(3..=(players * 2 / 3).clamp(3, 11)),
        };
        let scoring = *random
            .choice(&[
                [1.0, 0.5, 1.0],
                [1.0, 0.5, 1.0],
                [1.0, 0.5, 0.5],
                [3.0, 1.0, 3.0],
                [3.0, 1.0, 1.0],
            ])
            .unwrap();
        let day = if random.u8(..4) == 0 {
            "2026/02/14"
        } else {
            "2026/09/05"
        };
        let mut header = vec![
            "012 Random".into(),
            format!("042 {day}"),
            format!("052 {day}"),
            format!("142 {rounds}"),
            format!(
                "162  W{:4.1}    D{:4.1}    P{:4.1}",
                scoring[0], scoring[1], scoring[2]
            ),
        ];
        if is_league {
            let kind = ["BERGER_ROUNDROBIN", "BERGER_DOUBLEROUNDROBIN"][cycles - 1];
            header.push(format!("192 {kind}"));
        } else {
            header.push(format!("152 {}", random.choice(["W", "B"]).unwrap()));
            for _ in 0..random.usize(..8).saturating_sub(5) {
                let one = random.usize(1..players);
                let last = random.usize(1..=rounds);
                let other = random.usize(one + 1..=players);
                header.push(format!("260   1 {last:3} {one:4} {other:4}"));
            }
            if random.u8(..3) == 0 {
                header.extend(acceleration(players, rounds, scoring, random));
            }
            if random.u8(..3) == 0 {
                header.extend(schools_apart(players, rounds, random));
            }
        }
        let mut ratings: Vec<u32> = (0..players).map(|_| random.u32(1400..2400)).collect();
        ratings.sort_unstable_by(|a, b| b.cmp(a));
        Event {
            is_league,
            rounds,
            header,
            ratings,
            cards: vec![Vec::new(); players],
            scoring,
            chances: [15, 60, 12, 4].map(|most| random.u32(..=most)),
            withdrawn: vec![false; players],
        }
    }

    /// Gives those who stay away from the next round their cells in it.
    pub fn choose_absences(&mut self, random: &mut Rng) {
        for (card, withdrawn) in self.cards.iter_mut().zip(&mut self.withdrawn) {
            *withdrawn |= random.u32(..100) < self.chances[3];
            if *withdrawn {
                card.push(Cell::bye('Z'));
            } else if random.u32(..100) < self.chances[2] {
                card.push(Cell::bye(random.choice(['Z', 'Z', 'H', 'H', 'F']).unwrap()));
            }
        }
    }

    /// Players are start numbers.
    pub fn play(&mut self, white: usize, black: usize, random: &mut Rng) {
        let results = if random.u32(..100) < self.chances[0] {
            random
                .choice([['+', '-'], ['-', '+'], ['+', '-'], ['-', '+'], ['-', '-']])
                .unwrap()
        } else if random.u32(..100) < self.chances[1] {
            ['=', '=']
        } else if (random.u8(..10) < 7) == (white < black) {
            ['1', '0']
        } else {
            ['0', '1']
        };
        for (own, opponent, color, result) in [
            (white, black, 'w', results[0]),
            (black, white, 'b', results[1]),
        ] {
            self.cards[own - 1].push(Cell {
                opponent,
                color,
                result,
            });
        }
    }

    /// The circle method, with the colours reversed in a second cycle.
    pub fn play_league(&mut self, random: &mut Rng) {
        let count = self.cards.len();
        let last = count.next_multiple_of(2) - 1;
        for round in 0..self.rounds {
            let place = |offset: usize| (round + offset) % last + 1;
            let others = (1..=last / 2).map(|at| [place(at), place(last - at)]);
            for mut pair in [[place(0), last + 1]].into_iter().chain(others) {
                if pair[1] > count {
                    self.cards[pair[0] - 1].push(Cell::bye('Z'));
                    continue;
                }
                pair.rotate_left((round % last + round / last) % 2);
                self.play(pair[0], pair[1], random);
            }
        }
    }

    pub fn trf(&self) -> String {
        let [win, draw, pairing_bye] = self.scoring;
        let line = |((card, rating), number): ((&Vec<Cell>, &u32), usize)| {
            let points = card.iter().map(|cell| match cell.result {
                '1' | '+' | 'F' => win,
                '=' | 'H' => draw,
                'U' => pairing_bye,
                _ => 0.0,
            });
            let points = points.fold(0.0, |sum, points| sum + points);
            let cells = card
                .iter()
                .map(|c| format!("  {:04} {} {}", c.opponent, c.color, c.result));
            let name = format!("Player {number}");
            let cells = cells.collect::<String>();
            format!(
                "001 {number:4}      {name:33} {rating:4}{:28}{points:4.1} {number:4}{cells}",
                ""
            )
        };
        let players = self.cards.iter().zip(&self.ratings).zip(1..).map(line);
        let lines: Vec<String> = self.header.iter().cloned().chain(players).collect();
        lines.join("\n") + "\n"
    }
}
