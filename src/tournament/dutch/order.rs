//! Among equally good pairings of a bracket, the one that the rules generate first (C.04.3,
//! articles 3 and 4). Nothing is generated here: each choice is fixed in the order of its weight.

use super::bracket::Layout;
use crate::tournament::matching::{Candidates, Cost};

/// Gives the bracket's pairs of vertices, in the order that they were chosen.
pub fn first_generated(layout: &Layout, candidates: &mut Candidates) -> Vec<[usize; 2]> {
    // Article 4.4: the set of moved-down players to be paired has the lowest differing number.
    for vertex in layout.moved_down.clone() {
        candidates.prefer(vertex, |mate| (!layout.is_in_bracket(mate)).into());
    }
    let mut pairs = transpose(layout, candidates, layout.moved_down.clone());

    let is_left = |&resident: &usize| candidates.mate(resident) >= layout.residents.start;
    let remainder: Vec<usize> = layout.residents.clone().filter(is_left).collect();
    exchange(layout, candidates, &remainder);
    pairs.extend(transpose(layout, candidates, remainder));
    pairs
}

/// Whether the vertex, with this mate, is in S1. The least exchange that gives a pairing always
/// leaves the higher-ranked player of each pair there.
fn is_in_s1(layout: &Layout, vertex: usize, mate: usize) -> bool {
    vertex < mate && layout.is_in_bracket(mate)
}

/// Article 4.2: each player of S1 in turn gets the highest-ranked opponent that is still possible.
fn transpose(
    layout: &Layout,
    candidates: &mut Candidates,
    vertices: impl IntoIterator<Item = usize>,
) -> Vec<[usize; 2]> {
    let mut pairs = Vec::new();
    for vertex in vertices {
        if is_in_s1(layout, vertex, candidates.mate(vertex)) {
            pairs.push([vertex, candidates.take_lowest_mate(vertex)]);
        }
    }
    pairs
}

/// Article 4.3: settles who is in S1.
fn exchange(layout: &Layout, candidates: &mut Candidates, remainder: &[usize]) {
    let is_now_in_s1 =
        |candidates: &Candidates, vertex| is_in_s1(layout, vertex, candidates.mate(vertex));
    let pairs = remainder.iter().filter(|&&v| is_now_in_s1(candidates, v));
    let (s1, s2) = remainder.split_at(pairs.count());
    let Some(&first_of_s2) = s2.first() else {
        return;
    };

    // The fewest players are exchanged.
    let exchanged = candidates.minimise(first_of_s2..layout.residents.end, |a, b| {
        is_in_s1(layout, a, b).into()
    });
    if exchanged == 0 {
        for &vertex in s1 {
            candidates.prefer(vertex, |mate| (mate < first_of_s2).into());
        }
        return;
    }

    // The sums of their numbers differ least, which leaves S1 with the least sum.
    let mut numbers = vec![0; layout.residents.end];
    for (&vertex, number) in remainder.iter().zip(0..) {
        numbers[vertex] = number;
    }
    candidates.minimise(layout.residents.clone(), |a, b| {
        numbers[a] * Cost::from(is_in_s1(layout, a, b))
    });

    // The highest differing number leaves S1, and then the lowest differing number leaves S2.
    let mut choose_leavers = |half: &mut dyn Iterator<Item = &usize>, starts_in_s1: bool| {
        let mut left = 0;
        for &vertex in half {
            let should_leave = left < exchanged;
            let leaves = |mate| is_in_s1(layout, vertex, mate) != starts_in_s1;
            candidates.prefer(vertex, |mate| (leaves(mate) != should_leave).into());
            left += Cost::from(leaves(candidates.mate(vertex)));
        }
    };
    choose_leavers(&mut s1.iter().rev(), true);
    choose_leavers(&mut s2.iter(), false);
}
