//! Groups of players that no chain of games joins. Numbers from two of them cannot be compared.

use crate::chess::{PlayerIdx, Pool};
use crate::club::{Club, Replay};

/// Each group's first player and its size, the largest first.
pub fn of(club: &Club, replay: &Replay, pool: Pool) -> Vec<(PlayerIdx, u32)> {
    fn root(parents: &mut [PlayerIdx], mut player: PlayerIdx) -> PlayerIdx {
        while parents[player.index()] != player {
            parents[player.index()] = parents[parents[player.index()].index()];
            player = parents[player.index()];
        }
        player
    }
    let mut parents: Vec<PlayerIdx> = PlayerIdx::all(&club.members).collect();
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
        parents[other.index()] = first;
    }
    let mut sizes = vec![0; parents.len()];
    for player in PlayerIdx::all(&club.members) {
        sizes[root(&mut parents, player).index()] += 1;
    }
    let mut groups: Vec<_> = PlayerIdx::all(&sizes).zip(sizes).collect();
    groups.retain(|&(_, size)| size > 1);
    groups.sort_by_key(|&(_, size)| std::cmp::Reverse(size));
    groups
}
