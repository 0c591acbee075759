//! A system that only its own file and its entry in `presets.rs` know of works everywhere.
//!
//! The toy starts everyone on 1200, and moves 10 points for each win or loss.

use crate::calculator::calculation::RatingCalculation;
use crate::calculator::event::EventCalculation;
use crate::calculator::guide;
use crate::chess::{Pool, Rating};
use crate::club::{Preset, settings};
use crate::form::Params;
use crate::format::rules_file;
use crate::testing::*;

const GAMES: &str = "date,white,black,result
2026-10-01,Ana,Beto,1-0
2026-10-08,Caro,Ana,0-1
2026-11-05,Beto,Caro,1/2-1/2
2026-11-12,Caro,Ana,1-0
";

#[test]
fn the_replay_rates_by_it() {
    let club = club(Preset::Toy, GAMES);
    let ratings = |as_of| {
        ["Ana", "Beto", "Caro"].map(|name| rating(&club, day(as_of), Pool::All, name).unwrap())
    };
    assert_eq!(ratings("2026-10-31"), [1220, 1190, 1190]);
    assert_eq!(ratings("2026-11-30"), [1210, 1190, 1200]);
}

#[test]
fn both_calculators_rate_by_it() {
    let link = Params::read("rules=toy&rating=1500&games=900:1,2000:1,1500:0,1500:1").unwrap();
    let answer = RatingCalculation::read(&link, TODAY).0.answer().unwrap();
    assert_eq!(answer.new_rating, Rating(1520));

    let link = Params::read("rules=toy&p1=A&r1=1500&p2=B&results=1-2:0").unwrap();
    let finishes = EventCalculation::read(&link, TODAY).0.finishes();
    let ratings: Vec<_> = finishes
        .iter()
        .map(|finish| finish.new_rating.unwrap())
        .collect();
    assert_eq!(ratings, [Rating(1210), Rating(1490)]);
}

#[test]
fn its_table_gives_the_form_the_check_and_the_guide() {
    let typing = |text| {
        settings::edit(Preset::Toy.rules(), &move |name| {
            (name == "stake").then_some(text)
        })
    };
    assert!(typing("0").faults.of("stake").is_some());
    assert_eq!(
        english(&guide::describe(&typing("25").rules)[0]),
        "A win is worth 25."
    );

    let file = serde_json::to_string(&typing("25").rules).unwrap();
    assert!(rules_file::read(&file).is_ok());
    let refusal = rules_file::read(&file.replace("25", "999")).unwrap_err();
    assert!(english(&refusal).contains("stake"));
}
