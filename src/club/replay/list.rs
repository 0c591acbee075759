//! A pool's ranking list.

use std::cmp::Reverse;

use super::Replay;
use crate::chess::{
    Color, Day, Month, PlayerIdx, Points, Pool, Rating, RatingDifference, RecentForm,
};
use crate::club::{Club, names};
use crate::rating::{Cause, HistoryLine, PlayerRating};
use crate::sorting::Sorting;

#[derive(Clone, Debug)]
pub struct Listed {
    pub player: PlayerIdx,
    /// Equal ratings share a rank. The unrated have none.
    pub rank: Option<u32>,
    pub rating: Option<Rating>,
    /// Over the list's [`Replay::change_period`]. `None` if nothing changed the rating in it.
    pub last_change: Option<RatingDifference>,
    /// Places gained over that period. `None` for a player who had no rank then.
    pub movement: Option<i32>,
    pub games: u32,
    pub points: Points,
    pub form: RecentForm,
    pub provisional: bool,
    pub inactive: bool,
    pub folded_name: String,
}

#[derive(Clone, Copy, Default)]
struct RecentHistory {
    /// The rating before the period of change.
    last_list: Option<Rating>,
    last_change: Option<RatingDifference>,
    joined: Option<Month>,
}

impl Replay {
    /// Gives the same lists and notices as [`Replay::run`], in less memory. It has no histories or
    /// workings, and nothing else may be asked of it.
    pub fn for_lists(club: &Club, as_of: Day) -> Replay {
        let mut replay = Replay::start(club, club.rated_from(as_of), as_of);
        replay.run.keep_no_workings();
        let mut month = Day::FIRST.month();
        replay.go_on(club, Day::FIRST, &mut |replay, day| {
            if std::mem::replace(&mut month, day.month()) < month {
                for &pool in club.rules.first.pools() {
                    if let Some((first, _)) = replay.change_period(club, pool) {
                        replay.run.forget_lines(pool, first.first_day());
                    }
                }
            }
        });
        replay
    }

    /// The pool's ranking, sorted by rating and then name, with the unrated last.
    pub fn list(&self, club: &Club, pool: Pool) -> Vec<Listed> {
        let rules = club.rules.on(self.as_of);
        let period = self
            .change_period(club, pool)
            .unwrap_or((self.as_of.month(), self.as_of.month()));
        let recent_histories = self.recent_histories(pool, period);
        let forms = self.forms(club, pool);
        let listed = |player: PlayerIdx| {
            let standing = self.standing(pool, player)?;
            let recent = recent_histories[player.index()];
            let last_seen = standing.last_played.or(recent.joined.map(Month::last_day));
            let is_idle_for = |months: u32| {
                months > 0 && last_seen.is_some_and(|day| day.plus_months(months) <= self.as_of)
            };
            if is_idle_for(club.listing.hides_after_months.into()) {
                return None;
            }
            Some(Listed {
                player,
                rank: None,
                rating: standing.shown(),
                last_change: recent.last_change.filter(|_| standing.rating.is_some()),
                movement: None,
                games: standing.games,
                points: standing.points,
                form: forms[player.index()],
                provisional: standing.games < rules.provisional_games,
                inactive: is_idle_for(rules.inactive_months),
                folded_name: names::fold(&club.member(player).player.name),
            })
        };
        let mut list: Vec<Listed> = PlayerIdx::all(&club.members)
            .filter(|&player| club.member(player).is_ranked(self.as_of))
            .filter_map(listed)
            .collect();
        let in_full = |row: &Listed| {
            let member = club.member(row.player);
            (&member.player.name, member.id)
        };
        list.order_by(|a, b| {
            (b.rating.cmp(&a.rating))
                .then_with(|| a.folded_name.cmp(&b.folded_name))
                .then_with(|| in_full(a).cmp(&in_full(b)))
        });

        let now: Vec<Rating> = list.iter().filter_map(|row| row.rating).collect();
        let before = |row: &Listed| {
            Some(recent_histories[row.player.index()])
                .filter(|recent| recent.joined < Some(period.0))?
                .last_list
        };
        let mut then: Vec<Rating> = list.iter().filter_map(before).collect();
        then.order_by_key(|&rating| Reverse(rating));
        let rank = |ratings: &[Rating], rating: Rating| {
            ratings.partition_point(|&other| other > rating) as u32 + 1
        };
        for row in &mut list {
            row.rank = row.rating.map(|rating| rank(&now, rating));
            row.movement = before(row)
                .zip(row.rank)
                .map(|(rating, now)| rank(&then, rating) as i32 - now as i32);
        }
        list
    }

    /// The first and last months that a list's changes cover, which are the same for everyone. They
    /// end with the last month that had games, so that a list is not blank between two seasons.
    pub fn change_period(&self, club: &Club, pool: Pool) -> Option<(Month, Month)> {
        let is_earned = |line: &&HistoryLine| {
            line.pool == pool && matches!(line.cause, Cause::Games(_) | Cause::Adjustment(_))
        };
        let last = self.lines().iter().rfind(is_earned)?.day.month();
        Some((
            last.plus(1 - i32::from(club.listing.change_months.max(1))),
            last,
        ))
    }

    /// For each member.
    fn forms(&self, club: &Club, pool: Pool) -> Vec<RecentForm> {
        let mut forms = vec![RecentForm::default(); club.members.len()];
        let played = self.progress.played[pool as usize].iter();
        let mut missing: usize = played
            .map(|played| (played.games as usize).min(RecentForm::GAMES))
            .sum();
        let games = club.games.iter().zip(&self.verdicts).rev();
        for (game, _) in games.filter(|(_, verdict)| **verdict == Ok(pool)) {
            for color in Color::BOTH {
                if let Some(score) = game.outcome.score(color) {
                    missing -= usize::from(forms[game.players[color].index()].add_earlier(score));
                }
            }
            if missing == 0 {
                break;
            }
        }
        forms
    }

    fn recent_histories(&self, pool: Pool, (first, last): (Month, Month)) -> Vec<RecentHistory> {
        let unchanged = |now: &PlayerRating| RecentHistory {
            last_list: now.shown(),
            last_change: None,
            joined: now.joined.map(Day::month),
        };
        let players = self.run.histories().in_pool(pool).iter();
        let mut recent_histories: Vec<RecentHistory> = players.map(unchanged).collect();
        let lines = self.lines();
        let lines = &lines[lines.partition_point(|line| line.day < first.first_day())..];
        let lines = lines.iter().filter(|line| line.pool == pool);
        for line in lines.clone().rev() {
            recent_histories[line.player.index()].last_list = line.before;
        }
        let last = last.last_day();
        for line in lines {
            let recent = &mut recent_histories[line.player.index()];
            if let Cause::InitialRating(_) = line.cause {
                // The places gained count from a given rating, as the change does.
                recent.last_list = line.after;
                recent.last_change = None;
            } else if line.day <= last {
                // The change of someone who lost their rating counts from their new one.
                let so_far = recent.last_change.unwrap_or(RatingDifference::ZERO);
                recent.last_change = line.change().map(|change| so_far + change);
            }
        }
        recent_histories
    }
}
