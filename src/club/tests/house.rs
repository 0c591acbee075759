//! Puerto Real's rules through the replay.

use crate::chess::Pool;
use crate::club::{Club, Preset};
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
