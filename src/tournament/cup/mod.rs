//! A knockout cup: its bracket follows from the seeds and the games, and is never stored.
//!
//! Each tie is a match. Its games are known by their round and their board: the ties' first games
//! have the round's first boards, their second games the next, and so on.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::match_play::{self, MatchStage, MatchVerdict, Pairing};
use crate::chess::{ByColor, Outcome};
use crate::i18n::Message;

/// A larger bracket would not fit one sheet.
pub const MOST_PLAYERS: usize = 64;
/// It keeps every board's number within a `u16`.
const MOST_GAMES_IN_TIE: usize = 1000;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Cup {
    /// The match that each tie is. If it ends level, the better seed goes through.
    pub stages: Vec<MatchStage>,
    /// Whether the losers of the semi-finals play each other.
    pub third_place: bool,
    /// The seeds of those who have withdrawn, counted from zero, in the order that they did.
    #[serde(default)]
    pub withdrawals: Vec<usize>,
}

/// A game that has been entered. Players are seats.
#[derive(Clone, Copy, Debug)]
pub struct EnteredGame {
    pub round: u16,
    pub board: u16,
    pub players: ByColor<usize>,
    pub outcome: Outcome,
}

/// Who is on one of a tie's two lines.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub enum Line {
    Player(usize),
    /// The tie before it is not decided.
    Awaited,
    /// The other line has a bye.
    Nobody,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct TieGame {
    pub board: u16,
    pub players: ByColor<usize>,
    /// Its place among the stages of the tie's match.
    pub stage: usize,
    /// Its place among the entered games.
    pub entered: Option<usize>,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Tie {
    pub round: u16,
    pub is_for_third_place: bool,
    pub lines: [Line; 2],
    /// Those that count, and then those to play.
    pub games: Vec<TieGame>,
    /// `None` until both of its players are known, and for a bye.
    pub verdict: Option<MatchVerdict>,
    pub winner: Line,
    pub loser: Line,
}

#[derive(Clone, PartialEq, Debug, Default)]
pub struct Bracket {
    /// Round by round, from the top. The tie for third place follows the final.
    pub ties: Vec<Tie>,
}

pub fn round_title(round: u16, last_round: u16) -> Message {
    match last_round.checked_sub(round) {
        Some(0) => msg!("cup-final"),
        Some(1) => msg!("cup-semi-finals"),
        Some(2) => msg!("cup-quarter-finals"),
        _ => msg!("round-number", round = i32::from(round)),
    }
}

/// The seeds, counted from zero, down the lines of the first round. Each tie's two add up to the
/// same, so the best meet the worst, and the first two can meet only in the final.
fn seeds_by_line(players: usize) -> Vec<usize> {
    let mut seeds = vec![0];
    while seeds.len() < players {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.iter().flat_map(|&seed| [seed, last - seed]).collect();
    }
    seeds
}

/// Where a tie stands in its round.
#[derive(Clone, Copy)]
struct Position {
    round: u16,
    index: usize,
    ties_in_round: usize,
}

/// What a bracket is worked out from.
pub struct Draw<'a> {
    pub cup: &'a Cup,
    /// The seats in the order of their seeds.
    pub seeds: &'a [usize],
    /// By seat.
    pub withdrawn: &'a [bool],
    pub games: &'a [EnteredGame],
}

impl Draw<'_> {
    pub fn bracket(&self) -> Bracket {
        let line = |seed: usize| {
            self.seeds
                .get(seed)
                .map_or(Line::Nobody, |&s| Line::Player(s))
        };
        let mut lines: Vec<Line> = seeds_by_line(self.seeds.len())
            .into_iter()
            .map(line)
            .collect();
        let mut losers = Vec::new();
        let mut ties = Vec::new();
        let mut round = 0;
        while lines.len() > 1 {
            round += 1;
            let going_on = lines.len() / 2;
            if going_on == 1 && self.cup.third_place {
                lines.append(&mut losers);
            }
            let first = ties.len();
            for (index, two) in lines.chunks(2).enumerate() {
                let position = Position {
                    round,
                    index,
                    ties_in_round: lines.len() / 2,
                };
                ties.push(Tie {
                    is_for_third_place: index == going_on,
                    ..self.tie(position, [two[0], two[1]])
                });
            }
            let this_round = &ties[first..first + going_on];
            lines = this_round.iter().map(|tie| tie.winner).collect();
            losers = this_round.iter().map(|tie| tie.loser).collect();
        }
        Bracket { ties }
    }

    fn tie(&self, position: Position, lines: [Line; 2]) -> Tie {
        let mut tie = Tie {
            round: position.round,
            is_for_third_place: false,
            lines,
            games: Vec::new(),
            verdict: None,
            winner: Line::Awaited,
            loser: Line::Awaited,
        };
        let seats = match lines {
            [Line::Player(one), Line::Player(other)] if one != other => [one, other],
            [Line::Awaited, Line::Awaited | Line::Player(_)] | [Line::Player(_), Line::Awaited] => {
                return tie;
            }
            // Someone who was entered twice has a bye where the two lines meet.
            [Line::Nobody, through] | [through, _] => {
                tie.winner = through;
                tie.loser = Line::Nobody;
                return tie;
            }
        };
        let verdict = self.play(position, seats, &mut tie.games);
        tie.verdict = Some(verdict);
        let winner = match verdict {
            MatchVerdict::Tied => Some(self.better_seed(seats)),
            _ => verdict.winner(),
        };
        if let Some(side) = winner {
            tie.winner = lines[side];
            tie.loser = lines[1 - side];
        }
        tie
    }

    /// 0 or 1, as a match names its players.
    fn better_seed(&self, seats: [usize; 2]) -> usize {
        let seed = |seat| self.seeds.iter().position(|&seeded| seeded == seat);
        usize::from(seed(seats[1]) < seed(seats[0]))
    }

    /// Fills in the tie's games, and gives what they come to.
    fn play(
        &self,
        position: Position,
        seats: [usize; 2],
        games: &mut Vec<TieGame>,
    ) -> MatchVerdict {
        let stages = &self.cup.stages;
        let mut finished = Vec::new();
        let mut verdict = match_play::verdict(stages, &finished);
        while let MatchVerdict::GoesOn(stage) = verdict
            && games.len() < MOST_GAMES_IN_TIE
        {
            let game = self.game(position, seats, games.len(), stage);
            let outcome = game.entered.map(|at| self.games[at].outcome);
            let Some(outcome) = outcome.filter(|&outcome| outcome != Outcome::Unfinished) else {
                break;
            };
            let players = game.players.map(|seat| usize::from(seat != seats[0]));
            finished.push(Pairing { players, outcome });
            games.push(game);
            verdict = match_play::verdict(stages, &finished);
        }
        let verdict = verdict.given(self.have_left(seats));
        if let MatchVerdict::GoesOn(stage) = verdict {
            // As in a match, the first stage's games are all shown, and later just the next.
            let end = usize::from(stages[0].games).max(games.len() + 1);
            for number in games.len()..end.min(MOST_GAMES_IN_TIE) {
                games.push(self.game(position, seats, number, stage));
            }
        }
        verdict
    }

    /// Of two who have both withdrawn, the later had already won by the other's leaving.
    fn have_left(&self, seats: [usize; 2]) -> [bool; 2] {
        let order = seats.map(|seat| {
            let mut withdrawals = self.cup.withdrawals.iter();
            withdrawals.position(|&seed| self.seeds.get(seed) == Some(&seat))
        });
        match seats.map(|seat| self.withdrawn[seat]) {
            [true, true] => [order[0] < order[1], order[1] <= order[0]],
            withdrawn => withdrawn,
        }
    }

    /// The better seed has White first in odd rounds, and Black in even ones. Then the colours
    /// alternate. `number` counts from zero.
    fn game(&self, position: Position, seats: [usize; 2], number: usize, stage: usize) -> TieGame {
        let board = (number * position.ties_in_round + position.index + 1) as u16;
        let white = (self.better_seed(seats) + usize::from(position.round - 1) + number) % 2;
        let planned = ByColor::new(seats[white], seats[1 - white]);
        let entered = self.games.iter().position(|game| {
            (game.round, game.board) == (position.round, board)
                && game.players.unordered() == planned.unordered()
        });
        TieGame {
            board,
            players: entered.map_or(planned, |at| self.games[at].players),
            stage,
            entered,
        }
    }
}

impl Bracket {
    pub fn last_round(&self) -> u16 {
        self.ties.last().map_or(0, |tie| tie.round)
    }

    /// The places, among so many entered games, of those that are in no tie.
    pub fn games_outside(&self, entered: usize) -> Vec<usize> {
        let mut is_in_a_tie = vec![false; entered];
        let games = self.ties.iter().flat_map(|tie| &tie.games);
        for at in games.filter_map(|game| game.entered) {
            is_in_a_tie[at] = true;
        }
        (0..entered).filter(|&at| !is_in_a_tie[at]).collect()
    }

    /// By seat, a number that is higher for going out later. Those who are still in share the
    /// highest, and the winner of the tie for third place is above its loser.
    pub fn ranks(&self, seats: usize) -> Vec<u32> {
        let mut ranks = vec![0; seats];
        for tie in &self.ties {
            for line in tie.lines {
                let Line::Player(seat) = line else { continue };
                if tie.is_for_third_place {
                    ranks[seat] += u32::from(tie.winner == line);
                } else if [line, Line::Awaited].contains(&tie.winner) {
                    ranks[seat] = u32::MAX;
                } else {
                    ranks[seat] = 2 * u32::from(tie.round);
                }
            }
        }
        ranks
    }
}
