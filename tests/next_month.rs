//! Two months' copies of one sheet, through the command.

mod support;

use serde_json::Value;
use support::{Run, escalafon};

const FIRST: &str = "tests/cases/next-month_1.csv";
const RENAMED: &str = "tests/cases/next-month_2-renamed.csv";
const WITH_CLOCKS: &str = "tests/cases/next-month_2-clocks.csv";

fn rank(words: &[&str]) -> Run {
    escalafon(
        &[
            &["rank", "--format", "json", "--as-of", "2026-12-25"],
            words,
        ]
        .concat(),
    )
}

/// Each player of each list with their number of games, in alphabetical order.
fn players(run: &Run) -> Vec<String> {
    assert_eq!(run.status, 0, "{}", run.errors);
    let ranking: Value = serde_json::from_str(&run.out).unwrap();
    let mut all = Vec::new();
    for list in ranking["lists"].as_array().unwrap() {
        for player in list["players"].as_array().unwrap() {
            all.push(format!(
                "{} {}",
                player["name"].as_str().unwrap(),
                player["games"]
            ));
        }
    }
    all.sort();
    all
}

#[test]
fn renamed_players_are_asked_about_in_either_order_of_the_files() {
    for [one, other] in [[FIRST, RENAMED], [RENAMED, FIRST]] {
        let asked = rank(&[one, other]);
        assert_eq!((asked.status, asked.out.as_str()), (1, ""));
        assert!(
            asked.errors.contains("Pepe → Pepe Soto"),
            "{}",
            asked.errors
        );

        let answer = "Pepe>Pepe Soto +1=new-name";
        assert!(asked.errors.contains(&format!("--read '{answer}'")));
        assert_eq!(
            players(&rank(&[one, other, "--read", answer])),
            ["Ana 5", "Caro 4", "Pepe Soto 6", "Quique Lara 5"]
        );
        let one_by_one = rank(&[
            one,
            other,
            "--read=Pepe>Pepe Soto +1=one-by-one",
            "--read=Pepe>Pepe Soto=old-name",
            "--read=Quique>Quique Lara=new-name",
        ]);
        assert_eq!(
            players(&one_by_one),
            ["Ana 5", "Caro 4", "Pepe 6", "Quique Lara 5"]
        );
    }
}

#[test]
fn a_copy_with_clocks_gives_one_list() {
    for files in [[FIRST, WITH_CLOCKS], [WITH_CLOCKS, FIRST]] {
        let run = rank(&files);
        assert_eq!(players(&run), ["Ana 5", "Caro 4", "Pepe 6", "Quique 5"]);
        assert_eq!(run.out, rank(&[WITH_CLOCKS]).out);
    }
}
