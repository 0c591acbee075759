use super::*;
use crate::chess::{ByColor, Outcome, Rating};
use crate::tournament::System;

const NAMES: [char; 5] = ['A', 'B', 'C', 'D', 'E'];

fn play(season: &mut Tournament, round: u16, white: usize, black: usize, score: Score) {
    season.add_game(round, ByColor::new(white, black), Outcome::Played(score));
}

/// Five players in the order of their ratings, so the places are worth 6, 5, 4, 3 and 2.
/// Round 1: B beats A, C draws with D, and E is the odd one out.
/// Round 2: C beats B, E beats A, and D is excused.
fn season() -> Tournament {
    let mut season = Tournament::new(
        System::Swiss,
        [1900, 1800, 1700, 1600, 1500].map(|rating| Some(Rating(rating))),
    );
    play(&mut season, 1, 0, 1, Score::Loss);
    play(&mut season, 1, 2, 3, Score::Draw);
    season.add_bye(1, 4, ByeKind::Pairing);
    play(&mut season, 2, 1, 2, Score::Loss);
    play(&mut season, 2, 4, 0, Score::Win);
    season.add_bye(2, 3, ByeKind::Half);
    season
}

/// Each as the name, the value, and the total in twelfths.
fn table(rules: Keizer, round: u16) -> Vec<(char, u32, Twelfths)> {
    let standings = rules.standings(&season(), round);
    standings
        .iter()
        .map(|total| (NAMES[total.player], total.value, total.total))
        .collect()
}

#[test]
fn two_rounds_worked_by_hand() {
    // At the first values: B 5 + 6 = 11, A 6, C 4 + 1½ = 5½, D 3 + 2 = 5, E 2 + 1⅓ = 3⅓.
    // So B is worth 6, A 5, C 4, D 3 and E 2, and again: B 6 + 5 = 11, C 5½, A 5, D 5, E 3⅓.
    assert_eq!(
        table(Keizer::default(), 1),
        [
            ('B', 6, 132),
            ('C', 4, 66),
            ('A', 5, 60),
            ('D', 3, 60),
            ('E', 2, 40)
        ]
    );
    // With B 6, C 5, A 4, D 3, E 2: C 5 + 1½ + 6 = 12½, B 6 + 4 = 10, E 2 + 1⅓ + 4 = 7⅓,
    // D 3 + 2½ + 1 = 6½, A 4. So C is worth 6, B 5, E 4, D 3 and A 2, and again:
    // C 6 + 1½ + 5 = 12½, E 4 + 2⅔ + 2 = 8⅔, B 5 + 2 = 7, D 3 + 3 + 1 = 7, A 2.
    assert_eq!(
        table(Keizer::default(), 2),
        [
            ('C', 6, 150),
            ('E', 4, 104),
            ('B', 5, 84),
            ('D', 3, 84),
            ('A', 2, 24)
        ]
    );
}

#[test]
fn an_absence_past_the_limit_scores_nothing_and_the_top_value_can_be_set() {
    let strict = Keizer {
        most_excused: 0,
        ..Keizer::default()
    };
    assert_eq!(table(strict, 2)[3], ('D', 3, 72));
    // From A 20 down to E 16: B 39, E 26⅔, C 26½, D 26, A 20. So A is now worth 16, and B has 20 + 16.
    assert_eq!(
        table(
            Keizer {
                top_value: Some(20),
                ..Keizer::default()
            },
            1
        )[0],
        ('B', 20, 36 * WHOLE)
    );
}

#[test]
fn places_are_paired_in_order_without_a_repeat_or_a_second_time_out() {
    let pairs = |rules: Keizer, seats: &[usize]| {
        let pairing = rules.pair(&season(), 3, seats, |_| Present::default());
        (
            pairing
                .boards
                .iter()
                .map(|board| board.unordered())
                .collect::<Vec<_>>(),
            pairing.bye,
        )
    };
    // The order is C, E, B, D, A.
    assert_eq!(
        pairs(Keizer::default(), &[0, 1, 2, 3, 4]),
        (vec![(2, 4), (1, 3)], Some(0))
    );
    // C has met B and D, and E has been left out already.
    assert_eq!(
        pairs(Keizer::default(), &[0, 1, 2, 3]),
        (vec![(0, 2), (1, 3)], None)
    );
    assert_eq!(
        pairs(
            Keizer {
                rounds_without_repeat: 0,
                ..Keizer::default()
            },
            &[0, 1, 2, 3]
        ),
        (vec![(1, 2), (0, 3)], None)
    );
    assert_eq!(
        pairs(Keizer::default(), &[1, 2, 4]),
        (vec![(2, 4)], Some(1))
    );
}
