//! Performance, and the level that a title norm asks for (Handbook B.01, 1.4).

use std::ops::Add;

use serde::{Deserialize, Serialize};

use super::table;
use crate::chess::{Points, Rating, Score, divide_rounding};

/// Games against rated opponents, added up.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub games: u32,
    pub points: Points,
    /// The sum of the opponents' ratings.
    pub opponents: i64,
}

impl Tally {
    pub fn of(games: impl IntoIterator<Item = (Rating, Score)>) -> Tally {
        let one = |(opponent, score): (Rating, Score)| Tally {
            games: 1,
            points: score.points(),
            opponents: opponent.0.into(),
        };
        games.into_iter().map(one).fold(Tally::default(), Add::add)
    }

    pub fn average(self) -> Option<Rating> {
        (self.games > 0).then(|| Rating(divide_rounding(self.opponents, self.games.into())))
    }

    /// ```
    /// use escalafon::formulas::{Rating, Score, fide::Tally};
    ///
    /// // For 75 % the Handbook's table adds 193 to the average.
    /// let games = Tally::of([(Rating(1900), Score::Win), (Rating(2100), Score::Draw)]);
    /// assert_eq!(games.performance(), Some(Rating(2193)));
    /// ```
    pub fn performance(self) -> Option<Rating> {
        Some(self.average()? + table::difference(table::percent(self.points, self.games)))
    }
}

/// C.07, article 10.3: the lowest rating whose expected score reaches the score that was made, with
/// no limit on a gap. With no points it is 800 under the lowest opponent.
pub fn perfect_performance(games: &[(Rating, Score)]) -> Option<Rating> {
    let opponents = || games.iter().map(|(opponent, _)| opponent.0);
    let made = 50 * Tally::of(games.iter().copied()).points.halves() as i32;
    let reaches = |rating: i32| {
        let expected = |opponent| table::expected(Rating(rating) - Rating(opponent)).0;
        opponents().map(expected).sum::<i32>() >= made
    };
    let mut low = opponents().min()? - 800;
    let mut high = opponents().max()? + 800;
    while low < high {
        let middle = (low + high).div_euclid(2);
        if reaches(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    Some(Rating(low))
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
    pub performance: Rating,
    pub least_average: Rating,
    /// The lowest opponent alone is raised to this.
    pub floor: Rating,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct NormLevel {
    pub average: Rating,
    pub performance: Rating,
    pub games_missing: u32,
    /// The least score that does it against these opponents. `None` when their average is too low.
    pub points_needed: Option<Points>,
    pub met: bool,
    /// How many of the last games were left out to meet it (1.4.1e).
    pub later_games_dropped: u32,
    /// How many wins were left out to meet it, beginning with the lowest rated opponent (1.4.1f).
    pub wins_dropped: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct NormGame {
    pub opponent: Option<Rating>,
    /// `None` for a game still to play, which scores nothing yet.
    pub score: Option<Score>,
}

impl Norm {
    pub const GAMES: u32 = 9;
    const UNRATED: Rating = Rating(1400);
    const LEAST_PERCENT: u32 = 35;
    /// A longer list is no one tournament, and no games are dropped from it.
    const MOST_GAMES: usize = 30;

    /// Each with its performance, its least average and its floor.
    pub const TITLES: [Norm; 4] = [
        Norm::new("GM", 2600, 2380, 2200),
        Norm::new("IM", 2450, 2230, 2050),
        Norm::new("WGM", 2400, 2180, 2000),
        Norm::new("WIM", 2250, 2030, 1850),
    ];

    const fn new(title: &'static str, performance: i32, least_average: i32, floor: i32) -> Norm {
        Norm {
            title,
            performance: Rating(performance),
            least_average: Rating(least_average),
            floor: Rating(floor),
        }
    }

    /// Eight will do when a bye or a win by forfeit took the ninth round (1.4.1c).
    pub fn games_needed(games: usize, has_free_win: bool) -> u32 {
        Norm::GAMES - u32::from(has_free_win && games < Norm::GAMES as usize)
    }

    /// The level of all the games or, if that falls short, of a part that the rules allow and that
    /// meets it. `games` are in the order of play.
    pub fn best_level(self, games: &[NormGame], has_free_win: bool) -> Option<NormLevel> {
        let needed = Norm::games_needed(games.len(), has_free_win);
        let level_of = |games: &[NormGame]| {
            let opponents: Vec<Option<Rating>> = games.iter().map(|game| game.opponent).collect();
            let points = games
                .iter()
                .filter_map(|game| game.score)
                .map(Score::points);
            self.level_in(&opponents, points.sum(), needed)
        };
        let whole = level_of(games)?;
        if whole.met || games.len() > Norm::MOST_GAMES {
            return Some(whole);
        }
        for length in (needed as usize..=games.len()).rev() {
            let mut kept = games[..length].to_vec();
            while kept.len() >= needed as usize {
                if let Some(level) = level_of(&kept).filter(|level| level.met) {
                    return Some(NormLevel {
                        later_games_dropped: (games.len() - length) as u32,
                        wins_dropped: (length - kept.len()) as u32,
                        ..level
                    });
                }
                let wins = (0..kept.len()).filter(|&at| kept[at].score == Some(Score::Win));
                let Some(lowest) =
                    wins.min_by_key(|&at| kept[at].opponent.unwrap_or(Norm::UNRATED))
                else {
                    break;
                };
                kept.remove(lowest);
            }
        }
        Some(whole)
    }

    /// Titles and federations are not checked, so this is a level of performance and never a norm.
    pub(super) fn level_in(
        self,
        opponents: &[Option<Rating>],
        points: Points,
        games_needed: u32,
    ) -> Option<NormLevel> {
        let ratings = || {
            opponents
                .iter()
                .map(|rating| rating.unwrap_or(Norm::UNRATED))
        };
        let raise = (self.floor - ratings().min()?).0.max(0);
        let games = opponents.len() as u32;
        let tally = Tally {
            games,
            points,
            opponents: ratings()
                .map(|rating| rating.0)
                .chain([raise])
                .map(i64::from)
                .sum(),
        };
        let average = tally.average()?;
        let enough = |&points: &Points| {
            points.halves() * 50 >= Norm::LEAST_PERCENT * games
                && average >= self.least_average
                && Tally { points, ..tally }.performance() >= Some(self.performance)
        };
        let games_missing = games_needed.saturating_sub(games);
        Some(NormLevel {
            average,
            performance: tally.performance()?,
            games_missing,
            points_needed: (0..=2 * games).map(Points::from_halves).find(enough),
            met: games_missing == 0 && enough(&points),
            later_games_dropped: 0,
            wins_dropped: 0,
        })
    }
}
