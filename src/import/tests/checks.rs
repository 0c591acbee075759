//! A reading that is not plausible is a question, and one that is stays none.

use super::workbooks::workbook;
use super::{games, results};
use crate::format::review::{Answers, Question};
use crate::import::{Draft, preview};
use crate::testing::{TODAY, answered, draft_on, english, open_with};

pub(super) fn read(file: impl AsRef<[u8]>) -> Draft {
    draft_on("2026-10-03", file)
}

/// What the first question says. Nothing may be ranked while it is open.
#[track_caller]
pub(super) fn asked(file: impl AsRef<[u8]>) -> String {
    let draft = read(file);
    assert!(!draft.is_usable(), "{:?}", games(&draft));
    match &draft.questions[0] {
        Question::Columns { problem, .. } => english(&problem.cause),
        Question::Check(check) => english(&check.text),
        Question::Result { text } => text.clone(),
        other => panic!("{other:?}"),
    }
}

fn dated(dates: &str) -> String {
    let rows = dates
        .split(' ')
        .map(|date| format!("{date};Ana;Beto;1-0\n"));
    format!(
        "Fecha;Blancas;Negras;Resultado\n{}",
        rows.collect::<String>()
    )
}

#[test]
fn columns_that_make_no_sense_are_asked_about() {
    for (file, cause) in [
        (
            "White,Black,Result\nana@example.org,Beto,1-0\n",
            "do not go with its title",
        ),
        (
            "1,Ana,Utuado,1\n2,Beto,Utuado,0.5\n3,Caro,Lares,0.5\n4,Dani,Lares,0\n",
            "no name in common",
        ),
        (
            "Musta,Valkea,Tulos\nAna,Beto,1-0\nBeto,Ana,1-0\n",
            "who had White",
        ),
        (
            "White,Black,Pisteet\nAna,Beto,1\nBeto,Ana,0\n",
            "whose they are",
        ),
        (
            "White,Black,Result,X,Y\nAna,Beto,1-0,1500,1400\n",
            "“Y” is not used",
        ),
        (
            "Blancas;;Negras;;Resultado\nAna;Ruiz;Beto;Gil;1-0\n",
            "is not used",
        ),
        (
            "Blancas;Resultado;Negras;Blancas;Resultado;Negras\nAna;1-0;Beto;Ruiz;0-1;Gil\n",
            "is not used",
        ),
        ("Ana;Ruiz;Beto;Gil;1-0\n", "is not used"),
        (
            "White,Black,Result,Winner Elo,Loser Elo\nAna,Beto,0-1,1500,1400\n",
            "is not used",
        ),
    ] {
        assert!(asked(file).contains(cause), "{file}: {}", asked(file));
    }
}

#[test]
fn a_sheet_of_games_in_doubt_holds_back_its_workbook() {
    let good = "White;Black;Result\nAna;Beto;1-0";
    let book = workbook(&[
        ("Mayo", good),
        ("Junio", "Musta;Valkea;Tulos\nAna;Beto;1-0"),
    ]);
    assert!(asked(book).contains("who had White"));
}

#[test]
fn a_choice_of_columns_is_shown_in_words() {
    let draft = read("Musta,Valkea,Tulos\nAna,Beto,1-0\n");
    let mut mapping = draft.sheets[0].mapping.clone().unwrap();
    assert_eq!(english(&preview(&mapping)[0]), "Ana beat Beto · White: Ana");
    mapping.columns.swap(0, 1);
    assert_eq!(
        english(&preview(&mapping)[0]),
        "Beto beat Ana · White: Beto"
    );
}

#[test]
fn what_is_stuck_to_most_names_comes_off() {
    let draft = read(
        "White,Black,Result\n1 GM Ana Ruiz (2510),2 Beto Gil (1400),1-0\nBeto Gil 1392,Ana Ruiz 2511,0-1\n",
    );
    assert_eq!(
        draft.newcomers().collect::<Vec<_>>(),
        ["Ana Ruiz (2510)", "Beto Gil (1400)"]
    );
    for (one, other) in [
        ("Player 1001", "Player 1002"),
        ("Ana (101)", "Ana (102)"),
        ("John Bye", "Mi Anh"),
    ] {
        assert_eq!(
            results(&read(format!("White,Black,Result\n{one},{other},1-0\n"))),
            [format!("{one} {other} 1-0")]
        );
    }
}

#[test]
fn a_provisional_rating_is_a_rating_and_a_newcomer_has_none() {
    let draft = read(
        "White,Black,Result,WhiteElo,BlackElo\nAna,Beto,1-0,1500P,1650*\nCaro,Dani,1-0,new,1200P12\n",
    );
    assert_eq!(
        draft.newcomers().collect::<Vec<_>>(),
        ["Ana (1500)", "Beto (1650)", "Caro", "Dani (1200)"]
    );
}

#[test]
fn games_must_add_up_to_the_totals_in_some_usual_scoring() {
    let cross = |[ana, beto, caro]: [&str; 3]| {
        format!(
            ";Nombre;1;2;3;Puntos\n1;Ana;X;1;½;{ana}\n2;Beto;0;X;0;{beto}\n3;Caro;½;1;X;{caro}\n"
        )
    };
    for totals in [["1½", "0", "1,5"], ["4", "0", "4"]] {
        assert_eq!(read(cross(totals)).questions, []);
    }
    let wrong = cross(["1,5", "1", "0,5"]);
    assert!(asked(&wrong).contains("gives Beto 1 in all, and the games that were read give 0"));
    let accepted = answered(&wrong, |answers| {
        answers.date = Some(TODAY);
        answers.checks = vec![("totals".into(), "games".into())];
    });
    assert!(accepted.is_usable() && accepted.record.answers.checks.is_empty());
    assert!(asked("No;Name;R1;Pts\n1;Ana;2w1;0\n2;Beto;1b0;1\n").contains("gives Ana 0"));
    assert_eq!(
        read("No;Name;R1;Pts\n1;Ana;2w1;1\n2;Beto;1b0;0\n3;Caro;;0,5\n").questions,
        []
    );
    let standings = ("Tabla", "Nombre;Puntos\nAna;5\nBeto;0");
    assert!(
        asked(workbook(&[
            ("Lista", "White;Black;Result\nAna;Beto;1-0"),
            standings
        ]))
        .contains("gives Ana 5")
    );
}

#[test]
fn a_date_that_is_astray_is_asked_about() {
    for (dates, odd, meant) in [
        (
            "2026-10-01 2027-10-08 2026-10-15 2026-10-22",
            "2027-10-08",
            "2026-10-08",
        ),
        (
            "2016-10-01 2026-10-08 2026-10-15",
            "2016-10-01",
            "2026-10-01",
        ),
        (
            "2025-12-11 2025-12-18 2025-01-08 2025-01-15",
            "2025-01-08",
            "2026-01-08",
        ),
        // Each of these would also be a date with its day and month swapped.
        (
            "2025-12-01 2025-12-03 2025-01-05",
            "2025-01-05",
            "2026-01-05",
        ),
        (
            "2026-10-22 2026-10-15 2026-10-08 2062-10-01",
            "2062-10-01",
            "2026-10-01",
        ),
        (
            "24/09/2026 10/01/2026 15/10/2026 29/10/2026",
            "10/01/2026",
            "2026-10-01",
        ),
    ] {
        assert!(asked(dated(dates)).contains(odd), "{dates}");
        let read = answered(dated(dates), |answers| {
            answers.checks = vec![(odd.into(), meant.into())]
        });
        assert!(
            games(&read).iter().any(|game| game.starts_with(meant)),
            "{dates}"
        );
    }
    for dates in [
        "2023-10-05 2024-10-03 2025-10-02 2026-10-01",
        "2026-05-28 2026-06-04 2026-09-24 2026-10-01",
        "2026-09-24 2026-10-01 2026-06-04 2026-10-08",
        "2026-01-01 2026-02-01 2026-03-01",
    ] {
        assert_eq!(read(dated(dates)).questions, [], "{dates}");
    }
}

#[test]
fn only_a_note_that_may_undo_a_result_is_asked_about_and_its_answer_is_kept_without_its_words() {
    let file = |note| format!("White,Black,Result,Notes\nAna,Beto,1-0,{note}\n");
    for note in ["great game", "Time forfeit", "Queen's Gambit"] {
        let draft = read(file(note));
        assert_eq!(results(&draft), ["Ana Beto 1-0"]);
        assert!(
            draft
                .readings
                .iter()
                .any(|reading| english(&reading.text).ends_with("not kept: Notes"))
        );
    }
    let text = asked(file("void: Beto was ill"));
    let mut answers = Answers {
        date: Some(TODAY),
        ..Answers::default()
    };
    answers.lasting.results = vec![(text, "*".parse().unwrap())];
    for _month in 0..2 {
        let draft = open_with(&[file("void: Beto was ill").as_bytes()], &answers).unwrap();
        assert_eq!(results(&draft), ["Ana Beto *"]);
        answers.lasting = draft.record.answers;
        assert!(!format!("{:?}", answers.lasting).contains("Beto"));
    }
}

#[test]
fn the_reading_of_a_letter_can_be_changed() {
    let file = "White,Black,Result\nAna,Beto,W\nAna,Caro,D\n";
    let mut answers = Answers {
        date: Some(TODAY),
        ..Answers::default()
    };
    let first = open_with(&[file.as_bytes()], &answers).unwrap();
    first.readings[1]
        .answer
        .as_ref()
        .unwrap()
        .remove_from(&mut answers);
    let asked = open_with(&[file.as_bytes()], &answers).unwrap();
    assert_eq!(asked.questions, [Question::Result { text: "D".into() }]);
    answers.lasting.results = vec![("D".into(), "0-1".parse().unwrap())];
    answers.doubted_results.clear();
    assert_eq!(
        results(&open_with(&[file.as_bytes()], &answers).unwrap())[1],
        "Ana Caro 0-1"
    );
}

#[test]
fn what_another_column_says_of_a_game_is_not_lost() {
    for (file, expected) in [
        ("player1,player2,score1,score2\nAna,Beto,0,0\n", "0 | 0"),
        (
            "White,Black,Result,Winner\nAna,Beto,1-0,Beto\n",
            "1-0 (Beto ?)",
        ),
        (
            "White,Black,Result,Notes\nAna,Beto,1-0,Beto won by forfeit\n",
            "by forfeit",
        ),
        ("Winner,Loser,Reported by\nAna,Beto,Hòa\n", "Hòa (?)"),
        (
            r#"{"players": ["Ana", "Beto"], "games": [{"white": 1, "black": 2, "result": "1-0"}]}"#,
            "numbers",
        ),
    ] {
        assert!(asked(file).contains(expected), "{file}: {}", asked(file));
    }
    for (file, expected) in [
        (
            "Player 1,Player 2,Player 1 colour,Result\nAna,Beto,Black,1-0\n",
            "Beto Ana 1-0",
        ),
        (
            "White,White last name,Black,Black last name,Result\nAna,Ruiz,Ana,Gil,1-0\n",
            "Ana Ruiz Ana Gil 1-0",
        ),
        ("Winner,Loser,Remis\nAna,Beto,1\n", "Ana Beto 1/2-1/2"),
    ] {
        assert_eq!(results(&read(file)), [expected], "{file}");
    }
    assert!(
        read("White,Black,Result,Void\nAna,Beto,1-0,x\n").games[0]
            .1
            .unrated
    );
    assert_eq!(
        read("White,Black,Result,Time used\nAna,Beto,1-0,8 min\n").games[0]
            .1
            .clock,
        None
    );
}

#[test]
fn a_row_that_is_shown_blank_gives_no_game() {
    let draft = read("Musta,Valkea,Tulos\nAna,Beto,1-0\n");
    let mut mapping = draft.sheets[0].mapping.clone().unwrap();
    mapping.rows.push(vec![String::new(); 3]);
    assert_eq!(preview(&mapping).len(), 1);
}

#[test]
fn a_number_that_alone_tells_players_apart_stays_whoever_comes_first() {
    for [one, two, three] in [
        ["Ana", "Player 1001", "Player 1002"],
        ["Player 1001", "Ana", "Player 1002"],
        ["Player 1001", "Player 1002", "Ana"],
    ] {
        let file = format!("White,Black,Result\n{one},{two},1-0\n{two},{three},1-0\n");
        assert_eq!(read(&file).people.len(), 3, "{file}");
    }
}

#[test]
fn a_bye_needs_no_name_under_winner() {
    let draft = read("White,Black,Result,Winner\nAna,Beto,1-0,Ana\nCaro,,1-0,\n");
    let plain = read("White,Black,Result\nAna,Beto,1-0\nCaro,,1-0\n");
    assert_eq!(draft.questions, plain.questions);
    assert_eq!(draft.problems.len(), plain.problems.len());
}

#[test]
fn numbers_that_tell_players_apart_stay_in_their_names() {
    let file = "White,Black,Result\nJunior 401,Senior 401,1-0\nJunior 402,Senior 402,1-0\n";
    assert_eq!(read(file).people.len(), 4);
}

#[test]
fn players_called_p1_and_p2_are_no_header_and_such_titles_are() {
    let games = "P1,P2,1-0\nP2,P1,+/-\n";
    for file in [games.into(), format!("P1,P2,Result\n{games}")] {
        assert_eq!(results(&read(&file)), ["P1 P2 1-0", "P2 P1 +/-"], "{file}");
    }
}

fn with_answer(file: impl AsRef<[u8]>, topic: &str, code: &str) -> Draft {
    answered(file, |answers| {
        answers.date = Some(TODAY);
        answers.checks = vec![(topic.into(), code.into())];
    })
}

#[test]
fn a_table_of_totals_beside_the_games_is_checked_and_adds_no_player() {
    // Ana has 1 + ½, Beto 0 and Caro ½.
    for players in ["White;Black", "Player 1;Player 2"] {
        let file = |caro: &str| {
            format!(
                "{players};Result;;Player;Points\nAna;Beto;1-0;;Ana;1,5\n\
                 Caro;Ana;½-½;;Beto;0\n;;;;Caro;{caro}\n;;;;Dani;0\n"
            )
        };
        let right = read(file("½"));
        assert_eq!(results(&right), ["Ana Beto 1-0", "Caro Ana 1/2-1/2"]);
        assert!(right.is_usable() && right.people.len() == 3);
        assert!(
            asked(file("2")).contains("gives Caro 2 in all, and the games that were read give ½")
        );
        assert!(with_answer(file("2"), "totals", "games").is_usable());
    }
    // The points that each game gave are no totals.
    let of_games =
        "White;Black;Result;Best player;Points\nAna;Beto;1-0;Ana;3\nCaro;Ana;0-1;Ana;3\n";
    assert_eq!(read(of_games).questions, []);
}

#[test]
fn totals_beside_a_months_games_may_run_on_from_the_month_before() {
    let book = |ana: u8| {
        let sheet = |total| {
            format!("White;Black;Result;Name;Total\nAna;Beto;1-0;Ana;{total}\nBeto;Ana;0-1;Beto;0")
        };
        workbook(&[("Mayo", &sheet(2)), ("Junio", &sheet(ana))])
    };
    assert_eq!(read(book(2)).questions, []);
    assert_eq!(read(book(4)).questions, []);
    assert!(asked(book(3)).contains("gives Ana 3"));
}

#[test]
fn a_game_that_is_marked_as_a_friendly_or_as_not_played_is_asked_about() {
    let file = |title: &str, marked: &str, plain: &str| {
        format!("White,Black,Result,{title}\nAna,Beto,1-0,{marked}\nBeto,Caro,0-1,{plain}\n")
    };
    let unrated = |draft: Draft| {
        assert!(draft.is_usable());
        Vec::from_iter(draft.games.iter().map(|(_, game)| game.unrated))
    };
    for (title, marked, plain, topic) in [
        ("Played", "no", "yes", "Played: no"),
        ("¿Se jugó?", "No", "Sí", "¿Se jugó?: No"),
        ("Rated game", "FALSE", "TRUE", "Rated game: FALSE"),
        ("Not played", "x", "", "Not played: x"),
        ("Friendly", "yes", "no", "Friendly: yes"),
        ("Notas", "Partida Amistosa", "buena partida", "amistosa"),
        ("Type", "Friendly", "Ladder", "friendly"),
        ("Ghi chú", "giao hữu", "", "giao hữu"),
    ] {
        let file = file(title, marked, plain);
        assert!(
            asked(&file).contains(&format!("line 2 is marked “{topic}”")),
            "{file}"
        );
        assert_eq!(unrated(with_answer(&file, topic, "unrated")), [true, false]);
        assert_eq!(unrated(with_answer(&file, topic, "rated")), [false, false]);
    }
    assert_eq!(unrated(read(file("Rated", "no", "yes"))), [true, false]);
    for (title, one, other) in [("Paid", "no", "yes"), ("Games played", "0", "7")] {
        assert_eq!(unrated(read(file(title, one, other))), [false, false]);
    }
    let to_come = "White,Black,Result,Played\nAna,Beto,,no\nBeto,Caro,0-1,yes\n";
    assert_eq!(read(to_come).questions, []);
    let game =
        r#"{"played": false, "date": "2026-10-01", "white": "A", "black": "B", "result": 1}"#;
    let own = read(format!(r#"{{"games": [{game}]}}"#));
    assert_eq!((own.games.len(), own.problems.len()), (0, 1));
}

#[test]
fn a_winner_1_or_2_among_numbered_players_may_be_an_id_or_a_side() {
    let listed = |key: &str, last: u8| {
        format!(
            r#"{{"players": [{{"id": 1, "name": "Ana"}}, {{"id": 2, "name": "Beto"}},
                            {{"id": 3, "name": "Caro"}}],
                "matches": [{{"player1": 1, "player2": 2, "{key}": 1}},
                            {{"player1": 2, "player2": 1, "{key}": 1}},
                            {{"player1": 2, "player2": 3, "{key}": {last}}}]}}"#
        )
    };
    let sheet = "Player 1,Player 2,Winner\n1,2,1\n2,1,1\n2,3,2\n";
    for file in [&listed("winner", 2), sheet] {
        assert!(asked(file).contains("What does 1 mean?"), "{file}");
        let outcomes = |code| {
            let games = with_answer(file, "winners", code).games;
            Vec::from_iter(games.iter().map(|(_, game)| game.outcome.code()))
        };
        assert_eq!(outcomes("sides"), ["1-0", "1-0", "0-1"]);
        assert_eq!(outcomes("ids"), ["1-0", "0-1", "1-0"]);
    }
    // A winner 3 can only be an id, and so can whatever a key calls one.
    for (file, last) in [
        (listed("winner", 3), "0-1"),
        (listed("winner_id", 2), "1-0"),
    ] {
        let expected = ["Ana Beto 1-0", "Beto Ana 0-1", &format!("Beto Caro {last}")];
        assert_eq!(results(&read(file)), expected);
    }
    let proved = read(sheet.replace("2,3,2", "2,3,3"));
    assert_eq!(results(&proved), ["1 2 1-0", "2 1 0-1", "2 3 0-1"]);
}

#[test]
fn the_winners_0_and_1_do_not_say_which_is_the_first_player() {
    let questions = read("Player 1,Player 2,Winner\nAna,Beto,0\nBeto,Caro,1\n").questions;
    assert_eq!(
        questions,
        ["0", "1"].map(|text| Question::Result { text: text.into() })
    );
}

#[test]
fn results_in_doubt_do_not_hide_a_sites_sheet_whose_columns_are() {
    let mut good = String::from("Date;White;Black;Result\n2026-10-01;Ana;Beto;1-0");
    for number in 0..9 {
        good += &format!("\n2026-10-01;Ana;Beto;see note {number}");
    }
    let book = workbook(&[
        ("Mayo", &good),
        ("Junio", "Musta;Valkea;Tulos\nAna;Beto;1-0"),
    ]);
    assert!(!answered(book, |answers| answers.is_for_site = true).is_usable());
}

#[test]
fn numbers_in_a_series_tell_players_apart_and_others_are_shown_as_ratings() {
    let file = |later: u16| {
        format!(
            "White,Black,Result\nJunior 401,Senior 401,1-0\nCadete 401,Infantil 401,1-0\n\
             Junior {later},Cadete {later},0-1\n"
        )
    };
    assert_eq!(read(file(402)).people.len(), 6);
    let rated = read(file(417));
    assert_eq!(rated.people.len(), 4);
    assert!(english(&rated.readings[0].text).contains("“Junior 401” and “Junior 417”"));
}

#[test]
fn words_under_clock_can_be_said_to_be_no_clock() {
    let file = "White,Black,Result,Clock\nAna,Beto,1-0,borrowed\n";
    assert!(asked(file).contains("borrowed"));
    let read = with_answer(file, "borrowed", "none");
    assert!(read.is_usable() && read.games[0].1.clock.is_none());
}
