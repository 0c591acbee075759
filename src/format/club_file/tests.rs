use serde_json::{Value, json};

use super::*;
use crate::club::Club;
use crate::testing::{assert_schema, english, refusal_of};

const VERSION_1: &str = include_str!("../../../tests/files/version-1/club.json");

/// The version 1 file, with the first `old` in it replaced.
fn altered(old: &str, new: &str) -> Result<Contents, String> {
    assert!(VERSION_1.contains(old));
    read(1, &VERSION_1.replacen(old, new, 1)).map_err(|why| english(&why))
}

fn first_name() -> String {
    let name = &Club::of(&read(1, VERSION_1).unwrap().ledger).members[0]
        .player
        .name;
    format!("\"name\":\"{name}\"")
}

#[test]
fn the_schema_in_the_docs_is_current() {
    assert_schema::<ClubFile<Batch>>("club-file");
}

/// Whether `new` has all that `old` has, apart from fields added since.
fn holds_all_of(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => old
            .iter()
            .all(|(field, old)| new.get(field).is_some_and(|new| holds_all_of(new, old))),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds_all_of(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn a_version_1_file_opens_with_nothing_lost() {
    let written: Value =
        serde_json::from_slice(&write(&read(1, VERSION_1).unwrap().ledger)).unwrap();
    let mut old: Value = serde_json::from_str(VERSION_1).unwrap();
    old["version"] = json!(2);
    assert!(holds_all_of(&written, &old));
}

#[test]
fn a_version_2_file_opens_with_nothing_lost() {
    let file = include_str!("../../../tests/files/version-2/club.json");
    let written: Value = serde_json::from_slice(&write(&read(2, file).unwrap().ledger)).unwrap();
    assert!(holds_all_of(&written, &serde_json::from_str(file).unwrap()));
}

#[test]
fn a_newer_version_is_refused_whatever_it_holds() {
    let file = br#"{"format": "escalafon-club", "version": 3, "batches": 7}"#;
    assert!(refusal_of(file).contains("newer version"));
}

#[test]
fn a_field_or_a_kind_of_fact_that_is_not_known_is_never_read_past() {
    let changes = [
        ("\"counter\":", "\"table\":3,\"counter\":"),
        ("\"void\":", "\"table\":3,\"void\":"),
        ("\"fact\":{\"game\":", "\"fact\":{\"attendance\":"),
        ("\"batches\":", "\"seasons\":[],\"batches\":"),
    ];
    for (old, new) in changes {
        assert!(
            altered(old, new).unwrap_err().contains("newer version"),
            "{new}"
        );
    }
}

#[test]
fn a_name_is_cleaned_and_one_past_the_limit_is_refused() {
    let escaped = altered(&first_name(), "\"name\":\"Ana\\u001b[2J  Ruiz\"").unwrap();
    assert!(
        !write(&escaped.ledger)
            .windows(5)
            .any(|bytes| bytes == b"u001b")
    );
    let long = format!("\"name\":\"{}\"", "a".repeat(70_000));
    assert_eq!(
        altered(&first_name(), &long).unwrap_err(),
        "A name can have at most 200 characters."
    );
}

#[test]
fn a_damaged_batch_is_counted_and_the_rest_opens() {
    let whole = read(1, VERSION_1).unwrap().ledger;
    let damaged = altered("\"outcome\":\"1-0\"", "\"outcome\":7").unwrap();
    assert_eq!(
        (damaged.unreadable, damaged.ledger.batches().len()),
        (1, whole.batches().len() - 1)
    );
}

#[test]
fn what_version_1_salvaged_of_a_damaged_club_opens() {
    let whole = read(1, VERSION_1).unwrap().ledger;
    let mut lines: Vec<String> = whole
        .batches()
        .iter()
        .map(|batch| serde_json::to_string(batch).unwrap())
        .collect();
    lines[5].truncate(40);
    let club = whole.club();
    let lines = lines.join(",\n");
    let text = format!(
        "{{\"format\":\"escalafon-club\",\"version\":1,\"club\":\"{club}\",\"batches\":[\n{lines}\n]}}"
    );
    let salvaged = read(Heading::of(&text).unwrap().version, &text).unwrap();
    assert_eq!(
        (salvaged.unreadable, salvaged.ledger.batches().len()),
        (1, whole.batches().len() - 1)
    );
}
