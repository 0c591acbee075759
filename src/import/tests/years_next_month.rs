//! A club whose sheets have years of birth beside the names, month after month.

use super::same_sheet::{add, import, join, stored};
use crate::club::Preset;
use crate::command::tests::Organiser;
use crate::format::review::{Answers, Check, Question};
use crate::import::remembered;
use crate::testing::{answered, english};

const OCTOBER: &str = "2026-10-01\nAna (2015) - Beto (1980) 1-0\nCaro (2014) - Ana (2015) 0-1\n";

fn saying(given: &[(&str, &str)]) -> Answers {
    let mut answers = Answers::default();
    let lasting = |&(topic, code): &(&str, &str)| (Check::key(topic), code.to_string());
    answers.lasting.checks = given.iter().map(lasting).collect();
    answers
}

fn club_that_said(code: &str) -> Organiser {
    let mut club = Organiser::new(Preset::Utuado, &[]);
    add(
        &mut club,
        OCTOBER.as_bytes(),
        &saying(&[("Ana 2015", code)]),
    );
    club
}

/// In order, each with any year of birth after a star, and any opening rating in brackets.
fn members(club: &Organiser) -> String {
    let club = club.club();
    let mut all = Vec::from_iter(club.members.iter().map(|member| {
        let born = member.player.birth.map(|own| format!(" *{}", own.year()));
        member.player.name.clone() + &born.unwrap_or_default()
    }));
    for (_, given) in &club.initial_ratings {
        all[given.player.index()] += &format!(" ({})", given.rating.get());
    }
    all.sort();
    all.join(", ")
}

#[test]
fn the_latest_year_is_asked_about_when_the_sheet_gains_real_ratings() {
    let mut club = club_that_said("births");
    let november = "2026-11-05\nDani (1500) - Eva (2016) 1-0\nFer (1650) - Gil (1400) 1-0\n";
    let file = format!("{OCTOBER}{november}");
    add(
        &mut club,
        file.as_bytes(),
        &saying(&[("Eva 2016", "births")]),
    );
    let file = format!("{file}2026-12-03\nHugo (1950) - Fer (1642) 1-0\n");
    let lasting = remembered(&club.ledger, &club.club());
    assert!(!answered(&file, |answers| answers.lasting = lasting).is_usable());
    add(
        &mut club,
        file.as_bytes(),
        &saying(&[("Hugo 1950", "ratings"), ("Ana rating", "remove")]),
    );
    assert_eq!(
        members(&club),
        "Ana *2015, Beto *1980, Caro *2014, Dani (1500), Eva *2016, Fer (1650), Gil (1400), Hugo (1950)"
    );
}

#[test]
fn such_a_club_is_asked_about_adults_years_too() {
    let club = club_that_said("births");
    let file = "2026-11-05\nBeto (1980) - Dani (1975) 1-0\nDani (1975) - Beto (1980) 1-0\n";
    let lasting = remembered(&club.ledger, &club.club());
    assert!(!answered(file, |answers| answers.lasting = lasting).is_usable());
    assert!(answered(file, |_| {}).is_usable());
}

#[test]
fn years_that_were_kept_as_ratings_are_removed_when_the_answer_is_changed() {
    let mut club = club_that_said("ratings");
    assert_eq!(members(&club), "Ana (2015), Beto (1980), Caro (2014)");
    let births = ("Ana 2015", "births");
    let asked = join(&club, OCTOBER.as_bytes(), &saying(&[births]));
    let [Question::Check(check)] = &asked.draft.questions[..] else {
        panic!("not one question")
    };
    assert!(english(&check.text).contains("is also their year of birth"));
    let answers = saying(&[births, (&check.topic, "remove")]);
    add(&mut club, OCTOBER.as_bytes(), &answers);
    assert_eq!(members(&club), "Ana *2015, Beto *1980, Caro *2014");
    assert!(import(&mut club, OCTOBER).edit().is_empty());
}

#[test]
fn a_members_year_of_birth_does_not_become_their_rating_unasked() {
    let mut club = Organiser::new(Preset::Utuado, &[]);
    import(&mut club, "Name;Born\nAna;2015\nBeto;1980\n");
    let games = b"2026-10-01\nAna (2015) - Dani (1500) 1-0\nEva (1600) - Dani (1500) 1-0\n";
    assert!(join(&club, games, &Answers::default()).has_open_question());
    add(&mut club, games, &saying(&[("Ana rating", "remove")]));
    assert_eq!(
        members(&club),
        "Ana *2015, Beto *1980, Dani (1500), Eva (1600)"
    );
}

#[test]
fn a_namesake_who_comes_or_goes_doubles_no_game_and_no_player() {
    for year in ["1985", "2018"] {
        let mut club = club_that_said("births");
        let november = format!("2026-11-05\nAna ({year}) - Caro (2014) 1-0\n");
        let december =
            format!("2026-12-03\nAna ({year}) - Beto (1980) 0-1\nCaro (2014) - Beto (1980) 0-1\n");
        import(&mut club, format!("{OCTOBER}{november}"));
        let answers = saying(&[("Caro 2014", "births")]);
        add(&mut club, december.as_bytes(), &answers);
        for file in [OCTOBER.into(), format!("{OCTOBER}{november}{december}")] {
            assert!(import(&mut club, file).draft.games.is_empty(), "{year}");
        }
        assert_eq!((stored(&club).len(), club.club().members.len()), (5, 4));
        let club = club.club();
        let year_of = |at| club.member(at).player.birth.unwrap().year().to_string();
        let whites = Vec::from_iter(club.games.iter().map(|game| year_of(game.players.white)));
        assert_eq!(whites, ["2015", "2014", year, year, "2014"]);
    }
}

#[test]
fn years_that_were_kept_in_names_leave_them_when_the_answer_is_changed() {
    let file = b"2026-10-01\nAna [2015] - Beto [1980] 1-0\n";
    let mut club = Organiser::new(Preset::Utuado, &[]);
    add(&mut club, file, &saying(&[("Ana 2015", "names")]));
    assert_eq!(members(&club), "Ana [2015], Beto [1980]");
    add(&mut club, file, &saying(&[("Ana 2015", "births")]));
    assert_eq!(members(&club), "Ana *2015, Beto *1980");
    assert_eq!(stored(&club).len(), 1);
}

#[test]
fn a_member_with_no_year_may_be_either_of_two_namesakes() {
    let mut club = Organiser::new(Preset::Utuado, &[]);
    import(&mut club, "2026-10-01\nAna - Beto 1-0\n");
    let file = b"2026-10-01\nAna (2015) - Beto 1-0\n2026-11-05\nAna (1985) - Beto 0-1\n";
    let mut answers = saying(&[("Ana 2015", "births")]);
    let asked = join(&club, file, &answers).draft;
    let said = Vec::from_iter(asked.readings.iter().map(|own| english(&own.text)));
    assert!(said.concat().contains("“Ana (2)” is the one born in 2015"));
    assert_eq!(asked.name_questions.len(), 2);
    for question in &asked.name_questions {
        let member = (question.name == "Ana (2)").then_some(question.candidates[0].0);
        answers.people.push((question.person, member));
    }
    add(&mut club, file, &answers);
    assert_eq!(members(&club), "Ana *1985, Ana *2015, Beto");
    assert_eq!(stored(&club).len(), 2);
}
