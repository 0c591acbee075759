//! Accelerated pairings (Handbook C.04.7): some players are paired as if they had more points.
//! The standings never count those points.

use serde::{Deserialize, Serialize};

use super::Tournament;
use crate::chess::Points;
use crate::sorting::Sorting;

/// What these players are given for the pairing of these rounds.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct VirtualPoints<P> {
    pub points: Points,
    pub first_round: u16,
    pub last_round: u16,
    pub players: Vec<P>,
}

impl<P: Copy> VirtualPoints<P> {
    pub fn renamed<Q>(&self, rename: impl Fn(P) -> Option<Q>) -> VirtualPoints<Q> {
        VirtualPoints {
            points: self.points,
            first_round: self.first_round,
            last_round: self.last_round,
            players: self.players.iter().copied().filter_map(rename).collect(),
        }
    }
}

impl Tournament {
    /// Works out the Baku method's points, unless they were fixed when round 1 was paired.
    ///
    /// The top group ends with the first half of those who are paired in round 1, rounded up to an
    /// even number. The first half of the rounds are accelerated: the first half of those by a win,
    /// and the rest by a draw. Both of these halves are rounded up.
    pub fn settle_acceleration(&mut self) {
        let regulations = &self.regulations;
        let is_fixed = !regulations.virtual_points.is_empty() && self.last_paired_round() > 0;
        let Some(rounds) = regulations.rounds.filter(|_| regulations.baku && !is_fixed) else {
            return;
        };
        let mut present: Vec<usize> = self.pairing_of(1).players().collect();
        if self.last_whole_round() == 0 {
            present.extend(self.unpaired_in(1));
        }
        present.order();
        present.truncate(2 * present.len().div_ceil(4));
        let top_group = present.last().map_or(0, |last| last + 1);
        let accelerated = rounds.div_ceil(2);
        let by_a_win = accelerated.div_ceil(2);
        let given = |points, first_round, last_round| VirtualPoints {
            points,
            first_round,
            last_round,
            players: (0..top_group).collect(),
        };
        let mut all = vec![given(regulations.scoring.win, 1, by_a_win)];
        if accelerated > by_a_win {
            all.push(given(regulations.scoring.draw, by_a_win + 1, accelerated));
        }
        self.regulations.virtual_points = all;
    }

    /// If a file gives a player points twice for one round, the last stand, as in gacrux.
    pub fn virtual_points(&self, player: usize, round: u16) -> Points {
        let mut all = self.regulations.virtual_points.iter();
        let given = all.rfind(|given| {
            (given.first_round..=given.last_round).contains(&round)
                && given.players.contains(&player)
        });
        given.map_or(Points::ZERO, |given| given.points)
    }

    /// The score that a player is paired by in a round.
    pub fn pairing_score(&self, player: usize, round: u16) -> Points {
        self.score_before(player, round) + self.virtual_points(player, round)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tournament::System;

    /// Each span of rounds as "points, first round, last round, players".
    fn baku(players: usize, rounds: u16) -> Vec<(f64, u16, u16, usize)> {
        let mut tournament = Tournament::new(System::Swiss, vec![None; players]);
        tournament.regulations.rounds = Some(rounds);
        tournament.regulations.baku = true;
        tournament.settle_acceleration();
        let spans = tournament.regulations.virtual_points.iter();
        spans
            .map(|s| {
                (
                    s.points.value(),
                    s.first_round,
                    s.last_round,
                    s.players.len(),
                )
            })
            .collect()
    }

    #[test]
    fn the_top_group_and_the_rounds_are_halves_rounded_up() {
        // Half of 161 is 80½, and the next even number is 82.
        assert_eq!(baku(161, 9), [(1.0, 1, 3, 82), (0.5, 4, 5, 82)]);
        assert_eq!(baku(40, 5), [(1.0, 1, 2, 20), (0.5, 3, 3, 20)]);
        assert_eq!(baku(10, 4), [(1.0, 1, 1, 6), (0.5, 2, 2, 6)]);
        assert_eq!(baku(3, 2), [(1.0, 1, 1, 2)]);
    }
}
