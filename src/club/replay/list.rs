//! A pool's ranking list.

use std::cmp::Reverse;

use super::{Cause, Replay};
use crate::chess::{Month, Points, Pool};
use crate::club::{Club, names};

#[derive(Clone, Debug)]
pub struct Listed {
    pub player: u32,
    /// Equal ratings share a rank. The unrated have none.
    pub rank: Option<u32>,
    pub rating: Option<i32>,
    /// The change in the player's latest month with any.
    pub last_change: Option<i32>,
    /// Places gained since the end of the month before. `None` for a player who had no rank then.
    pub movement: Option<i32>,
    pub games: u32,
    pub points: Points,
    pub provisional: bool,
    pub inactive: bool,
    pub folded_name: String,
}

#[derive(Clone, Copy, Default)]
struct Trail {
    last_list: Option<i32>,
    last_change: Option<(Month, i32)>,
    joined: Option<Month>,
}

impl Replay {
    /// By rating, then name, with the unrated last.
    pub fn list(&self, club: &Club, pool: Pool) -> Vec<Listed> {
        let (rules, month) = (club.rules.on(self.as_of), self.as_of.month());
        let trails = self.trails(club, pool);
        let listed = |player: u32| {
            let (standing, trail) = (self.standing(pool, player)?, trails[player as usize]);
            let last_seen = standing.last_played.or(trail.joined.map(Month::last_day));
            Some(Listed {
                player,
                rank: None,
                rating: standing.shown(),
                last_change: trail
                    .last_change
                    .filter(|_| standing.rating.is_some())
                    .map(|(_, change)| change),
                movement: None,
                games: standing.games,
                points: standing.points,
                provisional: standing.games < rules.provisional_games,
                inactive: rules.inactive_months > 0
                    && last_seen
                        .is_some_and(|day| day.plus_months(rules.inactive_months) <= self.as_of),
                folded_name: names::fold(&club.member(player).player.name),
            })
        };
        let mut list: Vec<Listed> = (0..club.members.len() as u32)
            .filter(|&player| club.member(player).is_ranked(self.as_of))
            .filter_map(listed)
            .collect();
        fn order<'a>(club: &'a Club, row: &'a Listed) -> impl Ord + 'a {
            let member = club.member(row.player);
            (
                Reverse(row.rating),
                &row.folded_name,
                &member.player.name,
                member.id,
            )
        }
        list.sort_unstable_by(|a, b| order(club, a).cmp(&order(club, b)));

        let now: Vec<i32> = list.iter().filter_map(|row| row.rating).collect();
        let before = |row: &Listed| {
            Some(trails[row.player as usize])
                .filter(|trail| trail.joined < Some(month))?
                .last_list
        };
        let mut then: Vec<i32> = list.iter().filter_map(before).collect();
        then.sort_unstable_by_key(|&rating| Reverse(rating));
        let rank = |ratings: &[i32], rating: i32| {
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

    fn trails(&self, club: &Club, pool: Pool) -> Vec<Trail> {
        let mut trails = vec![Trail::default(); club.members.len()];
        for line in self.lines.iter().filter(|line| line.pool == pool) {
            let (trail, month) = (&mut trails[line.player as usize], line.day.month());
            trail.joined.get_or_insert(month);
            if month < self.as_of.month() {
                trail.last_list = line.after;
            }
            let earlier = trail
                .last_change
                .filter(|&(of, _)| of == month)
                .map_or(0, |(_, change)| change);
            let change = line
                .change()
                .filter(|_| !matches!(line.cause, Cause::InitialRating(_)));
            trail.last_change = change.map(|change| (month, earlier + change));
        }
        trails
    }
}
