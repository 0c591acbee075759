//! Each player's cell in each round of a TRF, and each round's date.

use crate::chess::{ByeKind, Color, Day, Points, Score};
use crate::club::event::{Board, Rounds};
use crate::club::fact::Schedule;
use crate::club::{Club, ClubEvent};
use crate::tournament::System;

pub const MOST_ROUNDS: usize = 999;

pub struct Grid {
    /// By seat, and then by round.
    cards: Vec<Vec<Option<String>>>,
    /// By round, the days of its played games, in order.
    days: Vec<Vec<Day>>,
    /// By seat, the sum of the cells, whatever the standings add or leave out.
    points: Vec<Points>,
}

impl Grid {
    /// It ends with the last round that has begun. `None` if that makes too many.
    pub fn of(club: &Club, event: &ClubEvent, rounds: &Rounds) -> Option<Grid> {
        let mut grid = Grid {
            cards: vec![Vec::new(); rounds.field.len()],
            days: Vec::new(),
            points: vec![Points::ZERO; rounds.field.len()],
        };
        let scoring = event.event.regulations.scoring;
        // A league's games to come, and the forfeits among them, follow from the remarks.
        let has_begun = |board: &&Board| board.game.is_some() || !event.event.open;
        let begun = rounds.boards.iter().filter(has_begun);
        let byes = rounds.byes.iter();
        let paired = byes.filter(|bye| bye.kind == ByeKind::Pairing);
        let last_begun = begun.map(|board| board.round).max();
        let last = last_begun.max(paired.map(|bye| bye.round).max());
        let is_match = matches!(event.event.schedule, Schedule::Match(_) | Schedule::Cup(_));
        for board in rounds.boards.iter().filter(|b| Some(b.round) <= last) {
            if is_match && board.game.is_none() {
                continue;
            }
            for color in Color::BOTH {
                let points = scoring.of_outcome(board.outcome.seen_by(color));
                grid.points[board.players[color]] += points.unwrap_or_default();
            }
            let played = board.game.filter(|_| board.outcome.is_played());
            let cells = Color::BOTH.map(|color| (board.players[color], cell(board, color)));
            grid.place(board.round, &cells, played.map(|at| club.game(at).played))?;
        }
        for bye in rounds.byes.iter().filter(|bye| Some(bye.round) <= last) {
            let is_scored = event.event.system == System::Swiss || bye.kind == ByeKind::Pairing;
            let kind = if is_scored { bye.kind } else { ByeKind::Zero };
            grid.points[bye.player] += scoring.of_bye(kind);
            let code = bye_code(kind);
            grid.place(bye.round, &[(bye.player, format!("0000 - {code}"))], None)?;
        }
        for days in &mut grid.days {
            days.sort_unstable();
        }
        Some(grid)
    }

    /// A game with no round, or in one that is taken, goes in the next that its players have free.
    fn place(&mut self, round: u16, cells: &[(usize, String)], day: Option<Day>) -> Option<()> {
        let is_free = |&round: &usize| {
            let mut cards = cells.iter().map(|(seat, _)| &self.cards[*seat]);
            cards.all(|card| card.get(round).is_none_or(Option::is_none))
        };
        let round = (usize::from(round.saturating_sub(1))..MOST_ROUNDS).find(is_free)?;
        self.days.resize(self.days.len().max(round + 1), Vec::new());
        self.days[round].extend(day);
        for (seat, cell) in cells {
            let card = &mut self.cards[*seat];
            card.resize(card.len().max(round + 1), None);
            card[round] = Some(cell.clone());
        }
        Some(())
    }

    pub fn points(&self, seat: usize) -> Points {
        self.points[seat]
    }

    pub fn rounds(&self) -> usize {
        self.days.len()
    }

    /// A round's date is that of its middle game.
    pub fn round_days(&self) -> impl Iterator<Item = Option<Day>> {
        let middle = |days: &Vec<Day>| days.get(days.len().saturating_sub(1) / 2).copied();
        self.days.iter().map(middle)
    }

    pub fn games_on_other_days(&self) -> usize {
        let rounds = self.days.iter().zip(self.round_days());
        let others = rounds.map(|(days, own)| days.iter().filter(|&&day| Some(day) != own).count());
        others.sum()
    }

    /// The end of a player's line.
    pub fn cells(&self, seat: usize) -> String {
        let cell = |round| self.cards[seat].get(round).and_then(Option::as_deref);
        let cells = (0..self.rounds()).map(|round| cell(round).unwrap_or("0000 - Z"));
        cells.map(|cell| format!("  {cell}")).collect()
    }
}

pub fn bye_code(kind: ByeKind) -> char {
    match kind {
        ByeKind::Pairing => 'U',
        ByeKind::Full => 'F',
        ByeKind::Half => 'H',
        ByeKind::Zero => 'Z',
    }
}

fn cell(board: &Board, color: Color) -> String {
    let letter = match color {
        _ if !board.colors_known => '-',
        Color::White => 'w',
        Color::Black => 'b',
    };
    let result = match (board.outcome.score(color), board.outcome.had_moves()) {
        (None, _) => ' ',
        (Some(Score::Win), true) => '1',
        (Some(Score::Draw), true) => '=',
        (Some(Score::Loss), true) => '0',
        (Some(Score::Win), false) => '+',
        (Some(Score::Draw), false) => 'D',
        (Some(Score::Loss), false) => '-',
    };
    format!("{:4} {letter} {result}", board.players[color.other()] + 1)
}
