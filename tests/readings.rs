//! The files of `tests/cases` whose reading must be proved or asked about, through the command.

mod support;

use serde_json::Value;
use support::{Run, escalafon};

const THE_SIX: &str = "Brun 0, Iren 1.5, Nuri 1.5, Orio 1.5, Selm 0, Tade 1.5";

/// Options are parted by two spaces.
fn rank(name: &str, options: &str) -> Run {
    let file = format!("tests/cases/{name}");
    let mut words = vec!["rank", &file, "--format", "json", "--as-of", "2026-12-25"];
    words.extend(["--date", "2026-10-03", "--rules", "glicko2"]);
    words.extend(options.split("  ").filter(|word| !word.is_empty()));
    escalafon(&words)
}

/// Each player with a game: the start of their given name, and their points in that list.
#[track_caller]
fn points(run: &Run, pool: &str) -> String {
    assert_eq!(run.status, 0, "{}", run.errors);
    let ranking: Value = serde_json::from_str(&run.out).unwrap();
    let mut lists = ranking["lists"].as_array().unwrap().iter();
    let list = lists.find(|list| list["pool"] == pool).expect(pool);
    let mut all = Vec::new();
    for player in list["players"].as_array().unwrap() {
        let name = player["name"].as_str().unwrap().rsplit(',').next().unwrap();
        let name: String = name.chars().take(4).collect();
        let name = name[..1].to_uppercase() + &name[1..];
        if player["games"] != 0 {
            all.push(format!("{name} {}", player["points"].as_f64().unwrap()));
        }
    }
    all.sort();
    all.join(", ")
}

#[test]
fn these_give_their_games_with_no_question() {
    let drawn = "--columns=-,winner,loser,drawn,date";
    let clock = "--columns=date,white,black,result,clock";
    for (name, options, pool, expected) in [
        ("lichess.ndjson", "", "blitz", THE_SIX),
        ("chesscom.json", "", "rapid", THE_SIX),
        ("coronate.json", "", "classical", THE_SIX),
        ("json-matches-by-id.json", "", "classical", THE_SIX),
        ("standings-as-games.html", "", "classical", THE_SIX),
        ("crosstable-colour-letter.csv", "", "classical", THE_SIX),
        ("chart-blank-name.csv", "", "classical", THE_SIX),
        ("draw-in-note.csv", drawn, "classical", THE_SIX),
        ("nested-names.json", "", "classical", "Ana 1, Beto 0"),
        (
            "header-typo.csv",
            "",
            "classical",
            "Ana 0, Beto 1, Caro 2, Dani 0",
        ),
        ("black-first.csv", "", "classical", "Ana 0, Beto 1, Caro 1"),
        (
            "pairing-page-bye.html",
            "",
            "classical",
            "Brun 0, Iren 1, Selm 0, Tade 1",
        ),
        (
            "chart-page-forfeit.html",
            "",
            "classical",
            "Brun 0, Iren 1.5, Nuri 0.5, Orio 1.5, Selm 0, Tade 1.5",
        ),
        (
            "id-zero.csv",
            "",
            "classical",
            "0 1, 11 2, 12 2, 13 0, 14 0, 15 1",
        ),
        (
            "clock-under-time.csv",
            "",
            "blitz",
            "Brun 0, Nuri 1, Orio 1, Selm 0",
        ),
        (
            "columns-ignored.csv",
            clock,
            "blitz",
            "Brun 0, Nuri 1, Orio 1, Selm 0",
        ),
        (
            "score-beside-each-name.csv",
            "",
            "classical",
            "Ana 1, Beto 0.5, Caro 0.5",
        ),
    ] {
        assert_eq!(points(&rank(name, options), pool), expected, "{name}");
    }
}

#[test]
fn these_are_asked_about_with_no_list_until_they_are_answered() {
    let slips = "--read=22/10/2016=2026-10-22  --result=1-0 (ANULADA)=*  --result=1-0 (Beto no se presentó)=+/-";
    for (name, asked, answer, pool, expected) in [
        (
            "two-game-score.csv",
            "'scores=matches'",
            "--read=scores=matches",
            "classical",
            "Brun 1, Iren 3.5, Nuri 1, Orio 0, Selm 2, Tade 0.5",
        ),
        (
            "clock-in-seconds.csv",
            "'clocks=seconds'",
            "--read=clocks=seconds",
            "blitz",
            "Ana 2, Beto 0, Caro 0",
        ),
        (
            "clock-in-words.csv",
            "'rápidas=blitz'",
            "--read=rápidas=blitz",
            "blitz",
            "Ana 2, Beto 3, Caro 0",
        ),
        (
            "notes-and-slips.csv",
            "'22/10/2016=2026-10-22'",
            slips,
            "classical",
            "Ana 2, Beto 0, Caro 1, Dani 0",
        ),
        (
            "tuesdays.csv",
            "--year 2026",
            "--date-order=dmy  --year=2026",
            "classical",
            "Ana 2, Beto 1, Caro 0",
        ),
        (
            "dates-swapped-by-excel.xlsx",
            "'date-cells=swap'",
            "--read=date-cells=swap",
            "classical",
            "Ana 2, Beto 3, Caro 0, Dani 3",
        ),
    ] {
        let open = rank(name, "");
        assert_eq!((open.status, &*open.out), (1, ""), "{name}");
        assert!(open.errors.contains(asked), "{name}: {}", open.errors);
        assert_eq!(points(&rank(name, answer), pool), expected, "{name}");
    }
}

#[test]
fn columns_are_never_ignored() {
    let swapped = rank("columns-ignored.csv", "--columns=date,black,white,result");
    assert_eq!(
        points(&swapped, "classical"),
        "Brun 2, Iren 0.5, Nuri 0.5, Orio 0.5, Selm 2, Tade 0.5"
    );
    let swapped = rank("nested-names.json", "--columns=date,black,white,result");
    assert_eq!(points(&swapped, "classical"), "Ana 0, Beto 1");
    let refused = rank("game-twice.pgn", "--columns=white,black,result");
    assert!(refused.status == 1 && refused.errors.contains("no sheet of these files"));
}

#[test]
fn a_question_about_columns_shows_the_rows_and_their_games() {
    let errors = rank("winner-loser-note.csv", "").errors;
    for line in [
        "  -  winner  loser  drawn  date",
        "  3  Beto    Caro   draw   251007",
        "Beto drew with Caro · 251007",
    ] {
        assert!(errors.lines().any(|own| own == line), "{errors}");
    }
}

/// Publishes some files with these `--columns`, and gives the feed too.
fn publish(name: &str, files: &[&str], columns: &[&str]) -> (Run, String) {
    let folder = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    let write = |(at, text)| {
        let path = format!("{folder}/{at}.csv");
        std::fs::write(&path, text).unwrap();
        path
    };
    let paths = Vec::from_iter(files.iter().enumerate().map(write));
    let mut words = vec!["publish", "--out", &folder, "--date", "2026-10-03"];
    words.extend(paths.iter().map(String::as_str));
    words.extend(columns.iter().flat_map(|own| ["--columns", own]));
    let run = escalafon(&words);
    let feed = std::fs::read_to_string(format!("{folder}/feed.json"));
    (run, feed.unwrap_or_default())
}

#[test]
fn each_columns_option_answers_for_its_own_sheet() {
    let files = [
        "Uno,Dos,Marcador\nAna Ruiz,Beto Lara,1-0\nCaro Gil,Dani Mora,1-0\n",
        "name,rating,birth_date\nAna Ruiz,1900,2015-03-14\n",
        "Nombre,Elo,Fecha\nBeto Lara,1500,2019-01-10\nCaro Gil,1600,2020-03-20\n",
        "Nombre,Elo,Año\nDani Mora,1400,2014\nEva Sol,1700,1980\n",
    ];
    let all = ["name,rating,-", "white,black,result", "name,rating,birth"];
    let (open, feed) = publish("own-columns", &files, &all[..2]);
    assert_eq!((open.errors.matches(".csv").count(), &*feed), (1, ""));
    assert!(open.errors.contains("3.csv"), "{}", open.errors);
    let (run, feed) = publish("own-columns", &files, &all);
    assert_eq!(run.status, 0, "{}", run.errors);
    let is_named = ["Ana Ruiz", "Beto Lara", "Caro Gil", "Dani Mora"].map(|own| feed.contains(own));
    assert_eq!(is_named, [false, true, true, false]);
}

#[test]
fn one_columns_option_holds_for_the_months_that_have_other_titles_or_none() {
    let months = [
        "Dia,Uno,Dos,Marcador\n2026-09-01,Ana,Beto,1-0\n",
        "Fecha,Uno,Dos,Puntos\n2026-09-02,Caro,Dani,1\n2026-09-03,Dani,Caro,0\n",
        "2026-09-04,Eva,Fer,1-0\n2026-09-05,Fer,Eva,1-0\n",
    ];
    let titled = months.map(|text| {
        let games = text.lines().filter(|line| line.starts_with('2'));
        games.fold("date,black,white,result".into(), |all: String, game| {
            all + "\n" + game
        })
    });
    let expected = publish("months", &titled.each_ref().map(String::as_str), &[]).1;
    assert!(expected.contains("Fer"));
    for times in [1, 3] {
        let columns = vec!["date,black,white,result"; times];
        assert_eq!(publish("months", &months, &columns).1, expected);
    }
}
