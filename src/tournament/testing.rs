//! Tournaments written as short cards, for tests.

use super::{RoundPairing, System, Tournament};
use crate::chess::{ByColor, ByeKind, Outcome, Rating, Score};

/// Players are parted by `|`, in the order of their start numbers, and rounds by spaces. A round is
/// written as in a TRF: `4w1`, `2b=`, `3w-`, or a bye's letter. Ratings fall by 50 from 2200.
pub fn tournament(system: System, cards: &str) -> Tournament {
    let cards: Vec<Vec<&str>> = (cards.split('|'))
        .map(|card| card.split_whitespace().collect())
        .collect();
    let ratings = (0..cards.len() as i32).map(|seat| Some(Rating(2200 - 50 * seat)));
    let mut tournament = Tournament::new(system, ratings);
    for (seat, card) in cards.iter().enumerate() {
        for (&cell, round) in card.iter().zip(1..) {
            match (cell, cell.split_once('w')) {
                ("U", _) => tournament.add_bye(round, seat, ByeKind::Pairing),
                ("F", _) => tournament.add_bye(round, seat, ByeKind::Full),
                ("H", _) => tournament.add_bye(round, seat, ByeKind::Half),
                ("Z", _) => tournament.add_bye(round, seat, ByeKind::Zero),
                (_, Some((opponent, result))) => {
                    let black = opponent.parse::<usize>().unwrap() - 1;
                    let outcome = match result {
                        "1" => Outcome::Played(Score::Win),
                        "=" => Outcome::Played(Score::Draw),
                        "0" => Outcome::Played(Score::Loss),
                        "+" => Outcome::Forfeit(Score::Win),
                        _ if cards[black][usize::from(round) - 1].ends_with('+') => {
                            Outcome::Forfeit(Score::Loss)
                        }
                        _ => Outcome::DoubleForfeit,
                    };
                    tournament.add_game(round, ByColor::new(seat, black), outcome);
                }
                // A game is taken from White's card.
                _ => {}
            }
        }
    }
    tournament
}

/// Who meets whom on each board, whoever has White.
pub fn pairs(pairing: &RoundPairing) -> Vec<(usize, usize)> {
    let boards = pairing.boards.iter();
    boards.map(|board| board.unordered()).collect()
}
