//! The replay: a club and a date in; lists and histories out.
//!
//! `schedule` groups the games that count into periods, and puts those in order of date with the
//! initial ratings and adjustments. `steps` then gives each to the club's rating system.
//! `resume` takes a replay back to the first month that a change touches, and goes on from there.

mod list;
mod resume;
mod schedule;
mod steps;

use rustc_hash::FxHashMap;

pub use list::Listed;
pub use resume::Boundaries;
pub(super) use schedule::{days_of_period, pool_under};

use super::counting::{self, Verdict};
use super::event::Rounds;
use super::{Club, ClubEvent, start_run};
use crate::chess::{
    ByColor, Color, Day, GameIdx, Month, PlayerIdx, Points, Pool, Rating, RatingDifference, Score,
};
use crate::i18n::Message;
use crate::rating::{
    Cause, Estimate, HistoryLine, Period, PeriodWorking, RatingRange, Run, RunInput,
};
use crate::tournament::Tournament;

/// How many events under way the notices name.
const MOST_NAMED: usize = 5;

/// One player in one pool.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    /// Unrounded. `None` when unrated.
    pub rating: Option<f64>,
    pub games: u32,
    pub points: Points,
    pub last_played: Option<Day>,
}

impl Standing {
    pub fn shown(&self) -> Option<Rating> {
        self.rating.map(Rating::nearest)
    }
}

/// One player's counted games in one pool.
#[derive(Clone, Copy, Default)]
struct GamesPlayed {
    games: u32,
    points: Points,
    last: Option<Day>,
}

/// How many initial ratings were not used, by the reason.
#[derive(Clone, Copy, PartialEq, Debug, Default)]
pub struct UnusedInitialRatings {
    /// The rules take none.
    pub refused: u32,
    pub under_floor: u32,
    /// A file gave it to a player who already had a rating.
    pub late: u32,
}

/// What the steps so far have gathered, beside the ratings.
#[derive(Clone, Default)]
struct Progress {
    /// By pool, then player. Pools that the rules do not have are empty.
    played: [Vec<GamesPlayed>; 4],
    initial_ratings_due: Vec<bool>,
    unused: UnusedInitialRatings,
    /// The names of the events whose final standings the rules are still waiting for.
    awaited: Vec<String>,
}

impl Progress {
    fn new(club: &Club) -> Progress {
        let mut progress = Progress {
            initial_ratings_due: vec![false; club.initial_ratings.len()],
            ..Progress::default()
        };
        for &pool in club.rules.first.pools() {
            progress.played[pool as usize] = vec![GamesPlayed::default(); club.members.len()];
        }
        progress
    }

    fn count_games(&mut self, period: &Period) {
        let players = &mut self.played[period.pool as usize];
        for side in period.sides() {
            let played = &mut players[side.player().index()];
            played.games += 1;
            played.points += side.score().points();
            played.last = played.last.max(Some(side.game.played));
        }
    }
}

pub struct Replay {
    /// The day on which the ratings last began again, or else the first of all days.
    pub rated_from: Day,
    pub as_of: Day,
    /// One for each of the club's games.
    pub verdicts: Vec<Verdict>,
    run: Box<dyn Run>,
    progress: Progress,
    debuts: schedule::Debuts,
    /// Oldest first. Only a replay that has been resumed keeps any.
    checkpoints: Vec<resume::Checkpoint>,
}

impl Replay {
    pub fn run(club: &Club, as_of: Day) -> Replay {
        Replay::between(club, club.rated_from(as_of), as_of)
    }

    /// The same ratings on an earlier day. There are none on a day before they began again.
    pub fn earlier(&self, club: &Club, as_of: Day) -> Replay {
        Replay::between(club, self.rated_from, as_of)
    }

    fn between(club: &Club, rated_from: Day, as_of: Day) -> Replay {
        let mut replay = Replay::start(club, rated_from, as_of);
        replay.go_on(club, Day::FIRST, &mut |_, _| {});
        replay
    }

    /// Before any game or step.
    fn start(club: &Club, rated_from: Day, as_of: Day) -> Replay {
        let input = RunInput {
            pools: club.rules.first.pools(),
            junior_until: club
                .members
                .iter()
                .map(|member| member.junior_until)
                .collect(),
            games: 0,
        };
        Replay {
            rated_from,
            as_of,
            verdicts: Vec::new(),
            run: start_run(&club.rules, Vec::new(), input),
            progress: Progress::new(club),
            debuts: schedule::Debuts::new(club),
            checkpoints: Vec::new(),
        }
    }

    /// Takes in all that happened on `from` or later. It has all that happened before.
    fn go_on(&mut self, club: &Club, from: Day, before_step: &mut dyn FnMut(&mut Replay, Day)) {
        let first = self.verdicts.len();
        let verdicts = counting::verdicts(club, &club.games[first..], self.rated_from, self.as_of);
        self.verdicts.extend(verdicts);
        let periods = schedule::periods(club, &self.verdicts, first, self.as_of);
        self.debuts.add(&periods);
        self.run.add_periods(periods, club.games.len());
        let earlier_refusals = self.run.refusals().len();
        for (day, step) in schedule::steps(club, self, from) {
            before_step(self, day);
            steps::take(self, club, day, step);
        }
        for refusal in &self.run.refusals()[earlier_refusals..] {
            self.verdicts[refusal.game.index()] = Err(refusal.reason.into());
        }
    }

    /// For each of the club's initial ratings, whether it was due by the day and the rules take
    /// any.
    pub fn initial_ratings_due(&self) -> &[bool] {
        &self.progress.initial_ratings_due
    }

    pub fn unused(&self) -> UnusedInitialRatings {
        self.progress.unused
    }

    /// `None` for a player with no counted game and no initial rating in the pool.
    pub fn standing(&self, pool: Pool, player: PlayerIdx) -> Option<Standing> {
        let rating = self.run.histories().in_pool(pool).get(player.index())?;
        let played = self.progress.played[pool as usize][player.index()];
        (rating.listed || played.games > 0).then_some(Standing {
            rating: rating.exact,
            games: played.games,
            points: played.points,
            last_played: played.last,
        })
    }

    /// `None` under a system without deviations.
    pub fn estimate(&self, pool: Pool, player: PlayerIdx) -> Option<Estimate> {
        self.standing(pool, player)?;
        self.run.estimate(pool, player, self.as_of.month())
    }

    pub fn range(&self, club: &Club, pool: Pool, player: PlayerIdx) -> Option<RatingRange> {
        let uncertainty = club.rules.on(self.as_of).system().uncertainty()?;
        Some(self.estimate(pool, player)?.range(uncertainty.range_width))
    }

    /// The ratings that the players brought to a counted game.
    pub fn ratings_in(&self, game: GameIdx) -> ByColor<Option<Rating>> {
        self.run.ratings_in(game)
    }

    /// The winner of a counted game, and by how much the loser was rated higher, if that is much.
    pub fn upset(&self, club: &Club, game: GameIdx) -> Option<(Color, RatingDifference)> {
        /// The stronger player is then expected to score about two points in three.
        const LEAST_GAP: RatingDifference = RatingDifference(100);
        let outcome = club.game(game).outcome;
        let ratings = self.ratings_in(game);
        let has_won = |&color: &Color| outcome.score(color) == Some(Score::Win);
        let winner = Color::BOTH.into_iter().find(has_won)?;
        let gap = ratings[winner.other()]? - ratings[winner]?;
        (gap >= LEAST_GAP).then_some((winner, gap))
    }

    /// Every change of everyone's rating, in the order that they happened.
    pub fn lines(&self) -> &[HistoryLine] {
        &self.run.histories().lines
    }

    /// What games have added to each rating, by player. Adjustments and initial ratings are left out.
    pub fn gains(&self, pool: Pool) -> FxHashMap<PlayerIdx, i32> {
        let mut gains = FxHashMap::default();
        let is_earned =
            |line: &&HistoryLine| line.pool == pool && matches!(line.cause, Cause::Games(_));
        for line in self.lines().iter().filter(is_earned) {
            *gains.entry(line.player).or_default() += line.change().map_or(0, |change| change.0);
        }
        gains
    }

    pub fn history(&self, pool: Pool, player: PlayerIdx) -> impl Iterator<Item = &HistoryLine> {
        self.lines()
            .iter()
            .filter(move |line| line.player == player && line.pool == pool)
    }

    /// The title of a line whose cause is `Cause::Rule(rule)`.
    pub fn rule(&self, rule: u32) -> &Message {
        self.run.histories().rule(rule)
    }

    pub fn working(&self, club: &Club, line: &HistoryLine) -> PeriodWorking {
        self.run.working(line, &|player| {
            Message::verbatim(club.member(player).label())
        })
    }

    /// What an event's games give of a line's change, unrounded. `None` if the line has none.
    pub fn share(&self, line: &HistoryLine, event: &ClubEvent) -> Option<f64> {
        let is_events = |game: GameIdx| event.games.binary_search(&game).is_ok();
        self.run.share(line, &is_events)
    }

    /// White's expected score, from the values that the game's period opened with.
    /// `None` for a game that did not count.
    pub fn forecast(&self, game: usize) -> Option<f64> {
        self.verdicts[game]
            .is_ok()
            .then(|| self.run.forecast(GameIdx::new(game)))
    }

    /// What the rules had to set aside, and the system's own warnings.
    pub fn notices(&self) -> Vec<Message> {
        let UnusedInitialRatings {
            refused,
            under_floor,
            late,
        } = self.unused();
        let mut notices = Vec::new();
        if self.rated_from > Day::FIRST {
            notices.push(msg!("notice-began-again", day = self.rated_from));
        }
        if refused > 0 {
            notices.push(msg!("notice-openings-refused", count = refused));
        }
        if under_floor > 0 {
            notices.push(msg!("notice-under-floor", count = under_floor));
        }
        if late > 0 {
            notices.push(msg!("notice-openings-late", count = late));
        }
        let awaited = self.progress.awaited.iter().take(MOST_NAMED);
        notices.extend(awaited.map(|name| msg!("notice-under-way", event = name)));
        notices.extend(self.run.notices());
        notices
    }

    /// For each member: the last month in which a period of theirs opened with a junior's K.
    /// It gives every past game the same K as the birth date does, and tells nothing of the future.
    pub fn junior_months(&self, club: &Club) -> Vec<Option<Month>> {
        let mut months = match self.rated_from {
            Day::FIRST => vec![None; club.members.len()],
            day => Replay::run(club, day.plus_days(-1)).junior_months(club),
        };
        for side in self.run.periods().iter().flat_map(Period::sides) {
            if self.run.is_junior(side) {
                let month = &mut months[side.player().index()];
                *month = Some(side.period.opens.month()).max(*month);
            }
        }
        months
    }

    /// Each player has the rating that their start number was given by or, failing that, the one
    /// that they brought to their first game.
    pub fn tournament(&self, club: &Club, event: &ClubEvent, rounds: &Rounds) -> Tournament {
        let stated: FxHashMap<PlayerIdx, Rating> = event
            .event
            .entrants
            .iter()
            .filter_map(|entrant| club.find(entrant.player).zip(entrant.rating))
            .collect();
        let mut ratings: Vec<Option<Rating>> = rounds
            .field
            .iter()
            .map(|player| stated.get(player).copied())
            .collect();
        for board in &rounds.boards {
            if let Some(game) = board.game
                && self.verdicts[game.index()].is_ok()
            {
                let brought = self.run.ratings_in(game);
                for color in Color::BOTH {
                    let rating = &mut ratings[board.players[color]];
                    *rating = rating.or(brought[color]);
                }
            }
        }
        rounds.tournament(club, event, ratings)
    }
}
