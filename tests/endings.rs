//! Whether a file's event is over, through the command.

mod support;

use serde_json::Value;
use support::{Run, escalafon};

const LEAGUE: &str = "tests/cases/league-round-1.csv";
const NAME: &str = "Liga de invierno";

/// Beto, on 1200, beat Ana, on 1850, in round 1. He gains 40 x 0.92, and she loses 10 x 0.92.
const UNDER_WAY: i64 = 1237;
const LEVELLED: i64 = 1841;

fn rank(file: &str, as_of: &str, options: &[&str]) -> Run {
    let given = ["rank", file, "--format", "json", "--as-of", as_of];
    escalafon(&[&given, options].concat())
}

fn beto(run: &Run) -> i64 {
    let ranking: Value = serde_json::from_str(&run.out).expect(&run.errors);
    let players = ranking["lists"][0]["players"].as_array().unwrap();
    let row = players.iter().find(|row| row["name"] == "Beto").unwrap();
    row["rating"].as_i64().unwrap()
}

fn league(as_of: &str, options: &[&str]) -> Run {
    rank(
        LEAGUE,
        as_of,
        &[&["--rules", "puerto-real"], options].concat(),
    )
}

#[test]
fn a_first_round_is_under_way_for_30_days_or_as_the_options_say() {
    let guessed = league("2026-12-23", &[]);
    assert_eq!((guessed.status, beto(&guessed)), (0, UNDER_WAY));
    assert!(guessed.errors.contains("--finished \"Liga de invierno\""));
    let finished = league("2026-12-23", &["--finished", "liga de INVIERNO"]);
    assert_eq!(beto(&finished), LEVELLED);
    assert!(!finished.errors.contains("under way"));

    assert_eq!(beto(&league("2027-01-20", &[])), UNDER_WAY);
    assert_eq!(beto(&league("2027-01-21", &[])), LEVELLED);
    assert_eq!(
        beto(&league("2027-01-21", &["--under-way", NAME])),
        UNDER_WAY
    );
}

#[test]
fn a_name_that_is_no_events_or_is_given_both_ways_is_an_error() {
    for (options, words) in [
        (&["--finished", "Liga"][..], "are: \"Liga de invierno\""),
        (&["--under-way", "Copa"], "called \"Copa\""),
        (&["--finished", NAME, "--under-way", NAME], "Choose one"),
    ] {
        let run = league("2026-12-23", options);
        assert_eq!((run.status, run.out.as_str()), (1, ""));
        assert!(run.errors.contains(words), "{}", run.errors);
    }
}

#[test]
fn a_feed_keeps_the_answer_until_an_option_says_otherwise() {
    let out = format!("{}/endings", env!("CARGO_TARGET_TMPDIR"));
    let options = ["--rules", "puerto-real", "--as-of", "2026-12-23"];
    let publish = ["publish", LEAGUE, "--finished", NAME, "--out", &out];
    assert_eq!(escalafon(&[&publish[..], &options].concat()).status, 0);
    let feed = format!("{out}/feed.json");
    assert_eq!(beto(&rank(&feed, "2026-12-23", &[])), LEVELLED);
    assert_eq!(
        beto(&rank(&feed, "2026-12-23", &["--under-way", NAME])),
        UNDER_WAY
    );
}

#[test]
fn last_seasons_event_of_the_same_name_stays_over() {
    let file = format!("{}/two-seasons.csv", env!("CARGO_TARGET_TMPDIR"));
    let next_season = "2027-10-01,Caro,Eva,1-0,Liga de invierno,1,,\n\
                       2027-10-01,Dani,Fito,1-0,Liga de invierno,1,,\n";
    std::fs::write(
        &file,
        std::fs::read_to_string(LEAGUE).unwrap() + next_season,
    )
    .unwrap();
    let options = ["--rules", "puerto-real", "--under-way", NAME];
    assert_eq!(beto(&rank(&file, "2027-12-01", &options)), LEVELLED);
}
