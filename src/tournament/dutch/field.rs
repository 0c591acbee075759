//! The players of one round, and who may meet whom.

use std::cmp::Reverse;
use std::ops::Range;

use super::Rule;
use super::colors::{self, ColorRule, Strength};
use super::player::Player;
use crate::chess::{ByColor, Color, Points};
use crate::sorting::Sorting;
use crate::tournament::matching::{Candidates, Graph};
use crate::tournament::{Card, Encounter, Tournament};

/// Players are named by rank: by score, then start number, counted from zero.
#[derive(Clone)]
pub struct Field {
    pub players: Vec<Player>,
    /// By seat. `None` for someone who is not paired in this round.
    ranks: Vec<Option<usize>>,
    /// The pairs that the absolute criteria allow. In an odd field, the bye is one more vertex.
    pub allowed: Graph,
    first_color: Color,
}

impl Field {
    /// `seats` are those to be paired.
    pub fn new(tournament: &Tournament, round: u16, seats: &[usize]) -> Field {
        let mut is_present = vec![false; tournament.cards.len()];
        for &seat in seats {
            is_present[seat] = true;
        }
        let mut players = Vec::new();
        let mut number = 0;
        for (seat, card) in tournament.cards.iter().enumerate() {
            number += u32::from(is_present[seat] || was_paired_before(card, round));
            if is_present[seat] {
                players.push(Player::new(tournament, seat, round, number % 2 == 1));
            }
        }
        players.order_by_key(|player| Reverse(player.score));
        let mut ranks = vec![None; tournament.cards.len()];
        for (rank, player) in players.iter().enumerate() {
            ranks[player.seat] = Some(rank);
        }

        let mut allowed = Graph::new(players.len().next_multiple_of(2), |a, b| {
            match players.get(b) {
                Some(other) => !colors_forbid(&players[a], other),
                None => players[a].may_get_bye,
            }
        });
        for (rank, player) in players.iter().enumerate() {
            for other in player.met.iter().filter_map(|&seat| ranks[seat]) {
                allowed.remove(rank, other);
            }
        }
        let groups = tournament.regulations.kept_apart.iter();
        for group in groups.filter(|group| group.applies_in(round)) {
            let group: Vec<usize> = group.players.iter().filter_map(|&s| ranks[s]).collect();
            for (at, &one) in group.iter().enumerate() {
                for &other in &group[..at] {
                    allowed.remove(one, other);
                }
            }
        }
        Field {
            players,
            ranks,
            allowed,
            first_color: first_color(tournament),
        }
    }

    pub fn rank_of(&self, seat: usize) -> Option<usize> {
        self.ranks[seat]
    }

    /// The vertex that stands for the bye.
    pub fn bye(&self) -> Option<usize> {
        Some(self.players.len()).filter(|count| count % 2 == 1)
    }

    /// The absolute criterion that forbids a pair, if one does. `lower` may be the bye.
    pub fn forbidding_rule(&self, higher: usize, lower: usize) -> Option<Rule> {
        let player = &self.players[higher];
        match self.players.get(lower) {
            None => (!player.may_get_bye).then_some(Rule::NoSecondBye),
            Some(other) if player.met.contains(&other.seat) => Some(Rule::NoRepeat),
            Some(other) if colors_forbid(player, other) => Some(Rule::AbsoluteColors),
            Some(_) => (!self.allowed.has(higher, lower)).then_some(Rule::KeptApart),
        }
    }

    /// C4 and C5: finds whether everyone can be paired, and leaves the bye open only to the lowest
    /// score that allows it.
    pub fn settle_bye_score(&mut self) -> Option<()> {
        let mut candidates = Candidates::all(self.allowed.clone())?;
        if let Some(bye) = self.bye() {
            let score = |rank: usize| self.players[rank].score;
            candidates.prefer(bye, |rank| score(rank).halves().into());
            let lowest = score(candidates.mate(bye));
            self.allowed.retain(bye, 0, |rank| score(rank) == lowest);
        }
        Some(())
    }

    /// The score of whoever gets the bye, once that is settled.
    pub fn bye_score(&self) -> Option<Points> {
        let eligible = self.allowed.neighbors(self.bye()?).next()?;
        Some(self.players[eligible].score)
    }

    /// The players from this rank on who have its score.
    pub fn score_group(&self, first: usize) -> Range<usize> {
        let rest = &self.players[first..];
        let equal = rest.iter().take_while(|other| other.score == rest[0].score);
        first..first + equal.count()
    }

    /// The two players' seats by colour, and the rule that decided it.
    pub fn colors(&self, higher: usize, lower: usize) -> (ByColor<usize>, ColorRule) {
        let higher = &self.players[higher];
        let lower = &self.players[lower];
        let (color, rule) = colors::allocate(higher, lower, self.first_color);
        let seat = |wanted| if wanted == color { higher } else { lower }.seat;
        (ByColor::from_fn(seat), rule)
    }
}

/// C3: two players with the same absolute preference do not meet, unless one is a topscorer.
fn colors_forbid(one: &Player, other: &Player) -> bool {
    one.colors.clash(&other.colors) == Some(Strength::Absolute)
        && !(one.is_topscorer || other.is_topscorer)
}

fn was_paired_before(card: &Card, round: u16) -> bool {
    let mut past = card.lines.iter().filter(|line| line.round < round);
    past.any(|line| line.encounter.was_in_pairing())
}

/// The colour that was drawn. If the event does not say, its first round shows it, and before that
/// round it is White.
pub fn first_color(tournament: &Tournament) -> Color {
    let shown = || {
        let first_round = tournament.cards.iter().filter_map(|card| card.in_round(1));
        let mut paired = first_round.filter(|e| e.was_in_pairing()).enumerate();
        paired.find_map(|(before, encounter)| match encounter {
            Encounter::Paired { color, .. } if before % 2 == 0 => color,
            Encounter::Paired { color, .. } => color.map(Color::other),
            Encounter::Bye(_) => None,
        })
    };
    (tournament.regulations.first_color.or_else(shown)).unwrap_or(Color::White)
}
