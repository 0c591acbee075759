//! A league that reaches a club in files, round by round.

use super::*;
use crate::command::events::Ruling;
use crate::format::review::Answers;
use crate::import::Joining;
use crate::query::event::NextStep;
use crate::query::organiser::agenda;
use crate::testing::open_with;
use crate::tournament::System;

/// The worked round robin of Puerto Real's rules, whose last round is the day before the tests'.
const ROUNDS: [&str; 3] = [
    "2026-12-10,A,1400,B,1200,0-1,Liga,1\n2026-12-10,C,,D,,1-0,Liga,1\n",
    "2026-12-17,A,,C,,1-0,Liga,2\n2026-12-17,B,,D,,=,Liga,2\n",
    "2026-12-24,A,,D,,1-0,Liga,3\n2026-12-24,B,,C,,1-0,Liga,3\n",
];

fn new_club() -> Organiser {
    let mut club = Organiser::new(Preset::PuertoReal, &[]);
    club.on("2026-12-25");
    club
}

/// Adds the rows, and tells whether the review took the event as over before any answer.
fn add(club: &mut Organiser, rows: &[&str], answer: Option<bool>) -> Option<bool> {
    let file = format!(
        "date,white,white elo,black,black elo,result,event,round\n{}",
        rows.concat()
    );
    let join = |answers: &Answers| {
        let draft = open_with(&[file.as_bytes()], answers).unwrap();
        Joining::new(draft, &club.ledger, &club.club(), answers, None).unwrap()
    };
    let asked = join(&Answers::default()).draft.events_in_doubt.pop();
    let answers = Answers {
        events_over: Vec::from_iter(answer.map(|is_over| (asked.as_ref().unwrap().id, is_over))),
        ..Answers::default()
    };
    let edit = join(&answers).edit();
    club.pass_gate(|_| Ok(edit)).unwrap();
    asked.map(|event| event.is_over)
}

fn rule(club: &mut Organiser, ruling: Ruling) {
    let event = club.club().events[0].id;
    club.act(ruling.in_event(event));
}

#[test]
fn a_league_is_one_event_whether_each_file_has_all_its_rounds_or_only_the_new_one() {
    for repeats_earlier_rounds in [true, false] {
        let mut club = new_club();
        let taken_as_over = [0, 1, 2].map(|round| {
            let first = if repeats_earlier_rounds { 0 } else { round };
            add(&mut club, &ROUNDS[first..=round], None)
        });
        assert_eq!(taken_as_over, [Some(false), Some(false), Some(true)]);
        assert_eq!(club.list(), ["A 1405", "B 1405", "C 1007", "D 1000"]);
        let events = club.club().events;
        assert_eq!((events.len(), events[0].event.system), (1, System::League));
    }
}

#[test]
fn later_rounds_reopen_an_event_that_was_taken_as_over_and_ask_again() {
    for is_closed_on_its_page in [false, true] {
        let mut club = new_club();
        add(&mut club, &ROUNDS[..1], Some(!is_closed_on_its_page));
        if is_closed_on_its_page {
            rule(&mut club, Ruling::Close);
        }
        // A loses 20 x 0.76, and B is levelled to that.
        let levelled = ["A 1385", "B 1385", "C 1020", "D 1000"];
        assert_eq!(club.list(), levelled);
        add(&mut club, &ROUNDS[..1], None);
        assert_eq!(club.list(), levelled, "the same file is no news");

        assert_eq!(add(&mut club, &ROUNDS[..2], None), Some(false));
        // B has 40 x (0.76 - 0.26).
        assert_eq!(club.list()[1], "B 1220");
    }
}

#[test]
fn the_same_file_can_say_that_its_event_is_not_over_after_all() {
    let mut club = new_club();
    add(&mut club, &ROUNDS[..1], Some(true));
    assert_eq!(add(&mut club, &ROUNDS[..1], Some(false)), Some(true));
    assert_eq!(club.list()[1], "B 1230");
}

#[test]
fn a_postponed_game_that_comes_with_the_next_round_stays_in_its_league() {
    let mut club = new_club();
    let (played, postponed) = ROUNDS[1].split_once('\n').unwrap();
    add(&mut club, &[ROUNDS[0], played], None);
    let postponed = postponed.replace("12-17", "12-20");
    assert_eq!(add(&mut club, &[&postponed, ROUNDS[2]], None), Some(true));
    assert_eq!(club.club().events.len(), 1);
    assert_eq!(club.list(), ["A 1405", "B 1405", "C 1007", "D 1000"]);
}

#[test]
fn a_first_round_under_a_known_name_begins_another_event() {
    let mut club = new_club();
    add(&mut club, &ROUNDS[..1], None);
    add(&mut club, &[&ROUNDS[1].replace("Liga,2", "Liga,1")], None);
    assert_eq!(club.club().events.len(), 2);
}

#[test]
fn an_event_that_nobody_closes_is_asked_about_and_never_levelled_unasked() {
    let mut club = new_club();
    add(&mut club, &ROUNDS[..1], None);
    for today in ["2026-12-25", "2027-03-01"] {
        club.on(today);
        let steps = club
            .organiser_view(|view| agenda::agenda(view, day(today)))
            .events;
        assert_eq!(steps[0].step, NextStep::SayIfOver);
        assert_eq!(club.list()[1], "B 1230");
    }
    rule(&mut club, Ruling::Close);
    assert_eq!(club.list()[1], "B 1385");
}
