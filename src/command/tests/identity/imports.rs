//! Rows of a sheet beside records that may be the same game.

use super::*;

/// Two volunteers have each imported a copy of a sheet, and merged.
fn with_imports_apart(ours: &str, theirs: &str) -> Organiser {
    let mut one = Organiser::new(Preset::Utuado, &["Ana", "Beto", "Caro", "Dani"]);
    let mut other = one.other_device("other");
    one.import(ours).unwrap();
    other.import(theirs).unwrap();
    one.take_file_of(&other);
    one
}

#[test]
fn a_row_imported_apart_before_and_after_its_day_or_a_player_was_corrected_is_asked_about() {
    for (wrong, right) in [("08-02", "08-03"), ("Caro", "Ana"), ("Dani", "Beto")] {
        let mut club = with_imports_apart(SHEET, &SHEET.replace(wrong, right));
        assert!(matches!(club.issues()[..], [MergeIssue::SameGame(..)]));
        club.answer(right.replace("08-03", "3").as_str());
        assert_eq!((club.issues(), club.club().games.len()), (vec![], 2));
    }
    let longer = format!("{SHEET}2026-08-03,Caro,Dani,1-0\n");
    assert_eq!(with_imports_apart(SHEET, &longer).issues(), []);
    let another = SHEET.replace("-08-", "-07-");
    assert_eq!(with_imports_apart(SHEET, &another).issues(), []);
}

#[test]
fn a_sheet_that_two_devices_imported_at_different_lengths_is_known_when_it_is_corrected() {
    let longer = format!("{SHEET}2026-08-03,Ana,Dani,1-0\n");
    for (ours, theirs) in [(SHEET, &longer[..]), (&longer[..], SHEET)] {
        let mut club = with_imports_apart(ours, theirs);
        club.import(&longer.replace("08-03", "08-04")).unwrap();
        let games = club.club().games;
        assert_eq!((games.len(), games[2].played), (3, Day::known(2026, 8, 4)));
    }
}

#[test]
fn undoing_an_imports_correction_keeps_a_later_one_by_hand() {
    let mut club = with_imports_apart(SHEET, SHEET);
    let longer = SHEET.replace("08-02", "08-03") + "2026-08-09,Ana,Dani,1-0\n";
    let correction = club.import(&longer).unwrap().unwrap();
    let id = club.club().games[1].id;
    let mut game = *club.ledger.get(id).unwrap().game().unwrap();
    game.outcome = "0-1".parse().unwrap();
    club.act(Command::Correct { id, game });
    club.act(Command::Undo(correction));
    let games = club.club().games;
    assert_eq!((games.len(), games[1].outcome), (2, game.outcome));
}

#[test]
fn a_row_is_not_the_void_copy_of_another_rows_game() {
    let sheet = "date,white,black,result,clock\n2026-08-01,Ana,Beto,1-0,60+0\n";
    let mut club = with_imports_apart(sheet, sheet);
    let game = *club
        .ledger
        .get(club.club().games[0].id)
        .unwrap()
        .game()
        .unwrap();
    let copy = Edit::new(Action::Game).with(id("copy"), Fact::Game(Game { void: true, ..game }));
    club.pass_gate(|_| Ok(copy)).unwrap();
    club.import(&format!("{sheet}2026-08-01,Ana,Beto,1-0,90+0\n"))
        .unwrap();
    assert_eq!(
        club.club().games.iter().filter(|game| !game.void).count(),
        2
    );
}

#[test]
fn an_import_waits_for_the_answer_about_a_game_or_a_player_that_may_be_there_twice() {
    let corrected = SHEET.replace("Dani,1-0", "Dani,0-1");
    let mut club = with_imports_apart(SHEET, &corrected);
    // The spare copy of their first game reads just as their second does.
    let longer = format!("{corrected}2026-08-02,Caro,Dani,1-0\n");
    let why = club.import(&longer).unwrap_err();
    assert!(why.contains("a game of Caro and Dani is waiting"), "{why}");
    club.answer("Dani 0-1");
    club.import(&longer).unwrap();
    assert_eq!((club.issues(), club.club().games.len()), (vec![], 3));

    let (mut club, _) = with_two_spellings();
    let why = club
        .import(&SHEET.replace("Dani", "José Peña"))
        .unwrap_err();
    assert!(why.contains(ANSWER_FIRST), "{why}");
    club.import(SHEET).unwrap();
}

#[test]
fn two_imported_games_of_one_round_can_both_be_kept() {
    let sheet = "date,white,black,result,event,round\n2026-08-30,Ana,Beto,1-0,Liga,1\n";
    let mut one = Organiser::new(Preset::Elo, &["Ana", "Beto", "Caro", "Dani"]);
    one.import(sheet).unwrap();
    let mut other = one.other_device("other");
    for (club, loser) in [(&mut one, "Caro"), (&mut other, "Dani")] {
        club.import(&format!("{sheet}2026-08-30,Ana,{loser},1-0,Liga,1\n"))
            .unwrap();
    }
    one.take_file_of(&other);
    one.answer("twice");
    assert_eq!((one.issues(), one.club().games.len()), (vec![], 3));
}
