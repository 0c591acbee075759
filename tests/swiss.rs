//! `pair`, `check` and `standings`, run as a user runs them.

mod support;

use std::path::PathBuf;
use std::process::Command;

use serde_json::{Value, json};
use support::escalafon;

/// Five players after one round, which is paired as the rules say.
const ROUND_ONE: [&str; 5] = ["   3 w 1", "   4 b 1", "   1 b 0", "   2 w 0", "0000 - U"];

fn trf(name: &str, records: &str, cells: &[&str]) -> String {
    let player = |(cells, number): (&&str, u32)| {
        let name = format!("Peña {number}");
        let rating = 3900 - number;
        format!("001 {number:4}      {name:33} {rating}{:39}{cells}\r\n", "")
    };
    let path = format!("{}/{name}.trf", env!("CARGO_TARGET_TMPDIR"));
    let players: String = cells.iter().zip(1..).map(player).collect();
    std::fs::write(&path, format!("142 3\r\n152 W\r\n{players}{records}")).unwrap();
    path
}

#[test]
fn pair_prints_the_next_round_without_those_who_are_absent() {
    // 1, 2 and 5 lead. The bye was a downfloat, so 2 floats down and not 5. gacrux agrees.
    let all = escalafon(&["pair", &trf("all", "", &ROUND_ONE)]);
    assert_eq!((all.status, all.out.as_str()), (0, "3\n5 1\n2 3\n4 0\n"));
    let mut cells = ROUND_ONE;
    cells[3] = "   2 w 0  0000 - H";
    for path in [
        trf("cell", "", &cells),
        trf("240", "240 Z   2    4", &ROUND_ONE),
        trf("xxz", "XXZ 4", &ROUND_ONE),
    ] {
        assert_eq!(escalafon(&["pair", &path]).out, "2\n5 1\n2 3\n");
    }
    let apart = escalafon(&[
        "pair",
        &trf(
            "apart",
            "260   2   2    1    5\r\n240 Z   2    4",
            &ROUND_ONE,
        ),
    ]);
    assert_eq!(apart.out, "2\n2 1\n3 5\n");
}

#[test]
fn a_round_whose_bye_was_given_beforehand_is_still_to_pair() {
    let path = "tests/cases/bye-given-beforehand.trf";
    let run = escalafon(&["pair", path]);
    assert_eq!((run.status, run.out.as_str()), (0, "3\n1 4\n6 2\n3 7\n"));
    let checked = escalafon(&["check", path]).errors;
    assert!(checked.contains("Rounds checked: 0"), "{checked}");

    let cells = ["", "", "", "", "0000 - U"];
    let without_two = escalafon(&["pair", &trf("ahead", "XXZ 3 4", &cells)]);
    assert_eq!(without_two.out, "1\n1 2\n");
    let odd = escalafon(&["pair", &trf("ahead", "XXZ 4", &cells)]);
    assert_eq!((odd.status, odd.out.as_str()), (1, ""));
    assert!(odd.errors.contains("Round 1: the file has already given"));
}

#[test]
fn a_file_with_the_records_that_earlier_releases_wrote_is_paired() {
    let records = "192 FIDE_DUTCH_2026\r\n162  W 3.0    D 1.0    L 0.0    A 0.0    P 3.0";
    let run = escalafon(&["pair", &trf("earlier", records, &ROUND_ONE)]);
    assert_eq!((run.status, run.out.as_str()), (0, "3\n5 1\n2 3\n4 0\n"));
}

#[test]
fn an_accelerated_round_is_the_same_however_the_file_says_it() {
    // The top four have a point more, so each half of the field is paired by itself.
    let by_round = "XXA    1  1.0  0.5\r\nXXA    2  1.0  0.5\r\nXXA    3  1.0\r\nXXA    4  1.0";
    for records in [
        "250       1.0   1   1    1    4",
        "250  2.0  1.0   1   2    1    2\r\n250  2.0  1.0   1   1    3    4",
        "192 FIDE_DUTCH_2026_BAKU",
        by_round,
    ] {
        let run = escalafon(&["pair", &trf("accelerated", records, &[""; 8])]);
        assert_eq!(run.out, "4\n1 3\n4 2\n5 7\n8 6\n", "{records}");
    }
}

#[test]
fn what_cannot_be_paired_is_refused_with_its_cause() {
    let refusals = [
        ("250       0.3   1   2    1    2", "record"),
        ("192 FIDE_DUTCH_2026_BAKU\r\n142 0", "number of rounds"),
        ("013 Utuado                            1    2", "team"),
        ("192 FIDE_DUBOV", "FIDE_DUBOV"),
        ("192 BERGER_ROUNDROBIN", "not a Swiss"),
        ("162  W 1.25", "scoring"),
        ("142 1", "Every round"),
        ("142 many", "record"),
        ("XXP 1 2 3 4 5", "No pairing"),
        ("XXZ 1 2 3 4 5", "Round 2: there is nobody to pair"),
        ("240 H   2    9", "start number 9"),
    ];
    for (record, cause) in refusals {
        let run = escalafon(&["pair", &trf("refused", record, &ROUND_ONE)]);
        assert_eq!((run.status, run.out.as_str()), (1, ""), "{record}");
        assert!(run.errors.contains(cause), "{record}: {}", run.errors);
    }
    let unfinished = trf("unfinished", "", &["   2 w  ", "   1 b  "]);
    assert!(
        escalafon(&["pair", &unfinished])
            .errors
            .contains("no result")
    );
    let crowd = trf("crowd", "", &[""; 2001]);
    assert!(escalafon(&["pair", &crowd]).errors.contains("2000"));
}

#[test]
fn check_names_the_boards_that_differ() {
    let right = trf("right", "", &ROUND_ONE);
    let wrong = trf(
        "wrong",
        "",
        &["   3 w 1", "   4 w 1", "   1 b 0", "   2 b 0", "0000 - U"],
    );
    let run = escalafon(&["check", &right]);
    assert_eq!((run.status, run.out.as_str()), (0, ""));
    let run = escalafon(&["check", &right, &wrong]);
    assert_eq!(run.status, 1);
    assert_eq!(
        run.out,
        format!("{wrong}: Round 1: the file has 2-4, and the rules give 4-2\n")
    );
}

#[test]
fn standings_come_as_json_csv_and_a_table() {
    let path = trf("standings", "202 WON", &ROUND_ONE);
    let run = |options: &[&str]| escalafon(&[&["standings", &path], options].concat());
    let json: Value =
        serde_json::from_str(&run(&["--format", "json", "--tie-breaks", "BH,SB"]).out).unwrap();
    // The bye is a win against a dummy, whose score is capped at one draw.
    let first =
        json!({"rank": 1, "start": 5, "name": "Peña 5", "points": 1.0, "tie_breaks": [0.5, 0.5]});
    assert_eq!(json["players"][0], first);
    let csv = run(&["--format", "csv"]).out;
    let lines: Vec<&str> = csv.lines().take(4).collect();
    assert_eq!(
        lines,
        [
            "rank,start,name,points,WON",
            "1,1,Peña 1,1,1",
            "1,2,Peña 2,1,1",
            "3,5,Peña 5,1,0"
        ]
    );
    assert!(run(&[]).out.contains("Points  WON"));
    assert_eq!(run(&["--tie-breaks", "KS/C1"]).status, 2);
}

fn sample_events() -> PathBuf {
    PathBuf::from(std::env::var("ESCALAFON_SAMPLES").unwrap()).join("../swiss")
}

fn unpacked(name: &str) -> Vec<PathBuf> {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::create_dir_all(&folder).unwrap();
    let mut tar = Command::new("tar");
    tar.arg("xzf")
        .arg(sample_events().join(format!("{name}.tar.gz")))
        .current_dir(&folder);
    assert!(tar.status().unwrap().success());
    let files = std::fs::read_dir(&folder).unwrap();
    files.map(|file| file.unwrap().path()).collect()
}

fn checked(paths: &[PathBuf]) -> String {
    let paths: Vec<&str> = paths.iter().map(|path| path.to_str().unwrap()).collect();
    let run = escalafon(&[&["check"], &paths[..]].concat());
    run.out + &run.errors.replace(',', "")
}

#[test]
#[ignore = "needs the events beside the folder that ESCALAFON_SAMPLES names"]
fn every_round_that_bbp_pairings_made_is_ours() {
    let mut paths = unpacked("random_450");
    paths.extend(
        [100, 300, 1000].map(|players| sample_events().join(format!("large_{players}.trf"))),
    );
    // 2,804 rounds of the random events, and 7 of each large one.
    assert_eq!(
        checked(&paths),
        "Rounds checked: 2825. Rounds that differ: 0.\n"
    );
}

#[test]
#[ignore = "needs the events beside the folder that ESCALAFON_SAMPLES names"]
fn every_accelerated_round_that_gacrux_made_is_ours() {
    let paths = unpacked("baku_70");
    let stated_rounds = |path: &PathBuf| {
        let text = std::fs::read_to_string(path).unwrap();
        let record = text
            .split(['\r', '\n'])
            .find_map(|line| line.strip_prefix("142 "));
        record.unwrap().trim().parse::<u32>().unwrap()
    };
    let rounds: u32 = paths.iter().map(stated_rounds).sum();
    assert_eq!(paths.len(), 70);
    let agreed = format!("Rounds checked: {rounds}. Rounds that differ: 0.\n");
    assert_eq!(checked(&paths), agreed);

    // With only the method's name, we must come to the same groups and rounds.
    for path in &paths {
        let text = std::fs::read_to_string(path).unwrap();
        let named = text
            .replace("\n250 ", "\n### ")
            .replace("FIDE_DUTCH", "FIDE_DUTCH_BAKU");
        assert!(!named.contains("250  2.0"));
        std::fs::write(path, named).unwrap();
    }
    assert_eq!(checked(&paths), agreed);
}
