//! Everyone's rating, and each change that led to it. This is the same under every system.

use serde::{Deserialize, Serialize};

use super::Deviation;
use crate::chess::{Day, PlayerIdx, Pool, Rating, RatingDifference, whole};
use crate::i18n::Message;

/// An unrounded rating and the uncertainty about it (RD).
#[derive(Clone, Copy, PartialEq, Debug, Default)]
pub struct Estimate {
    pub rating: f64,
    pub deviation: Deviation,
}

/// Where a player's true strength probably lies.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct RatingRange {
    pub low: Rating,
    pub high: Rating,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct RangeChange {
    pub before: RatingRange,
    pub after: RatingRange,
}

impl Estimate {
    /// `width` deviations to each side, to the nearest ten.
    pub fn range(self, width: f64) -> RatingRange {
        let end =
            |side: f64| Rating(whole((self.rating + side * width * self.deviation.0) / 10.0) * 10);
        RatingRange {
            low: end(-1.0),
            high: end(1.0),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Cause {
    /// An index into the club's initial ratings.
    InitialRating(u32),
    /// The number of the period, or of the first of those that were closed together.
    Games(u32),
    /// An index into the club's adjustments.
    Adjustment(u32),
    /// A rule of the system. [`Histories::rule`] gives its title.
    Rule(u32),
}

/// One line of a history, in the whole numbers shown.
#[derive(Clone, Copy, Debug)]
pub struct HistoryLine {
    pub player: PlayerIdx,
    pub pool: Pool,
    pub day: Day,
    pub cause: Cause,
    pub before: Option<Rating>,
    pub after: Option<Rating>,
    /// Not an `Option`, which would make each of a large club's millions of lines a seventh larger.
    estimate: Estimate,
    has_estimate: bool,
}

impl HistoryLine {
    /// After the line, under a system that keeps a deviation.
    pub fn estimate(&self) -> Option<Estimate> {
        self.has_estimate.then_some(self.estimate)
    }

    pub(super) fn set_estimate(&mut self, estimate: Estimate) {
        self.estimate = estimate;
        self.has_estimate = true;
    }

    pub fn change(&self) -> Option<RatingDifference> {
        Some(self.after? - self.before?)
    }
}

/// One player in one pool.
#[derive(Clone, Copy, Debug, Default)]
pub struct PlayerRating {
    /// Whether the player has had a rated period or an initial rating here.
    pub listed: bool,
    /// Unrounded. `None` when unrated.
    pub exact: Option<f64>,
    /// `None` for a player who has never had a rating here.
    pub peak: Option<Rating>,
    /// The day of their first line.
    pub joined: Option<Day>,
}

impl PlayerRating {
    pub fn shown(&self) -> Option<Rating> {
        self.exact.map(Rating::nearest)
    }
}

pub struct Histories {
    /// Indexed by pool, then player. Pools that are not in use are empty.
    players: [Vec<PlayerRating>; 4],
    /// Every line, in the order that they happened.
    pub lines: Vec<HistoryLine>,
    rule_titles: Vec<Message>,
}

/// Everyone's rating at one moment, and how much of the histories there was then.
pub(super) struct EarlierHistories {
    players: [Vec<PlayerRating>; 4],
    lines: usize,
    rule_titles: usize,
}

impl Histories {
    pub(super) fn new(players_by_pool: [usize; 4]) -> Histories {
        Histories {
            players: players_by_pool.map(|players| vec![PlayerRating::default(); players]),
            lines: Vec::new(),
            rule_titles: Vec::new(),
        }
    }

    pub(super) fn keep(&self) -> EarlierHistories {
        EarlierHistories {
            players: self.players.clone(),
            lines: self.lines.len(),
            rule_titles: self.rule_titles.len(),
        }
    }

    pub(super) fn go_back(&mut self, earlier: &EarlierHistories) {
        self.players.clone_from(&earlier.players);
        self.lines.truncate(earlier.lines);
        self.rule_titles.truncate(earlier.rule_titles);
    }

    pub fn in_pool(&self, pool: Pool) -> &[PlayerRating] {
        &self.players[pool as usize]
    }

    pub fn of(&self, pool: Pool, player: PlayerIdx) -> PlayerRating {
        self.players[pool as usize][player.index()]
    }

    pub(super) fn of_mut(&mut self, pool: Pool, player: PlayerIdx) -> &mut PlayerRating {
        &mut self.players[pool as usize][player.index()]
    }

    pub fn rule(&self, rule: u32) -> &Message {
        &self.rule_titles[rule as usize]
    }

    /// Every change of rating goes through here, so every one has its line.
    pub(super) fn record(
        &mut self,
        pool: Pool,
        player: PlayerIdx,
        day: Day,
        cause: Cause,
        exact: Option<f64>,
    ) -> &mut HistoryLine {
        let rating = self.of_mut(pool, player);
        let before = rating.shown();
        let after = exact.map(Rating::nearest);
        *rating = PlayerRating {
            listed: true,
            exact,
            peak: rating.peak.max(after),
            joined: rating.joined.or(Some(day)),
        };
        let at = self.lines.len();
        self.lines.push(HistoryLine {
            player,
            pool,
            day,
            cause,
            before,
            after,
            estimate: Estimate::default(),
            has_estimate: false,
        });
        &mut self.lines[at]
    }

    /// A change that a rule makes without any game, as a line with this title.
    pub fn apply_rule(
        &mut self,
        pool: Pool,
        player: PlayerIdx,
        day: Day,
        title: Message,
        rating: Option<Rating>,
    ) {
        let known = self.rule_titles.iter().position(|known| *known == title);
        let rule = known.unwrap_or_else(|| {
            self.rule_titles.push(title);
            self.rule_titles.len() - 1
        });
        let cause = Cause::Rule(rule as u32);
        self.record(pool, player, day, cause, rating.map(f64::from));
    }

    /// A player whose rating is under `least` becomes unrated, and starts again.
    pub fn unrate_below(&mut self, pool: Pool, player: PlayerIdx, day: Day, least: Rating) {
        let shown = self.of(pool, player).shown();
        if shown.is_some_and(|rating| rating < least) {
            self.apply_rule(pool, player, day, msg!("line-floor"), None);
        }
    }
}
