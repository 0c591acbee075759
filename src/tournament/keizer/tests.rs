use super::*;
use crate::chess::Rating;
use crate::tournament::System;
use crate::tournament::testing::{pairs, tournament};

const NAMES: [char; 5] = ['A', 'B', 'C', 'D', 'E'];

/// Five players in the order of their ratings, so the places are worth 6, 5, 4, 3 and 2.
/// Round 1: B beats A, C draws with D, and E is the odd one out.
/// Round 2: C beats B, E beats A, and D is excused.
fn season() -> Tournament {
    let mut season = tournament(System::Swiss, "2w0 5b0 | 1b1 3w0 | 4w= 2b1 | 3b= H | U 1w1");
    for (card, rating) in season.cards.iter_mut().zip([1900, 1800, 1700, 1600, 1500]) {
        card.rating = Some(Rating(rating));
    }
    season
}

/// Each as the name, the value, and the total in twelfths.
fn table(rules: Keizer, round: u16) -> Vec<String> {
    let standings = rules.standings(&season(), round);
    let line = |own: &Total| format!("{} {} {}", NAMES[own.player], own.value, own.total);
    Vec::from_iter(standings.iter().map(line))
}

#[test]
fn two_rounds_worked_by_hand() {
    // At the first values: B 5 + 6 = 11, A 6, C 4 + 1½ = 5½, D 3 + 2 = 5, E 2 + 1⅓ = 3⅓.
    // So B is worth 6, A 5, C 4, D 3 and E 2, and again: B 6 + 5 = 11, C 5½, A 5, D 5, E 3⅓.
    assert_eq!(
        table(Keizer::default(), 1),
        ["B 6 132", "C 4 66", "A 5 60", "D 3 60", "E 2 40"]
    );
    // With B 6, C 5, A 4, D 3, E 2: C 5 + 1½ + 6 = 12½, B 6 + 4 = 10, E 2 + 1⅓ + 4 = 7⅓,
    // D 3 + 2½ + 1 = 6½, A 4. So C is worth 6, B 5, E 4, D 3 and A 2, and again:
    // C 6 + 1½ + 5 = 12½, E 4 + 2⅔ + 2 = 8⅔, B 5 + 2 = 7, D 3 + 3 + 1 = 7, A 2.
    assert_eq!(
        table(Keizer::default(), 2),
        ["C 6 150", "E 4 104", "B 5 84", "D 3 84", "A 2 24"]
    );
}

#[test]
fn an_absence_past_the_limit_scores_nothing_and_the_top_value_can_be_set() {
    let strict = Keizer {
        most_excused: 0,
        ..Keizer::default()
    };
    assert_eq!(table(strict, 2)[3], "D 3 72");
    // From A 20 down to E 16: B 39, E 26⅔, C 26½, D 26, A 20. So A is now worth 16, and B has 20 + 16.
    let from_20 = Keizer {
        top_value: Some(20),
        ..Keizer::default()
    };
    assert_eq!(table(from_20, 1)[0], format!("B 20 {}", 36 * WHOLE));
}

#[test]
fn places_are_paired_in_order_without_a_repeat_or_a_second_time_out() {
    let usual = Keizer::default();
    let with_repeats = Keizer {
        rounds_without_repeat: 0,
        ..usual
    };
    for (rules, seats, boards, bye) in [
        // The order is C, E, B, D, A.
        (usual, &[0, 1, 2, 3, 4][..], &[(2, 4), (1, 3)][..], Some(0)),
        // C has met B and D, and E has been left out already.
        (usual, &[0, 1, 2, 3], &[(0, 2), (1, 3)], None),
        (with_repeats, &[0, 1, 2, 3], &[(1, 2), (0, 3)], None),
        (usual, &[1, 2, 4], &[(2, 4)], Some(1)),
    ] {
        let pairing = rules.pair(&season(), 3, seats, |_| Present::default());
        assert_eq!((&pairs(&pairing)[..], pairing.bye), (boards, bye));
    }
}
