use super::Evidence::*;
use super::Verdict::*;
use super::*;
use crate::chess::{ByColor, PlayerIdx};
use crate::club::fact::IndexedGame;
use crate::testing::TODAY;

fn with_id<'a>(name: &'a str, fide_id: &'a str, id_is_doubtful: bool) -> Mention<'a> {
    Mention {
        name,
        fide_id,
        id_is_doubtful,
    }
}

#[test]
fn a_person_is_known_by_id_or_spelling_and_may_be_one_of_a_like_name() {
    let mut directory = Directory::default();
    let jose = directory.add(with_id("José Peña", "7", false));
    directory.also_know(jose, Mention::named("Pepe"));
    directory.add(Mention::named("Ana"));
    directory.add(Mention::named("Ana"));
    directory.add(Mention::named("🙂"));
    for (who, verdict, people) in [
        (with_id("J. P.", "7", false), Same(FideId), &[0][..]),
        (with_id("Peña, J.", "7", true), Same(FideId), &[0]),
        (
            with_id("Eva Luz", "7", true),
            Different(NothingInCommon),
            &[],
        ),
        (
            with_id("José Peña", "8", false),
            Different(NothingInCommon),
            &[],
        ),
        (Mention::named("JOSÉ  PEÑA"), Same(Spelling), &[0]),
        (Mention::named("pepe"), Same(Spelling), &[0]),
        (Mention::named("Pena, Jose"), Maybe(Name), &[0]),
        (Mention::named("Ana"), Maybe(Namesakes), &[1, 2]),
        (Mention::named("🐱"), Different(NothingInCommon), &[]),
    ] {
        let found = directory.look_up(who, &|_| true);
        let places: Vec<usize> = found.people.iter().map(|at| at.index()).collect();
        assert_eq!(
            (found.verdict, &places[..]),
            (verdict, people),
            "{}",
            who.name
        );
    }
    assert_eq!(
        directory.alike_pairs(),
        [(PlayerIdx::new(2), PlayerIdx::new(1))]
    );
}

#[test]
fn a_slip_is_a_letter_or_two_or_a_missing_word_and_never_a_number() {
    let is_slip = |typed, meant| !spelling::slips(&[typed], &[meant]).is_empty();
    assert!(is_slip("Marta Olmdeo", "Marta Olmedo"));
    assert!(is_slip("Marta", "Olmedo, Marta"));
    assert!(is_slip("Betto", "Beto"));
    assert!(!is_slip("Eva", "Ava"));
    assert!(!is_slip("Marta Ruiz", "Marta Olmedo"));
    assert!(!is_slip("Liga 2025", "Liga 2026"));
}

fn game([white, black]: [usize; 2], result: &str, clock: &str, round: Option<u16>) -> IndexedGame {
    let players = ByColor::new(white, black).map(PlayerIdx::new);
    IndexedGame {
        round,
        ..IndexedGame::new(TODAY, players, result.parse().unwrap(), clock.parse().ok())
    }
}

#[test]
fn two_games_are_one_if_nothing_that_both_state_differs() {
    let played = game([0, 1], "1-0", "15+10", Some(1));
    let paired = game([0, 1], "*", "15+10", Some(1));
    for (known, new, verdict) in [
        (played, game([0, 1], "1-0", "", None), Same(Details)),
        (played, game([0, 1], "1-0", "20+0", None), Same(Details)),
        (played, game([0, 1], "1-0", "3+2", None), Maybe(Meeting)),
        (played, game([0, 1], "0-1", "", None), Maybe(Meeting)),
        (played, game([1, 0], "0-1", "", None), Maybe(Meeting)),
        (played, game([0, 1], "1-0", "", Some(2)), Different(Round)),
        (
            played,
            game([0, 2], "1-0", "", None),
            Different(NothingInCommon),
        ),
        (played, paired, Same(PairingOfResult)),
        (paired, played, Same(ResultOfPairing)),
        (
            paired,
            game([1, 0], "1-0", "", None),
            Maybe(ResultOfPairing),
        ),
    ] {
        assert_eq!(games::compare(&known, &new), verdict, "{new:?}");
    }
}
