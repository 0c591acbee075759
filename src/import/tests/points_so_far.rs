//! The points that a list of games gives each player beside the result.

use super::checks::{asked, read};
use super::workbooks::workbook;
use crate::testing::{TODAY, answered, english};

/// Each game's round, White, result and Black.
const GAMES: [[&str; 4]; 6] = [
    ["1", "Ana", "1-0", "Beto"],
    ["1", "Caro", "½-½", "Dani"],
    ["2", "Dani", "0-1", "Ana"],
    ["2", "Beto", "1-0", "Caro"],
    ["3", "Ana", "½-½", "Caro"],
    ["3", "Beto", "0-1", "Dani"],
];

// Round by round, Ana has 1, 2, 2½; Beto 0, 1, 1; Caro ½, ½, 1; and Dani ½, ½, 1½.
const BEFORE: &str = "0;0 0;0 ½;1 0;½ 2;½ 1;½";
const AFTER: &str = "1;0 ½;½ ½;2 1;½ 2½;1 1;1,5";
const IN_ALL: &str = "2½;1 1;1½ 1½;2½ 1;1 2½;1 1;1½";
const OF_GAME: &str = "1;0 ½;½ 0;1 1;0 ½;½ 0;1";
const BEFORE_BY_THREES: &str = "0;0 0;0 1;3 0;1 6;1 3;1";

const HEADER: &str = "Round;White;Result;Black;Pts;Pts";

fn rows(points: &str) -> Vec<String> {
    let row = |(game, points): (&[&str; 4], &str)| format!("{};{points}", game.join(";"));
    GAMES.iter().zip(points.split(' ')).map(row).collect()
}

fn sheet(header: &str, rows: &[String]) -> String {
    format!("{header}\n{}\n", rows.join("\n"))
}

#[track_caller]
fn assert_no_question(file: impl AsRef<[u8]>, games: usize) {
    let draft = read(file);
    assert_eq!(draft.questions, []);
    assert_eq!(draft.games.len(), games);
}

#[test]
fn points_that_agree_in_any_usual_way_need_no_question() {
    for points in [BEFORE, AFTER, IN_ALL, OF_GAME, BEFORE_BY_THREES] {
        let mut rows = rows(points);
        assert_no_question(sheet(HEADER, &rows), 6);
        rows.reverse();
        assert_no_question(sheet(HEADER, &rows), 6);
    }
}

#[test]
fn a_result_that_the_points_contradict_is_asked_about() {
    for points in [BEFORE, AFTER, IN_ALL, OF_GAME, BEFORE_BY_THREES] {
        let file = sheet(HEADER, &rows(points)).replace("Dani;0-1", "Dani;1-0");
        assert!(
            asked(&file).contains("the games that were read give"),
            "{points}"
        );
    }
    // Ana had 1 before round 2, which she is now said to have lost, and 2 before round 3.
    for header in [HEADER, "Round;White;Result;Black;White points;Black points"] {
        let file = sheet(header, &rows(BEFORE)).replace("Dani;0-1", "Dani;1-0");
        assert!(asked(&file).contains("gives Ana 2 in all, and the games that were read give 1."));
        let accepted = answered(&file, |answers| {
            answers.date = Some(TODAY);
            answers.checks = vec![("totals".into(), "games".into())];
        });
        assert!(accepted.is_usable());
    }
}

#[test]
fn a_game_that_the_points_count_and_the_sheet_lacks_is_asked_about() {
    let file = "White;Pts;Result;Pts;Black\nAna;0;1-0;0;Beto\nCaro;0;0-1;2;Ana\n\
        Beto;0;1-0;0;Caro\nAna;3;1-0;1;Beto\n";
    assert!(asked(file).contains("gives Ana 2 in all, and the games that were read give 1."));
}

#[test]
fn points_run_on_from_tab_to_tab() {
    let book = |second: &str| {
        let tab = |row| format!("Black;Pts;Result;Pts;White\n{row}");
        let [first, second] = ["Beto;0;1-0;0;Ana", second].map(tab);
        workbook(&[("Round 1", &first), ("Round 2", &second)])
    };
    assert_no_question(book("Ana;1;1-0;0;Beto"), 2);
    assert!(asked(book("Ana;2;1-0;2;Beto")).contains("gives Ana 2"));
}

#[test]
fn points_from_outside_the_games_need_no_question() {
    let rows = rows(BEFORE);
    // The file begins at a later round, or lacks one.
    assert_no_question(sheet(HEADER, &rows[2..]), 4);
    assert_no_question(sheet(HEADER, &rows[4..]), 2);
    assert_no_question(sheet(HEADER, &[&rows[..2], &rows[4..]].concat()), 4);
    // A second tournament starts from nothing.
    assert_no_question(sheet(HEADER, &[&rows[..], &rows[..]].concat()), 12);
    let unplayed = "Round;White;White points;Result;Black points;Black\n1;Ana;0;+/-;0;Beto\n\
        1;Caro;0;1;;bye\n2;Caro;1;1-0;1;Ana\n3;Beto;0;0-1;2;Caro\n";
    assert_no_question(unplayed, 3);
}

#[test]
fn a_lone_column_of_points_is_named_as_unused() {
    let draft = read("White;Black;Result;Points\nAna;Beto;1-0;3\nCaro;Ana;½-½;1\n");
    let mut readings = draft.readings.iter();
    assert!(draft.is_usable());
    assert!(readings.any(|reading| english(&reading.text).contains("Points")));
}
