//! The candidates against a list of every perfect matching.

use super::*;

fn every_matching(graph: &Graph, mates: &mut Vec<Option<usize>>, found: &mut Vec<Vec<usize>>) {
    let Some(a) = mates.iter().position(Option::is_none) else {
        return found.push(mates.iter().flatten().copied().collect());
    };
    for b in graph.neighbors(a) {
        if mates[b].is_none() {
            (mates[a], mates[b]) = (Some(b), Some(a));
            every_matching(graph, mates, found);
            (mates[a], mates[b]) = (None, None);
        }
    }
}

fn keep_least(listed: &mut Vec<Vec<usize>>, cost: impl Fn(&[usize]) -> Cost) -> Cost {
    let least = listed.iter().map(|mates| cost(mates)).min().unwrap();
    listed.retain(|mates| cost(mates) == least);
    least
}

#[test]
fn criteria_in_turn_leave_what_they_leave_of_a_full_list() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut with_a_choice = 0;
    for _ in 0..3000 {
        let size = 2 * random.usize(1..=6);
        let density = random.u8(70..);
        let graph = Graph::new(size, |_, _| random.u8(..) < density);
        let mut listed = Vec::new();
        every_matching(&graph, &mut vec![None; size], &mut listed);
        let Some(mut candidates) = Candidates::all(graph) else {
            assert!(listed.is_empty());
            continue;
        };
        for _ in 0..random.usize(1..5) {
            // Costs between groups of three make odd sets common.
            let spread = random.i64(0..4);
            let between = random.i64(0..3);
            let shift = random.usize(0..3);
            let costs: Vec<Cost> = (0..size * size).map(|_| random.i64(0..=spread)).collect();
            let cost = |a: usize, b: usize| {
                costs[a * size + b] + between * Cost::from((a + shift) / 3 != (b + shift) / 3)
            };
            let least = keep_least(&mut listed, |mates| {
                let lower = (0..size).filter(|&a| a < mates[a]);
                lower.map(|a| cost(a, mates[a])).sum()
            });
            assert_eq!(candidates.minimise(0..size, cost), least);
            if random.bool() {
                let vertex = random.usize(..size);
                keep_least(&mut listed, |mates| mates[vertex] as Cost % 2);
                candidates.prefer(vertex, |mate| mate as Cost % 2);
            }
        }
        with_a_choice += usize::from(listed.len() > 1);
        let lowest: Vec<usize> = (0..size).map(|v| candidates.take_lowest_mate(v)).collect();
        assert_eq!(Some(&lowest), listed.iter().min());
    }
    assert!(with_a_choice > 100);
}
