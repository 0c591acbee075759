//! FIDE's Berger tables (Handbook C.05, annex 1). Players are start numbers from zero.

use crate::chess::ByColor;

/// The boards of each round. In an odd field, whoever would meet the highest number is free.
pub fn rounds(players: usize, double: bool) -> Vec<Vec<ByColor<usize>>> {
    let last = players.next_multiple_of(2).saturating_sub(1);
    let round = |round: usize| {
        let pivot = round * last.div_ceil(2) % last;
        let top = if round.is_multiple_of(2) {
            ByColor::new(pivot, last)
        } else {
            ByColor::new(last, pivot)
        };
        let others = (1..=last / 2)
            .map(|board| ByColor::new((pivot + board) % last, (pivot + last - board) % last));
        (last < players)
            .then_some(top)
            .into_iter()
            .chain(others)
            .collect::<Vec<_>>()
    };
    let mut rounds: Vec<_> = (0..last).map(round).collect();
    if double {
        rounds.extend((0..last).map(|at| {
            round(at)
                .into_iter()
                .map(|pair| ByColor::new(pair.black, pair.white))
                .collect()
        }));
        // FIDE's advice, so that nobody has one colour three times running.
        if last > 1 {
            rounds.swap(last - 2, last - 1);
        }
    }
    rounds
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(players: usize) -> Vec<String> {
        let board = |pair: &ByColor<usize>| format!("{}-{}", pair.white + 1, pair.black + 1);
        rounds(players, false)
            .iter()
            .map(|round| round.iter().map(board).collect::<Vec<_>>().join(" "))
            .collect()
    }

    #[test]
    fn fides_table_for_five_or_six() {
        assert_eq!(
            written(6),
            [
                "1-6 2-5 3-4",
                "6-4 5-3 1-2",
                "2-6 3-1 4-5",
                "6-5 1-4 2-3",
                "3-6 4-2 5-1"
            ]
        );
        assert_eq!(
            written(5),
            ["2-5 3-4", "5-3 1-2", "3-1 4-5", "1-4 2-3", "4-2 5-1"]
        );
    }

    #[test]
    fn from_3_to_30_players_everyone_meets_once_a_cycle_with_balanced_colors() {
        for (players, cycles) in (3..=30).flat_map(|players| [(players, 1), (players, 2)]) {
            let rounds = rounds(players, cycles == 2);
            assert_eq!(rounds.len(), cycles * (players.next_multiple_of(2) - 1));
            for own in 0..players {
                let games = |round: &Vec<ByColor<usize>>| {
                    round
                        .iter()
                        .filter_map(|pair| {
                            pair.color_of(own)
                                .map(|color| (pair[color.other()], color as usize))
                        })
                        .collect::<Vec<_>>()
                };
                assert!(rounds.iter().all(|round| games(round).len() <= 1));
                let mut card: Vec<_> = rounds.iter().flat_map(games).collect();
                let blacks: usize = card.iter().map(|game| game.1).sum();
                assert!((2 * blacks).abs_diff(card.len()) <= 1, "{own} of {players}");
                assert!(
                    players == 4
                        || card
                            .windows(3)
                            .all(|run| run[0].1 != run[1].1 || run[1].1 != run[2].1),
                    "{own} of {players}"
                );
                card.sort_unstable();
                card.dedup();
                let rivals = (0..players)
                    .filter(|&rival| rival != own)
                    .flat_map(|rival| vec![rival; cycles]);
                assert!(
                    card.iter().map(|game| game.0).eq(rivals),
                    "{own} of {players}"
                );
            }
        }
    }
}
