//! Direct encounter (article 6).

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Term, Value};
use crate::tournament::System;
use crate::tournament::crosstable::Crosstable;

/// One player's part of the separate standings of those who are tied.
struct Standing {
    player: usize,
    points: i64,
    /// With a win against each of the tied whom they have not met.
    most_possible: i64,
}

impl Crosstable {
    /// The player's games against the others who are tied. A Swiss's forfeits are left out.
    pub fn direct_terms(&self, player: usize, tied: &FxHashSet<usize>) -> Vec<Term> {
        let terms = self.results[player].iter();
        terms
            .map(|result| Term::new(result, result.points.into()))
            .filter(|term| term.opponent.is_some_and(|other| tied.contains(&other)))
            .collect()
    }

    /// The tied players in order, as groups of those who stay tied.
    pub fn direct_encounter(&self, tied: &[usize]) -> Vec<Vec<usize>> {
        let (mut settled, mut waiting) = (Vec::new(), vec![tied.to_vec()]);
        // Article 6.2: it is applied again to those whom it leaves tied.
        while let Some(group) = waiting.pop() {
            let parts = self.separate_once(&group);
            if parts.len() == 1 {
                settled.push(group);
            } else {
                waiting.extend(parts.into_iter().rev());
            }
        }
        settled
    }

    fn separate_once(&self, tied: &[usize]) -> Vec<Vec<usize>> {
        let everyone = tied.iter().copied().collect();
        let standing = |&player: &usize| self.direct_standing(player, &everyone);
        let mut standings: Vec<Standing> = tied.iter().map(standing).collect();
        standings.sort_by_key(|standing| Reverse(standing.points));
        let players = |part: &[Standing]| {
            let mut players: Vec<usize> = part.iter().map(|standing| standing.player).collect();
            players.sort_unstable();
            players
        };
        let all_met = standings.iter().all(|s| s.points == s.most_possible);
        if all_met || self.system != System::Swiss {
            let level = standings.chunk_by(|a, b| a.points == b.points);
            return level.map(players).collect();
        }
        // Article 6.3: when in a Swiss not all have met, a player is placed only if they lead the rest
        // whatever the missing games give.
        let leads = |&at: &usize| {
            let mut rest = standings[at + 1..].iter();
            rest.all(|other| other.most_possible < standings[at].points)
        };
        let placed = (0..standings.len() - 1).take_while(leads).count();
        let (placed, rest) = standings.split_at(placed);
        placed.chunks(1).chain([rest]).map(players).collect()
    }

    /// Article 6.1: the games against one opponent count as their average.
    fn direct_standing(&self, player: usize, tied: &FxHashSet<usize>) -> Standing {
        // With a value's own millionths, this makes the average of up to 10 games exact.
        const SCALE: i64 = 63;
        let mut by_opponent = FxHashMap::<_, Vec<i64>>::default();
        for term in self.direct_terms(player, tied) {
            by_opponent
                .entry(term.opponent)
                .or_default()
                .push(term.value.0);
        }
        let average = |games: &Vec<i64>| SCALE * games.iter().sum::<i64>() / games.len() as i64;
        let points = by_opponent.values().map(average).sum();
        let missing = (tied.len() - 1 - by_opponent.len()) as i64;
        Standing {
            player,
            points,
            most_possible: points + missing * SCALE * Value::from(self.scoring.win).0,
        }
    }
}
