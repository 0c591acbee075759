use super::*;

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
            "If those are ids",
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
    assert!(read("White,Black,Result,Void\nAna,Beto,1-0,x\n").games[0].unrated);
    assert_eq!(
        read("White,Black,Result,Time used\nAna,Beto,1-0,8 min\n").games[0].clock,
        None
    );
}

#[test]
fn a_game_that_is_marked_as_a_friendly_or_as_not_played_is_asked_about() {
    let file = |title: &str, marked: &str, plain: &str| {
        format!("White,Black,Result,{title}\nAna,Beto,1-0,{marked}\nBeto,Caro,0-1,{plain}\n")
    };
    let unrated = |draft: Draft| {
        assert!(draft.is_usable());
        Vec::from_iter(draft.games.iter().map(|game| game.unrated))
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
            Vec::from_iter(games.iter().map(|game| game.outcome.code()))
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
