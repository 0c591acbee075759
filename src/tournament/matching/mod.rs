//! Choosing among a graph's perfect matchings by one criterion after another.
//!
//! The matchings of least cost are exactly those that use only the edges which the dual solution
//! makes tight, and that leave each of its odd sets by a single edge. Keeping those edges and sets
//! therefore keeps every matching that is still in the running, without listing any. Each criterion
//! has small costs of its own, where one weight for all the criteria would need hundreds of bits.

mod blossoms;
mod edmonds;
mod graph;
mod odd_sets;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use graph::Graph;
use odd_sets::OddSets;

pub type Cost = i64;

/// The perfect matchings that are best by the criteria so far.
pub struct Candidates {
    graph: Graph,
    odd_sets: OddSets,
    /// One of the candidates.
    mates: Vec<usize>,
}

impl Candidates {
    /// All the graph's perfect matchings. `None` if it has none.
    pub fn all(graph: Graph) -> Option<Candidates> {
        let size = graph.size();
        let mates = edmonds::solve(&graph, vec![None; size], |_, _| 0)?.mates;
        Some(Candidates {
            graph,
            odd_sets: OddSets::none(size),
            mates,
        })
    }

    /// The vertex's mate in one of the candidates. It is the same candidate for every vertex.
    pub fn mate(&self, vertex: usize) -> usize {
        self.mates[vertex]
    }

    /// Keeps the candidates of least total cost, and gives that cost. Only edges whose lower vertex
    /// is in `counted` have a cost, and `cost` is given that vertex first.
    pub fn minimise(&mut self, counted: Range<usize>, cost: impl Fn(usize, usize) -> Cost) -> Cost {
        let total = |mates: &[usize]| {
            let lower = counted.clone().filter(|&a| a < mates[a]);
            lower.map(|a| cost(a, mates[a])).sum()
        };
        let edge_cost = |a: usize, b: usize| match counted.contains(&a.min(b)) {
            true => cost(a.min(b), a.max(b)),
            false => 0,
        };
        self.swap_away_costs(counted.clone(), &edge_cost);
        let so_far = total(&self.mates);
        if so_far == 0 {
            for a in counted.clone() {
                self.graph.retain(a, a + 1, |b| cost(a, b) == 0);
            }
            return 0;
        }
        self.keep_cheapest(so_far, &edge_cost);
        total(&self.mates)
    }

    /// Keeps the candidates that give the vertex the cheapest mate that any of them does.
    pub fn prefer(&mut self, vertex: usize, cost: impl Fn(usize) -> Cost) {
        let costs = self.graph.neighbors(vertex).map(&cost);
        let least = costs.min().expect("the vertex has a mate");
        if cost(self.mates[vertex]) > least {
            let mut cheapest = self.graph.neighbors(vertex).filter(|&v| cost(v) == least);
            let found = cheapest.find(|&other| self.can_swap_mates(vertex, other));
            drop(cheapest);
            match found {
                Some(other) => self.swap_mates(vertex, other),
                None => self.keep_cheapest(cost(self.mates[vertex]), &|a, b| match (
                    a == vertex,
                    b == vertex,
                ) {
                    (true, _) => cost(b) - least,
                    (_, true) => cost(a) - least,
                    _ => 0,
                }),
            }
        }
        let reached = cost(self.mates[vertex]);
        self.graph.retain(vertex, 0, |other| cost(other) == reached);
    }

    /// Keeps the candidates that give the vertex the lowest mate that any of them does.
    pub fn take_lowest_mate(&mut self, vertex: usize) -> usize {
        self.prefer(vertex, |other| other as Cost);
        self.graph.tie(vertex, self.mates[vertex]);
        self.mates[vertex]
    }

    /// Removes what costs a single swap can. In a large bracket that is nearly all, and far quicker
    /// than the full search.
    fn swap_away_costs(&mut self, vertices: Range<usize>, cost: &impl Fn(usize, usize) -> Cost) {
        for a in vertices {
            let mate = self.mates[a];
            if cost(a, mate) == 0 {
                continue;
            }
            let is_free = |&b: &usize| {
                cost(a, b) == 0 && cost(mate, self.mates[b]) == 0 && self.can_swap_mates(a, b)
            };
            let found = self.graph.neighbors(a).find(is_free);
            if let Some(b) = found {
                self.swap_mates(a, b);
            }
        }
    }

    /// Whether it is still a candidate if these two meet, and their present mates do.
    fn can_swap_mates(&self, a: usize, b: usize) -> bool {
        let mate_of_a = self.mates[a];
        let mate_of_b = self.mates[b];
        let crossed = |a, b| self.odd_sets.crossed_by(a, b);
        self.graph.has(mate_of_a, mate_of_b)
            && crossed(a, b) + crossed(mate_of_a, mate_of_b)
                == crossed(a, mate_of_a) + crossed(b, mate_of_b)
    }

    fn swap_mates(&mut self, a: usize, b: usize) {
        for (one, other) in [(a, b), (self.mates[a], self.mates[b])] {
            (self.mates[one], self.mates[other]) = (other, one);
        }
    }

    /// `most` is at least what the present candidate costs.
    fn keep_cheapest(&mut self, most: Cost, cost: &dyn Fn(usize, usize) -> Cost) {
        // A perfect matching leaves every odd set at least once. Leaving one more often costs more
        // than the criterion could ever save.
        let full_cost = |a, b| cost(a, b) + (most + 1) * self.odd_sets.crossed_by(a, b);
        let mates = self.mates.iter().enumerate();
        let free_of_cost = mates.map(|(a, &b)| (full_cost(a, b) == 0).then_some(b));
        let solution = edmonds::solve(&self.graph, free_of_cost.collect(), full_cost)
            .expect("the present candidate is a perfect matching");
        let prices = &solution.prices;
        let odd_sets = &solution.odd_sets;
        for a in 0..self.graph.size() {
            self.graph.retain(a, a + 1, |b| {
                2 * full_cost(a, b) == prices[a] + prices[b] - 2 * odd_sets.shared_dual(a, b)
            });
        }
        (self.mates, self.odd_sets) = (solution.mates, solution.odd_sets);
    }
}
