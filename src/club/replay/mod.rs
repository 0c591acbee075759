//! The replay: a club and a date in; lists, histories and period-start values out.
//!
//! Games are grouped into periods. A period reads its players' ratings when it opens and adds its change
//! when it closes, and initial ratings, adjustments and FIDE's rise fall in between, by date.

mod elo;
mod fide;
mod forecast;
mod glicko;
mod house;
mod list;
mod schedule;
mod working;

use serde::{Deserialize, Serialize};

pub use list::Listed;
pub use working::GameWorking;

use super::counting::{self, Verdict};
use super::fact::InitialRatingSource;
use super::{Club, ClubGame, Method};
use crate::chess::{ByColor, Color, Day, Month, Points, Pool, Score, whole};
use crate::rating::fide::{Edition, KReason};
use crate::rating::glicko::Estimate;
use crate::rating::period::Slots;
use schedule::ReplayStep;

/// One player in one pool.
#[derive(Clone, Copy, Debug, Default)]
pub struct Standing {
    /// Whether the player has had a counted game or an initial rating here.
    pub listed: bool,
    /// Unrounded. `None` when unrated.
    pub rating: Option<f64>,
    /// Glicko's RD and volatility, as of the month `settled`.
    deviation: f64,
    volatility: f64,
    settled: Option<Month>,
    pub peak: i32,
    /// FIDE's count of rated games. `None` for a player who came with a rating.
    career: Option<u32>,
    pub games: u32,
    pub points: Points,
    pub last_played: Option<Day>,
}

impl Standing {
    /// Gives a player with no rating the method's start values.
    fn started(&mut self, method: &Method) -> &mut Standing {
        if self.rating.is_none() {
            self.rating = method.start().map(f64::from);
            self.peak = method.start().unwrap_or(0);
            glicko::reset_deviation(self, method);
        }
        self
    }

    pub fn shown(&self) -> Option<i32> {
        self.rating.map(whole)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub enum Cause {
    InitialRating(InitialRatingSource),
    /// FIDE: a player new to rapid or blitz brings their standard rating.
    FromStandard,
    /// The games of a month, or under house rules of the period with this index.
    Games(u32),
    Rise,
    /// A FIDE rating fell under the floor.
    Floor,
    /// An index into the club's adjustments.
    Adjustment(u32),
}

/// One line of a history, in the whole numbers shown.
#[derive(Clone, Copy, Debug)]
pub struct HistoryLine {
    pub player: u32,
    pub pool: Pool,
    pub day: Day,
    pub cause: Cause,
    pub before: Option<i32>,
    pub after: Option<i32>,
    /// Unrounded, after the line.
    pub estimate: Estimate,
}

impl HistoryLine {
    pub fn change(&self) -> Option<i32> {
        Some(self.after? - self.before?)
    }
}

/// The values that a player brought to a game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Seat {
    pub rating: f64,
    pub deviation: f64,
    /// The K applied. `None` where the method has none, or the game could not change this player's rating.
    pub k: Option<u16>,
    pub k_reason: Option<KReason>,
    /// Whether the opponent met a rated player.
    pub rated: bool,
}

/// Games that are rated from the same start values.
#[derive(Clone, Debug)]
pub struct Period {
    pub pool: Pool,
    pub opens: Day,
    pub closes: Day,
    pub event: Option<u32>,
    pub games: Vec<u32>,
}

/// How often the rules had to set something aside or stretch a point.
#[derive(Clone, Copy, PartialEq, Debug, Default)]
pub struct Remarks {
    pub initial_ratings_refused: u32,
    pub initial_ratings_late: u32,
    pub initial_ratings_under_floor: u32,
    pub with_unrated: u32,
    pub before_2014: u32,
    pub short_standard: u32,
}

pub struct Replay {
    pub as_of: Day,
    /// These two have an entry for each of the club's games.
    pub verdicts: Vec<Verdict>,
    seats: Vec<ByColor<Seat>>,
    periods: Vec<Period>,
    /// By pool, then player. Pools that the rules do not have are empty.
    standings: [Vec<Standing>; 4],
    /// In the order that they happened.
    pub lines: Vec<HistoryLine>,
    /// For each of the club's initial ratings, whether it was due by the day and the rules took it up.
    pub initial_ratings_due: Vec<bool>,
    pub remarks: Remarks,
}

impl Replay {
    pub fn run(club: &Club, as_of: Day) -> Replay {
        let verdicts = counting::verdicts(club, as_of);
        let periods = schedule::periods(club, &verdicts, as_of);
        let steps = schedule::steps(club, &periods, as_of);
        let size = |pool| {
            if club.rules.first.pools().contains(&pool) {
                club.members.len()
            } else {
                0
            }
        };
        let replay = Replay {
            as_of,
            verdicts,
            seats: vec![ByColor::default(); club.games.len()],
            periods: Vec::new(),
            standings: Pool::EVERY.map(|pool| vec![Standing::default(); size(pool)]),
            lines: Vec::new(),
            initial_ratings_due: vec![false; club.initial_ratings.len()],
            remarks: Remarks::default(),
        };
        let mut run = Run {
            club,
            periods: &periods,
            replay,
            slots: Slots::new(club.members.len()),
            unrated: Default::default(),
        };
        for (day, step) in steps.iter() {
            run.take(*day, step);
        }
        let mut replay = run.replay;
        replay.count_games(club);
        Replay { periods, ..replay }
    }

    pub fn standing(&self, pool: Pool, player: u32) -> Option<&Standing> {
        self.standings[pool as usize]
            .get(player as usize)
            .filter(|standing| standing.listed)
    }

    pub fn history(&self, pool: Pool, player: u32) -> impl Iterator<Item = &HistoryLine> {
        self.lines
            .iter()
            .filter(move |line| line.player == player && line.pool == pool)
    }

    /// For each member: the last month that a period of theirs opened in with a junior's K.
    /// It gives every past game the same K as the birth date does, and tells nothing of the future.
    pub fn junior_months(&self, club: &Club) -> Vec<Option<Month>> {
        let mut months = vec![None; club.members.len()];
        for (period, game) in self
            .periods
            .iter()
            .flat_map(|period| period.games.iter().map(move |&game| (period, game)))
        {
            for color in Color::BOTH
                .into_iter()
                .filter(|&color| self.seats[game as usize][color].k_reason == Some(KReason::Junior))
            {
                let month = &mut months[club.game(game).players[color] as usize];
                *month = Some(period.opens.month()).max(*month);
            }
        }
        months
    }

    /// Counted apart from the standings, which are too large to stay in the processor's cache.
    fn count_games(&mut self, club: &Club) {
        let mut records = self
            .standings
            .each_ref()
            .map(|pool| vec![(0, Points::default(), Day::FIRST); pool.len()]);
        for (game, verdict) in club.games.iter().zip(&self.verdicts) {
            let (Ok(pool), white) = (*verdict, score(game, Color::White)) else {
                continue;
            };
            let halves = white.points().halves();
            for (player, halves) in [
                (game.players.white, halves),
                (game.players.black, 2 - halves),
            ] {
                let (games, points, last_played) = &mut records[pool as usize][player as usize];
                *games += 1;
                *points += Points::from_halves(halves);
                *last_played = game.played;
            }
        }
        let played = self
            .standings
            .iter_mut()
            .flatten()
            .zip(records.into_iter().flatten());
        for (standing, (games, points, last_played)) in played.filter(|(_, record)| record.0 > 0) {
            *standing = Standing {
                listed: true,
                games,
                points,
                last_played: Some(last_played),
                ..*standing
            };
        }
    }
}

/// Only counted games are asked, and those have a score.
fn score(game: &ClubGame, color: Color) -> Score {
    game.outcome.score(color).unwrap_or(Score::Draw)
}

/// A replay under way.
struct Run<'a> {
    club: &'a Club,
    periods: &'a [Period],
    replay: Replay,
    slots: Slots,
    unrated: fide::Unrated,
}

impl<'a> Run<'a> {
    fn take(&mut self, day: Day, step: &ReplayStep) {
        match *step {
            ReplayStep::Rise => self.rise(),
            ReplayStep::InitialRating(at, pool) => self.initial_rating(at, pool, day),
            ReplayStep::Open(at) => match self.method(at) {
                Method::Fide(rules) => self.open_fide(at, rules),
                Method::House(rules) => self.open_house(at, rules),
                _ => {}
            },
            ReplayStep::Close(ref together) => match self.method(together[0]) {
                Method::Fide(_) => self.close_fide(together),
                Method::House(rules) => self.close_house(together[0], rules),
                Method::Elo(_) => self.rate_elo(together[0]),
                method => self.rate_glicko(together[0], method),
            },
            ReplayStep::Adjustment(at) => self.adjust(at, day),
        }
    }

    /// A period is rated by the rules in force when it opens.
    fn method(&self, period: u32) -> &'a Method {
        &self
            .club
            .rules
            .on(self.periods[period as usize].opens)
            .method
    }

    fn standing(&mut self, pool: Pool, player: u32) -> &mut Standing {
        &mut self.replay.standings[pool as usize][player as usize]
    }

    /// Every change of rating goes through here, so every one has its line.
    fn move_to(&mut self, pool: Pool, player: u32, day: Day, cause: Cause, rating: Option<f64>) {
        let standing = self.standing(pool, player);
        let (before, after) = (standing.shown(), rating.map(whole));
        standing.listed = true;
        standing.rating = rating;
        standing.peak = standing.peak.max(after.unwrap_or(0));
        let estimate = Estimate {
            rating: rating.unwrap_or(0.0),
            deviation: standing.deviation,
        };
        self.replay.lines.push(HistoryLine {
            player,
            pool,
            day,
            cause,
            before,
            after,
            estimate,
        });
    }

    fn initial_rating(&mut self, at: u32, pool: Pool, day: Day) {
        let initial_rating = self.club.initial_ratings[at as usize].1;
        let method = &self.club.rules.on(initial_rating.day).method;
        // A rating given for every pool is remarked on once.
        let remark = u32::from(initial_rating.pool.is_some() || !pool.is_fast());
        let mut rating = initial_rating.rating.get();
        if !self.club.rules.on(initial_rating.day).takes_initial_ratings {
            self.replay.remarks.initial_ratings_refused += remark;
            return;
        }
        self.replay.initial_ratings_due[at as usize] = true;
        let standing = self.standing(pool, initial_rating.player);
        if initial_rating.source == InitialRatingSource::File && standing.rating.is_some() {
            self.replay.remarks.initial_ratings_late += remark;
            return;
        }
        if initial_rating.only_if_unrated && standing.rating.is_some() {
            return;
        }
        match method {
            Method::Fide(_) if rating < Edition::on(day).floor() => {
                standing.listed = true;
                self.replay.remarks.initial_ratings_under_floor += remark;
                return;
            }
            Method::House(rules) => rating = rating.max(rules.start),
            _ => {}
        }
        standing.career = None;
        glicko::reset_deviation(standing, method);
        self.unrated.forget(pool, initial_rating.player);
        self.move_to(
            pool,
            initial_rating.player,
            day,
            Cause::InitialRating(initial_rating.source),
            Some(rating.into()),
        );
    }

    fn adjust(&mut self, at: u32, day: Day) {
        let adjustment = self.club.adjustments[at as usize].1;
        let rules = self.club.rules.on(adjustment.day);
        let (pool, player) = (
            schedule::pool_under(rules, adjustment.pool),
            adjustment.player,
        );
        let Some(before) = self.standing(pool, player).started(&rules.method).rating else {
            return;
        };
        let least = if let Method::House(house) = &rules.method {
            house.start.into()
        } else {
            f64::MIN
        };
        self.move_to(
            pool,
            player,
            day,
            Cause::Adjustment(at),
            Some((before + f64::from(adjustment.points)).max(least)),
        );
        if let Method::Fide(_) = rules.method {
            self.apply_floor(pool, player, day);
        }
    }
}
