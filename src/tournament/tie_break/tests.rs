//! Every tie-break on two small events. The expected values and places are gacrux 1.11.65's, by
//! start number.

use super::*;
use crate::testing::day;
use crate::tournament::testing::tournament;
use crate::tournament::{Crosstable, Tournament};

/// It has forfeits, every kind of bye, and a withdrawal.
const SWISS: &str = "5w1 4b1 2w= 3b+ 7w0 | 6b1 3w= 1b= 4w1 H | 7w1 2b= 9w1 1w- Z | 8b1 1w0 6b1 2b0 5w= | \
         1b0 6w= 8b+ 7w= 4b= | 2w0 5b= 4w0 U 9b1 | 3b0 9w0 U 5b= 1b1 | 4w0 U 5w- Z Z | \
         U 7b1 3b0 F 6w0";
const LEAGUE: &str = "Z 2w1 3b= 4w0 5b1 | 5w1 1b0 Z 3w+ 4b= | 4w1 5b= 1w= 2b- Z | 3b0 Z 5w1 1b1 2w= | \
         2b0 3w= 4b0 Z 1w0";

const SWISS_VALUES: &[(&str, &str)] = &[
    ("WIN", "3 2 2 2 1 2 2 1 3"),
    ("WON", "2 2 2 2 0 1 1 0 1"),
    ("BPG", "1 2 1 3 2 2 3 0 2"),
    ("BWG", "1 1 0 2 0 1 1 0 1"),
    ("PS", "12.5 11 10 8.5 6.5 5 5 4 11"),
    ("PS/C1", "11.5 10 9 7.5 6.5 5 5 4 10"),
    ("REP", "5 4 3 5 5 5 5 2 5"),
    ("SB", "9.75 9.5 7.25 5.75 5.75 6.75 7.25 1 7.5"),
    ("SB/C1", "9.75 8.25 7.25 3.75 3.75 6.75 6 1 7.5"),
    ("SB/C2", "7.25 5.75 7.25 2.5 2.5 5.5 3.5 1 5"),
    ("KS", "3.5 3 2.5 1.5 1.5 1.5 1.5 0 1"),
    ("ARO", "2025 2075 1950 2030 2025 2000 2025 2050 1983"),
    ("ARO/C1", "2067 2117 2025 2075 2067 2067 2100 0 2025"),
    ("TPR", "2120 2268 2223 2030 1938 1913 1938 1250 1858"),
    ("BH", "14 14 14 14 13 14 14.5 6.5 13"),
    ("BH/C1", "11.5 11.5 11.5 12 11 11.5 12 5.5 10.5"),
    ("BH/C2", "9 9 9 9.5 8.5 9 9.5 4.5 8"),
    ("BH/M1", "8 8 8 8.5 7.5 8 8.5 3 7.5"),
    ("BH/M2", "2.5 2.5 2.5 2.5 2.5 2.5 3 1 2.5"),
    ("AOB", "13.88 14 13.83 12.3 14.13 13.5 13.5 14 14.17"),
];

const LEAGUE_VALUES: &[(&str, &str)] = &[
    ("WIN", "2 2 1 2 0"),
    ("WON", "2 1 1 2 0"),
    ("BPG", "2 2 1 2 2"),
    ("BWG", "1 0 0 1 0"),
    ("PS", "6.5 7.5 8.5 5.5 2"),
    ("PS/C1", "6.5 6.5 7.5 5.5 2"),
    ("REP", "4 4 3 4 4"),
    ("SB", "4 3.75 4 4.25 1"),
    ("SB/C1", "3.5 3.25 3.75 3.75 0"),
    ("SB/C2", "2.5 1.25 3.75 3.75 0"),
    ("KS", "1.5 1.5 1.5 1.5 0.5"),
    ("ARO", "2075 2083 2083 2113 2125"),
    ("ARO/C1", "2100 2125 2125 2150 2150"),
    ("TPR", "2170 2083 2208 2208 1803"),
];

fn assert_values(event: &Tournament, expected: &[(&str, &str)]) {
    for (code, values) in expected {
        let mut places = Crosstable::of(event).standings(&[code.parse().unwrap()]);
        places.sort_by_key(|place| place.player);
        let ours = places
            .iter()
            .map(|place| place.tie_breaks[0].value.map_or(0.0, Value::get));
        let ours: Vec<String> = ours.map(|value| value.to_string()).collect();
        assert_eq!(ours.join(" "), *values, "{code}");
    }
}

#[test]
fn a_swiss_with_every_kind_of_unplayed_round() {
    assert_values(&tournament(System::Swiss, SWISS), SWISS_VALUES);
}

#[test]
fn a_dummy_has_no_cap_before_march_2026() {
    let mut event = tournament(System::Swiss, SWISS);
    event.began = Some(day("2026-02-28"));
    assert_values(
        &event,
        &[
            ("BH", "14.5 15 14 14 13.5 14 14.5 6.5 14"),
            ("SB", "10.25 10 7.25 5.75 6.25 6.75 7.25 1 8.5"),
        ],
    );
}

#[test]
fn a_league_with_a_forfeit_and_a_free_round() {
    assert_values(&tournament(System::League, LEAGUE), LEAGUE_VALUES);
}

#[test]
fn direct_encounter_places_those_whom_their_games_separate() {
    let cases = [
        (System::Swiss, SWISS, "1 1 4 4 4 4 4 9 3"),
        (System::League, LEAGUE, "2 3 4 1 5"),
        (
            System::League,
            "2w1 3b0 4w1 | 1b0 4w1 3w1 | 4w1 1w1 2b0 | 3b0 2b0 1b0",
            "1 1 1 4",
        ),
        (
            System::Swiss,
            "2w1 3b1 4w0 | 1b0 5w1 6b1 | 6w1 1w0 5b1 | 5b0 6w0 1b1 | 4w1 2b0 3w0 | 3b0 4b1 2w0",
            "1 2 2 4 4 4",
        ),
        (
            System::Swiss,
            "2w1 4b0 5w1 | 1b0 5w1 6b1 | 6w1 H H | 5b0 1w1 Z | 4w1 2b0 1b0 | 3b0 Z 2w0",
            "1 1 1 5 4 6",
        ),
    ];
    for (system, cards, expected) in cases {
        let table = Crosstable::of(&tournament(system, cards));
        let mut places = table.standings(&[TieBreak::of(Measure::DirectEncounter)]);
        places.sort_by_key(|place| place.player);
        let ours: Vec<String> = places.iter().map(|place| place.place.to_string()).collect();
        assert_eq!(ours.join(" "), expected, "{cards}");
    }
}

#[test]
fn ratings_are_not_used_when_anyone_is_unrated() {
    let mut event = tournament(System::Swiss, SWISS);
    event.cards[7].rating = None;
    let table = Crosstable::of(&event);
    for measure in [Measure::AverageRating, Measure::Performance] {
        assert_eq!(table.value(TieBreak::of(measure), 0), None);
    }
}

#[test]
fn version_1s_names_are_still_read_and_written() {
    let stored = r#"["buchholz_cut1","wins","BH/M2"]"#;
    let order: Vec<TieBreak> = serde_json::from_str(stored).unwrap();
    let codes: Vec<String> = order.iter().map(ToString::to_string).collect();
    assert_eq!(codes, ["BH/C1", "WON", "BH/M2"]);
    assert_eq!(serde_json::to_string(&order).unwrap(), stored);
}

/// Worked by hand, since gacrux asks for 1½ here. Only player 1 has 2 of 4, and only 4 scored against them.
#[test]
fn koya_asks_for_half_of_every_round_of_an_even_league() {
    let league = "4w1 2w1 3b1 4b= | 3w1 1b0 4w= 3b0 | 2b0 4w= 1w0 2w1 | 1b0 3b= 2b= 1w=";
    assert_values(&tournament(System::League, league), &[("KS", "0 0 0 0.5")]);
}
