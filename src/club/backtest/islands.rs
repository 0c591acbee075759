//! Groups of players that no chain of games joins. Numbers from two of them cannot be compared.

use crate::chess::Pool;
use crate::club::{Club, Replay};

/// Each group's first player and its size, the largest first.
pub fn of(club: &Club, replay: &Replay, pool: Pool) -> Vec<(u32, u32)> {
    fn root(parents: &mut [u32], mut player: u32) -> u32 {
        while parents[player as usize] != player {
            parents[player as usize] = parents[parents[player as usize] as usize];
            player = parents[player as usize];
        }
        player
    }
    let mut parents: Vec<u32> = (0..club.members.len() as u32).collect();
    for (game, _) in club
        .games
        .iter()
        .zip(&replay.verdicts)
        .filter(|(_, verdict)| **verdict == Ok(pool))
    {
        let (first, other) = game
            .players
            .map(|player| root(&mut parents, player))
            .unordered();
        parents[other as usize] = first;
    }
    let mut sizes = vec![0; parents.len()];
    for player in 0..parents.len() as u32 {
        sizes[root(&mut parents, player) as usize] += 1;
    }
    let mut groups: Vec<(u32, u32)> = (0..).zip(sizes).filter(|&(_, size)| size > 1).collect();
    groups.sort_by_key(|&(_, size)| std::cmp::Reverse(size));
    groups
}
