//! Players who are not to be paired with each other.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{MOST_ROUNDS, Regulations};

/// Players of whom no two are paired with each other in these rounds.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct KeptApart<P> {
    pub players: Vec<P>,
    /// Given for everyone with one of the club's labels, late entrants included. A club then stores
    /// no `players`.
    #[serde(default)]
    pub label: Option<String>,
    pub first_round: u16,
    pub last_round: u16,
    /// The rounds between those two in which they may meet after all.
    #[serde(default)]
    pub relaxed_in: Vec<u16>,
    /// The organiser has let them meet. The group stays, to explain the rounds paired under it.
    #[serde(default)]
    pub lifted: bool,
}

impl<P> KeptApart<P> {
    pub fn new(players: Vec<P>, rounds: RangeInclusive<u16>) -> KeptApart<P> {
        KeptApart {
            players,
            label: None,
            first_round: *rounds.start(),
            last_round: *rounds.end(),
            relaxed_in: Vec::new(),
            lifted: false,
        }
    }

    pub fn by_label(label: String, rounds: RangeInclusive<u16>) -> KeptApart<P> {
        KeptApart {
            label: Some(label),
            ..KeptApart::new(Vec::new(), rounds)
        }
    }

    pub fn applies_in(&self, round: u16) -> bool {
        (self.first_round..=self.last_round).contains(&round) && !self.relaxed_in.contains(&round)
    }
}

impl<P: Copy> KeptApart<P> {
    pub(super) fn renamed<Q>(&self, rename: impl Fn(P) -> Option<Q>) -> KeptApart<Q> {
        KeptApart {
            players: self.players.iter().copied().filter_map(rename).collect(),
            label: self.label.clone(),
            first_round: self.first_round,
            last_round: self.last_round,
            relaxed_in: self.relaxed_in.clone(),
            lifted: self.lifted,
        }
    }
}

impl<P> Regulations<P> {
    /// Makes the organiser's latest word on who must not meet hold in every round after
    /// `last_paired`. That includes a round that has been taken back since it was given.
    pub fn keep_apart_after(&mut self, last_paired: u16) {
        for group in &mut self.kept_apart {
            if group.lifted {
                group.last_round = group.last_round.min(last_paired);
            } else if group.last_round == MOST_ROUNDS || group.label.is_some() {
                group.first_round = group.first_round.min(last_paired.saturating_add(1));
            }
        }
        self.kept_apart
            .retain(|group| group.first_round <= group.last_round);
    }
}
