//! Performance, and the level that a title norm asks for (Handbook B.01, 1.4).

use std::ops::Add;

use serde::{Deserialize, Serialize};

use super::table;
use crate::chess::{Points, Score, divide_rounding};

/// Games against rated opponents, added up.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub games: u32,
    pub points: Points,
    /// The sum of the opponents' ratings.
    pub opponents: i64,
}

impl Tally {
    pub fn of(games: impl IntoIterator<Item = (i32, Score)>) -> Tally {
        let one = |(opponent, score): (i32, Score)| Tally {
            games: 1,
            points: score.points(),
            opponents: opponent.into(),
        };
        games.into_iter().map(one).fold(Tally::default(), Add::add)
    }

    pub fn average(self) -> Option<i32> {
        (self.games > 0).then(|| divide_rounding(self.opponents, self.games.into()))
    }

    pub fn performance(self) -> Option<i32> {
        Some(self.average()? + table::difference(table::percent(self.points, self.games)))
    }
}

impl Add for Tally {
    type Output = Tally;

    fn add(self, other: Tally) -> Tally {
        Tally {
            games: self.games + other.games,
            points: self.points + other.points,
            opponents: self.opponents + other.opponents,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Norm {
    pub title: &'static str,
    pub performance: i32,
    pub least_average: i32,
    /// The lowest opponent alone is raised to this.
    pub floor: i32,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct NormLevel {
    pub average: i32,
    pub performance: i32,
    pub games_missing: u32,
    /// The least score that does it against these opponents. `None` when their average is too low.
    pub points_needed: Option<Points>,
    pub met: bool,
}

impl Norm {
    pub const GAMES: u32 = 9;
    const UNRATED: i32 = 1400;
    const LEAST_PERCENT: u32 = 35;

    pub const ALL: [Norm; 4] = [
        Norm {
            title: "GM",
            performance: 2600,
            least_average: 2380,
            floor: 2200,
        },
        Norm {
            title: "IM",
            performance: 2450,
            least_average: 2230,
            floor: 2050,
        },
        Norm {
            title: "WGM",
            performance: 2400,
            least_average: 2180,
            floor: 2000,
        },
        Norm {
            title: "WIM",
            performance: 2250,
            least_average: 2030,
            floor: 1850,
        },
    ];

    /// Titles and federations are not checked, so this is a level of performance and never a norm.
    pub fn level(self, opponents: &[Option<i32>], points: Points) -> Option<NormLevel> {
        let ratings = || {
            opponents
                .iter()
                .map(|rating| rating.unwrap_or(Norm::UNRATED))
        };
        let raise = (self.floor - ratings().min()?).max(0);
        let games = opponents.len() as u32;
        let tally = Tally {
            games,
            points,
            opponents: ratings().chain([raise]).map(i64::from).sum(),
        };
        let average = tally.average()?;
        let enough = |&points: &Points| {
            points.halves() * 50 >= Norm::LEAST_PERCENT * games
                && average >= self.least_average
                && Tally { points, ..tally }.performance() >= Some(self.performance)
        };
        let games_missing = Norm::GAMES.saturating_sub(games);
        Some(NormLevel {
            average,
            performance: tally.performance()?,
            games_missing,
            points_needed: (0..=2 * games).map(Points::from_halves).find(enough),
            met: games_missing == 0 && enough(&points),
        })
    }
}
