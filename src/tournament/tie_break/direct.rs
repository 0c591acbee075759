//! Direct encounter (article 6).

use rustc_hash::FxHashSet;

use super::{Term, Value};
use crate::tournament::System;
use crate::tournament::crosstable::Crosstable;
use crate::tournament::standings::split_by;

/// One player's part of the separate standings of those who are tied.
struct Standing {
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
        let mut settled = Vec::new();
        let mut waiting = vec![tied.to_vec()];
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
        let standings: Vec<Standing> = tied.iter().map(standing).collect();
        let indices: Vec<usize> = (0..tied.len()).collect();
        let mut groups = split_by(&indices, &|at| Some(standings[at].points));
        let all_met = standings.iter().all(|own| own.points == own.most_possible);
        if !all_met && self.system == System::Swiss {
            // Article 6.3: when in a Swiss not all have met, a player is placed only if they lead the
            // rest whatever the missing games give.
            let leads = |&at: &usize| {
                let leader = groups[at][0];
                let mut rest = groups[at..].iter().flatten().skip(1);
                rest.all(|&other| standings[other].most_possible < standings[leader].points)
            };
            let placed = (0..groups.len()).take_while(leads).count();
            let rest = groups.split_off(placed).concat();
            groups.extend(split_by(&rest, &|_| None));
        }
        let players = |group: &Vec<usize>| group.iter().map(|&at| tied[at]).collect();
        groups.iter().map(players).collect()
    }

    /// Article 6.1: the games against one opponent count as their average.
    fn direct_standing(&self, player: usize, tied: &FxHashSet<usize>) -> Standing {
        // With a value's own millionths, this makes the average of up to 10 games exact.
        const SCALE: i64 = 63;
        let terms = self.direct_terms(player, tied);
        let indices: Vec<usize> = (0..terms.len()).collect();
        let by_opponent = split_by(&indices, &|at| terms[at].opponent.map(|seat| seat as i64));
        let average = |games: &Vec<usize>| {
            SCALE * games.iter().map(|&at| terms[at].value.0).sum::<i64>() / games.len() as i64
        };
        let points = by_opponent.iter().map(average).sum();
        let missing = (tied.len() - 1 - by_opponent.len()) as i64;
        Standing {
            points,
            most_possible: points + missing * SCALE * Value::from(self.scoring.win).0,
        }
    }
}
