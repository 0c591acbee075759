//! What an event's organiser announces, apart from its tie-breaks.

use serde::{Deserialize, Serialize};

use super::keizer::Keizer;
use super::{KeptApart, Scoring, VirtualPoints};
use crate::chess::Color;

/// `P` names a player.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Regulations<P> {
    /// How many rounds a Swiss has. `None` when that was never said.
    pub rounds: Option<u16>,
    pub scoring: Scoring,
    /// The colour of start number 1 in round 1 of a Swiss.
    pub first_color: Option<Color>,
    pub kept_apart: Vec<KeptApart<P>>,
    /// Whether someone who leaves a league before half of their games is left out of its standings.
    pub half_games_rule: bool,
    /// Given for a Keizer season, whose totals then decide the places.
    #[serde(default)]
    pub keizer: Option<Keizer>,
    /// Whether the Baku method gives the virtual points. They are fixed when round 1 is paired.
    #[serde(default)]
    pub baku: bool,
    #[serde(default = "Vec::<VirtualPoints<P>>::new")]
    pub virtual_points: Vec<VirtualPoints<P>>,
}

impl<P> Default for Regulations<P> {
    fn default() -> Self {
        Regulations {
            rounds: None,
            scoring: Scoring::USUAL,
            first_color: None,
            kept_apart: Vec::new(),
            half_games_rule: false,
            keizer: None,
            baku: false,
            virtual_points: Vec::new(),
        }
    }
}

impl<P: Copy> Regulations<P> {
    /// The same regulations with the players named another way. Those with no such name are dropped.
    pub fn renamed<Q>(&self, rename: impl Fn(P) -> Option<Q>) -> Regulations<Q> {
        let groups = self.kept_apart.iter().map(|group| group.renamed(&rename));
        let virtual_points = self.virtual_points.iter();
        Regulations {
            rounds: self.rounds,
            scoring: self.scoring,
            first_color: self.first_color,
            kept_apart: groups
                .filter(|group| group.players.len() > 1 || group.label.is_some())
                .collect(),
            half_games_rule: self.half_games_rule,
            keizer: self.keizer,
            baku: self.baku,
            virtual_points: virtual_points.map(|given| given.renamed(&rename)).collect(),
        }
    }
}
