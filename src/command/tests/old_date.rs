use super::*;
use crate::command::old_date::{asked_in, check};

/// Enters a game, and gives the date that is asked about instead, if any.
fn enter(club: &mut Organiser, played: &str, confirmed: Option<&str>) -> Option<Day> {
    let command = Command::Enter(club.new_game(played, "Ana", "Beto", WIN));
    send(club, &command, confirmed)
}

fn send(club: &mut Organiser, command: &Command, confirmed: Option<&str>) -> Option<Day> {
    let mut asked = None;
    let outcome = club.pass_gate(|context| {
        check(context, command, confirmed.map(day)).inspect_err(|why| asked = asked_in(why))
    });
    assert_eq!(outcome.is_err(), asked.is_some(), "{outcome:?}");
    asked
}

#[test]
fn a_game_from_long_ago_is_saved_only_once_its_year_is_confirmed() {
    let mut club = utuado();
    for slip in ["1926-09-01", "2025-09-01"] {
        assert_eq!(enter(&mut club, slip, None), Some(day(slip)));
    }
    assert!(club.club().games.is_empty());
    assert_eq!(enter(&mut club, "2026-03-01", None), None);
    assert_eq!(enter(&mut club, "2024-05-02", Some("2024-05-02")), None);
    // The rest of that old season follows with no question, and another slip does not.
    assert_eq!(enter(&mut club, "2024-05-09", None), None);
    assert!(enter(&mut club, "1924-05-09", Some("2024-05-02")).is_some());
}

#[test]
fn a_correction_is_asked_about_only_if_it_moves_the_game_long_ago() {
    let mut club = utuado();
    let old = club.beats("2020-01-10", "Ana", "Beto");
    let recent = club.beats("2026-08-30", "Ana", "Beto");
    let mut game = club.game(recent);
    game.played = day("1926-08-30");
    let moved = Command::Correct { id: recent, game };
    assert_eq!(send(&mut club, &moved, None), Some(game.played));
    let mut game = club.game(old);
    game.outcome = LOSS;
    assert_eq!(
        send(&mut club, &Command::Correct { id: old, game }, None),
        None
    );
}
