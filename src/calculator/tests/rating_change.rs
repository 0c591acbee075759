use proptest::prelude::*;
use strum::IntoEnumIterator;

use crate::calculator::calculation::{CalculationLine, CalculationResult, RatingCalculation};
use crate::calculator::outlook::Goal;
use crate::calculator::own_rules;
use crate::calculator::rows::{self, TypedResult};
use crate::chess::{Points, Rating, Score};
use crate::club::{Method, Preset};
use crate::form::{self, LINK};
use crate::testing::*;

fn calculation(query: &str) -> RatingCalculation {
    let (calculation, faults) = RatingCalculation::read(&link(query), TODAY);
    assert!(faults.is_empty(), "{faults:?}");
    calculation
}

fn has_fault(query: &str, field: &str) -> bool {
    let (_, faults) = RatingCalculation::read(&link(query), TODAY);
    faults.of(field).is_some()
}

fn answer(query: &str) -> CalculationResult {
    calculation(query).answer().unwrap()
}

#[test]
fn numbers_as_people_type_them() {
    assert_eq!(["0,5", ".5", "½", "1/2"].map(form::number), [Some(0.5); 4]);
    assert_eq!(
        ["4½", "4 1/2", "-25", "34.6"].map(form::number),
        [4.5, 4.5, -25.0, 34.6].map(Some)
    );
    assert_eq!(
        ["", "NaN", "inf", "1e3", "1.2.3", ".-5"].map(form::number),
        [None; 6]
    );
}

#[test]
fn unrated_opponents_forfeits_and_600_point_gaps_do_not_count() {
    let answer = answer("pool=blitz&rating=2700&games=:1,0:1,2700:1f,2100:1,,2700:1");
    assert!(matches!(
        answer.lines[0][..],
        [
            CalculationLine::LeftOut(_),
            CalculationLine::LeftOut(_),
            CalculationLine::LeftOut(_),
            CalculationLine::LeftOut(_),
            CalculationLine::Empty,
            CalculationLine::Counted(_)
        ]
    ));
    assert_eq!(
        (answer.tally.games, answer.change, answer.new_rating),
        (1, 5.0, Rating(2705))
    );
}

#[test]
fn the_k_helper_and_the_700_rule() {
    let change = |query: &str| answer(&format!("rating=1800&games=1800:1&{query}")).change;
    for (query, expected) in [
        ("", 10.0),
        ("born=2008", 20.0),
        ("born=2007", 10.0),
        ("played=29", 20.0),
        ("peak=2400", 5.0),
        ("born=2010&k=15", 7.5),
    ] {
        assert_eq!(change(query), expected, "{query}");
    }
    let games = ["1800:1"; 18].join(",");
    let many = answer(&format!("rating=1800&k=40&games={games}"));
    assert_eq!(many.change, 38.0 * 9.0);
}

#[test]
fn a_bad_value_is_a_fault_of_its_own_field() {
    let (calculation, faults) =
        RatingCalculation::read(&link("rating=1800&k=0&games=1800:1,18oo:1,4001:0"), TODAY);
    assert!(
        ["k", "games.1.opponent", "games.2.opponent"]
            .iter()
            .all(|field| faults.of(field).is_some())
    );
    assert!(
        faults.of("games.0.opponent").is_none()
            && matches!(
                calculation.answer().unwrap().lines[0][0],
                CalculationLine::Counted(_)
            )
    );
    for damaged in [
        "rules=uscf",
        "games=1800:7",
        "games=1800:1:60:Ana:9",
        "pool=x",
        "rules=own&method=%7B",
    ] {
        let query = format!("rating=1800&{damaged}");
        assert!(has_fault(&query, LINK), "{damaged}");
    }
}

#[test]
fn a_link_carries_a_clubs_own_rules() {
    let mut rules = Preset::Elo.rules();
    rules.method = Method::Elo(crate::rating::elo::EloRules {
        start: Rating(1200),
        k: 50,
    });
    let mut params = link("rating=1500&games=1500:1");
    params = params.overlaid(own_rules::fields(&rules));
    own_rules::READER.get_or_init(|| own_rules::read);
    assert_eq!(answer(&params.to_string()).new_rating, Rating(1525));
}

#[test]
fn a_name_keeps_the_marks_that_separate_rows() {
    let row = rows::GameRow {
        name: "Peña, A: ~c".into(),
        ..Default::default()
    };
    let both = [row.clone(), row];
    assert_eq!(rows::read(&rows::write(&both)), both);
}

#[test]
fn someone_with_no_rating_is_a_newcomer_except_under_fide() {
    // One win between two newcomers: 40 × ½ at Puerto Real, and Glicko's 162 at Utuado.
    for (rules, rating) in [("puerto-real", 1020), ("utuado", 1162)] {
        assert_eq!(
            answer(&format!("rules={rules}&rating=0&games=:1")).new_rating,
            Rating(rating)
        );
    }
    let (_, faults) = RatingCalculation::read(&link("rating=0&games=1700"), TODAY);
    assert!(english(faults.of("rating").unwrap()).contains("I have no rating"));
}

#[test]
fn open_games_and_a_goal() {
    // Against equals with K 20, each point over half of three games is 20.
    let answer = answer("rating=1780&k=20&games=1780:1,1780,1780");
    assert_eq!(
        answer.outlook.each[0].map(|standing| standing.rating),
        [Rating(1800), Rating(1790), Rating(1780)].map(Some)
    );
    let finals = answer.outlook.finals.iter();
    let least: Vec<_> = finals.map(|total| total.least.unwrap()).collect();
    assert_eq!(least, [1770, 1780, 1790, 1800, 1810].map(Rating));
    let needed = Points::from_halves(3);
    assert_eq!(
        [1800, 1811].map(|target| answer.outlook.goal(Rating(target))),
        [
            Goal::Within {
                sure: needed,
                lucky: needed
            },
            Goal::Beyond(Some(Rating(1810)))
        ]
    );
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_score_table_holds_every_way_of_making_each_score(
        preset in prop::sample::select(Vec::from_iter(Preset::iter())),
        games in prop::collection::vec((1400..2400, 40..350, 0..3usize), 1..5),
    ) {
        let query = |decided: bool| {
            let row = |&(opponent, deviation, score): &(i32, i32, usize)| {
                format!(
                    "{opponent}:{}:{deviation}",
                    if decided {
                        TypedResult::Played(Score::BEST_FIRST[score]).code()
                    } else {
                        ""
                    }
                )
            };
            format!(
                "rules={}&rating=1900&games={}",
                preset.code(),
                games.iter().map(row).collect::<Vec<_>>().join(",")
            )
        };
        let decided = answer(&query(true));
        let total = answer(&query(false)).outlook.finals[decided.tally.points.halves() as usize];
        let is_within = (total.least..=total.most).contains(&Some(decided.new_rating));
        prop_assert!(is_within, "{total:?} {}", decided.new_rating);
    }
}
