use super::{games, problems};
use crate::chess::{ByeKind, Clock, Rating};
use crate::format::review::{Answers, DateOrder, Question};
use crate::testing::{answered, day, draft, english, open_with};
use crate::tournament::System;

pub const SWISS: &str = include_str!("../../../tests/files/swiss.trf");

#[test]
fn a_report_is_one_event_with_its_rounds_byes_and_forfeits_and_namesakes_stay_two() {
    let draft = draft(SWISS.replace('\n', "\r"));
    assert_eq!(
        games(&draft),
        [
            "2026-09-03 García, José Peña, Ana 1-0",
            "2026-09-10 García, José García, José 1/2-1/2",
            "2026-09-17 García, José Soler, Eva +/-",
            "2026-09-03 Ruiz, Beto García, José 0-1",
            "2026-09-17 Peña, Ana Ruiz, Beto 1-0",
            "2026-09-10 Ruiz, Beto Soler, Eva 0-1",
        ]
    );
    assert_eq!(
        draft
            .byes
            .iter()
            .map(|(_, bye)| (bye.round, bye.kind))
            .collect::<Vec<_>>(),
        [
            (Some(3), ByeKind::Pairing),
            (Some(2), ByeKind::Half),
            (Some(1), ByeKind::Zero)
        ]
    );
    let event = &draft.events[0].1;
    assert_eq!(
        (event.system, event.entrants.len(), event.entrants[1].rating),
        (System::Swiss, 5, Some(Rating(1800)))
    );
    assert_eq!(
        (draft.games[0].clock, draft.name_questions, draft.warnings),
        (Some(Clock::minutes(15, 10)), Vec::new(), Vec::new())
    );
}

#[test]
fn the_coded_clock_is_in_seconds_and_wins() {
    for coded in ["300+3", "W300+3-B240+3"] {
        assert_eq!(
            draft(format!("{SWISS}222 {coded}\n")).games[0].clock,
            Some(Clock::minutes(5, 3))
        );
    }
}

fn dated(first: &str, last: &str, rounds: [&str; 3]) -> String {
    SWISS
        .replace("2026/09/03", first)
        .replace("2026/09/17", last)
        .replace("26/09/03  26/09/10  26/09/17", &rounds.join("  "))
}

#[test]
fn the_events_days_and_the_rounds_settle_each_others_order() {
    let usual = ["26/09/03", "26/09/10", "26/09/17"];
    let day_second = ["26.03.09", "26.10.09", "26.17.09"];
    let day_first = ["03/09/26", "10/09/26", "17/09/26"];
    for file in [
        dated("03. 09. 2026", "17. 09. 2026", day_second),
        dated("Sep 3, 2026", "Sep 17, 2026", day_first),
        dated("26.09.03", "26.09.17", usual),
        dated("03/09/2026", "", usual),
        dated("", "", usual).replace("132 ", "132  "),
    ] {
        assert_eq!(games(&draft(&file)), games(&draft(SWISS)), "{file}");
    }
    let wrong_year = draft(dated(
        "2026/09/03",
        "2026/09/17",
        ["25/09/03", "25/09/10", "25/09/17"],
    ));
    assert!(
        wrong_year
            .games
            .iter()
            .all(|game| game.played == day("2026-09-17"))
    );
}

#[test]
fn an_order_that_nothing_settles_is_asked_for() {
    let file = dated("03/04/2026", "05/04/2026", [""; 3]);
    assert!(matches!(
        draft(&file).questions[..],
        [Question::DateOrder { line: 2, .. }]
    ));
    let answered = answered(file, |answers| {
        answers.lasting.date_order = Some(DateOrder::MonthFirst)
    });
    assert_eq!(answered.games[0].played, day("2026-05-04"));
}

#[test]
fn lines_that_disagree_cost_one_game_and_wrong_points_only_warn() {
    let draft = draft(SWISS.replace("   1 b 0", "   1 b 1"));
    assert_eq!((draft.games.len(), problems(&draft).len()), (5, 1));
    assert!(
        problems(&draft)[0].contains("line 7: Round 1: The lines of García, José and Peña, Ana")
    );
    assert!(english(&draft.warnings[0]).contains("points column"));
}

#[test]
fn an_equal_id_in_two_reports_needs_a_name_to_match() {
    let people = |name: &str| {
        let other = format!(
            "012 Otro\n{}",
            SWISS.lines().skip(1).collect::<Vec<_>>().join("\n")
        )
        .replace("Peña, Ana", name);
        // The two have the same games, so it is asked whether the player was renamed.
        let answers = Answers {
            checks: vec![("Peña, Ana>Vidal, Lu".into(), "different".into())],
            ..Answers::default()
        };
        open_with(&[SWISS.as_bytes(), other.as_bytes()], &answers)
            .unwrap()
            .people
            .len()
    };
    assert_eq!([people("Pena, A. "), people("Vidal, Lu")], [5, 6]);
}
