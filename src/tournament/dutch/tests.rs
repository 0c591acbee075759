//! One small event for each criterion. Each expected pairing is gacrux 1.11.65's.

use std::collections::BTreeSet;

use super::explain::{self, FloatReason, OpponentReason};
use super::*;
use crate::chess::{ByeKind, Color, Outcome};
use crate::tournament::System;
use crate::tournament::testing::tournament;

/// The rule that decides, the event's number of rounds, the cards so far, and the next round.
const CASES: [(Rule, u16, &str, &str); 22] = [
    (Rule::NoRepeat, 3, "3w= | 4b= | 1b= | 2w=", "2-1 3-4"),
    (
        Rule::NoSecondBye,
        4,
        "3w= 2b1 | 4b1 1w0 | 1b= 5w1 | 2w0 U | U 3b0",
        "5-1 3-4 2-0",
    ),
    (
        Rule::AbsoluteColors,
        5,
        "6w0 10b1 5b1 | 7b0 3w0 U | 8w0 2b1 7w1 | H 5b- 10w1 | 9b= 4w+ 1w0 | 1b1 7w+ 9w0 | \
         2w1 6b- 3b0 | 3b1 9w0 H | 5w= 8b1 6b1 | Z 1w0 4b0",
        "9-3 1-8 5-6 7-4 10-2",
    ),
    (Rule::EveryonePaired, 3, "H | 3w= | 2b= | U", "4-2 3-1"),
    (
        Rule::ByeToLowestScore,
        3,
        "3w= | 4b0 | 1b= | 2w1 | U",
        "5-1 3-4 2-0",
    ),
    (
        Rule::FewestDownfloaters,
        4,
        "4w1 2b= | 5b1 1w= | 6w1 4b= | 1b0 3w= | 2w0 6b1 | 3b0 5w0",
        "3-2 1-5 6-4",
    ),
    (
        Rule::LowestDownfloaters,
        5,
        "F F 2w1 | F F 1b0 | 4w1 Z Z | 3b0 Z Z",
        "3-1 2-4",
    ),
    (
        Rule::NextBracket,
        4,
        "4w= 6b1 | 5b= 3w0 | 6w1 2b1 | 1b= 5w0 | 2w= 4b1 | 3b0 1w0",
        "3-5 1-2 6-4",
    ),
    (
        Rule::ByeToMostActive,
        3,
        "3w+ | 4b1 | 1b- | 2w0 | Z",
        "2-1 3-5 4-0",
    ),
    (
        Rule::TopscorerColorDifference,
        3,
        "5w1 6w1 | 6b1 5w1 | 7w1 8w1 | 8b1 7w1 | 1b0 2b0 | 2w0 1b0 | 3b0 4b0 | 4w0 3b0",
        "4-1 2-3 5-8 7-6",
    ),
    (
        Rule::TopscorerColorRun,
        5,
        "5w= 4b0 6w= Z | 6b= 8w= 5w1 4b0 | 7w1 9b1 4w0 H | 8b1 1w1 3b1 2w1 | 1b= 6w1 2b0 9w0 | \
         2w= 5b0 1b= U | 3b0 U 9w= 8b1 | 4w0 2b= U 7w0 | U 3w0 7b= 5b1",
        "7-4 9-2 6-3 5-8 1-0",
    ),
    (
        Rule::Preferences,
        4,
        "3w+ 5w= | 4b1 3w1 | 1b- 2b0 | 2w0 U | U 1b=",
        "5-2 4-1 3-0",
    ),
    (
        Rule::StrongPreferences,
        4,
        "Z 5w0 | 4w- 7b1 | 5b1 Z | 2b+ 6b0 | 3w0 1b1 | U 4w1 | Z 2w0",
        "2-6 4-5 3-1 7-0",
    ),
    (
        Rule::RepeatedDownfloat,
        3,
        "3w0 | 4b0 | 1b1 | 2w1 | U",
        "3-5 1-4 2-0",
    ),
    (
        Rule::RepeatedUpfloat,
        4,
        "H 8b1 | 6w0 4b= | 7b= 9w= | 8w0 2w= | 9b= 7w0 | 2b1 10w1 | 3w= 5b1 | 4b1 1w0 | \
         5w= 3b= | U 6b0",
        "7-6 1-3 10-8 9-4 2-5",
    ),
    (
        Rule::EarlierDownfloat,
        4,
        "4w1 3b0 | 5b0 6w1 | 6w1 1w1 | 1b0 5w- | 2w1 4b+ | 3b0 2b0 | U Z",
        "5-3 1-7 4-2 6-0",
    ),
    (
        Rule::EarlierUpfloat,
        5,
        "5w1 2b= 7w1 | 6b= 1w= 8b0 | 7w= 4b= 5w= | 8b= 3w= Z | 1b0 8w= 3b= | 2w= 7b0 U | \
         3b= 6w1 1b0 | 4w= 5b= 2w1",
        "8-1 6-3 7-4 2-5",
    ),
    (
        Rule::RepeatedDownfloatGap,
        8,
        "6w0 2b= 10w1 4b= 8w+ 9w1 | 7b= 1w= Z 5w= 10b= 3w1 | 8w0 7w1 5b1 6b0 4w0 2b0 | \
         9b1 6w0 7b= 1w= 3b1 5w1 | 10w1 8b0 3w0 2b= 7w0 4b0 | 1b1 4b1 8w1 3w1 9b0 10w= | \
         2w= 3b0 4w= 10b0 5b1 8w1 | 3b1 5w1 6b0 9w= 1b- 7b0 | 4w0 10b= U 8b= 6w1 1b0 | \
         5b0 9w= 1b0 7w1 2w= 6b=",
        "7-6 4-2 8-1 9-5 3-10",
    ),
    (
        Rule::RepeatedUpfloatGap,
        5,
        "4w= 2b1 6w= | 5b= 1w0 7b1 | 6w0 U 5b0 | 1b= 5w0 U | 2w= 4b1 3w1 | 3b1 7w1 1b= | \
         U 6b0 2w0",
        "6-5 7-1 3-4 2-0",
    ),
    (
        Rule::EarlierDownfloatGap,
        6,
        "6w0 5b= 7w1 3w0 | H 8b0 5w= 4b1 | 7b1 9w0 6w= 1b1 | 8w0 7b+ 10b0 2w0 | \
         9b0 1w= 2b= 7w0 | 1b1 10w1 3b= 9w0 | 3w0 4w- 1b0 5b1 | 4b1 2w1 9b0 10w0 | \
         5w1 3b1 8w1 6b1 | U 6b0 4w1 8b1",
        "10-9 2-6 3-5 8-1 7-4",
    ),
    (
        Rule::EarlierUpfloatGap,
        6,
        "4w1 5b= 7w0 3b1 | 5b0 4w= 6b= U | 6w1 7b= 5w+ 1w0 | 1b0 2b= U 6w= | 2w1 1w= 3b- 7b= | \
         3b0 U 2w= 4b= | U 3w= 1b1 5w=",
        "4-7 6-1 2-3 5-0",
    ),
    (Rule::Order, 3, "3w= | 4b= | 1b= | 2w= | U", "5-1 3-4 2-0"),
];

/// The event with its next round paired, and that round.
fn paired(rounds: u16, cards: &str) -> (Tournament, u16, RoundPairing) {
    let mut event = tournament(System::Swiss, cards);
    event.regulations.rounds = Some(rounds);
    event.regulations.first_color = Some(Color::White);
    let round = event.last_paired_round() + 1;
    let pairing = pair(&event, round, &event.unpaired_in(round), &|_| {}).unwrap();
    for &board in &pairing.boards {
        event.add_game(round, board, Outcome::Unfinished);
    }
    if let Some(seat) = pairing.bye {
        event.add_bye(round, seat, ByeKind::Pairing);
    }
    (event, round, pairing)
}

fn written(pairing: &RoundPairing) -> Vec<String> {
    let numbers = pairing.map(|seat| seat + 1);
    let boards = numbers
        .boards
        .iter()
        .map(|b| format!("{}-{}", b.white, b.black));
    boards
        .chain(numbers.bye.map(|number| format!("{number}-0")))
        .collect()
}

#[test]
fn each_criterion_gives_the_pairing_that_gacrux_does() {
    for (rule, rounds, cards, expected) in CASES {
        let (event, round, pairing) = paired(rounds, cards);
        let expected: BTreeSet<String> = expected.split(' ').map(String::from).collect();
        assert_eq!(BTreeSet::from_iter(written(&pairing)), expected, "{rule:?}");
        assert_eq!(check(&event, round), Ok(None));
        assert_eq!(explain::breaches(&event, round, &pairing), []);
    }
}

#[test]
fn the_deciding_criterion_is_named_for_a_board_or_for_a_swap() {
    let of_float = |reason| match reason {
        Some(FloatReason::InPlaceOf { rule, .. } | FloatReason::NoOpponent(rule)) => Some(rule),
        _ => None,
    };
    for (rule, rounds, cards, _) in CASES {
        let (event, round, pairing) = paired(rounds, cards);
        let mut named = Vec::from_iter(
            pairing
                .bye
                .and_then(|seat| of_float(explain::bye(&event, round, seat))),
        );
        for &board in &pairing.boards {
            let decision = explain::board(&event, round, board)
                .unwrap()
                .decision
                .unwrap();
            named.extend(of_float(decision.float));
            if let OpponentReason::PassedOver { rule, .. } = decision.opponent {
                named.push(rule);
            }
        }
        for one in pairing.players() {
            for other in pairing.players() {
                let swapped = pairing.map(|seat| match seat {
                    _ if seat == one => other,
                    _ if seat == other => one,
                    _ => seat,
                });
                let breaches = explain::breaches(&event, round, &swapped);
                assert_eq!(breaches.is_empty(), one == other, "{rule:?}");
                named.extend(breaches.iter().map(|breach| breach.rule));
            }
        }
        assert!(named.contains(&rule), "{rule:?} in {named:?}");
    }
}

#[test]
fn boards_go_by_the_higher_score_the_sum_and_then_the_higher_players_number() {
    // 3 and 4 have a half. Of the two boards of a half against nothing, 3's comes first.
    let (.., pairing) = paired(5, "Z | Z | 4w= | 3b= | 7w1 | 8w1 | 5b0 | 6b0");
    let higher = pairing
        .boards
        .iter()
        .map(|board| board.both().into_iter().find(|seat| (2..6).contains(seat)));
    assert_eq!(higher.skip(1).collect::<Vec<_>>(), [Some(2), Some(3), None]);
    assert_eq!(pairing.boards[0].unordered(), (4, 5));
}
