use super::*;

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
fn a_number_and_a_title_come_off_the_end_of_a_name_too() {
    let draft = read(
        "White;Black;Result\nRuiz,Ana 3 - 1585;Gil,Dani 1 CM 1735;1-0\nMora,Caro 9 - 0;Soto,Beto 2 - 1632;0-1\n",
    );
    assert_eq!(
        results(&draft),
        ["Ruiz,Ana Gil,Dani 1-0", "Mora,Caro Soto,Beto 0-1"]
    );
    assert_eq!(draft.initial_ratings.len(), 3);
}

#[test]
fn a_boards_number_comes_off_with_no_space_after_it() {
    let draft = read("1.Ana - Beto 1-0\n2)Caro - Dani 1-0\n1.Beto - 2.Caro 0-1\n2.J.Gil-Ana 0-1\n");
    assert_eq!(
        results(&draft).join("; "),
        "Ana Beto 1-0; Caro Dani 1-0; Beto Caro 0-1; J.Gil Ana 0-1"
    );
}

#[test]
fn a_pair_of_marks_gives_the_colours_and_a_score_by_neither_name_is_asked_about() {
    for [white, black] in [["W", "B"], ["B", "N"], ["t", "đ"]] {
        let lines =
            format!("Ana ({white}) - Beto ({black}) 1-0\nAna ({black}) - Caro ({white}) 1-0\n");
        let sheet = format!(
            "Home;Away;Result\nAna ({white});Beto ({black});1-0\nAna ({black});Caro ({white});1-0\n"
        );
        for file in [lines, sheet] {
            assert!(asked(&file).contains("named first had Black"), "{file}");
            assert_eq!(read(&file).problems, [], "{file}");
            for (code, game) in [("first", "Caro Ana 0-1"), ("white", "Caro Ana 1-0")] {
                let draft = with_answer(&file, "black-first", code);
                assert_eq!(results(&draft), ["Ana Beto 1-0", game], "{file}");
                assert_eq!(draft.colors_warning(), None, "{file}");
            }
        }
    }
    for (file, game) in [
        ("Ana (B)-Beto (W) 1-0\n", "Beto Ana 1-0"),
        ("Ana (B) - Beto (W) +/-\n", "Beto Ana +/-"),
        (
            "Home;Away;Result\nAna (B);Beto (W);1-0 (time)\n",
            "Beto Ana 1-0",
        ),
        (
            "Home;Away;Result;Winner\nAna (B);Beto (W);1-0;Beto\n",
            "Beto Ana 1-0",
        ),
    ] {
        assert!(asked(file).contains("named first had Black"), "{file}");
        assert_eq!(results(&with_answer(file, "black-first", "white")), [game]);
    }
    for file in [
        "Home;Away;Result;Winner\nAna (B);Beto (W);1-0;Ana\n",
        "Ana (B) 1-0 Beto (W)\n",
        "Home;Away;Winner\nAna (B);Beto (W);Ana\n",
        "Home;Home score;Away score;Away\nAna (B);1;0;Beto (W)\n",
        "Player;Opponent;Result\nAna (B);Beto (W);win\n",
    ] {
        let draft = read(file);
        assert_eq!(draft.questions, [], "{file}");
        assert_eq!(results(&draft), ["Beto Ana 0-1"], "{file}");
    }
    let by_color =
        "Home;Away;Winner\nAna (B);Beto (W);White\nCaro (W);Ana (B);Black\nAna (B);Eva;Black\n";
    assert_eq!(
        results(&read(by_color)),
        ["Beto Ana 1-0", "Caro Ana 0-1", "Eva Ana 0-1"]
    );
    assert_eq!(
        asked("Home;Away;Winner\nAna (B);Beto (W);W\nCaro (W);Ana (B);B\n"),
        "W (Ana – Beto)"
    );
}

#[test]
fn points_so_far_come_off_names_and_never_overrule_the_result() {
    let draft = read("1 Ana (1) 0-1 Beto (0)\n2 Caro (0.5) 1-0 Ana (½)\n");
    assert_eq!(results(&draft), ["Ana Beto 0-1", "Caro Ana 1-0"]);
    let draft = read("Ana (1) vs (0) Beto 0-1\n");
    assert_eq!(results(&draft), ["Ana Beto 0-1"]);
    let round = |points| {
        format!(
            "<table><tr><th>White<th>Black<th>Result<tr><td>Ana ({points})<td>Beto ({points})<td>1-0</table>"
        )
    };
    assert_eq!(read(round(0) + &round(1)).people.len(), 2);
}

#[test]
fn a_class_or_a_namesakes_number_stays_in_the_name() {
    for [one, two, three] in [
        ["Ana (B)", "Beto (N)", "Caro (S)"],
        ["Ana (B)", "Beto (N)", "Caro (N)"],
        ["Ana (1)", "Ana (2)", "Ana (3)"],
        ["Ana (1)", "Ana (2)", "Beto"],
        ["1.º Luis", "2.º Luis", "3.º Eva"],
        ["1-Ana", "2-Beto", "3-Caro"],
    ] {
        let games = [[one, two], [two, three], [three, one]];
        let lines = games.map(|[white, black]| format!("{white} - {black} 1-0\n"));
        let expected = games.map(|[white, black]| format!("{white} {black} 1-0"));
        assert_eq!(results(&read(lines.concat())), expected);
    }
}

#[test]
fn a_player_whose_name_reads_as_a_bye_is_not_dropped_unseen() {
    let chart = |third: &str| {
        format!("No,Name,Rating,R1,R2,Score\n1,Ana,1500,W2W,W3B,2\n2,Beto,1400,L1B,,0\n3,{third}\n")
    };
    let named = read(chart("No body,1300,H,L1W,0.5"));
    assert!(english(&named.problems[0].cause).contains("is read as a bye"));
    assert_eq!(read(chart("BYE,1000,H,L1W,0.5")).problems, []);
}

#[test]
fn among_ratings_in_brackets_the_mark_for_none_comes_off_too() {
    for (first, second) in [("Ana (1500)", "Beto (0)"), ("(1500) Ana", "(-) Beto")] {
        for file in [
            format!("White;Black;Result\n{second};{first};1-0\nCaro (unr.);Dani (0);1-0\n"),
            format!("{second} vs {first} 1-0\nCaro (unr.) vs Dani (0) 1-0\n"),
        ] {
            let people = Vec::from_iter(read(&file).newcomers());
            assert_eq!(people, ["Beto", "Ana (1500)", "Caro", "Dani"], "{file}");
            assert_eq!(results(&read(&file))[0], "Beto Ana 1-0", "{file}");
        }
    }
    // They may be what tells namesakes apart.
    for name in ["Ana (512)", "Ana (nuevo)", "Ana (SC)"] {
        let file =
            format!("White;Elo;Black;Elo;Result\nAna;1800;{name};;1-0\nCaro;1500;Dani;;1-0\n");
        assert_eq!(results(&read(file))[0], format!("Ana {name} 1-0"));
    }
}

#[test]
fn a_half_shows_points_in_names_however_few_have_them() {
    let file = "Ana - Beto 1-0\nCaro - Dani ½-½\nDani - Ana 0-1\nAna (2) - Caro (0.5) 1-0\n";
    let draft = read(file);
    assert_eq!((draft.people.len(), draft.warnings.len()), (4, 0));
    assert!(asked("Ana - Beto 1-0\n(2) Ana - Caro 1-0\n").contains("“(2) Ana”"));
}

#[test]
fn namesakes_keep_all_their_rows_and_take_a_name_that_is_free() {
    let file = "Name;Rating;List;Born\nAna;1900;blitz;1970\nAna;1950;rapid;1970\n\
        Ana;1500;blitz;2014\nAna;1450;rapid;2014\nAna (2);1600;blitz;1988\n";
    assert_eq!(read(file).questions.len(), 1);
    let draft = with_answer(file, "Ana (3)", "two");
    assert_eq!((draft.people.len(), draft.initial_ratings.len()), (3, 5));
    let families = "Name;Born\nAna;1970\nAna;2014\nLuis;1975\nLuis;2013\n";
    assert_eq!(read(families).questions.len(), 2);
    assert!(
        asked(workbook(&[
            ("A", "Name;Born\nAna;1970"),
            ("B", "Name;Born\nAna;2014")
        ]))
        .contains("2014")
    );
}

#[test]
fn a_name_that_is_listed_twice_with_other_details_is_asked_about() {
    for file in [
        "Name;Rating;Born\nAna;1500;1960\nBeto;1400;1970\nAna;1700;2015\n",
        r#"[{"id": 1, "name": "Ana", "elo": 1500}, {"id": 2, "name": "Beto", "elo": 1400},
            {"id": 3, "name": "Ana", "elo": 1700}]"#,
    ] {
        assert!(asked(file).contains("one person or two"), "{file}");
        let people = |code| Vec::from_iter(with_answer(file, "Ana (2)", code).newcomers());
        assert_eq!(people("one"), ["Ana (1500)", "Beto (1400)"]);
        assert_eq!(
            people("two"),
            ["Ana (1500)", "Beto (1400)", "Ana (2) (1700)"]
        );
    }
    for file in [
        "Name;Rating;Born\nAna;1500;2014-03-22\nBeto;1400;\nAna;1500P;22/03/2014\n",
        "Name;Rating;List\nAna;1500;blitz\nBeto;1400;blitz\nAna;1700;rapid\n",
        "Name;Rating\nAna;1500\nBeto;1400\nAna;1510\nBeto;1390\n",
    ] {
        let draft = read(file);
        assert_eq!(
            (draft.questions.len(), draft.people.len()),
            (0, 2),
            "{file}"
        );
    }
}

#[test]
fn a_pairing_with_points_and_no_result_is_no_bye() {
    let draft = read("Ana - Beto 1-0\nCaro - Dani 0-1\nAna (1) - Caro (0)\n");
    assert_eq!((draft.byes.len(), draft.problems.len()), (0, 1));
}

#[test]
fn a_line_of_totals_is_no_game() {
    let draft = read("Ana 1 Beto 0\nCaro ½ Dani ½\nTotal: Norte 1 Sur 0\n");
    assert_eq!((draft.people.len(), draft.problems.len()), (4, 1));
}
