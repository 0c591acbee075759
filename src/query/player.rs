//! The player page's questions.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::member_games::{self, MemberGame, OwnGame};
use super::next_game::{NextGame, next_game};
use super::ranking::{self, RankingRow};
use super::{Named, Page, RatedClub};
use crate::chess::{
    ByColor, Color, Day, Month, PlayerIdx, Points, Pool, Rating, RatingDifference, Score, whole,
};
use crate::club::Preset;
use crate::club::replay::Listed;
use crate::i18n::{Label, Message};
use crate::query::requests::{GetHistory, GetPlayer};
use crate::rating::{Cause, Estimate, Floor, GameWorking, HistoryLine, PeriodWorking, RatingRange};
use crate::sorting::Sorting;

/// The most games that one line of a history lists, and the most opponents in a head-to-head table.
const MOST_ROWS: usize = 300;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Profile {
    pub player: Named,
    pub numbers: Vec<Message>,
    pub club: String,
    /// The number is a feed's own, and the history below it ends on another.
    pub differs: bool,
    pub rules: Preset,
    pub pools: Vec<Pool>,
    pub pool: Pool,
    /// `None` for a player with no counted game and no initial rating.
    pub row: Option<RankingRow>,
    /// They are in no list on this day, whatever games they have.
    pub is_unlisted: bool,
    pub change_period: Option<(Month, Month)>,
    pub range: Option<RatingRange>,
    pub peak: Option<ChartPoint>,
    pub points: Points,
    pub chart: Vec<ChartPoint>,
    /// The number that each closed month ended on, newest first.
    pub months: Vec<MonthRating>,
    pub by_color: ByColor<ScoreRecord>,
    pub head_to_head: Vec<HeadToHead>,
    /// `None` also in an earlier month.
    pub next_game: Option<NextGame>,
    pub latest: Vec<MemberGame>,
    pub best_wins: Vec<MemberGame>,
    /// How far it is to the place above or, for the leader, to the place below.
    pub gap: Option<Message>,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct ChartPoint {
    pub day: Day,
    pub rating: Rating,
    pub range: Option<RatingRange>,
}

#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
pub struct MonthRating {
    pub month: Month,
    pub rating: Option<Rating>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct HeadToHead {
    pub opponent: Named,
    pub record: ScoreRecord,
}

/// Losses, draws and wins.
#[derive(Clone, Copy, PartialEq, Debug, Default, Serialize, Deserialize)]
pub struct ScoreRecord([u32; 3]);

impl ScoreRecord {
    pub fn of(self, score: Score) -> u32 {
        self.0[score as usize]
    }

    /// The opponents'.
    pub fn opposite(self) -> ScoreRecord {
        let [losses, draws, wins] = self.0;
        ScoreRecord([wins, draws, losses])
    }

    pub fn games(self) -> u32 {
        self.0.iter().sum()
    }

    pub fn points(self) -> Points {
        Points::from_halves(2 * self.of(Score::Win) + self.of(Score::Draw))
    }
}

impl FromIterator<Score> for ScoreRecord {
    fn from_iter<I: IntoIterator<Item = Score>>(scores: I) -> ScoreRecord {
        let mut record = ScoreRecord::default();
        for score in scores {
            record.0[score as usize] += 1;
        }
        record
    }
}

/// One line of a history, with its working.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct HistoryEntry {
    pub month: Month,
    pub title: Message,
    pub before: Option<Rating>,
    pub after: Option<Rating>,
    pub games: Vec<PlayedGame>,
    /// Sentences that say why the number moved as it did.
    pub why: Vec<Message>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct PlayedGame {
    pub day: Day,
    pub opponent: Named,
    pub color: Option<Color>,
    pub score: Score,
    pub working: GameWorking,
}

/// The player's index, their pools, and the pool to show: the one asked for, or the one they play
/// most in.
pub(super) fn locate(
    rated: RatedClub,
    query: &GetPlayer,
) -> Result<(PlayerIdx, Vec<Pool>, Pool), Message> {
    let player = rated.find_player(query.player)?;
    let games = |pool| Some(rated.replay.standing(pool, player)?.games);
    let mut pools = rated.rules().pools().to_vec();
    pools.retain(|&pool| games(pool).is_some());
    let preference = |&pool: &Pool| (Some(pool) == query.pool, games(pool));
    let pool = pools.iter().copied().max_by_key(preference);
    Ok((player, pools, pool.unwrap_or(rated.rules().pool(None))))
}

pub fn profile(rated: RatedClub, query: &GetPlayer) -> Result<Profile, Message> {
    let (player, pools, pool) = locate(rated, query)?;
    let listed = rated.row(pool, player);
    let games: Vec<OwnGame> = member_games::own_games(rated, player)
        .filter(|own| own.pool == pool)
        .collect();
    let (by_color, head_to_head) = records(rated, &games);
    Ok(Profile {
        player: rated.named(player),
        numbers: rated.numbers(player),
        club: rated.club.name.clone(),
        differs: rated.replay_differs(),
        rules: rated.rules().method.preset(),
        pools,
        pool,
        // Someone who has a rating and no row is hidden for being idle.
        is_unlisted: !rated.club.member(player).is_ranked(rated.replay.as_of)
            || (listed.is_none() && rated.replay.standing(pool, player).is_some()),
        change_period: rated.replay.change_period(rated.club, pool),
        row: listed.map(|listed| ranking::ranking_row(rated, pool, listed)),
        range: rated.replay.range(rated.club, pool, player),
        peak: peak(rated, pool, player),
        points: listed.map_or(Points::ZERO, |listed| listed.points),
        chart: chart(rated, pool, player),
        months: closed_months(rated, pool, player),
        by_color,
        head_to_head,
        next_game: next_game(rated, player).filter(|_| rated.replay.as_of >= rated.today),
        latest: member_games::latest(rated, &games),
        best_wins: member_games::best_wins(rated, &games),
        gap: listed.and_then(|listed| gap(rated, pool, listed)),
    })
}

fn gap(rated: RatedClub, pool: Pool, own: &Listed) -> Option<Message> {
    let list = rated.list(pool);
    let rating = own.rating?;
    let points = |difference: RatingDifference| difference.0.unsigned_abs();
    if let Some(above) = list.iter().rfind(|row| row.rating > own.rating) {
        let name = rated.named(above.player).name;
        let count = points(above.rating? - rating);
        let rank = above.rank?;
        return Some(msg!("gap-above", count = count, name = name, rank = rank));
    }
    let second = list.iter().find(|row| row.player != own.player)?;
    let name = rated.named(second.player).name;
    Some(match points(rating - second.rating?) {
        0 => msg!("gap-level", name = name),
        count => msg!("gap-leader", count = count, name = name),
    })
}

fn closed_months(rated: RatedClub, pool: Pool, player: PlayerIdx) -> Vec<MonthRating> {
    let lines: Vec<&HistoryLine> = rated.replay.history(pool, player).collect();
    let first_open_day = rated.replay.as_of.plus_days(1).min(rated.today);
    let last = first_open_day.month().plus(-1);
    let at_end = |month: Month| {
        let rating = lines.iter().rfind(|line| line.day.month() <= month)?.after;
        Some(MonthRating { month, rating })
    };
    (0..MOST_ROWS as i32)
        .map_while(|back| at_end(last.plus(-back)))
        .collect()
}

/// The first time that the player had their highest rating.
fn peak(rated: RatedClub, pool: Pool, player: PlayerIdx) -> Option<ChartPoint> {
    let point = |line: &HistoryLine| {
        Some(ChartPoint {
            day: line.day,
            rating: line.after?,
            range: None,
        })
    };
    let points = rated.replay.history(pool, player).filter_map(point);
    points.min_by_key(|point| std::cmp::Reverse(point.rating))
}

fn chart(rated: RatedClub, pool: Pool, player: PlayerIdx) -> Vec<ChartPoint> {
    let uncertainty = rated.rules().system().uncertainty();
    let mut points = Vec::new();
    let mut add = |day, rating, estimate: Option<Estimate>| {
        let range = estimate.zip(uncertainty);
        let range = range.map(|(estimate, rules)| estimate.range(rules.range_width));
        points.push(ChartPoint { day, rating, range });
    };
    if let Some(first) = rated.replay.history(pool, player).next()
        && let Some(rating) = first.before
    {
        let estimate = uncertainty.map(|rules| Estimate {
            rating: rating.into(),
            deviation: rules.start_deviation,
        });
        add(first.day.month().first_day(), rating, estimate);
    }
    for line in rated.replay.history(pool, player) {
        if let Some(rating) = line.after {
            add(line.day, rating, line.estimate());
        }
    }
    points
}

fn records(rated: RatedClub, games: &[OwnGame]) -> (ByColor<ScoreRecord>, Vec<HeadToHead>) {
    let mut by_color = ByColor::<ScoreRecord>::default();
    let mut against = BTreeMap::<PlayerIdx, ScoreRecord>::new();
    for own in games {
        by_color[own.color].0[own.score as usize] +=
            u32::from(!rated.club.game(own.at).colors_unknown);
        against.entry(own.opponent).or_default().0[own.score as usize] += 1;
    }
    let mut against: Vec<_> = against.into_iter().collect();
    against.order_by_key(|(_, record)| std::cmp::Reverse(record.games()));
    against.truncate(MOST_ROWS);
    let row = |(opponent, record)| HeadToHead {
        opponent: rated.named(opponent),
        record,
    };
    (by_color, against.into_iter().map(row).collect())
}

/// Newest first.
pub fn history(rated: RatedClub, query: &GetHistory) -> Result<Page<HistoryEntry>, Message> {
    let (player, _, pool) = locate(rated, &query.of)?;
    let lines: Vec<&HistoryLine> = rated.replay.history(pool, player).collect();
    Ok(Page::of(lines.iter().rev(), query.page, 12, |line| {
        history_entry(rated, line)
    }))
}

pub(super) fn history_entry(rated: RatedClub, line: &HistoryLine) -> HistoryEntry {
    let working = rated.replay.working(rated.club, line);
    let played = |&working: &GameWorking| {
        let game = rated.club.game(working.game);
        let color = game.players.color_of(line.player)?;
        let opponent = rated.named(game.players[color.other()]);
        let score = game.outcome.score(color)?;
        Some(PlayedGame {
            day: game.played,
            opponent,
            color: (!game.colors_unknown).then_some(color),
            score,
            working,
        })
    };
    let mut games: Vec<PlayedGame> = working.games.iter().filter_map(played).collect();
    let event = working
        .event
        .map(|event| &rated.club.event(event).event.name)
        .filter(|name| !name.is_empty());
    let title = title_without_games(rated, line).unwrap_or_else(|| {
        event.map_or(msg!("games-count", count = games.len()), Message::verbatim)
    });
    let mut why = Vec::from_iter(against_expectation(&games));
    if let Some(Floor::RaisedTo(floor)) = rated.rules().system().floor(line.day)
        && line.after == Some(floor)
    {
        let remark = msg!("calc-house-floor", floor = floor);
        why.extend((!working.why.contains(&remark)).then_some(remark));
    }
    why.extend(working.why.iter().cloned());
    why.extend(rounding(line, &working));
    if games.len() > MOST_ROWS {
        why.push(msg!("why-first-games", count = MOST_ROWS));
    }
    games.truncate(MOST_ROWS);
    HistoryEntry {
        month: line.day.month(),
        title,
        before: line.before,
        after: line.after,
        games,
        why,
    }
}

/// `None` for a line that games caused.
pub(super) fn title_without_games(rated: RatedClub, line: &HistoryLine) -> Option<Message> {
    match line.cause {
        Cause::InitialRating(at) => {
            let source = rated.club.initial_ratings[at as usize].1.source;
            Some(msg!("line-opening", source = source.label()))
        }
        Cause::Games(_) => None,
        Cause::Rule(rule) => Some(rated.replay.rule(rule).clone()),
        Cause::Adjustment(at) => Some(rated.club.adjustments[at as usize].1.label()),
    }
}

/// Why the games' shares, as shown, do not add up to the line's change. Empty if they do.
fn rounding(line: &HistoryLine, working: &PeriodWorking) -> Vec<Message> {
    let shares = working.games.iter().filter_map(|game| game.change);
    let Some(shown) = shares.map(whole).reduce(|sum, share| sum + share) else {
        return Vec::new();
    };
    let together = whole(working.change);
    // Under a system of several steps, the steps tell the rest of the way.
    let moved = match line.change() {
        Some(change) if working.steps.is_none() => change.0,
        _ => together,
    };
    let mut why = Vec::new();
    if shown != moved {
        why.push(msg!("why-rounded", change = working.change));
        if together != moved {
            let change = RatingDifference(moved).signed();
            why.push(msg!("why-decimals", change = change));
        }
    }
    why
}

/// Whether the rated games scored more or less than was expected. `None` if there are none.
pub(super) fn against_expectation(games: &[PlayedGame]) -> Option<Message> {
    let (points, expected) = games
        .iter()
        .filter_map(|game| Some((game.score.value(), game.working.expected?)))
        .reduce(|sum, game| (sum.0 + game.0, sum.1 + game.1))?;
    Some(if (points - expected).abs() < 0.005 {
        msg!("why-as-expected", points = points)
    } else if points > expected {
        msg!("why-above", points = points, expected = expected)
    } else {
        msg!("why-below", points = points, expected = expected)
    })
}
