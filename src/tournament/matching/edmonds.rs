//! Edmonds' primal-dual method for a perfect matching of least cost.
//!
//! Every vertex has a price, and an edge is tight when the prices of its ends add up to its cost.
//! Only tight edges are matched. A forest of alternating paths grows from the unmatched vertices
//! until two trees touch. When it can grow no further, the prices change so that it can.

use super::blossoms::{Blossoms, Edge};
use super::odd_sets::OddSets;
use super::{Cost, Graph};

/// A cheapest perfect matching, with the dual solution that proves it so.
pub struct Solution {
    pub mates: Vec<usize>,
    /// By vertex, with the duals of the blossoms that hold it. In half units of cost.
    pub prices: Vec<Cost>,
    /// The blossoms whose duals are positive.
    pub odd_sets: OddSets,
}

/// Where a node is in the forest.
#[derive(Clone, Copy)]
enum Label {
    Outside,
    /// A root, or a node that its matched edge leads to.
    Even,
    /// With the edge from it to its parent.
    Odd(Edge),
}

struct Search<'a, C> {
    graph: &'a Graph,
    cost: C,
    prices: Vec<Cost>,
    blossoms: Blossoms,
    /// By node.
    labels: Vec<Label>,
    /// The vertices of the even nodes, in the order that they are looked at.
    even: Vec<usize>,
}

/// `None` if the graph has no perfect matching. No cost may be negative. `start` is any matching
/// of edges that cost nothing.
pub fn solve(
    graph: &Graph,
    mut start: Vec<Option<usize>>,
    cost: impl Fn(usize, usize) -> Cost,
) -> Option<Solution> {
    for a in 0..graph.size() {
        let is_free = |&b: &usize| start[b].is_none() && cost(a, b) == 0;
        if start[a].is_none()
            && let Some(b) = graph.neighbors(a).find(is_free)
        {
            (start[a], start[b]) = (Some(b), Some(a));
        }
    }
    let mut search = Search {
        graph,
        cost,
        prices: vec![0; graph.size()],
        blossoms: Blossoms::new(&start),
        labels: Vec::new(),
        even: Vec::new(),
    };
    while search.plant_roots() {
        if !search.grow_until_augmented() {
            search.change_prices()?;
        }
    }
    Some(search.into_solution())
}

impl<C: Fn(usize, usize) -> Cost> Search<'_, C> {
    /// Costs are doubled, so that half of any slack between even nodes is a whole number.
    fn slack(&self, a: usize, b: usize) -> Cost {
        2 * (self.cost)(a, b) - self.prices[a] - self.prices[b]
    }

    /// Starts a forest from the unmatched nodes, and tells whether there are any.
    fn plant_roots(&mut self) -> bool {
        self.labels = vec![Label::Outside; self.blossoms.nodes.len()];
        self.even.clear();
        for node in self.blossoms.outermost_nodes() {
            if self.blossoms.nodes[node].matched.is_none() {
                self.labels[node] = Label::Even;
                self.even.extend(&self.blossoms.nodes[node].vertices);
            }
        }
        !self.even.is_empty()
    }

    /// Tells whether the matching grew by an edge.
    fn grow_until_augmented(&mut self) -> bool {
        let graph = self.graph;
        let mut next = 0;
        while let Some(&from) = self.even.get(next) {
            next += 1;
            for to in graph.neighbors(from) {
                let node = self.blossoms.outermost[to];
                if node == self.blossoms.outermost[from] {
                    continue;
                }
                let edge = Edge { from, to };
                match self.labels[node] {
                    Label::Odd(_) => {}
                    _ if self.slack(from, to) > 0 => {}
                    Label::Outside => self.extend(edge),
                    Label::Even => {
                        let has_augmented = self.connect(edge);
                        if has_augmented {
                            return true;
                        }
                    }
                }
            }
        }
        false
    }

    /// Adds the node that the edge leads to, and its mate, to the forest.
    fn extend(&mut self, edge: Edge) {
        let odd = self.blossoms.outermost[edge.to];
        let matched = self.blossoms.nodes[odd].matched;
        let even = self.blossoms.outermost[matched.expect("only roots are unmatched").to];
        self.labels[odd] = Label::Odd(edge.reversed());
        self.labels[even] = Label::Even;
        self.even.extend(&self.blossoms.nodes[even].vertices);
    }

    /// The edges that lead from the vertex's node up to its root. The first is a matched one.
    fn path_to_root(&self, vertex: usize) -> Vec<Edge> {
        let upward = |vertex: usize| {
            let node = self.blossoms.outermost[vertex];
            match self.labels[node] {
                Label::Odd(edge) => Some(edge),
                _ => self.blossoms.nodes[node].matched,
            }
        };
        std::iter::successors(upward(vertex), |edge| upward(edge.to)).collect()
    }

    /// Follows an edge between even nodes. Between two trees it augments the matching, and says
    /// so. Within one tree it closes a blossom.
    fn connect(&mut self, edge: Edge) -> bool {
        let mut near = self.path_to_root(edge.from);
        let mut far = self.path_to_root(edge.to);
        let node = |vertex: usize| self.blossoms.outermost[vertex];
        let root = |path: &[Edge], start: usize| node(path.last().map_or(start, |edge| edge.to));
        if root(&near, edge.from) != root(&far, edge.to) {
            self.blossoms.set_matched(edge);
            for path in [near, far] {
                for &unmatched in path.iter().skip(1).step_by(2) {
                    self.blossoms.set_matched(unmatched);
                }
            }
            return true;
        }
        while let (Some(one), Some(other)) = (near.last(), far.last())
            && node(one.from) == node(other.from)
        {
            near.pop();
            far.pop();
        }
        let downward = near.iter().rev().map(|edge| edge.reversed());
        let around = downward.chain([edge]).chain(far);
        let cycle: Vec<(usize, Edge)> = around.map(|edge| (node(edge.from), edge)).collect();
        for &(node, _) in &cycle {
            if let Label::Odd(_) = self.labels[node] {
                self.even.extend(&self.blossoms.nodes[node].vertices);
            }
        }
        self.blossoms.shrink(cycle);
        self.labels.push(Label::Even);
        false
    }

    /// Raises the prices of even nodes and lowers those of odd ones, until another edge is tight
    /// or an odd blossom's dual is zero. `None` if neither would ever happen.
    fn change_prices(&mut self) -> Option<()> {
        let nodes: Vec<usize> = self.blossoms.outermost_nodes().collect();
        let odd_blossoms: Vec<usize> = (nodes.iter().copied())
            .filter(|&node| matches!(self.labels[node], Label::Odd(_)))
            .filter(|&node| self.blossoms.is_blossom(node))
            .collect();
        let duals = odd_blossoms.iter().map(|&b| self.blossoms.nodes[b].dual);
        let step = duals.chain(self.least_room_on_an_edge()).min()?;
        for node in nodes {
            let change = match self.labels[node] {
                Label::Even => step,
                Label::Odd(_) => -step,
                Label::Outside => continue,
            };
            let node = &mut self.blossoms.nodes[node];
            node.dual += change;
            for &vertex in &node.vertices {
                self.prices[vertex] += change;
            }
        }
        for blossom in odd_blossoms {
            if self.blossoms.nodes[blossom].dual == 0 {
                self.blossoms.expand(blossom);
            }
        }
        Some(())
    }

    /// How far the prices of even nodes can rise before an edge from one of them is tight.
    fn least_room_on_an_edge(&self) -> Option<Cost> {
        let mut least = None;
        for &from in &self.even {
            for to in self.graph.neighbors(from) {
                let node = self.blossoms.outermost[to];
                let room = match self.labels[node] {
                    Label::Outside => self.slack(from, to),
                    Label::Even if node != self.blossoms.outermost[from] => {
                        self.slack(from, to) / 2
                    }
                    _ => continue,
                };
                least = Some(least.map_or(room, |least: Cost| least.min(room)));
            }
        }
        least
    }

    fn into_solution(mut self) -> Solution {
        let size = self.graph.size();
        let mut odd_sets = OddSets::none(size);
        for vertex in 0..size {
            while self.blossoms.outermost[vertex] != vertex {
                let blossom = self.blossoms.outermost[vertex];
                let node = &self.blossoms.nodes[blossom];
                if node.dual > 0 {
                    odd_sets.add(&node.vertices, node.dual);
                }
                self.blossoms.expand(blossom);
            }
        }
        let vertices = self.blossoms.nodes[..size].iter();
        Solution {
            mates: vertices
                .map(|node| node.matched.expect("no root is left").to)
                .collect(),
            prices: self.prices,
            odd_sets,
        }
    }
}
