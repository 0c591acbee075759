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
