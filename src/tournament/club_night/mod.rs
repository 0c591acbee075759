//! Pairing whoever came: near in rating, no recent repeat, and colours evened out.
//!
//! Every wish is a cost in rating points, and the pairing of least total cost is chosen.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use super::RoundPairing;
use super::matching::{Candidates, Cost, Graph};
use crate::chess::{ByColor, Color};

/// More players than this are a tournament.
pub const MOST_PLAYERS: usize = 200;

/// What meeting again costs, by how many nights ago the two last met. The first is for tonight.
const REPEAT_COSTS: [Cost; 5] = [2000, 70, 30, 15, 5];
/// For two players who are both due the same colour.
const COLOR_COST: Cost = 10;
/// How many nights back a repeat, or having been left out, is looked for.
pub const NIGHTS_REMEMBERED: usize = 8;

#[derive(Clone, Copy, Debug, Default)]
pub struct Present {
    pub rating: i32,
    /// Games with White, less those with Black.
    pub color_balance: i32,
    pub last_color: Option<Color>,
    pub games_tonight: u32,
    /// How many nights ago they were last left out.
    pub left_out_ago: Option<usize>,
}

impl Present {
    /// Those who have played most tonight sit out first, and then those who have not sat out lately.
    fn cost_of_leaving_out(self, most_games: u32) -> Cost {
        let recency = self
            .left_out_ago
            .map_or(0, |ago| (NIGHTS_REMEMBERED + 1).saturating_sub(ago));
        Cost::from(most_games - self.games_tonight) * 100 + recency as Cost
    }

    /// Whoever has the lower is due White.
    fn claim_to_white(self) -> (i32, u8) {
        let last = match self.last_color {
            Some(Color::Black) => 0,
            None => 1,
            Some(Color::White) => 2,
        };
        (self.color_balance, last)
    }
}

/// All the pairings of the players. For an odd number, one more vertex stands for sitting out.
pub(super) fn all_pairings(players: usize) -> Candidates {
    let everyone = Graph::new(players.next_multiple_of(2), |_, _| true);
    Candidates::all(everyone).expect("an even number can always be paired")
}

/// The boards in the order of `players`, with their colours.
pub(super) fn boards(players: &[Present], mate: impl Fn(usize) -> usize) -> RoundPairing {
    let mut pairing = RoundPairing::default();
    for player in 0..players.len() {
        match mate(player) {
            other if other == players.len() => pairing.bye = Some(player),
            other if other < player => {}
            // With equal claims the boards alternate, so that the stronger do not all have White.
            other => {
                let own = players[player].claim_to_white();
                let rival = players[other].claim_to_white();
                let has_white = own < rival || (own == rival && pairing.boards.len() % 2 == 1);
                pairing.boards.push(match has_white {
                    true => ByColor::new(player, other),
                    false => ByColor::new(other, player),
                });
            }
        }
    }
    pairing
}

/// `met_ago` says how many nights ago two players last met. The strongest are on board 1.
pub fn pair(players: &[Present], met_ago: impl Fn(usize, usize) -> Option<usize>) -> RoundPairing {
    let mut order: Vec<usize> = (0..players.len()).collect();
    order.sort_by_key(|&player| Reverse(players[player].rating));
    let sorted: Vec<Present> = order.iter().map(|&player| players[player]).collect();
    let count = sorted.len();
    let games = sorted.iter().map(|player| player.games_tonight);
    let most_games = games.max().unwrap_or(0);

    let mut candidates = all_pairings(count);
    if count % 2 == 1 {
        candidates.prefer(count, |player| {
            sorted[player].cost_of_leaving_out(most_games)
        });
    }
    candidates.minimise(0..count, |one, other| {
        let Some(second) = sorted.get(other) else {
            return 0;
        };
        let repeat =
            met_ago(order[one], order[other]).and_then(|ago| REPEAT_COSTS.get(ago).copied());
        let are_due_the_same = sorted[one].color_balance * second.color_balance > 0;
        Cost::from(sorted[one].rating - second.rating)
            + repeat.unwrap_or(0)
            + COLOR_COST * Cost::from(are_due_the_same)
    });
    boards(&sorted, |player| candidates.mate(player)).map(|player| order[player])
}
