//! A number beside a name is asked about, unless the file shows what it is.

use super::*;

fn sheet(games: &str) -> String {
    format!("White;Black;Result\n{}\n", games.replace(" / ", "\n"))
}

/// Each player, with any first rating in brackets and any year of birth after a star.
fn people(draft: &Draft) -> String {
    assert_eq!(draft.questions, []);
    let born = draft.people.iter().map(|person| match person.player.birth {
        Some(birth) => format!(" *{}", birth.year()),
        None => String::new(),
    });
    let all = draft.newcomers().zip(born).map(|(name, born)| name + &born);
    Vec::from_iter(all).join(", ")
}

#[test]
fn untitled_ratings_that_could_all_be_years_of_birth_are_asked_about() {
    for file in [
        "Ana (2015) - Beto (1980) 1-0\nCaro (2012) - Ana (2015) 0-1\n".into(),
        "Ana;2015;Beto;1980;1-0\nCaro;2012;Ana;2015;0-1\n".into(),
        "Ana 2015\nBeto 1980\nCaro 2012\n".into(),
        sheet("Ana (2015);Beto (1980);1-0 / Caro (2012);Ana (2015);0-1"),
        sheet("Ana 2015;Beto 1980;1-0 / Caro 2012;Ana 2015;0-1"),
        "No;Name;R1;R2\n1;Ana (2015);+W2;+B3\n2;Beto (1980);-B1;\n3;Caro (2012);;-W1\n".into(),
    ] {
        assert!(asked(&file).contains("2015 beside “Ana”"), "{file}");
        let answered = |code| people(&with_answer(&file, "Ana 2015", code));
        assert_eq!(
            answered("births"),
            "Ana *2015, Beto *1980, Caro *2012",
            "{file}"
        );
        assert_eq!(
            answered("ratings"),
            "Ana (2015), Beto (1980), Caro (2012)",
            "{file}"
        );
    }
}

#[test]
fn a_site_waits_for_the_answer_about_years() {
    let file = "2026-10-01 Ana (2015) - Beto (1980) 1-0\n2026-10-01 Caro (2012) - Ana (2015) 0-1\n";
    assert!(!answered(file, |answers| answers.is_for_site = true).is_usable());
}

#[test]
fn two_years_beside_one_name_are_two_people() {
    for file in [
        "Ana (2015) - Beto (1980) 1-0\nAna (1985) - Ana (2015) 0-1\n",
        "No;Name;1;2;3;Pts\n1;Ana (2015);x;1;1;2\n2;Beto (1980);0;x;1;1\n3;Ana (1985);0;0;x;0\n",
        "No;Name;R1;R2\n1;Ana (2015);+W2;+B3\n2;Beto (1980);-B1;\n3;Ana (1985);;-W1\n",
    ] {
        let draft = with_answer(file, "Ana 2015", "births");
        let people = people(&draft);
        let mut people = Vec::from_iter(people.split(", "));
        people.sort_unstable();
        assert_eq!(
            people,
            ["Ana (2) *2015", "Ana *1985", "Beto *1980"],
            "{file}"
        );
        assert_eq!(results(&draft)[0], "Ana (2) Beto 1-0", "{file}");
    }
}

#[test]
fn a_year_is_found_however_it_is_written_and_in_every_kind_of_file() {
    let written = [
        "Ana 2015",
        "Ana [2015]",
        "Ana (2015) *",
        "Ana (n. 2015)",
        "Ana (born 2015)",
        "Ana, 2015",
    ];
    let in_sheet = |name| sheet(&format!("{name};Beto;1-0 / Caro;Dani;1-0 / Beto;Caro;0-1"));
    for file in written.map(in_sheet) {
        let answered = |code| people(&with_answer(&file, "Ana 2015", code));
        assert!(asked(&file).contains("2015 beside “Ana”"), "{file}");
        assert_eq!(answered("births"), "Ana *2015, Beto, Caro, Dani", "{file}");
        assert_eq!(
            answered("ratings"),
            "Ana (2015), Beto, Caro, Dani",
            "{file}"
        );
    }
    for file in [
        "[White \"Ana (2015)\"]\n[Black \"Beto\"]\n[Result \"1-0\"]\n\n1-0\n",
        r#"{"games": [{"white": "Ana (2015)", "black": "Beto", "result": "1-0"}]}"#,
    ] {
        assert!(asked(file).contains("2015 beside “Ana”"), "{file}");
        let draft = with_answer(file, "Ana 2015", "births");
        assert_eq!(people(&draft), "Ana *2015, Beto", "{file}");
        let for_site = answered(file, |answers| {
            answers.date = Some(TODAY);
            answers.is_for_site = true;
        });
        assert!(!for_site.is_usable(), "{file}");
    }
    for name in ["ana2015", "Ana (socia 2015)", "Ana 12015"] {
        assert_eq!(read(in_sheet(name)).questions, [], "{name}");
    }
}

#[test]
fn one_slip_or_a_heading_that_denies_ratings_does_not_hide_the_years() {
    for file in [
        "Ana 2015\nBeto 2105\nCaro 2012\nDani 2014\n",
        "Alumnos sin Elo\nAna 2015\nBeto 2013\nCaro 2012\n",
    ] {
        assert!(asked(file).contains("2015 beside “Ana”"), "{file}");
    }
}

#[test]
fn a_number_that_is_its_players_year_of_birth_is_asked_about_among_ratings() {
    let files: [&[u8]; 2] = [
        b"Name;Born\nAna;2015\nBeto;1980\n",
        b"2026-10-01\nAna (2015) - Dani (1500) 1-0\nEva (1600) - Dani (1500) 1-0\n",
    ];
    let mut answers = Answers::default();
    assert!(!open_with(&files, &answers).unwrap().is_usable());
    answers.checks.push(("Ana 2015".into(), "births".into()));
    assert_eq!(
        people(&open_with(&files, &answers).unwrap()),
        "Ana *2015, Beto *1980, Dani (1500), Eva (1600)"
    );
}

#[test]
fn a_charts_column_of_years_with_no_plain_title_is_asked_about() {
    for file in [
        "No;Name;Año;1;2;3\n1;Ana;2015;x;1;1\n2;Beto;1980;0;x;1\n3;Caro;2012;0;0;x\n",
        "No;Name;;R1;R2\n1;Ana;2015;+W2;+B3\n2;Beto;1980;-B1;\n3;Caro;2012;;-W1\n",
    ] {
        assert!(asked(file).contains("“Ana” has 2015"), "{file}");
        let answered = |code| people(&with_answer(file, "Ana 2015", code));
        assert_eq!(answered("births"), "Ana *2015, Beto *1980, Caro *2012");
        assert_eq!(answered("other"), "Ana, Beto, Caro");
        let adults = file.replace("2015", "1975").replace("2012", "1972");
        assert_eq!(read(adults).questions, []);
    }
}

#[test]
fn an_adults_year_on_a_few_names_can_be_taken_as_a_birth() {
    let file = sheet("Ana (1980);Beto;1-0 / Caro;Dani;1-0 / Beto;Caro;0-1");
    let draft = with_answer(&file, "brackets", "births");
    assert_eq!(people(&draft), "Ana *1980, Beto, Caro, Dani");
}

#[test]
fn a_zero_in_brackets_on_one_name_is_asked_about() {
    let file = sheet("Ana;Beto;1-0 / Caro;Dani;1-0 / Eva;Beto (0);1-0 / Ana;Caro;1-0");
    assert!(asked(&file).contains("both “Beto” and “Beto (0)”"));
}

#[test]
fn ratings_that_a_title_explains_or_that_are_spread_out_need_no_question() {
    for file in [
        "Name Elo\nAna 2015\nBeto 1980\nCaro 2012\n",
        "Name;Elo\nAna;2015\nBeto;1980\nCaro;2012\n",
        "White;Elo;Black;Elo;Result\nAna;2015;Beto;1980;1-0\nCaro;2012;Ana;2015;0-1\n",
        "Ana (2015) - Beto (1980) 1-0\nCaro (1750) - Ana (2015) 0-1\n",
        "Ana (1995) - Beto (1980) 1-0\nCaro (1950) - Ana (1995) 0-1\n",
    ] {
        let draft = read(file);
        assert_eq!(
            (draft.questions.len(), draft.initial_ratings.len()),
            (0, 3),
            "{file}"
        );
    }
}

#[test]
fn a_rating_on_a_few_names_is_asked_about() {
    let file = sheet("Ana (1500);Beto;1-0 / Caro;Dani;1-0 / Ana;Caro;0-1");
    assert!(asked(&file).contains("“Ana (1500)”"));
    let rated = with_answer(&file, "brackets", "ratings");
    assert_eq!(
        results(&rated),
        ["Ana Beto 1-0", "Caro Dani 1-0", "Ana Caro 0-1"]
    );
    assert_eq!(people(&rated), "Ana (1500), Beto, Caro, Dani");
    let named = with_answer(&file, "brackets", "names");
    assert_eq!((named.people.len(), named.initial_ratings.len()), (5, 0));
}

#[test]
fn a_minors_year_on_a_few_names_may_be_of_one_child_or_of_a_namesake() {
    let lines = "Ana (2015) - Beto 1-0\nCaro - Dani 1-0\nAna - Caro 0-1\n";
    for file in [
        sheet("Ana (2015);Beto;1-0 / Caro;Dani;1-0 / Ana;Caro;0-1"),
        lines.into(),
    ] {
        assert!(asked(&file).contains("years of birth"), "{file}");
        let answered = |code| people(&with_answer(&file, "Ana 2015", code));
        assert_eq!(answered("births"), "Ana *2015, Beto, Caro, Dani", "{file}");
        assert_eq!(
            answered("namesakes"),
            "Ana (2) *2015, Beto, Caro, Dani, Ana",
            "{file}"
        );
        assert_eq!(
            answered("ratings"),
            "Ana (2015), Beto, Caro, Dani",
            "{file}"
        );
    }
}

#[test]
fn years_in_names_are_asked_about_beside_a_column_of_ratings_or_of_others_births() {
    for (file, expected) in [
        (
            "Name;Elo\nAna (2015);1200\nBeto (1980);1500\n",
            "Ana (1200) *2015, Beto (1500) *1980",
        ),
        (
            "White;Elo;Black;Elo;Result\nAna (2015);1200;Beto (1980);1500;1-0\n",
            "Ana (1200) *2015, Beto (1500) *1980",
        ),
        (
            "White;Black;Result\nAna (2015);Beto (1980);1-0\n\nName;Born\nBeto;1980\n",
            "Beto *1980, Ana *2015",
        ),
    ] {
        assert!(asked(file).contains("years of birth"), "{file}");
        assert_eq!(
            people(&with_answer(file, "Ana 2015", "births")),
            expected,
            "{file}"
        );
    }
}

#[test]
fn a_rating_among_years_has_its_own_question() {
    let file = sheet("Ana (2015);Beto (1500);1-0 / Caro;Dani;1-0 / Eva;Beto;0-1");
    assert_eq!(read(&file).questions.len(), 2);
    let draft = answered(&file, |answers| {
        answers.date = Some(TODAY);
        let given = [("Ana 2015", "births"), ("brackets", "ratings")];
        answers.checks = given
            .map(|(topic, code)| (topic.into(), code.into()))
            .into();
    });
    assert_eq!(people(&draft), "Ana *2015, Beto (1500), Caro, Dani, Eva");
}

#[test]
fn a_number_that_tells_namesakes_apart_needs_no_question() {
    for file in [
        sheet("Ana (1950);Beto;1-0 / Caro;Dani;1-0 / Ana (1987);Caro;0-1"),
        sheet("Ana;Beto;1-0 / Caro;Dani;1-0 / Ana (2);Caro;0-1"),
        sheet("Ana (1);Beto;1-0 / Caro;Dani;1-0 / Ana (2);Caro;0-1"),
        "White;Elo;Black;Elo;Result\nAna;1800;Ana (512);;1-0\nBeto;;Caro;;1-0\nDani;;Ana;;1-0\n"
            .into(),
        "Name;Born\nAna (2015);2015\nAna (1985);1985\nBeto;1980\nCaro;1970\nDani;1971\n".into(),
        "Name;Elo\nAna;1500\nAna (1950);1600\nBeto;1400\nCaro;1300\nDani;1200\n".into(),
    ] {
        let draft = read(&file);
        assert_eq!(
            (draft.questions.len(), draft.people.len()),
            (0, 5),
            "{file}"
        );
    }
}

#[test]
fn whole_points_on_a_few_names_are_asked_about() {
    let file = sheet(
        "Ana;Beto;1-0 / Caro;Dani;1-0 / Ana (1);Caro (1);1-0 / Beto;Dani;1-0 / Ana (2);Dani;1-0",
    );
    assert!(asked(&file).contains("both “Ana” and “Ana (1)”"));
    assert_eq!(
        people(&with_answer(&file, "points", "points")),
        "Ana, Beto, Caro, Dani"
    );
    assert_eq!(with_answer(&file, "points", "names").people.len(), 7);
}

#[test]
fn games_between_numbers_beside_a_list_of_names_are_one_question() {
    let games = ("Games", "White;Black;Result\n11;12;1-0");
    let file = workbook(&[games, ("Players", "Name;Elo\nAna;1500\nBeto;1400")]);
    assert_eq!(read(&file).questions.len(), 1);
    assert!(with_answer(&file, "ids", "names").is_usable());
}

#[test]
fn another_file_of_games_does_not_hide_that_one_has_ids() {
    let with_ids =
        b"Date;White;Black;Result\n2026-10-01;11;12;1-0\n\nName;Elo\nAna;1500\nBeto;1400\n";
    let other = b"Date;White;Black;Result\n2026-10-08;Ana;Beto;1-0\n";
    let draft = open_with(&[with_ids, other], &Answers::default()).unwrap();
    assert_eq!(draft.questions.len(), 1);
}

#[test]
fn an_adults_year_that_is_not_written_as_ratings_are_is_asked_about() {
    for name in ["Ana [1980]", "Ana (b. 1980)"] {
        let file = sheet(&format!("{name};Beto;1-0"));
        let draft = with_answer(&file, "Ana 1980", "births");
        assert_eq!(people(&draft), "Ana *1980, Beto", "{name}");
    }
}

#[test]
fn a_class_of_one_year_has_births_and_two_rows_of_one_name_are_two_players() {
    let file = "No;Name;;Año;1;2;3\n1;Ana;1950;2015;x;1;1\n2;Beto;1930;2015;0;x;1\n3;Ana;1990;2015;0;0;x\n";
    let says_unused = |draft: &Draft| {
        let mut said = draft.readings.iter().map(|own| english(&own.text));
        said.any(|text| text.contains("not kept: Año"))
    };
    let draft = with_answer(file, "Ana 2015", "births");
    assert_eq!(people(&draft), "Ana *2015, Beto *2015, Ana (2) *2015");
    assert_eq!(draft.games.len(), 3);
    assert!(!says_unused(&draft));
    assert!(says_unused(&with_answer(file, "Ana 2015", "other")));
}
