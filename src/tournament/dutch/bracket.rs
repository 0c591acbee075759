//! Pairing one bracket: a score group, with those who moved down to it.

use std::ops::Range;

use super::criteria::{self, Shortfall};
use super::field::Field;
use super::order;
use super::player::Player;
use crate::tournament::matching::{Candidates, Graph};

/// How many vertices stand for the players below the next score group, when those are many.
const PLACEHOLDERS: usize = 8;

/// Players are ranks in the field.
#[derive(Clone, PartialEq, Debug)]
pub struct Bracket {
    pub moved_down: Vec<usize>,
    pub residents: Range<usize>,
}

pub struct PairedBracket {
    pub bracket: Bracket,
    /// In the order that they were chosen, each with the higher-ranked player first.
    pub pairs: Vec<[usize; 2]>,
    pub downfloaters: Vec<usize>,
    /// How far it falls short of each quality criterion, in order of priority.
    pub shortfalls: Vec<Shortfall>,
}

/// The vertices of a bracket's graph: those who moved down, the residents, the next score group,
/// and then whatever lies below it.
pub struct Layout<'a> {
    pub field: &'a Field,
    /// By vertex, its rank in the field. Placeholders have none.
    pub ranks: Vec<usize>,
    pub moved_down: Range<usize>,
    pub residents: Range<usize>,
    pub next_group: Range<usize>,
}

impl Layout<'_> {
    pub fn player(&self, vertex: usize) -> &Player {
        &self.field.players[self.ranks[vertex]]
    }

    pub fn is_in_bracket(&self, vertex: usize) -> bool {
        vertex < self.residents.end
    }

    /// The vertices, cut wherever the score changes.
    pub fn by_score(&self, vertices: Range<usize>) -> Vec<Range<usize>> {
        let all: Vec<usize> = vertices.collect();
        all.chunk_by(|&a, &b| self.player(a).score == self.player(b).score)
            .map(|equal| equal[0]..equal[0] + equal.len())
            .collect()
    }

    /// Any vertex may meet a placeholder.
    fn graph(&self, placeholders: usize) -> Graph {
        Graph::new(self.ranks.len() + placeholders, |a, b| {
            b >= self.ranks.len() || self.field.allowed.has(self.ranks[a], self.ranks[b])
        })
    }

    /// The first of the best pairings, and the candidates that are left with it.
    fn pair(&self, bracket: &Bracket, placeholders: usize) -> Option<(PairedBracket, Candidates)> {
        let mut candidates = Candidates::all(self.graph(placeholders))?;
        let shortfalls = criteria::apply(self, &mut candidates);
        let pairs = order::first_generated(self, &mut candidates);
        let floats = |&vertex: &usize| !self.is_in_bracket(candidates.mate(vertex));
        let downfloaters = (0..self.residents.end).filter(floats);
        let paired = PairedBracket {
            bracket: bracket.clone(),
            pairs: pairs.iter().map(|p| p.map(|v| self.ranks[v])).collect(),
            downfloaters: downfloaters.map(|vertex| self.ranks[vertex]).collect(),
            shortfalls,
        };
        Some((paired, candidates))
    }
}

impl Bracket {
    /// The bracket's players, together with everyone below, must have a complete pairing.
    pub fn pair(&self, field: &Field) -> PairedBracket {
        self.pair_with_placeholders(field).unwrap_or_else(|| {
            let whole = self.layout(field, field.allowed.size()).pair(self, 0);
            whole.expect("each bracket leaves a complete pairing").0
        })
    }

    /// The layout of those whose rank is before `end`.
    fn layout<'a>(&self, field: &'a Field, end: usize) -> Layout<'a> {
        let first_resident = self.moved_down.len();
        let residents = first_resident..first_resident + self.residents.len();
        let next = field.score_group(self.residents.end).len();
        let ranks = self.moved_down.iter().copied();
        Layout {
            field,
            ranks: ranks.chain(self.residents.start..end).collect(),
            moved_down: 0..first_resident,
            next_group: residents.end..residents.end + next,
            residents,
        }
    }

    /// The players below the next score group matter only in that they must all be paired, and in a
    /// large field they nearly always can be. So a few placeholders stand for them, which keeps the
    /// graph small. `None` if that turns out not to give what the whole field would.
    fn pair_with_placeholders(&self, field: &Field) -> Option<PairedBracket> {
        let next = field.score_group(self.residents.end);
        let below = next.end..field.allowed.size();
        if below.len() <= PLACEHOLDERS || field.bye_score() >= Some(field.players[next.start].score)
        {
            return None;
        }
        let layout = self.layout(field, next.end);
        let real = layout.ranks.len();
        let placeholders = PLACEHOLDERS + below.len() % 2;
        let (paired, candidates) = layout.pair(self, placeholders)?;

        let passed_on = (0..real).filter(|&vertex| candidates.mate(vertex) >= real);
        let mut rest: Vec<usize> = passed_on.map(|vertex| layout.ranks[vertex]).collect();
        // Any better pairing could be approached by a step that takes at most two more
        // placeholders. With two to spare, their number has not limited the choice.
        let has_two_spare = rest.len() + 2 <= placeholders;
        rest.extend(below);
        let rest = Graph::new(rest.len(), |a, b| field.allowed.has(rest[a], rest[b]));
        (has_two_spare && Candidates::all(rest).is_some()).then_some(paired)
    }
}

/// Pairs the brackets from the top. The field's bye score must be settled.
pub fn pair_all(field: &Field) -> impl Iterator<Item = PairedBracket> {
    let mut bracket = Bracket {
        moved_down: Vec::new(),
        residents: field.score_group(0),
    };
    std::iter::from_fn(move || {
        if bracket.residents.is_empty() {
            return None;
        }
        let paired = bracket.pair(field);
        bracket = Bracket {
            moved_down: paired.downfloaters.clone(),
            residents: field.score_group(bracket.residents.end),
        };
        Some(paired)
    })
}
