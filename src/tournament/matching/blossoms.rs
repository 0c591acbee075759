//! A matching in a graph whose blossoms are shrunk.
//!
//! A blossom is an odd cycle that is treated as one vertex. However it is matched to the outside,
//! the rest of the cycle can be matched within it. A node is a vertex or a blossom.

use super::Cost;

/// An edge, as seen from one of its ends.
#[derive(Clone, Copy)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
}

impl Edge {
    pub fn reversed(self) -> Edge {
        Edge {
            from: self.to,
            to: self.from,
        }
    }
}

pub struct Node {
    pub vertices: Vec<usize>,
    /// A blossom's nodes, each with the edge that leads to the next. Empty for a vertex.
    cycle: Vec<(usize, Edge)>,
    /// The matched edge that leaves the node. It is kept up to date only for outermost nodes.
    pub matched: Option<Edge>,
    /// A blossom's dual variable, which is never negative.
    pub dual: Cost,
}

pub struct Blossoms {
    /// The vertices come first, under their own numbers.
    pub nodes: Vec<Node>,
    /// For each vertex, the outermost node that holds it.
    pub outermost: Vec<usize>,
}

impl Blossoms {
    pub fn new(mates: &[Option<usize>]) -> Blossoms {
        let node = |(from, mate): (usize, &Option<usize>)| Node {
            vertices: vec![from],
            cycle: Vec::new(),
            matched: mate.map(|to| Edge { from, to }),
            dual: 0,
        };
        Blossoms {
            nodes: mates.iter().enumerate().map(node).collect(),
            outermost: (0..mates.len()).collect(),
        }
    }

    pub fn is_blossom(&self, node: usize) -> bool {
        node >= self.outermost.len()
    }

    /// Each outermost node once.
    pub fn outermost_nodes(&self) -> impl Iterator<Item = usize> {
        let nodes = self.outermost.iter().copied().enumerate();
        nodes.filter_map(|(vertex, node)| (self.nodes[node].vertices[0] == vertex).then_some(node))
    }

    pub fn set_matched(&mut self, edge: Edge) {
        self.nodes[self.outermost[edge.from]].matched = Some(edge);
        self.nodes[self.outermost[edge.to]].matched = Some(edge.reversed());
    }

    /// Makes a blossom of a cycle. Its first node is the one that is not matched within it.
    pub fn shrink(&mut self, cycle: Vec<(usize, Edge)>) -> usize {
        let blossom = self.nodes.len();
        let mut vertices = Vec::new();
        for &(node, _) in &cycle {
            vertices.extend_from_slice(&self.nodes[node].vertices);
        }
        for &vertex in &vertices {
            self.outermost[vertex] = blossom;
        }
        self.nodes.push(Node {
            vertices,
            matched: self.nodes[cycle[0].0].matched,
            cycle,
            dual: 0,
        });
        blossom
    }

    /// Turns a matched blossom back into its nodes, and matches those along the cycle.
    pub fn expand(&mut self, blossom: usize) {
        let mut cycle = std::mem::take(&mut self.nodes[blossom].cycle);
        self.nodes[blossom].vertices = Vec::new();
        for &(node, _) in &cycle {
            for &vertex in &self.nodes[node].vertices {
                self.outermost[vertex] = node;
            }
        }
        let outward = self.nodes[blossom].matched.expect("it is matched");
        let base = self.outermost[outward.from];
        self.nodes[base].matched = Some(outward);
        let at = cycle.iter().position(|&(node, _)| node == base);
        cycle.rotate_left(at.expect("the blossom holds the end of its matched edge"));
        for &(_, edge) in cycle.iter().skip(1).step_by(2) {
            self.set_matched(edge);
        }
    }
}
