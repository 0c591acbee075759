//! A Keizer season: whoever turns up plays, and a result is worth more against a higher place.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::club_night::{self, Present};
use super::matching::Cost;
use super::{CardLine, Encounter, RoundPairing, Tournament};
use crate::chess::{ByeKind, Color, Score};
use crate::sorting::Sorting;

/// A share of a value, or a total, in twelfths. Halves, thirds and quarters are then exact.
pub type Twelfths = u32;
pub const WHOLE: Twelfths = 12;

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Keizer {
    /// The value of first place. `None` makes it about three times that of the last.
    pub top_value: Option<u16>,
    /// These three are twelfths of the opponent's value.
    pub win: u8,
    pub draw: u8,
    pub loss: u8,
    /// These two are twelfths of the player's own value.
    pub excused: u8,
    pub odd_one_out: u8,
    /// How many excused absences of one player score.
    pub most_excused: u16,
    /// Two players who met in so many rounds before are not paired, if that can be avoided.
    pub rounds_without_repeat: u16,
}

impl Default for Keizer {
    fn default() -> Keizer {
        Keizer {
            top_value: None,
            win: 12,
            draw: 6,
            loss: 0,
            excused: 4,
            odd_one_out: 8,
            most_excused: 3,
            rounds_without_repeat: 4,
        }
    }
}

/// As a fraction in its lowest terms.
pub fn share_in_words(share: u8) -> String {
    let common = (1..=WHOLE)
        .rfind(|&part| WHOLE.is_multiple_of(part) && u32::from(share).is_multiple_of(part));
    let common = common.unwrap_or(1);
    match (u32::from(share) / common, WHOLE / common) {
        (whole, 1) => whole.to_string(),
        (above, below) => format!("{above}/{below}"),
    }
}

/// What one round gives one player.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct RoundScore {
    pub round: u16,
    pub encounter: Encounter,
    pub share: u8,
    /// The opponent's value or, for a bye, the player's own.
    pub of_value: u32,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Total {
    pub player: usize,
    pub value: u32,
    pub rounds: Vec<RoundScore>,
    pub total: Twelfths,
}

impl Keizer {
    /// By seat. They fall by one from the top, and none is under one.
    fn values(self, order: &[usize], seats: usize) -> Vec<u32> {
        let steps = order.len().saturating_sub(1) as u32;
        let top = self
            .top_value
            .map_or(steps + steps.div_ceil(2).max(1), u32::from);
        let mut values = vec![0; seats];
        for (&player, place) in order.iter().zip(0..) {
            values[player] = top.saturating_sub(place).max(1);
        }
        values
    }

    /// Every round up to `last`, at the values that `order` gives. The best come first, and equal
    /// totals keep their order.
    fn totals(self, tournament: &Tournament, order: &[usize], last: u16) -> Vec<Total> {
        let values = self.values(order, tournament.cards.len());
        let total_of = |&player: &usize| {
            let mut excused = 0;
            let score = |&CardLine { round, encounter }: &CardLine| {
                let (share, of_player) = match encounter {
                    Encounter::Paired {
                        opponent, outcome, ..
                    } => match outcome.score(Color::White)? {
                        Score::Win => (self.win, opponent),
                        Score::Draw => (self.draw, opponent),
                        Score::Loss => (self.loss, opponent),
                    },
                    Encounter::Bye(ByeKind::Pairing | ByeKind::Full) => (self.odd_one_out, player),
                    Encounter::Bye(ByeKind::Half) => {
                        excused += 1;
                        let scores = excused <= self.most_excused;
                        (if scores { self.excused } else { 0 }, player)
                    }
                    Encounter::Bye(ByeKind::Zero) => return None,
                };
                Some(RoundScore {
                    round,
                    encounter,
                    share,
                    of_value: values[of_player],
                })
            };
            let lines = tournament.cards[player]
                .lines
                .iter()
                .filter(|line| line.round <= last);
            let rounds: Vec<RoundScore> = lines.filter_map(score).collect();
            let scored: Twelfths = rounds
                .iter()
                .map(|round| Twelfths::from(round.share) * round.of_value)
                .sum();
            Total {
                player,
                value: values[player],
                total: WHOLE * values[player] + scored,
                rounds,
            }
        };
        let mut totals: Vec<Total> = order.iter().map(total_of).collect();
        totals.order_by_key(|total| Reverse(total.total));
        totals
    }

    /// The standings after round `last`. A player joins in their first round, at the place that
    /// their rating gives them.
    pub fn standings(self, tournament: &Tournament, last: u16) -> Vec<Total> {
        let mut standings = Vec::new();
        for round in 0..=last {
            let playing = (0..tournament.cards.len())
                .filter(|&seat| tournament.cards[seat].in_round(round).is_some());
            let playing: Vec<usize> = playing.collect();
            if !playing.is_empty() {
                let order = with_newcomers(tournament, places(&standings), &playing);
                let redrawn = places(&self.totals(tournament, &order, round));
                standings = self.totals(tournament, &redrawn, round);
            }
        }
        standings
    }

    /// Pairs `seats` for `round` by their places, first with second and so on. `present` gives each
    /// one's colours so far.
    pub fn pair(
        self,
        tournament: &Tournament,
        round: u16,
        seats: &[usize],
        present: impl Fn(usize) -> Present,
    ) -> RoundPairing {
        let before = self.standings(tournament, round.saturating_sub(1));
        let mut order = with_newcomers(tournament, places(&before), seats);
        order.retain(|seat| seats.contains(seat));
        let lines = |at: usize| {
            tournament.cards[order[at]]
                .lines
                .iter()
                .filter(|line| line.round < round)
        };
        let repeats = |one: usize, other: usize| {
            let mut recent =
                lines(one).filter(|line| round - line.round <= self.rounds_without_repeat);
            other < order.len()
                && recent.any(|line| line.encounter.opponent_met() == Some(order[other]))
        };

        let mut candidates = club_night::all_pairings(order.len());
        if order.len() % 2 == 1 {
            let times_out = |at: usize| {
                lines(at)
                    .filter(|line| line.encounter == Encounter::Bye(ByeKind::Pairing))
                    .count()
            };
            candidates.prefer(order.len(), |at| times_out(at) as Cost);
        }
        candidates.minimise(0..order.len(), |one, other| Cost::from(repeats(one, other)));
        for at in 0..order.len() {
            candidates.take_lowest_mate(at);
        }
        let players: Vec<Present> = order.iter().map(|&seat| present(seat)).collect();
        club_night::boards(&players, |at| candidates.mate(at)).map(|at| order[at])
    }
}

fn places(totals: &[Total]) -> Vec<usize> {
    totals.iter().map(|total| total.player).collect()
}

/// Each of `seats` who is not in `order` yet goes below as many players as have a rating as high.
fn with_newcomers(tournament: &Tournament, mut order: Vec<usize>, seats: &[usize]) -> Vec<usize> {
    let rating = |seat: usize| tournament.cards[seat].rating;
    let mut newcomers: Vec<usize> = seats
        .iter()
        .copied()
        .filter(|seat| !order.contains(seat))
        .collect();
    newcomers.order_by_key(|&seat| (Reverse(rating(seat)), seat));
    for seat in newcomers {
        let above = order
            .iter()
            .filter(|&&other| rating(other) >= rating(seat))
            .count();
        order.insert(above, seat);
    }
    order
}
