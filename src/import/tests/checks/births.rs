//! Birth dates keep minors' names from being published, so none is passed over.

use super::*;
use crate::club::Preset;
use crate::format::review::Column::{self, Birth, Black, Name, White};
use crate::testing::refusal_of;

#[test]
fn a_list_with_birth_dates_is_never_passed_over_for_a_doubt() {
    let games = ("Games", "White;Black;Result\nAna;Beto;1-0");
    let in_doubt = (
        "Players",
        "Name;Born;Blitz\nAna;2015-03-22;1500\nBeto;1980-03-22;1600",
    );
    assert!(asked(workbook(&[games, in_doubt])).contains("which column holds the rating"));
    let unrated = (
        "Players",
        "Name;Elo;Born;Joined\nAna;;2015-03-22;2024\nBeto;;1980-03-22;2019",
    );
    let draft = read(workbook(&[games, unrated]));
    assert_eq!((draft.questions.len(), draft.births.len()), (0, 2));
}

#[test]
fn birth_dates_beside_games_are_read_or_asked_about_whatever_the_titles() {
    let page = |titles: &str| {
        format!(
            "<table><tr><th>{titles}<tr><td>Ana<td>2015-03-22<tr><td>Beto<td>1980-03-22</table>\
            <table><tr><th>White<th>Black<th>Result<tr><td>Ana<td>Beto<td>1-0</table>"
        )
    };
    let json = |name: &str| {
        format!(
            r#"{{"kids": [{{"{name}": "Ana", "birth": "2015-03-22"}}, {{"{name}": "Beto", "birth": "1980-03-22"}}],
                "matches": [{{"white": "Ana", "black": "Beto", "result": "1-0"}}]}}"#
        )
    };
    for file in [
        page("Nombre<th>F. nac."),
        page("Name<th>Birth date of the player"),
        page("Tên<th>Ngày sinh của học sinh"),
        json("player"),
    ] {
        let draft = read(&file);
        assert_eq!(
            (draft.questions.len(), draft.births.len()),
            (0, 2),
            "{file}"
        );
    }
    for file in [page("Alumno<th>Nacimiento"), json("kid")] {
        assert!(
            asked(&file).contains("which column has the names"),
            "{file}"
        );
    }
    let others = read("Name;Elo;Place of birth;Parent's birth date\nAna;1500;Cádiz;1980-03-22\n");
    assert_eq!(
        (
            others.people.len(),
            others.problems.len(),
            others.births.len()
        ),
        (1, 0, 0)
    );
}

/// Each player who has a birth date, with its year.
fn years(file: &str) -> String {
    let draft = read(file);
    assert_eq!(draft.questions, [], "{file}");
    let players = draft.people.iter().map(|person| &person.player);
    let born = players.filter_map(|own| Some(format!("{} {}", own.name, own.birth?.year())));
    Vec::from_iter(born).join(", ")
}

#[test]
fn a_title_that_hints_at_births_is_taken_so_over_dates_and_years_alone() {
    for title in [
        "F. de Nac.",
        "Nacido",
        "Cumple",
        "Bday",
        "NS",
        "Date of brith",
    ] {
        for birth in ["14/03/2015", "2015"] {
            let file = format!("Nombre;Elo;{title}\nAna;1200;{birth}\nBeto;1500;-\nCaro;1400;\n");
            assert_eq!(years(&file), "Ana 2015", "{file}");
        }
    }
    for (title, cells) in [
        ("Nac.", ["ESP", "ARG"]),
        ("Nac.", ["2015", "1650"]),
        ("Elo nac.", ["2015", "1980"]),
    ] {
        let [one, other] = cells;
        assert_eq!(
            years(&format!(
                "Nombre;Elo;{title}\nAna;1200;{one}\nBeto;1500;{other}\n"
            )),
            ""
        );
    }
}

#[test]
fn birth_dates_are_read_in_every_shape_of_sheet() {
    for file in [
        "No;Name;Born;R1;R2\n1;Ana;2015;+W2;=B2\n2;Beto;1980;-B1;=W1\n",
        "No;Name;Born;1;2;3\n1;Ana;2015;X;1;1\n2;Beto;1980;0;X;1\n3;Caro;;0;0;X\n",
        "White;Born;Black;Born;Result\nAna;2015;Beto;1980;1-0\nBeto;1980;Ana;2015;1-0\n",
        "White;Black;Result;White birth date;Black birth date\nAna;Beto;1-0;2015-03-14;1980-05-20\n",
        "White;Black;Result;;Name;Born\nBeto;Ana;1-0;;Ana;2015\nAna;Caro;1-0;;Beto;1980\n",
        "White;Black;Result\nAna;Beto;1-0\n\nName;Elo;Year of their birth\nAna;1200;2015\nBeto;1500;1980\n",
        "Player 1;Player 2;Result;DOB 1;DOB 2\nAna;Beto;1-0;2015-03-14;1980-05-20\n",
        "Born;White;Born;Black;Result\n2015;Ana;1980;Beto;1-0\n",
        "White;Born;Black;Born;Result\n1 Ana;2015;2 Beto;1980;1-0\n2 Beto;1980;3 Caro;n/a;1-0\n",
        "Name;Born;Name;Born\nBeto;1980;Ana;2015\n",
        r#"[{"white": {"name": "Ana", "birthDate": "2015-03-14"},
             "black": {"name": "Beto", "birthDate": "1980-05-20"}, "result": "1-0"}]"#,
        r#"{"students": [{"name": "Ana", "born": 2015}, {"name": "Beto", "born": 1980}],
            "games": [{"white": "Ana", "black": "Beto", "result": "1-0"}]}"#,
    ] {
        assert_eq!(years(file), "Ana 2015, Beto 1980", "{file}");
    }
}

#[test]
fn no_other_column_is_taken_for_a_players_birth_and_an_odd_cell_costs_nothing() {
    for (file, expected) in [
        ("Nombre;Elo;Nacional\nAna;2040;2015\nBeto;1975;1980\n", ""),
        (
            "Nombre;Elo;Lugar de nacimiento\nAna;1500;Cádiz\nBeto;1600;9 de Julio\n",
            "",
        ),
        (
            "Nombre;Elo;Nacimiento;Nac.\nAna;1500;1975;2015\nBeto;1600;;\n",
            "Ana 1975",
        ),
        (
            "Nombre;Elo;F. de Nac.\nAna;1500;2015\nBeto;1600;s/d\n",
            "Ana 2015",
        ),
        (
            "Name;Born;Contact name;Year of birth\nAna;2015;Luis;1970\nBeto;;;\n",
            "Ana 2015",
        ),
        (
            "Player;Opponent;Result;Player birth year\nAna;Beto;1-0;2015\n",
            "Ana 2015",
        ),
        ("White;Black;Result\nSmith;Born;1-0\nSmith;Born;draw\n", ""),
        ("Edson Nascimento 1500\nAna 2015\n", ""),
        (
            "Date;White;Black;Result\n2026-09-01;Ana;Beto;1-0\nBirthday blitz;;;\n2026-09-02;Beto;Ana;draw\n",
            "",
        ),
        (
            "Ana - Beto 1-0, 14/03/2015\nBeto - Ana 1-0, 21/03/2015\n",
            "",
        ),
        ("Club El Born\nAna 1620\nBeto 2015\n", ""),
        (
            "Senior ratings, born 1975 or earlier\nAna 2015\nBeto 1980\n",
            "",
        ),
        (
            "First name;Last name;Elo\nMartin;Born;\nBeto;Lara;1600\n",
            "",
        ),
        (
            "Fecha Nacional;Blancas;Negras;Resultado\n2026-09-15;Ana;Beto;1-0\n",
            "",
        ),
    ] {
        assert_eq!(years(file), expected, "{file}");
        let draft = read(file);
        assert_eq!((draft.people.len(), draft.problems.len()), (2, 0), "{file}");
    }
    let own = read(
        r#"{"hide_after_months": 1, "players": [{"name": "Ana", "year_born": 2015}],
            "games": [{"white": "Ana", "black": "Beto", "result": "1-0"}]}"#,
    );
    assert_eq!(own.site.listing.hides_after_months, 1);
}

#[test]
fn a_charts_birth_date_that_cannot_be_read_is_named_and_the_games_count() {
    for (birth, problems) in [("2,015", 1), ("２０１５", 1), ("n/a", 0), ("14/03/15", 0)] {
        let draft = read(format!(
            "No;Name;Born;R1;R2\n1;Ana;{birth};+W2;=B2\n2;Beto;1980;-B1;=W1\n"
        ));
        assert_eq!(
            (draft.games.len(), draft.problems.len()),
            (2, problems),
            "{birth}"
        );
    }
}

#[test]
fn an_unreadable_birth_date_is_named_whatever_the_charts_column_is_called() {
    let unreadable = ["2,015", "２０１５", "15", "31/02/2015"].map(|birth| (birth, 1));
    let others = ["n/a", "00.00.00", "2015/00/00", "14/03/15"].map(|birth| (birth, 0));
    for (birth, problems) in unreadable.into_iter().chain(others) {
        // The second title says less, and its column has births only by the answer.
        for title in ["Born", "Año"] {
            let file = format!(
                "No;Name;{title};R1\n1;Ana;2014;+W2\n2;Beto;{birth};-B1\n\
                3;Caro;1980;=W4\n4;Dani;1975;=B3\n"
            );
            let draft = with_answer(file, "Ana 2014", "births");
            assert_eq!(
                (draft.games.len(), draft.problems.len()),
                (2, problems),
                "{title} {birth}"
            );
        }
    }
}

#[test]
fn a_charts_row_with_an_unreadable_rating_and_birth_date_has_both_named() {
    let draft =
        read("No;Name;Elo;Born;R1;R2\n1;Ana;15x0y;2,015;+W2;=B2\n2;Beto;1600;1980;-B1;=W1\n");
    assert_eq!((draft.games.len(), draft.problems.len()), (2, 2));
}

#[test]
fn a_name_over_two_columns_with_one_title_is_asked_about() {
    let file = "Họ và tên;;Ngày sinh\nNguyễn Văn;Bình;14/03/2015\nTrần Thị;Lan;15/04/2014\n";
    assert!(asked(file).contains("Bình"));
}

#[test]
fn of_two_years_for_one_person_the_later_is_kept() {
    for rows in ["Ana;1980\nAna;2015", "Ana;2015\nAna;1980"] {
        let draft = with_answer(format!("Name;Born\n{rows}\n"), "Ana (2)", "one");
        let birth = draft.people[0].player.birth;
        assert_eq!(birth.map(|birth| birth.year()), Some(2015));
    }
}

#[test]
fn of_two_namesakes_the_elder_keeps_the_plain_name_in_any_order() {
    for rows in ["Ana;1980\nAna;2015", "Ana;2015\nAna;1980"] {
        let draft = with_answer(format!("Name;Born\n{rows}\n"), "Ana (2)", "two");
        let younger = draft.people.iter().find(|own| own.player.name == "Ana (2)");
        assert_eq!(younger.unwrap().player.birth.unwrap().year(), 2015);
    }
}

#[test]
fn a_table_of_age_groups_is_no_list_of_players() {
    let games = ("Games", "White;Black;Result\nAna;Beto;1-0");
    let groups = (
        "Groups",
        "Categoría;Año de nacimiento\nSub-10;2016\nSub-12;2014",
    );
    assert!(read(workbook(&[games, groups])).is_usable());
    let pupils = (
        "Pupils",
        "Pupil;Date of birth;Teacher\nAna;2015-03-14;Mr Gil\nBeto;2014-04-15;Ms Paz",
    );
    assert!(asked(workbook(&[games, pupils])).contains("which column has the names"));
}

#[test]
fn dates_that_no_title_explains_are_asked_about_if_they_would_give_a_minor() {
    for file in [
        "Nombre;Elo;Fecha\nAna;1200;14/03/2015\nBeto;1500;20/05/1980\n",
        "Nombre;Elo;Año\nAna;1200;2015\nBeto;1500;1980\n",
        "Name;Elo;\nAna;1200;2015-03-14\nBeto;1500;1980-05-20\n",
        "Name;Elo;Date\nAna;1200;2015-03-14\nBeto;1500;1980-02-30\nCaro;1400;1975-01-20\n",
        "Nombre;Elo;Año\nAna;1200;2015\nBeto;1500;1980\nCaro;1400;1900\n",
        "Año;Nombre;Elo\n2.015;Ana;1200\n1.980;Beto;1500\n",
        "Nombre;Elo;Fecha\nAna;1200;42077\nBeto;1500;29361\n",
        "Ana;14/03/2015\nBeto;20/05/1980\n",
        "Ana;2015\nBeto;1980\nCaro;2012\n",
    ] {
        assert!(asked(file).contains("may have birth dates"), "{file}");
    }
    for file in [
        "Name;Elo;Date\nAna;1200;2026-09-14\nBeto;1500;2015-05-20\n",
        "Name;Elo;Date\nAna;1200;2019-09-01\nBeto;1500;2019-09-01\n",
        "Name;Elo;Year\nAna;1200;1999\nBeto;1500;1980\n",
        "Name;Elo;Member since\nAna;1200;2015\nBeto;1500;1980\n",
        "Ana;2015\nBeto;1980\nCaro;1500\n",
    ] {
        assert_eq!(years(file), "", "{file}");
    }
}

#[test]
fn an_unread_sheet_with_old_dates_is_asked_about_only_if_it_names_a_player() {
    let beside_games = |sheet| {
        let games = ("Games", "White;Black;Result\nAna Ruiz;Beto;1-0");
        workbook(&[games, ("Other", sheet)])
    };
    for sheet in [
        "Ruiz, Ana;2015-03-14\nBeto;1980-05-20",
        "Nombre;Ana Ruiz\nFecha de nacimiento;14/03/2015\nElo;1200",
    ] {
        assert!(asked(beside_games(sheet)).contains("their birth dates"));
    }
    let calendar = read(beside_games("Start;2021-09-09\nLast night;2022-05-01"));
    assert_eq!((calendar.questions.len(), calendar.games.len()), (0, 1));
}

#[test]
fn a_form_with_a_parent_and_a_child_is_asked_about() {
    let form = "Name;Child's name;Date of birth\nMarta Soto;Ana Ruiz;2015-03-14\n";
    assert!(asked(form).contains("which column has the names"));
    let with_parents = "Name;Born;Child of\nAna;2015;Marta Soto\n";
    assert_eq!(years(with_parents), "Ana 2015");
    let roster = "Nombre;Nacimiento;Menor\nAna;2015;Sí\nBeto;1980;No\n";
    assert_eq!(years(roster), "Ana 2015, Beto 1980");
}

#[test]
fn a_list_of_births_under_the_games_is_refused_until_its_names_have_a_known_title() {
    let games = "White,Black,Result\n".to_string() + &"Ana,Beto,1-0\n".repeat(4);
    let file = |title| format!("{games}\nClub,{title},Nacimiento\nTorre,Ana,14/03/2015\n");
    assert!(refusal_of(file("Deportista")).contains("Line 8 begins a list with birth dates"));
    assert_eq!(years(&file("Name")), "Ana 2015");
}

#[test]
fn a_typed_list_gives_birth_dates_if_its_heading_says_so() {
    for file in [
        "Nombre y año de nacimiento\nAna 2015\nBeto 1980\n",
        "Name     Born\nAna      2015-03-14\nBeto     1980-05-20\n",
        "Nacimientos\nAna 2015\nBeto 1980\n",
        "Socios (año de nacimiento), curso 2026\nAna 2015\nBeto 1980\n",
    ] {
        assert_eq!(years(file), "Ana 2015, Beto 1980", "{file}");
        assert_eq!(read(file).initial_ratings.len(), 0, "{file}");
    }
}

#[test]
fn a_games_lone_birth_date_is_asked_about_and_then_the_first_players() {
    let file = "White;Black;Result;Born\nAna;Beto;1-0;2015\n";
    assert!(asked(file).contains("does not say whose"));
    let draft = answered(file, |answers| {
        answers.date = Some(TODAY);
        answers.all_columns = Some([White, Black, Column::Result, Birth].map(Some).into());
    });
    let names = Vec::from_iter(draft.births.iter().map(|(name, _)| name));
    assert_eq!(names, ["Ana"]);
}

#[test]
fn a_game_files_birth_date_under_another_key_still_hides_the_name() {
    let hidden = |field: &str| {
        let players = format!(r#"[{{"name": "Ana Ruiz", "rating": 1500, {field}}}]"#);
        let mut draft = read(format!(r#"{{"name": "Club", "players": {players}}}"#));
        assert_eq!(draft.initial_ratings.len(), 1);
        let club = draft.take_site(Preset::Elo.rules(), TODAY, TODAY, None);
        club.members[0].player.public_id.is_some()
    };
    assert!(hidden(r#""fecha_nac": "2015-03-14""#));
    assert!(hidden(r#""profile": {"birthDate": "2015-03-14"}"#));
    assert!(hidden(r#""fecha_nac": "Sat, 14 Mar 2015""#));
    assert!(hidden(r#""nac": "14/03/2015""#));
    assert!(!hidden(r#""nac": "ESP""#));
    assert!(!hidden(r#""nac": 2050"#));
    assert!(!hidden(r#""fecha_nac": null"#));
    assert!(!hidden(r#""joined": "2015-03-14""#));
}

#[test]
fn columns_given_for_a_list_of_players_leave_a_file_of_games_alone() {
    let players = b"Nombre;Fecha\nAna;14/03/2015\nBeto;20/05/1980\n";
    let answers = Answers {
        all_columns: Some(vec![Some(Name), Some(Birth)]),
        ..Answers::default()
    };
    for games in [
        "date,white,black,result\n2026-10-01,Ana,Beto,1-0\n",
        r#"[{"date": "2026-10-01", "white": "Ana", "black": "Beto", "result": "1-0"}]"#,
    ] {
        let draft = open_with(&[games.as_bytes(), players], &answers).unwrap();
        assert_eq!((draft.games.len(), draft.births.len()), (1, 2));
    }
}

#[test]
fn an_answer_about_possible_births_is_not_for_another_sheet_with_the_same_titles() {
    let joined = "Nombre;Fecha\nCaro;01/09/2012\nDani;10/01/2019\n";
    let born = "Nombre;Fecha\nAna;14/03/2015\nBeto;20/05/1980\n";
    let Question::Columns { mapping, .. } = &read(joined).questions[0] else {
        panic!("no question about columns");
    };
    let mut answers = Answers::default();
    answers.lasting.columns = vec![(mapping.key, vec![Some(Name), None])];
    let questions = |file: &str| {
        open_with(&[file.as_bytes()], &answers)
            .unwrap()
            .questions
            .len()
    };
    assert_eq!(questions(joined), 0);
    assert_eq!(questions(&format!("{joined}Eva;03/02/2020\n")), 0);
    assert_eq!(questions(born), 1);
}

#[test]
fn two_files_that_give_one_name_two_years_are_asked_about() {
    let file = |year, opponent| {
        format!("date,white,black,result\n2026-10-01,Ana,{opponent},1-0\n\nname,born\nAna,{year}\n")
    };
    let [adults, school] = [file(1980, "Beto"), file(2015, "Caro")];
    let opened = |codes: &[&str]| {
        let answer = |&code: &&str| ("Ana (2)".into(), code.into());
        let answers = Answers {
            checks: codes.iter().map(answer).collect(),
            ..Answers::default()
        };
        open_with(&[adults.as_bytes(), school.as_bytes()], &answers).unwrap()
    };
    let whites = |draft: Draft| {
        Vec::from_iter(
            draft
                .games
                .iter()
                .map(|own| draft.name_of(own.players.white)),
        )
    };
    assert!(!opened(&[]).is_usable());
    assert_eq!(whites(opened(&["one"])), ["Ana", "Ana"]);
    assert_eq!(whites(opened(&["two"])), ["Ana", "Ana (2)"]);
}

#[test]
fn the_namesake_of_an_earlier_file_keeps_the_plain_name() {
    let answers = Answers {
        checks: vec![("Ana (2)".into(), "two".into())],
        ..Answers::default()
    };
    let files: [&[u8]; 3] = [
        b"name,born\nAna,2015\n",
        b"name,born\nAna,1980\nAna,14/03/15\n",
        b"name,born\nAna,0000-00-00\n",
    ];
    let draft = open_with(&files, &answers).unwrap();
    let players = draft.people.iter().map(|person| &person.player);
    let born = Vec::from_iter(players.map(|own| (&*own.name, own.birth.unwrap().year())));
    assert_eq!(born, [("Ana", 2015), ("Ana (2)", 1980)]);
    assert_eq!(draft.questions, []);
}
