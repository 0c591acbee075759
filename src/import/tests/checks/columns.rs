use super::*;
use crate::format::review::Column;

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
fn a_group_and_a_school_are_shown_as_they_are_cut() {
    let draft = read("Name;Rating;Group\nAna;1500;Norte, Cádiz\n");
    let mut mapping = draft.sheets[0].mapping.clone().unwrap();
    assert_eq!(english(&preview(&mapping)[0]), "Ana (1500) · Norte · Cádiz");
    mapping.columns[2] = Some(Column::School);
    assert_eq!(english(&preview(&mapping)[0]), "Ana (1500) · Norte, Cádiz");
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
fn a_row_that_is_shown_blank_gives_no_game() {
    let draft = read("Musta,Valkea,Tulos\nAna,Beto,1-0\n");
    let mut mapping = draft.sheets[0].mapping.clone().unwrap();
    mapping.rows.push(vec![String::new(); 3]);
    assert_eq!(preview(&mapping).len(), 1);
}

#[test]
fn players_called_p1_and_p2_are_no_header_and_such_titles_are() {
    let games = "P1,P2,1-0\nP2,P1,+/-\n";
    for file in [games.into(), format!("P1,P2,Result\n{games}")] {
        assert_eq!(results(&read(&file)), ["P1 P2 1-0", "P2 P1 +/-"], "{file}");
    }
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
fn words_under_clock_can_be_said_to_be_no_clock() {
    let file = "White,Black,Result,Clock\nAna,Beto,1-0,borrowed\n";
    assert!(asked(file).contains("borrowed"));
    let read = with_answer(file, "borrowed", "none");
    assert!(read.is_usable() && read.games[0].clock.is_none());
}

#[test]
fn a_comma_parts_groups_and_is_part_of_a_schools_name() {
    let games = r#""games": [{"white": "Ana", "black": "Beto", "result": "1-0"}]"#;
    for file in [
        "Nombre;Grupo;Colegio\nAna;Rojo, Sub 12;San José, Cádiz\nBeto;;\n".to_string(),
        "name,group,school\nAna,\"Rojo, Sub 12\",\"San José, Cádiz\"\nBeto,,\n".into(),
        "name\tgroup\nAna\tRojo; Sub 12; San José, Cádiz;\nBeto\t\n".into(),
        format!(
            r#"{{"players": [{{"name": "Ana", "group": ["Rojo", "Sub 12", "San José, Cádiz"]}}],
            {games}}}"#
        ),
    ] {
        let labels = &read(&file).people[0].player.labels;
        assert_eq!(labels, &["Rojo", "Sub 12", "San José, Cádiz"], "{file}");
    }
}

#[test]
fn points_before_the_round_are_not_taken_for_its_results() {
    for none in ["", "-"] {
        let draft = read(format!(
            "White,Score,Result,Score,Black\nAna,0,{none},0,Beto\n"
        ));
        assert_eq!(results(&draft), ["Ana Beto *"]);
    }
    for middle in ["", "-", "v"] {
        let draft = read(format!(
            "White,Score,Result,Score,Black\nAna,0,{middle},1,Beto\n"
        ));
        assert_eq!(results(&draft), ["Ana Beto 0-1"]);
    }
    let draft = read("Teilnehmer;Pkt.;Teilnehmer;Pkt.;W;S\nAna;1;Beto;1;0;1\nCaro;½;Dani;½;0;1\n");
    let [Question::Columns { mapping, .. }] = &draft.questions[..] else {
        panic!("{:?}", results(&draft));
    };
    assert_eq!(english(&preview(mapping)[0]), "Beto beat Ana");
}

#[test]
fn the_teams_over_a_match_card_are_no_players() {
    let card = "Board;Norte;V;Sur\n1;Ana;0-1;Beto\n2;Caro;1-0;Dani\n";
    assert!(asked(card).contains("do not say who had White"));
}

#[test]
fn two_pairs_of_scores_that_give_different_winners_are_a_question() {
    let file = |first_row| format!("White;Pts;Black;Pts;W;S\n{first_row}\nCaro;½;Dani;½;½;½\n");
    assert!(asked(file("Ana;1;Beto;0;0;1")).contains("“W” is not used"));
    assert!(read(file("Ana;1;Beto;0;1;0")).is_usable());
}

#[test]
fn which_of_two_ratings_is_from_before_the_games_is_asked_unless_a_chart_says() {
    let players = "Name;Rtg;SRtg\nAna;1861;1854\nBeto;1598;";
    let games = "White;Black;Result\nAna;Beto;1-0";
    let book = workbook(&[("Games", games), ("Players", players)]);
    let chart = "No;Name;Rtg;SRtg;R1;R2\n1;Ana;1861;1854;+W2;=B2\n2;Beto;1598;;-B1;=W1";
    assert!(asked(&book).contains("two columns of ratings"));
    for (draft, first) in [
        (with_answer(&book, "ratings", "initial"), "Ana (1854)"),
        (with_answer(&book, "ratings", "other"), "Ana (1861)"),
        (read(chart), "Ana (1854)"),
        (read(players), "Ana (1861)"),
    ] {
        assert!(draft.is_usable());
        assert_eq!(Vec::from_iter(draft.newcomers()), [first, "Beto (1598)"]);
    }
}

#[test]
fn a_list_of_players_with_a_rating_for_each_pool_asks_which_to_take() {
    let file = "Name,Standard,Rapid,Blitz\nAna,1800,1700,1600\nCaro,1500,1550,1560\n";
    assert!(asked(file).contains("which column holds the rating"));
}

#[test]
fn one_players_games_that_do_not_say_whose_are_refused_with_that_cause() {
    let draft = read("Opponent,Color,Result\nAna,White,1-0\nCaro,Black,1-0\n");
    assert!(!draft.is_usable());
    assert!(english(&draft.problems[0].cause).contains("does not say whose"));
}
