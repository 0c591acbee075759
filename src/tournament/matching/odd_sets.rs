//! Sets with an odd number of vertices, of which any two are disjoint or one holds the other.

use super::Cost;

pub struct OddSets {
    /// For each vertex, the sets that hold it, the largest first.
    holding: Vec<Vec<usize>>,
    duals: Vec<Cost>,
}

impl OddSets {
    pub fn none(vertices: usize) -> OddSets {
        OddSets {
            holding: vec![Vec::new(); vertices],
            duals: Vec::new(),
        }
    }

    /// A set is added after those that hold it.
    pub fn add(&mut self, vertices: &[usize], dual: Cost) {
        for &vertex in vertices {
            self.holding[vertex].push(self.duals.len());
        }
        self.duals.push(dual);
    }

    fn holding_both(&self, a: usize, b: usize) -> impl Iterator<Item = usize> {
        let sets = self.holding[a].iter().zip(&self.holding[b]);
        sets.map_while(|(one, other)| (one == other).then_some(*one))
    }

    /// How many sets hold one end of the edge and not the other.
    pub fn crossed_by(&self, a: usize, b: usize) -> Cost {
        let held = self.holding[a].len() + self.holding[b].len();
        (held - 2 * self.holding_both(a, b).count()) as Cost
    }

    /// The sum of the duals of the sets that hold the whole edge.
    pub fn shared_dual(&self, a: usize, b: usize) -> Cost {
        self.holding_both(a, b).map(|set| self.duals[set]).sum()
    }
}
