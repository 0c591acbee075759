//! Puerto Real's rules through the replay.

use crate::chess::Pool;
use crate::club::{Club, Preset, Replay};
use crate::format::review::Answers;
use crate::testing::*;

fn house(rows: &str) -> Club {
    club(
        Preset::PuertoReal,
        format!("date,white,white elo,black,black elo,result,event\n{rows}"),
    )
}

fn ratings<const N: usize>(club: &Club, names: [&str; N]) -> [i32; N] {
    names.map(|name| rating(club, TODAY, Pool::All, name).unwrap())
}

const ROUND_ROBIN: &str = "2026-06-07,A,1400,B,1200,0-1,Liga\n2026-06-07,C,,D,,1-0,Liga\n2026-06-14,A,,C,,1-0,Liga\n\
    2026-06-14,B,,D,,=,Liga\n2026-06-21,A,,D,,1-0,Liga\n2026-06-21,B,,C,,1-0,Liga\n";

#[test]
fn the_worked_round_robin() {
    assert_eq!(
        ratings(&house(ROUND_ROBIN), ["A", "B", "C", "D"]),
        [1405, 1405, 1007, 1000]
    );
}

#[test]
fn games_outside_an_event_get_the_normal_step_alone() {
    assert_eq!(
        ratings(
            &house(&ROUND_ROBIN.replace("Liga", "")),
            ["A", "B", "C", "D"]
        ),
        [1388, 1230, 1007, 1000]
    );
}

#[test]
fn overlapping_events_each_use_their_own_start() {
    // Each event is 1500 against 1500 with K 20: two wins give 20.
    let club = house(
        "2026-01-01,A,1500,B,1500,1-0,X\n2026-03-01,A,,B,,1-0,X\n2026-02-01,A,,C,1500,1-0,Y\n2026-04-01,A,,C,,1-0,Y\n",
    );
    assert_eq!(ratings(&club, ["A", "B", "C"]), [1540, 1480, 1480]);
}

#[test]
fn a_forfeit_counts_for_the_place_and_never_for_the_rating() {
    // B draws A (40 x 0.26) and passes A only by the forfeit. A: 20 x (-0.26 - 0.42) = -13.6.
    let club =
        house("2026-06-07,A,1400,B,1200,=,L\n2026-06-14,A,,C,1000,=,L\n2026-06-21,B,,C,,+/-,L\n");
    assert_eq!(ratings(&club, ["A", "B"]), [1386, 1386]);
}

#[test]
fn nobody_starts_under_1000() {
    assert_eq!(
        ratings(&house("2026-06-07,A,800,B,,1-0,\n"), ["A", "B"]),
        [1020, 1000]
    );
}

#[test]
fn an_event_with_a_game_to_play_or_seen_before_its_end_gets_the_normal_step_alone() {
    let unfinished = house(&format!("{ROUND_ROBIN}2026-06-28,A,,B,,*,Liga\n"));
    assert_eq!(ratings(&unfinished, ["A", "B"]), [1388, 1230]);
    let notices = Replay::run(&unfinished, TODAY).notices();
    assert!(english(&notices[0]).starts_with("Liga is under way"));
    // After round 1, B has 40 x (1 - 0.24) for beating A, and is not yet raised to A's rating.
    let after_one = rating(&house(ROUND_ROBIN), day("2026-06-08"), Pool::All, "B");
    assert_eq!(after_one, Some(1230));
}

#[test]
fn a_recent_event_is_asked_about_and_the_answer_decides() {
    let rows = format!(
        "date,white,black,result,event\n{0},A,B,1-0,L\n{0},A,B,1-0,L\n",
        TODAY.plus_days(-29)
    );
    let asked = draft(&rows);
    let answers = Answers {
        events_over: vec![(asked.recent_events[0].id, false)],
        ..Answers::default()
    };
    let answered = open_with(&[rows.as_bytes()], &answers).unwrap();
    assert_eq!(
        [&asked, &answered].map(|draft| draft.events[0].1.open),
        [false, true]
    );
    assert_eq!(
        draft(rows.replace(&TODAY.plus_days(-29).to_string(), "2026-01-01")).recent_events,
        []
    );
}

/// A beats B twice. From 1000 and 1800 that gives A 40 x 2 x 0.92 = 74 and takes 10 x 2 x 0.92 = 18
/// from B, and A is then raised to B's 1782.
fn upset(event: &str, first: &str, last: &str) -> String {
    format!("{first},A,1000,B,1800,1-0,{event}\n{last},A,,B,,1-0,{event}\n")
}

#[test]
fn an_event_that_begins_on_the_day_that_another_ends_starts_from_its_result() {
    for first_days in [["2026-05-01", "2026-05-08"], ["2026-05-08", "2026-05-08"]] {
        for last in ["2026-05-08", "2026-05-15"] {
            let club = house(
                &(upset("X", first_days[0], first_days[1]) + &upset("Y", "2026-05-08", last)),
            );
            // Both begin Y on 1782, A with K 20 and B still with 10.
            assert_eq!(ratings(&club, ["A", "B"]), [1802, 1772]);
        }
    }
}

#[test]
fn overlapping_events_never_add_a_levelling_twice() {
    let club =
        house(&(upset("X", "2026-05-01", "2026-05-10") + &upset("Y", "2026-05-02", "2026-05-11")));
    // Y adds its normal 74 to X's 1782. Its levelling, to the same 1782, adds nothing.
    assert_eq!(ratings(&club, ["A", "B"]), [1856, 1764]);
}
