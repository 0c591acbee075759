use super::*;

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
