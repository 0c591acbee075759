//! Nobody is at two boards with no result on one night.

use super::*;

#[test]
fn an_undo_cannot_seat_someone_twice() {
    let mut evening = Evening::new();
    evening.pair(&["Ana", "Beto"]);
    let removal = evening.rule(NightRuling::Remove(evening.seat("Ana").0));
    evening.pair(&["Ana", "Caro"]);
    evening
        .club
        .refuses(Command::Undo(removal), "Ana would be at two boards");

    evening.score("Ana", Score::Win);
    let result = evening.club.last_batch();
    evening.club.act(Command::Undo(removal));
    assert_eq!(evening.seating(), ["1 Ana-Beto"]);
    evening
        .club
        .refuses(Command::Undo(result), "Ana would be at two boards");
}

#[test]
fn nor_can_it_across_a_round_and_a_plain_night() {
    let mut evening = Evening::of_keizer_season();
    evening.pair(&["Ana", "Beto"]);
    let removal = evening.rule(NightRuling::Remove(evening.seat("Ana").0));
    evening.season = None;
    evening.pair(&["Beto", "Caro"]);
    evening
        .club
        .refuses(Command::Undo(removal), "Beto would be at two boards");
}

#[test]
fn two_devices_that_begin_a_night_apart_have_one_night() {
    let mut one = Evening::new();
    let mut other = one.other_device();
    one.pair(&["Ana", "Beto"]);
    other.pair(&["Caro", "Dani"]);
    one.club.swap_files(&mut other.club);
    assert_eq!(one.club.issues(), []);
    assert_eq!((one.seating().len(), one.seating()), (2, other.seating()));
}

#[test]
fn someone_whom_two_devices_seated_is_a_question() {
    let mut one = Evening::new();
    let mut other = one.other_device();
    one.pair(&["Ana", "Beto"]);
    other.pair(&["Ana", "Caro"]);
    one.club.take_file_of(&other.club);
    let questions = one.club.organiser_view(questions::questions);
    assert_eq!(
        english(&questions[0].text),
        "Ana is at two boards with no result on one night."
    );
    one.club.answer("Caro");
    assert_eq!(
        (one.seating(), one.club.issues()),
        (vec!["1 Ana-Caro".into()], vec![])
    );
}

#[test]
fn a_board_that_was_kept_over_another_is_still_compared_with_a_typed_game() {
    let mut one = Evening::new();
    let mut other = one.other_device();
    one.pair(&["Ana", "Beto"]);
    other.pair(&["Ana", "Caro"]);
    one.club.take_file_of(&other.club);
    one.club.answer("Beto");
    one.score("Ana", Score::Win);
    let board = one.club.game(one.club.club().games[0].id);
    let typed = crate::command::NewGame {
        id: other.club.next_id(),
        played: board.played,
        players: board.players.map(Who::Member),
        outcome: board.outcome,
        clock: board.clock,
    };
    other.club.act(Command::Enter(typed));
    one.club.take_file_of(&other.club);
    let questions = one.club.organiser_view(questions::questions);
    assert!(english(&questions[0].text).contains("entered more than once"));
}
