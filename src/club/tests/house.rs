//! Puerto Real's rules through the replay.

use crate::chess::{Day, Pool};
use crate::club::{Club, Id, Preset, Replay, Stamp};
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

/// A's and B's ratings. B, on 1200, beats A, on 1850: 40 x 0.92 gives 1237, and 10 x 0.92 leaves A
/// on 1841, to which B is levelled if the event is over.
fn after_round_one(file: &str, answers: &Answers) -> [i32; 2] {
    let draft = open_with(&[file.as_bytes()], answers).unwrap();
    let stamp = Stamp {
        id: Id::ROOT,
        today: TODAY,
    };
    let ledger = draft.ledger(Preset::PuertoReal.rules(), stamp);
    ratings(&Club::of(&ledger), ["A", "B"])
}

/// The same round as a sheet, a game file, a PGN and a TRF.
fn round_one_in_each_format(day: Day) -> [String; 4] {
    let dotted = day.to_string().replace('-', ".");
    let pgn = |white, black, elos: [u32; 2], result| {
        format!(
            "[Event \"L\"]\n[Date \"{dotted}\"]\n[White \"{white}\"]\n[Black \"{black}\"]\n\
             [WhiteElo \"{}\"]\n[BlackElo \"{}\"]\n[Result \"{result}\"]\n\n{result}\n\n",
            elos[0], elos[1]
        )
    };
    let card = |number: u32, name, rating: u32, cell| {
        format!("001 {number:4}      {name:33} {rating}{:39}{cell}\n", "")
    };
    [
        format!(
            "date,white,white elo,black,black elo,result,event\n\
             {day},A,1850,B,1200,0-1,L\n{day},C,1500,D,1450,1-0,L\n"
        ),
        serde_json::json!({"games": [
            {"date": day, "white": "A", "black": "B", "result": "0-1", "event": "L",
             "white elo": 1850, "black elo": 1200},
            {"date": day, "white": "C", "black": "D", "result": "1-0", "event": "L"},
        ]})
        .to_string(),
        pgn("A", "B", [1850, 1200], "0-1") + &pgn("C", "D", [1500, 1450], "1-0"),
        // Of three players, the two who have played have met.
        format!("012 L\n042 {day}\n052 {day}\n")
            + &card(1, "A", 1850, "   2 w 0")
            + &card(2, "B", 1200, "   1 b 1")
            + &card(3, "C", 1100, "0000 - Z"),
    ]
}

#[test]
fn an_event_of_unknown_length_is_under_way_for_30_days_unless_it_is_said_to_be_over() {
    let unanswered = Answers::default();
    for file in round_one_in_each_format(TODAY.plus_days(-29)) {
        assert_eq!(after_round_one(&file, &unanswered), [1841, 1237], "{file}");
        let finished = Answers {
            events_over: vec![(draft(&file).events_in_doubt[0].id, true)],
            ..Answers::default()
        };
        assert_eq!(after_round_one(&file, &finished), [1841, 1841], "{file}");
    }
    for file in round_one_in_each_format(TODAY.plus_days(-30)) {
        assert_eq!(after_round_one(&file, &unanswered), [1841, 1841], "{file}");
    }
}

#[test]
fn a_stated_number_of_rounds_decides_however_old_the_last_game_is() {
    let with_rounds = |days_ago: i32, rounds: u32| {
        let [.., trf] = round_one_in_each_format(TODAY.plus_days(-days_ago));
        after_round_one(&format!("142 {rounds}\n{trf}"), &Answers::default())[1]
    };
    assert_eq!(with_rounds(100, 2), 1237);
    assert_eq!(with_rounds(1, 1), 1841);
    assert_eq!(with_rounds(0, 1), 1237, "its last day is not past");
}

#[test]
fn an_event_that_is_said_to_be_over_does_not_wait_for_its_announced_last_day() {
    let [.., trf] = round_one_in_each_format(day("2026-12-20"));
    let file = trf.replace(
        "052 2026-12-20",
        &format!("052 2027-01-10\n132{:88}26/12/20", ""),
    );
    let finished = Answers {
        events_over: vec![(draft(&file).events_in_doubt[0].id, true)],
        ..Answers::default()
    };
    assert_eq!(after_round_one(&file, &finished), [1841, 1841]);
}

#[test]
fn a_recent_event_is_asked_about_and_the_answer_decides() {
    let rows = format!(
        "date,white,black,result,event\n{0},A,B,1-0,L\n{0},A,B,1-0,L\n",
        TODAY.plus_days(-29)
    );
    let asked = draft(&rows);
    let answers = Answers {
        events_over: vec![(asked.events_in_doubt[0].id, false)],
        ..Answers::default()
    };
    let answered = open_with(&[rows.as_bytes()], &answers).unwrap();
    assert_eq!(
        [&asked, &answered].map(|draft| draft.events[0].1.open),
        [false, true]
    );
    assert_eq!(
        draft(rows.replace(&TODAY.plus_days(-29).to_string(), "2026-01-01")).events_in_doubt,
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
