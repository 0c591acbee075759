//! A ladder: whoever beats someone above them takes that place, and those between move down one.

/// Players are any small numbers.
pub struct Ladder {
    /// From the top.
    order: Vec<usize>,
    /// By player: their place in `order`.
    places: Vec<Option<usize>>,
    /// How many places up a challenge counts. `None` for any number.
    pub reach: Option<usize>,
}

impl Ladder {
    pub fn new(players: usize, reach: Option<usize>) -> Ladder {
        Ladder {
            order: Vec::new(),
            places: vec![None; players],
            reach,
        }
    }

    pub fn order(&self) -> &[usize] {
        &self.order
    }

    pub fn place(&self, player: usize) -> Option<usize> {
        self.places[player]
    }

    /// Puts a newcomer at the foot. Anyone else stays where they are.
    pub fn join(&mut self, player: usize) {
        if self.places[player].is_none() {
            self.places[player] = Some(self.order.len());
            self.order.push(player);
        }
    }

    /// Those below move up.
    pub fn leave(&mut self, player: usize) {
        if let Some(place) = self.places[player].take() {
            self.order.remove(place);
            self.renumber(place..self.order.len());
        }
    }

    /// The highest place whose holder can be challenged from this one.
    pub fn highest_in_reach(&self, place: usize) -> usize {
        self.reach.map_or(0, |reach| place.saturating_sub(reach))
    }

    /// A win against someone below, or out of reach, moves nobody.
    pub fn win(&mut self, winner: usize, loser: usize) {
        if let Some((from, to)) = self.places[winner].zip(self.places[loser])
            && (self.highest_in_reach(from)..from).contains(&to)
        {
            self.order[to..=from].rotate_right(1);
            self.renumber(to..from + 1);
        }
    }

    fn renumber(&mut self, places: std::ops::Range<usize>) {
        for place in places {
            self.places[self.order[place]] = Some(place);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_within_reach_takes_the_losers_place() {
        let mut ladder = Ladder::new(7, Some(3));
        for player in 0..6 {
            ladder.join(player);
        }
        ladder.win(5, 1);
        ladder.win(1, 2);
        assert_eq!(ladder.order(), [0, 1, 2, 3, 4, 5]);
        ladder.win(4, 1);
        assert_eq!(ladder.order(), [0, 4, 1, 2, 3, 5]);
        ladder.join(6);
        ladder.leave(2);
        ladder.win(6, 1);
        assert_eq!(ladder.order(), [0, 4, 6, 1, 3, 5]);
    }
}
