//! The files of `tests/cases`, through the command.

mod support;

use serde_json::Value;
use support::{Run, escalafon};

/// Words that name a file are taken from `tests/cases`.
fn rank(words: &str) -> Run {
    let in_folder = |word: &str| match std::path::Path::new("tests/cases").join(word) {
        path if path.is_file() => path.display().to_string(),
        _ => word.into(),
    };
    let words: Vec<String> = words.split(' ').map(in_folder).collect();
    let given = words.iter().map(String::as_str);
    escalafon(
        &["rank", "--format", "json", "--as-of", "2026-12-25"]
            .into_iter()
            .chain(given)
            .collect::<Vec<_>>(),
    )
}

fn games(run: &Run) -> u64 {
    let ranking: Value = serde_json::from_str(&run.out).unwrap();
    let players = ranking["lists"][0]["players"].as_array().unwrap();
    players
        .iter()
        .map(|player| player["games"].as_u64().unwrap())
        .sum::<u64>()
        / 2
}

#[test]
fn an_open_point_names_its_option_and_the_option_settles_it() {
    for (files, asked, answer, count) in [
        (
            "first-row-dated_1.csv first-row-dated_2.csv",
            "--date-from-above",
            "--date-from-above",
            6,
        ),
        (
            "undated_1.csv undated_2.csv",
            "--date",
            "--date 2026-09-03",
            6,
        ),
        (
            "crosstable_1.csv crosstable_2.csv",
            "--date",
            "--date 2026-09-03",
            6,
        ),
        (
            "one-date-reversed.csv",
            "Line 4 says “09/17/2026”",
            "--date-order dmy",
            4,
        ),
        ("no-year.csv", "--year 2026", "--year 2026", 4),
        (
            "result-P-pending.csv",
            "--result 'P=1-0'",
            "--result P=* --result X=1/2-1/2",
            4,
        ),
        (
            "winner-loser-note.csv",
            "--columns -,winner,loser,drawn,date",
            "--columns -,winner,loser,drawn,date",
            3,
        ),
        ("saved-page.html", "--date", "--date 2026-09-03", 4),
        ("wall-chart-uschess.txt", "--date", "--date 2026-09-03", 6),
    ] {
        let open = rank(&format!("{files} --rules elo"));
        assert!(
            open.status == 1 && open.errors.contains(asked),
            "{files}: {}",
            open.errors
        );
        let answered = rank(&format!("{files} --rules elo {answer}"));
        assert_eq!((answered.status, games(&answered)), (0, count), "{files}");
    }
}

#[test]
fn a_longer_copy_corrects_the_shorter_and_says_so() {
    let run = rank("corrected_1.csv corrected_2.csv --rules elo");
    assert_eq!(
        (games(&run), run.errors.matches("is corrected to").count()),
        (7, 3)
    );
}

#[test]
fn the_encoding_and_the_sheets_are_said_and_can_be_chosen() {
    assert!(rank("mac-roman.csv").errors.contains("windows-1252"));
    assert!(
        rank("mac-roman.csv --encoding macintosh")
            .out
            .contains("Peña Muñoz")
    );
    assert_eq!(rank("mac-roman.csv --encoding none").status, 2);
    assert!(
        rank("dues-tab.xlsx")
            .errors
            .contains("“Cuotas”: a list of players")
    );
    assert!(
        rank("dues-tab.xlsx --skip-sheet Cuotas")
            .errors
            .contains("“Cuotas”: left out")
    );
}

#[test]
fn a_tournament_gives_each_players_change_in_it() {
    let ranking: Value = serde_json::from_str(&rank("six-weeks.trf").out).unwrap();
    let winner = &ranking["event"]["players"][0];
    assert_eq!(
        (
            winner["name"].as_str(),
            winner["change"].as_f64().map(f64::round)
        ),
        (Some("Bravo, Leo"), Some(30.0))
    );
}

#[test]
fn a_file_that_needs_no_question_gives_its_games_and_its_winner() {
    for (name, count, first, points) in [
        ("winner-T-D.csv", 4, "Dũng", 2.0),
        ("winner-B-N.csv", 4, "Ana", 1.5),
        ("winner-under-result.csv", 4, "Ana", 1.5),
        ("result-G-T-D.csv", 4, "Ana", 1.5),
        ("result-T-H-B.csv", 4, "An", 1.5),
        ("chat-lines.txt", 5, "Ana", 2.0),
        ("form-es.csv", 2, "Ana", 1.0),
        ("form-en.csv", 2, "Ana", 1.0),
        ("unknown-header.csv", 2, "Ana", 1.0),
        ("two-scores.csv", 2, "Ana", 1.0),
        ("ids-and-winner.csv", 2, "11", 1.0),
        ("invisible-mark.csv", 3, "Ana", 3.0),
        ("game-twice.pgn", 2, "Ana", 1.0),
        ("wall-chart-vega.tsv --date 2026-09-03", 4, "Ruiz,Ana", 2.0),
    ] {
        let run = rank(&format!("{name} --rules elo"));
        let ranking: Value = serde_json::from_str(&run.out).unwrap();
        let top = &ranking["lists"][0]["players"][0];
        assert_eq!(
            (games(&run), top["name"].as_str(), top["points"].as_f64()),
            (count, Some(first), Some(points)),
            "{name}"
        );
    }
    for (name, count) in [
        ("wall-chart-mid-round.tsv", 4),
        ("wall-chart-swissperfect.txt", 6),
    ] {
        let run = rank(&format!("{name} --rules elo --date 2026-09-03"));
        assert_eq!(games(&run), count, "{name}");
    }
}

#[test]
fn what_is_not_read_or_not_rated_is_named() {
    for (words, said) in [
        ("points-each-side.csv", "line 6"),
        ("game-in-one-cell.csv", "line 3"),
        ("open-comment.pgn", "line 9"),
        ("result-as-time.ods", "into a date"),
        ("far-cell.xls", "very far from the others"),
        ("one-stray-byte.pgn", "windows-1252"),
        ("windows-1258.csv", "windows-1252"),
    ] {
        let errors = rank(words).errors;
        assert!(errors.contains(said), "{words}: {errors}");
    }
    for (name, reason) in [
        ("half-zero.trf", "½-0 or 0-0"),
        ("unequal-clocks.trf", "different times"),
        ("match-unrated.json", "a match with an unrated player"),
    ] {
        let file = format!("tests/cases/{name}");
        let table = escalafon(&["rank", &file, "--rules", "fide"]).out;
        assert!(table.contains(reason), "{name}: {table}");
    }
}

#[test]
fn a_list_of_players_opens_at_its_ratings() {
    for (name, rating) in [
        ("roster-elo-actual.csv", 1995.0),
        ("roster-with-places.csv", 1495.0),
        ("wall-list-typed.txt", 1620.0),
    ] {
        let run = rank(&format!("{name} --rules elo"));
        let ranking: Value = serde_json::from_str(&run.out).unwrap();
        let top = &ranking["lists"][0]["players"][0];
        assert_eq!(top["rating"].as_f64(), Some(rating), "{name}");
    }
}

/// The command exports no games, so these are the page's exports. Its tests keep them so.
#[test]
fn an_export_reopens_at_the_same_ratings() {
    for (words, name, rating) in [
        ("wall-list-exported.csv", "Ana", 1900.0),
        ("junior-exported.csv --rules fide", "Bravo, Leo", 1882.0),
    ] {
        let ranking: Value = serde_json::from_str(&rank(words).out).unwrap();
        let players = ranking["lists"][0]["players"].as_array().unwrap();
        let player = players.iter().find(|player| player["name"] == name);
        assert_eq!(player.unwrap()["rating"].as_f64(), Some(rating), "{words}");
    }
}
