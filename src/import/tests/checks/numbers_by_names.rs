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
        let answered = |code| people(&with_answer(&file, "years", code));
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
    let file = "Ana (2015) - Beto (1980) 1-0\nAna (1985) - Ana (2015) 0-1\n";
    assert_eq!(
        people(&with_answer(file, "years", "births")),
        "Ana (2015) *2015, Beto *1980, Ana (1985) *1985"
    );
}

#[test]
fn ratings_that_a_title_explains_or_that_are_spread_out_need_no_question() {
    for file in [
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
fn a_minors_year_on_a_few_names_is_asked_about_and_stays_in_them() {
    let file = sheet("Ana (2015);Beto;1-0 / Caro;Dani;1-0 / Ana;Caro;0-1");
    assert!(asked(&file).contains("years of birth"));
    let born = with_answer(&file, "years", "births");
    assert_eq!(people(&born), "Ana (2015) *2015, Beto, Caro, Dani, Ana");
    assert_eq!(born.initial_ratings.len(), 0);
}

#[test]
fn a_number_that_tells_namesakes_apart_needs_no_question() {
    for file in [
        sheet("Ana (1950);Beto;1-0 / Caro;Dani;1-0 / Ana (1987);Caro;0-1"),
        sheet("Ana;Beto;1-0 / Caro;Dani;1-0 / Ana (2);Caro;0-1"),
        sheet("Ana (1);Beto;1-0 / Caro;Dani;1-0 / Ana (2);Caro;0-1"),
        "White;Elo;Black;Elo;Result\nAna;1800;Ana (512);;1-0\nBeto;;Caro;;1-0\nDani;;Ana;;1-0\n"
            .into(),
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
