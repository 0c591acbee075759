//! Bad input gets its line and its cause, and what is ambiguous gets a question.

use proptest::prelude::*;
use strum::IntoEnumIterator;

use super::{games, pgn, problems};
use crate::chess::{Outcome, Score};
use crate::club::{Club, Preset, Replay, Stamp};
use crate::format::review::{Answers, DateOrder, Question};
use crate::testing::*;

fn error(file: impl AsRef<[u8]>) -> String {
    match open_with(&[file.as_ref()], &Answers::default()) {
        Ok(draft) if !draft.is_usable() => match draft.questions.first() {
            Some(Question::Columns { problem, .. }) => english(&problem.message()),
            _ => english(&draft.problems[0].message()),
        },
        refused => english(&refused.unwrap_err()),
    }
}

#[track_caller]
fn assert_problems(file: &str, games: usize, expected: &[(u32, &str)]) {
    let draft = draft(file);
    let found = problems(&draft);
    assert_eq!(
        (draft.games.len(), found.len()),
        (games, expected.len()),
        "{found:?}"
    );
    for (problem, (line, cause)) in found.iter().zip(expected) {
        assert!(
            problem.contains(&format!("line {line}:")) && problem.contains(cause),
            "{problem}"
        );
    }
}

#[test]
fn a_whole_file_is_refused_with_its_cause() {
    for (file, cause) in [
        (&b""[..], "empty"),
        (b"\xef\xbb\xbf\r\n", "empty"),
        (
            b"Dear all,\nthe club is closed on Thursday.\n",
            "not a file of games",
        ),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a file of games"),
        (b"date,white,black,result\n", "no games"),
        (
            b"date,white,black\n2026-09-03,Ana,Beto\n",
            "no column of results",
        ),
        (b"{\"version\": 3}", "no list of games"),
        (b"{\"games\": [\n{\"date\": \"2026-", "cut short, at line 2"),
        (b"[{\"date\": \"2026-09-03\"\n{}]", "line 2"),
        (b"{\"rules\": \"uscf\", \"games\": []}", "uscf"),
    ] {
        assert!(error(file).contains(cause), "{}", error(file));
    }
}

#[test]
fn each_bad_row_is_named_and_the_rest_is_read() {
    let long = "x".repeat(201);
    let file = format!(
        "date,white,black,result,white elo\r\n\r\n2026-09-03,Ana,ANA,1-0\r\n\
        2026-02-30,Ana,Beto,1-0\r\n\
        1799-01-01,Ana,Beto,1-0\r\n2026-09-03,Ana,Beto,1-0\r\n\
        2026-09-03,Ana,,1-0\r\n2026-09-03,Ana,Beto,2-0\r\n2026-09-03,{long},Beto,1-0\r\n\
        2026-09-03,Ana,Beto,1-0,4001\r\n2026-09-03,Ana,Be"
    );
    let causes = [
        (3, "against themselves"),
        (4, "does not exist"),
        (5, "1800 to 2200"),
        (7, "player is missing"),
        (8, "not a result"),
        (9, "200 characters"),
        (10, "0 to 4000"),
        (11, "ends before"),
    ];
    assert_problems(&file, 1, &causes);
}

#[test]
fn json_rows_have_lines_too() {
    let file = "{\"games\": [\n{\"date\": \"2026-09-03\", \"white\": \"A\", \
        \"black\": \"B\", \"result\": \"1-0\"},\
        \n\n{\"white\": \"A\", \"black\": \"B\"},\n7]}";
    assert_problems(file, 1, &[(4, "result is missing"), (5, "not a game")]);
}

#[test]
fn a_file_cut_short_says_so() {
    let row = "2026-09-03,Ana,Beto,1/2-1/2\n";
    assert_problems(
        &format!("date,white,black,result\n{row}{row}{row}2026-09-03,Ana,Beto,1"),
        3,
        &[(5, "cut short")],
    );
    let game = pgn(
        &[("Date", "2026.09.03")],
        "Ana",
        "Beto",
        "1-0",
        "1. e4 e5 1-0",
    );
    assert_problems(&format!("{game}{}", &game[..28]), 1, &[(9, "tag")]);
    assert_problems(
        &format!("{game}{}", &game[..game.len() - 8]),
        2,
        &[(13, "cut short")],
    );
}

#[test]
fn a_stray_quotation_mark_costs_one_row() {
    assert_problems(
        "date,white,black,result\n2026-09-03,\"Pepe,Ana,1-0\n\
        2026-09-04,Ana,Beto,1-0\n2026-09-05,Ana,Beto,0-1\n",
        2,
        &[(2, "quotation mark")],
    );
}

#[test]
fn the_order_of_day_and_month_is_asked_for_and_never_guessed() {
    let file = b"date,white,black,result\n1/1/2026,Ana,Beto,1-0\n4/3/2026,Ana,Beto,1-0\n";
    let asked = draft(file);
    assert!(
        !asked.is_usable() && matches!(asked.questions[..], [Question::DateOrder { line: 3, .. }])
    );
    let settled = [file, &b"13/3/2026,Ana,Beto,1-0"[..]].concat();
    for (file, order, expected) in [
        (&file[..], DateOrder::DayFirst, "2026-03-04 Ana Beto 1-0"),
        (file, DateOrder::MonthFirst, "2026-04-03 Ana Beto 1-0"),
        (&settled, DateOrder::MonthFirst, "2026-03-04 Ana Beto 1-0"),
    ] {
        let read = answered(file, |answers| answers.lasting.date_order = Some(order));
        assert_eq!(games(&read)[1], expected);
    }
}

#[test]
fn a_missing_date_and_a_result_turned_into_a_date_are_asked_for() {
    let file = b"white,black,result\nAna,Beto,Jan-00\nAna,Beto,0-1\n";
    assert_eq!(
        draft(file).questions,
        [
            Question::Result {
                text: "Jan-00".into()
            },
            Question::Date {
                games: 1,
                some_are_dated: false
            }
        ]
    );
    let read = answered(file, |answers| {
        answers.date = Some(TODAY);
        answers.lasting.results = vec![("Jan-00".into(), Outcome::Played(Score::Win))];
    });
    assert_eq!(
        games(&read),
        ["2026-12-25 Ana Beto 1-0", "2026-12-25 Ana Beto 0-1"]
    );
}

#[test]
fn too_many_players_are_refused() {
    let rows: String = (0..=100_000)
        .map(|at| format!("2026-09-03,A{at},B{at},1-0\n"))
        .collect();
    assert!(error(format!("date,white,black,result\n{rows}")).contains("200000 players"));
}

const SEEDS: [&[u8]; 12] = [
    super::trf::SWISS.as_bytes(),
    b"Ronda 1 2026-09-03\n1. Ana (1850) - Beto 1 - 0 10+5\nCaro 0-1 Dani\nEva descansa\n",
    b"N;Nombre;Elo;1;2;3\n1;Ana;1500;X;1;0 1\n2;Beto;1400;0;X;+\n3;Caro;1300;1 0;-;X\n",
    include_bytes!("../../../tests/files/utuado.csv"),
    include_bytes!("../../../tests/files/club.json"),
    include_bytes!("../../../tests/files/match.pgn"),
    include_bytes!("../../../tests/cases/coronate.json"),
    include_bytes!("../../../tests/cases/lichess.ndjson"),
    include_bytes!("../../../tests/cases/json-matches-by-id.json"),
    include_bytes!("../../../tests/cases/notes-and-slips.csv"),
    include_bytes!("../../../tests/cases/chart-page-forfeit.html"),
    include_bytes!("../../../tests/cases/crosstable-colour-letter.csv"),
];

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn mutated_files_never_panic(
        seed in 0..SEEDS.len(),
        edits in prop::collection::vec(
            (any::<prop::sample::Index>(), 0..12usize, "[-0-9 ,;:/+\"'{}\\[\\]\n½ñ\\\\.?*=a-z]{0,6}"),
            1..6,
        ),
    ) {
        let mut file = SEEDS[seed].to_vec();
        for (at, cut, insert) in edits {
            let at = at.index(file.len());
            file.splice(at..(at + cut).min(file.len()), insert.bytes());
        }
        if let Ok(draft) = open_with(&[&file], &Answers::default()) {
            for preset in Preset::iter() {
                let club = Club::of(&draft.ledger(preset.rules(), Stamp::root(TODAY)));
                prop_assert_eq!(Replay::run(&club, TODAY).verdicts.len(), draft.games.len());
            }
        }
    }
}

#[test]
fn a_year_of_two_digits_is_not_taken_for_a_day() {
    let file = "date,white,black,result\n3-sep,Ana,Beto,1-0\n";
    let read = answered(file, |answers| answers.year = Some(26));
    assert!(read.games.is_empty() && problems(&read)[0].contains("1800 to 2200"));
}

#[test]
fn a_sites_warning_has_no_day_that_may_be_a_birth_date() {
    let file = "date,white,black,result\n15/10/2026,Ana,Beto,1-0\n22/10/2026,Beto,Ana,1-0\n\
        2012-03-11,Caro,Ana,?!\n29/10/2026,Ana,Beto,0-1\n";
    let read = answered(file, |answers| answers.is_for_site = true);
    let warning = english(&read.warnings[0]);
    assert!(warning.contains("swapped"), "{warning}");
    assert!(!warning.contains("2012"), "{warning}");
}
