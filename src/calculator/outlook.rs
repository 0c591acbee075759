//! What games without a result could give.

use serde::{Deserialize, Serialize};

use crate::chess::{Points, Rating, Score};
use crate::sorting::Sorting;

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct EventSoFar {
    /// `None` for a player who would still be unrated.
    pub rating: Option<Rating>,
    /// Exact.
    pub change: f64,
}

/// The new rating for one total in the open games. The two differ when it matters which games bring
/// the points.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct Final {
    pub points: Points,
    pub least: Option<Rating>,
    pub most: Option<Rating>,
}

#[derive(Clone, PartialEq, Debug, Default, Serialize, Deserialize)]
pub struct Outlook {
    /// For each open game, what a win, a draw and a loss in it alone would give.
    pub each: Vec<[EventSoFar; 3]>,
    /// The new rating for each possible score, from no points to all of them.
    pub finals: Vec<Final>,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Goal {
    /// `sure` does it whichever games bring the points. `lucky`, if less, does it against the right
    /// opponents.
    Within { sure: Points, lucky: Points },
    /// The best that these games can give.
    Beyond(Option<Rating>),
}

impl Outlook {
    /// `rate` is given a result, or none, for each of the `open` games.
    pub fn new(open: usize, mut rate: impl FnMut(&[Option<Score>]) -> EventSoFar) -> Outlook {
        let one_among = |game: usize, score: Score, others: Option<Score>| {
            let mut scores = vec![others; open];
            scores[game] = Some(score);
            scores
        };
        let each: Vec<[EventSoFar; 3]> = (0..open)
            .map(|game| Score::BEST_FIRST.map(|score| rate(&one_among(game, score, None))))
            .collect();

        // A point is worth more in some games than in others, so the extremes fill the games in
        // order of worth.
        let mut with_one = |game, score| rate(&one_among(game, score, Some(Score::Draw))).change;
        let worth: Vec<f64> = (0..open)
            .map(|game| with_one(game, Score::Win) - with_one(game, Score::Loss))
            .collect();
        let mut cheapest_first: Vec<usize> = (0..open).collect();
        cheapest_first.order_by(|&a, &b| worth[a].total_cmp(&worth[b]));
        let dearest_first: Vec<usize> = cheapest_first.iter().rev().copied().collect();
        let mut filling = |order: &[usize], halves: usize| {
            let mut scores = vec![None; open];
            for (filled, &game) in order.iter().enumerate() {
                scores[game] = Some(Score::taking(halves.saturating_sub(2 * filled)));
            }
            rate(&scores).rating
        };
        let total = |halves: usize| {
            let one = filling(&cheapest_first, halves);
            let other = filling(&dearest_first, halves);
            Final {
                points: Points::from_halves(halves as u32),
                least: one.min(other),
                most: one.max(other),
            }
        };
        Outlook {
            each,
            finals: (0..=2 * open).map(total).collect(),
        }
    }

    pub fn goal(&self, target: Rating) -> Goal {
        let first = |reaches: fn(&Final) -> Option<Rating>| {
            self.finals
                .iter()
                .find(|total| reaches(total) >= Some(target))
                .map(|total| total.points)
        };
        match first(|total| total.least).zip(first(|total| total.most)) {
            Some((sure, lucky)) => Goal::Within { sure, lucky },
            None => Goal::Beyond(self.finals.last().and_then(|total| total.most)),
        }
    }
}
