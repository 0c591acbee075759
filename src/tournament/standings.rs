//! Points and places.

use serde::{Deserialize, Serialize};

use super::TieBreak;
use crate::chess::{ByColor, ByeKind, Color, Outcome, Points, Rating, Score};

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum System {
    League,
    Match,
    /// A Swiss, or any other event whose rounds are paired freely.
    Swiss,
}

impl System {
    /// For an event that a file only lists the games of: a league if everyone met everyone.
    pub fn of(players: usize, pairings: impl Iterator<Item = ByColor<usize>>) -> System {
        let mut pairs: Vec<_> = pairings.map(ByColor::unordered).collect();
        pairs.sort_unstable();
        pairs.dedup();
        match players {
            2 => System::Match,
            _ if 2 * pairs.len() as u64 == players as u64 * (players as u64).saturating_sub(1) => {
                System::League
            }
            _ => System::Swiss,
        }
    }

    pub fn tie_breaks(self) -> Vec<TieBreak> {
        match self {
            System::League => vec![
                TieBreak::DirectEncounter,
                TieBreak::SonnebornBerger,
                TieBreak::Wins,
            ],
            System::Swiss => vec![
                TieBreak::BuchholzCut1,
                TieBreak::Buchholz,
                TieBreak::SonnebornBerger,
            ],
            System::Match => Vec::new(),
        }
    }
}

/// Players are indices into the event's entrants.
#[derive(Clone, Copy, Debug)]
pub struct Pairing {
    pub players: ByColor<usize>,
    pub outcome: Outcome,
}

/// One line of a player's card.
#[derive(Clone, Copy, Debug)]
pub(super) struct Encounter {
    /// `None` for an unplayed round of a Swiss.
    pub opponent: Option<usize>,
    pub color: Option<Color>,
    pub points: Points,
}

impl Encounter {
    pub fn is_win(&self) -> bool {
        self.opponent.is_some() && self.points == Score::Win.points()
    }
}

pub struct Crosstable {
    pub(super) cards: Vec<Vec<Encounter>>,
    pub(super) points: Vec<Points>,
    pub ratings: Vec<Option<Rating>>,
    /// The winner of a match, which can be won on equal points.
    pub winner: Option<usize>,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Place {
    pub player: usize,
    /// Players whom no tie-break separates share it.
    pub place: u32,
    pub points: Points,
    /// In the order asked for. `None` where one does not apply.
    pub tie_breaks: Vec<Option<f64>>,
}

impl Crosstable {
    pub fn new(
        system: System,
        ratings: Vec<Option<Rating>>,
        pairings: &[Pairing],
        byes: &[(usize, ByeKind)],
    ) -> Crosstable {
        let mut cards = vec![Vec::new(); ratings.len()];
        for (pairing, color) in pairings
            .iter()
            .flat_map(|pairing| Color::BOTH.map(|color| (pairing, color)))
        {
            let Some(score) = pairing.outcome.score(color) else {
                continue;
            };
            // In a league a forfeit counts as a game.
            let met = pairing.outcome.is_played() || system != System::Swiss;
            let opponent = met.then_some(pairing.players[color.other()]);
            cards[pairing.players[color]].push(Encounter {
                opponent,
                color: Some(color),
                points: score.points(),
            });
        }
        // The free round of an odd league scores nothing.
        for &(player, kind) in byes.iter().filter(|_| system == System::Swiss) {
            cards[player].push(Encounter {
                opponent: None,
                color: None,
                points: kind.points(),
            });
        }
        let points = cards
            .iter()
            .map(|card| card.iter().map(|encounter| encounter.points).sum())
            .collect();
        Crosstable {
            cards,
            points,
            ratings,
            winner: None,
        }
    }

    /// Best first. Players level on everything stay in the order of their start numbers.
    pub fn standings(&self, order: &[TieBreak]) -> Vec<Place> {
        let entry = |(player, &points)| Place {
            player,
            place: 0,
            points,
            tie_breaks: Vec::new(),
        };
        let level = |a: &Place, b: &Place| {
            self.winner.is_none() && a.points == b.points && a.tie_breaks == b.tie_breaks
        };
        let mut places: Vec<Place> = self.points.iter().enumerate().map(entry).collect();
        places.sort_by_key(|place| {
            std::cmp::Reverse((Some(place.player) == self.winner, place.points))
        });
        for &tie_break in order {
            for tied in places.chunk_by_mut(level) {
                let players: Vec<usize> = tied.iter().map(|place| place.player).collect();
                for (place, value) in tied.iter_mut().zip(self.values(tie_break, &players)) {
                    place.tie_breaks.push(value);
                }
                let newest =
                    |place: &Place| place.tie_breaks.last().copied().flatten().unwrap_or(-1.0);
                tied.sort_by(|a, b| newest(b).total_cmp(&newest(a)));
            }
        }
        let mut above = 0;
        for tied in places.chunk_by_mut(level) {
            for place in tied.iter_mut() {
                place.place = above + 1;
            }
            above += tied.len() as u32;
        }
        places
    }
}
