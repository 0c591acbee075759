use rustc_hash::FxHashMap;

use super::*;
use crate::tournament::testing::pairs;

fn rated(ratings: &[i32]) -> Vec<Present> {
    ratings
        .iter()
        .map(|&rating| Present {
            rating,
            ..Present::default()
        })
        .collect()
}

#[test]
fn neighbours_meet_unless_they_have_just_met() {
    let players = rated(&[1500, 1620, 1480, 1530]);
    assert_eq!(pairs(&pair(&players, |_, _| None)), [(1, 3), (0, 2)]);
    let last_week = |one: usize, other: usize| (one % 2 == other % 2).then_some(1);
    assert!(
        pairs(&pair(&players, last_week))
            .iter()
            .all(|(one, other)| one % 2 != other % 2)
    );
}

#[test]
fn someone_who_was_left_out_lately_or_has_not_played_tonight_plays() {
    let mut players = rated(&[1500, 1510, 900]);
    assert_eq!(pair(&players, |_, _| None).bye, Some(2));
    players[2].left_out_ago = Some(3);
    assert_eq!(pair(&players, |_, _| None).bye, Some(1));
    players[0].games_tonight = 1;
    assert_eq!(pair(&players, |_, _| None).bye, Some(0));
    assert_eq!(
        pair(&players[..1], |_, _| None),
        RoundPairing {
            boards: Vec::new(),
            bye: Some(0)
        }
    );
}

#[test]
fn white_goes_to_whoever_has_had_it_less() {
    let mut players = rated(&[1500, 1400]);
    for (balances, white) in [([1, 0], 1), ([-2, -1], 0)] {
        [players[0].color_balance, players[1].color_balance] = balances;
        assert_eq!(pair(&players, |_, _| None).boards[0].white, white);
    }
}

const MEMBERS: usize = 24;
const SEASONS: u64 = 50;

/// What one way of pairing did in a season.
#[derive(Default, Debug)]
struct Figures {
    /// Of each hundred games, those between two who had met the night before, or in the last four.
    repeats_of_last_night: f64,
    repeats_in_four_nights: f64,
    mean_gap: f64,
    /// The mean difference between a member's Whites and Blacks at the end.
    color_imbalance: f64,
    /// How often someone was left out for the second time in four nights.
    left_out_again: f64,
}

type Pairer = fn(&[Present], &dyn Fn(usize, usize) -> Option<usize>) -> RoundPairing;

fn one_two_three_four(
    players: &[Present],
    _: &dyn Fn(usize, usize) -> Option<usize>,
) -> RoundPairing {
    let mut order: Vec<usize> = (0..players.len()).collect();
    order.sort_by_key(|&player| Reverse(players[player].rating));
    let pairs = order.chunks_exact(2);
    RoundPairing {
        bye: pairs.remainder().first().copied(),
        boards: pairs.map(|pair| ByColor::new(pair[0], pair[1])).collect(),
    }
}

/// Forty nights. Each member comes on a quarter to nine tenths of them, begins with a rating within
/// 170 points of their strength, and is rated by Elo with a K of 32.
fn season(seed: u64, pairer: Pairer, figures: &mut Figures) {
    let mut random = fastrand::Rng::with_seed(seed);
    let strengths: Vec<i32> = (0..MEMBERS)
        .map(|_| (0..3).map(|_| random.i32(280..720)).sum())
        .collect();
    let mut members = rated(
        &strengths
            .iter()
            .map(|strength| strength + random.i32(-170..=170))
            .collect::<Vec<_>>(),
    );
    let habits: Vec<f64> = (0..MEMBERS).map(|_| 0.25 + 0.65 * random.f64()).collect();
    let nights: Vec<Vec<usize>> = (0..40)
        .map(|_| {
            (0..MEMBERS)
                .filter(|&member| random.f64() < habits[member])
                .collect()
        })
        .collect();
    let games = nights.iter().map(|came| came.len() / 2).sum::<usize>() as f64;
    let expected = |gap: i32| 1.0 / (1.0 + 10_f64.powf(f64::from(-gap) / 400.0));
    let mut met = FxHashMap::default();
    let mut left_out = [None::<usize>; MEMBERS];
    for (night, came) in nights.iter().enumerate() {
        let present = |&member: &usize| Present {
            left_out_ago: left_out[member].map(|then| night - then),
            ..members[member]
        };
        let met_ago = |one: usize, other: usize| {
            Some(night - met.get(&ByColor::new(came[one], came[other]).unordered())?)
        };
        let pairing =
            pairer(&came.iter().map(present).collect::<Vec<_>>(), &met_ago).map(|at| came[at]);
        if let Some(member) = pairing.bye {
            figures.left_out_again += f64::from(
                left_out[member]
                    .replace(night)
                    .is_some_and(|then| night - then <= 4),
            );
        }
        for board in pairing.boards {
            let ago = met
                .insert(board.unordered(), night)
                .map_or(usize::MAX, |then| night - then);
            let gap = members[board.white].rating - members[board.black].rating;
            figures.repeats_of_last_night += 100.0 * f64::from(ago == 1) / games;
            figures.repeats_in_four_nights += 100.0 * f64::from(ago <= 4) / games;
            figures.mean_gap += f64::from(gap.abs()) / games;
            let white_won =
                random.f64() < expected(strengths[board.white] - strengths[board.black]);
            let gain = (32.0 * (f64::from(white_won) - expected(gap))).round() as i32;
            for (color, sign) in [(Color::White, 1), (Color::Black, -1)] {
                let member = &mut members[board[color]];
                member.rating += sign * gain;
                member.color_balance += sign;
                member.last_color = Some(color);
            }
        }
    }
    figures.color_imbalance += members
        .iter()
        .map(|member| f64::from(member.color_balance.abs()))
        .sum::<f64>()
        / MEMBERS as f64;
}

/// `--nocapture` prints the figures of the manual.
#[test]
fn a_season_is_better_than_with_neighbours_by_rating() {
    let pairers: [Pairer; 2] = [
        |players, met_ago| pair(players, met_ago),
        one_two_three_four,
    ];
    let [ours, plain] = pairers.map(|pairer| {
        let mut sums = Figures::default();
        for seed in 0..SEASONS {
            season(seed, pairer, &mut sums);
        }
        [
            sums.repeats_of_last_night,
            sums.repeats_in_four_nights,
            sums.mean_gap,
            sums.color_imbalance,
            sums.left_out_again,
        ]
        .map(|sum| sum / SEASONS as f64)
    });
    println!("ours {ours:.1?}\n1-2, 3-4 {plain:.1?}");
    assert!(ours.iter().zip(plain).all(|(ours, plain)| *ours < plain));
}
