//! The best of any span of dates: most improved, most active and the like.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::event::prizes::{self, Champion};
use super::{Lists, Named, RatedClub};
use crate::chess::{Color, Day, GameIdx, PlayerIdx, Points, Pool, RatingDifference, Score};
use crate::club::{Club, Group, Replay};
use crate::i18n::{Label, Message};
use crate::query::requests::GetSeason;
use crate::sorting::Sorting;

/// How many places of each award are given. Beside the whole club, a group has only its first.
const PLACES: usize = 3;
/// A tie may give an award this many more winners than it has places. One that would give more
/// singles nobody out, and is left out whole.
const MOST_EXTRA_WINNERS: usize = 2;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Season {
    /// The one that was asked for, unless the ratings have begun again since.
    pub first_day: Day,
    pub pools: Vec<Pool>,
    pub pool: Pool,
    pub games: u32,
    pub awards: Vec<Award>,
    pub by_group: Vec<(Message, Vec<Award>)>,
    /// Any of these can be asked for alone.
    pub groups: Vec<Group>,
    pub champions: Vec<Champion>,
}

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Award {
    pub title: Message,
    /// The best first, each with what they did unless the title says that.
    pub winners: Vec<(Named, Option<Message>)>,
}

/// One player's counted games in the span.
#[derive(Default)]
struct Record {
    games: u32,
    points: Points,
    gain: i32,
    wins_in_a_row: u32,
    longest_streak: u32,
    /// The gap, the opponent and the day of their best win over someone rated higher.
    upset: Option<(i32, PlayerIdx, Day)>,
}

fn records(club: &Club, pool: Pool, first_day: Day, last_day: Day) -> FxHashMap<PlayerIdx, Record> {
    let after = Replay::run(club, last_day);
    let before = after.earlier(club, first_day.plus_days(-1));
    let mut records = FxHashMap::<PlayerIdx, Record>::default();
    for ((at, game), verdict) in GameIdx::enumerate(&club.games).zip(&after.verdicts) {
        if *verdict != Ok(pool) || game.played < first_day {
            continue;
        }
        let upset = after.upset(club, at);
        for color in Color::BOTH {
            let Some(score) = game.outcome.score(color) else {
                continue;
            };
            let record = records.entry(game.players[color]).or_default();
            record.games += 1;
            record.points += score.points();
            record.wins_in_a_row = match score {
                Score::Win => record.wins_in_a_row + 1,
                _ => 0,
            };
            record.longest_streak = record.longest_streak.max(record.wins_in_a_row);
            if let Some((winner, RatingDifference(gap))) = upset
                && winner == color
                && record.upset.is_none_or(|(best, ..)| gap > best)
            {
                record.upset = Some((gap, game.players[color.other()], game.played));
            }
        }
    }
    let earlier = before.gains(pool);
    let later = after.gains(pool);
    for (player, record) in &mut records {
        record.gain = later.get(player).unwrap_or(&0) - earlier.get(player).unwrap_or(&0);
    }
    records
}

fn awards(
    rated: RatedClub,
    players: &[(PlayerIdx, &Record)],
    least_games: u32,
    places: usize,
) -> Vec<Award> {
    // `measure` gives a record's merit, and that in words. Nothing is awarded for a merit of zero.
    let award = |title: Message, measure: &dyn Fn(&Record) -> Option<(i64, Message)>| {
        let measured = players
            .iter()
            .filter_map(|&(player, record)| Some((player, measure(record)?)));
        let mut best: Vec<_> = measured.filter(|(_, (merit, _))| *merit > 0).collect();
        best.order_by_key(|&(player, (merit, _))| (Reverse(merit), player));
        let is_level = |one: &(_, (i64, _)), other: &(_, (i64, _))| one.1.0 == other.1.0;
        let mut count = 0;
        for level in best.chunk_by(is_level) {
            let is_everyone = level.len() == players.len();
            if count >= places || is_everyone || count + level.len() > places + MOST_EXTRA_WINNERS {
                break;
            }
            count += level.len();
        }
        let winners = best.into_iter().take(count);
        Award {
            title,
            winners: winners
                .map(|(player, (_, words))| (rated.named(player), Some(words)))
                .collect(),
        }
    };
    let all = [
        award(msg!("award-improved"), &|record| {
            let gain = format!("{:+}", record.gain);
            let words = msg!("award-gain", gain = gain, count = record.games);
            (record.games >= least_games).then_some((record.gain.into(), words))
        }),
        award(msg!("award-active"), &|record| {
            let count = record.games;
            Some((count.into(), msg!("games-count", count = count)))
        }),
        award(msg!("award-score"), &|record| {
            let share = record.points.value() / f64::from(record.games);
            let words = msg!(
                "award-share",
                percent = libm::round(100.0 * share),
                points = record.points.sign(),
                count = record.games
            );
            (record.games >= least_games).then_some(((share * 1e9) as i64, words))
        }),
        award(msg!("award-upset"), &|record| {
            let (gap, opponent, day) = record.upset?;
            let name = rated.named(opponent).name;
            let words = msg!("award-gap", name = name, gap = gap, day = day);
            Some((gap.into(), words))
        }),
        award(msg!("award-streak"), &|record| {
            let count = record.longest_streak;
            (count > 1).then(|| (count.into(), msg!("award-wins", count = count)))
        }),
    ];
    all.into_iter()
        .filter(|award| !award.winners.is_empty())
        .collect()
}

pub fn season(rated: RatedClub, query: &GetSeason) -> Result<Season, Message> {
    if query.first_day > query.last_day {
        return Err(msg!("season-backwards"));
    }
    let last_day = query.last_day.min(rated.today);
    let first_day = query.first_day.max(rated.club.rated_from(last_day));
    let champions = prizes::champions(rated);
    let earlier = (last_day < rated.replay.rated_from).then(|| Lists::new(rated.club, last_day));
    let rated = earlier
        .as_ref()
        .map_or(rated, |lists| lists.rated_club(rated.club, rated.today));
    let pool = rated.pool(query.pool);
    let records = records(rated.club, pool, first_day, last_day);
    let listed = records
        .iter()
        .filter(|(player, _)| rated.club.member(**player).is_ranked(last_day));
    let players: Vec<(PlayerIdx, &Record)> =
        listed.map(|(&player, record)| (player, record)).collect();
    // Ages are those of the year in which the span begins, so nobody changes band halfway.
    let year = first_day.year();
    let details = |player: PlayerIdx| &rated.club.member(player).player;
    let groups = Group::all_of(players.iter().map(|&(player, _)| details(player)), year);
    let awards_of = |group: Option<&Group>, places| {
        let mut own = players.clone();
        own.retain(|&(player, _)| group.is_none_or(|group| group.has(details(player), year)));
        awards(rated, &own, query.least_games, places)
    };
    // A club that has groups of its own gives its awards by those, and not by age.
    let is_own = |group: &Group| matches!(group, Group::Label(_));
    let has_own = groups.iter().any(is_own);
    let beside = groups
        .iter()
        .filter(|group| query.group.is_none() && is_own(group) == has_own);
    let by_group = beside.map(|group| (group.label(), awards_of(Some(group), 1)));
    Ok(Season {
        first_day,
        pools: rated.pools().collect(),
        pool,
        games: records.values().map(|record| record.games).sum::<u32>() / 2,
        awards: awards_of(query.group.as_ref(), PLACES),
        by_group: by_group.filter(|(_, awards)| !awards.is_empty()).collect(),
        groups,
        champions,
    })
}
