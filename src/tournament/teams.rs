//! Team standings in an individual event: each team's best few scores, added up.

use std::cmp::Reverse;

use crate::chess::Points;
use crate::sorting::Sorting;

/// `P` names a player.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Scorer<P> {
    pub player: P,
    pub points: Points,
    /// Buchholz, or in a league Sonneborn-Berger, in hundredths.
    pub tie_break: u32,
}

#[derive(Clone, PartialEq, Debug)]
pub struct TeamPlace<P> {
    pub name: String,
    /// Teams that nothing separates share it.
    pub place: u32,
    /// These two are the sums over those who count.
    pub total: Points,
    pub tie_break: u32,
    /// The best first.
    pub scorers: Vec<Scorer<P>>,
}

impl<P> TeamPlace<P> {
    /// After the two sums, the best player's points decide, then the second's, and so on through
    /// the whole team.
    fn rank(&self) -> impl Ord + use<P> {
        let each = self.scorers.iter().map(|scorer| scorer.points);
        let scored: Vec<Points> = each.filter(|&points| points > Points::ZERO).collect();
        Reverse((self.total, self.tie_break, scored))
    }
}

/// The best team first. Of each team, the `best` highest scores count. One with no players is left
/// out.
pub fn standings<P: PartialEq + Copy>(
    teams: Vec<(String, Vec<Scorer<P>>)>,
    best: usize,
) -> Vec<TeamPlace<P>> {
    let mut places = Vec::new();
    for (name, mut scorers) in teams.into_iter().filter(|(_, own)| !own.is_empty()) {
        scorers.order_by_key(|scorer| Reverse((scorer.points, scorer.tie_break)));
        // Someone who played in two sections counts once, with the better score.
        let mut seen = Vec::new();
        scorers.retain(|scorer| {
            let is_new = !seen.contains(&scorer.player);
            seen.push(scorer.player);
            is_new
        });
        let counted = &scorers[..best.min(scorers.len())];
        places.push(TeamPlace {
            name,
            place: 0,
            total: counted.iter().map(|scorer| scorer.points).sum(),
            tie_break: counted.iter().map(|scorer| scorer.tie_break).sum(),
            scorers,
        });
    }
    places.order_by_cached_key(TeamPlace::rank);
    for at in 0..places.len() {
        let is_level = at > 0 && places[at].rank() == places[at - 1].rank();
        places[at].place = if is_level {
            places[at - 1].place
        } else {
            at as u32 + 1
        };
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_two_count_and_ties_go_by_the_sum_and_then_by_each_score() {
        let team = |name: &str, scores: &[(u32, u32)]| {
            let scorer = |(player, &(halves, tie_break)): (usize, &(u32, u32))| Scorer {
                player,
                points: Points::from_halves(halves),
                tie_break,
            };
            (
                name.to_string(),
                scores.iter().enumerate().map(scorer).collect(),
            )
        };
        let teams = vec![
            team("3+3", &[(6, 700), (6, 700), (5, 2000)]),
            team("4+2", &[(4, 600), (8, 800)]),
            team("empty", &[]),
            team("alone", &[(10, 900)]),
            team("also 4+2", &[(8, 700), (4, 700), (0, 100)]),
            team("3+3 of three", &[(6, 500), (6, 800), (6, 700)]),
        ];
        let places = standings(teams, 2);
        let rows = places
            .iter()
            .map(|t| (t.place, t.name.as_str(), t.total.value(), t.tie_break));
        let expected = [
            (1, "3+3 of three", 6.0, 1500),
            (2, "4+2", 6.0, 1400),
            (2, "also 4+2", 6.0, 1400),
            (4, "3+3", 6.0, 1400),
            (5, "alone", 5.0, 900),
        ];
        assert_eq!(rows.collect::<Vec<_>>(), expected);
    }
}
