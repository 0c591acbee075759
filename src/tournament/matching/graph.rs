//! An undirected graph, with one bit for each possible edge.

#[derive(Clone)]
pub struct Graph {
    size: usize,
    words_per_row: usize,
    rows: Vec<u64>,
}

impl Graph {
    /// `is_edge` is asked about each pair once, with the lower vertex first.
    pub fn new(size: usize, mut is_edge: impl FnMut(usize, usize) -> bool) -> Graph {
        let words_per_row = size.div_ceil(64);
        let mut rows = vec![0; size * words_per_row];
        for a in 0..size {
            for b in a + 1..size {
                let bit = u64::from(is_edge(a, b));
                rows[a * words_per_row + b / 64] |= bit << (b % 64);
                rows[b * words_per_row + a / 64] |= bit << (a % 64);
            }
        }
        Graph {
            size,
            words_per_row,
            rows,
        }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn has(&self, a: usize, b: usize) -> bool {
        self.rows[a * self.words_per_row + b / 64] >> (b % 64) & 1 == 1
    }

    pub fn remove(&mut self, a: usize, b: usize) {
        self.rows[a * self.words_per_row + b / 64] &= !(1 << (b % 64));
        self.rows[b * self.words_per_row + a / 64] &= !(1 << (a % 64));
    }

    /// In ascending order.
    pub fn neighbors(&self, vertex: usize) -> impl Iterator<Item = usize> {
        let row = &self.rows[vertex * self.words_per_row..][..self.words_per_row];
        let mut word = 0;
        let mut bits = row[0];
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *row.get(word)?;
            }
            let bit = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(word * 64 + bit)
        })
    }

    /// Removes the vertex's edges to those of its neighbours, from `first` on, that `keep` rejects.
    pub fn retain(&mut self, vertex: usize, first: usize, keep: impl Fn(usize) -> bool) {
        for word in first / 64..self.words_per_row {
            let mut bits = self.rows[vertex * self.words_per_row + word];
            while bits != 0 {
                let neighbor = word * 64 + bits.trailing_zeros() as usize;
                bits &= bits - 1;
                if neighbor >= first && !keep(neighbor) {
                    self.remove(vertex, neighbor);
                }
            }
        }
    }

    /// Leaves the two with no edge but the one between them, if they have it.
    pub fn tie(&mut self, a: usize, b: usize) {
        self.retain(a, 0, |neighbor| neighbor == b);
        self.retain(b, 0, |neighbor| neighbor == a);
    }
}
