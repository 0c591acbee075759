//! The files of `tests/cases`. Each stands for a kind of file that is easily misread.

use super::{games, problem_lines, problems, results};
use crate::chess::{Outcome, Score};
use crate::club::{LeftOut, Preset, Replay};
use crate::format::review::{Answers, Column, DateOrder, Question, SheetKind, SheetUse};
use crate::import::Draft;
use crate::testing::{
    TODAY, answered, case, club, day, draft, draft_on, english, open_with, refusal_of,
};

fn dated(name: &str) -> Draft {
    draft_on("2026-09-03", case(name))
}

fn outcomes(draft: &Draft) -> String {
    let codes = draft.games.iter().map(|game| game.outcome.code());
    Vec::from_iter(codes).join(" ")
}

fn players(draft: &Draft) -> Vec<String> {
    draft.newcomers().collect()
}

#[test]
fn a_letter_is_read_from_its_column_and_header() {
    for (name, expected) in [
        ("winner-T-D.csv", "1-0 0-1 1/2-1/2 0-1"),
        ("result-T-H-B.csv", "1-0 0-1 1/2-1/2 1-0"),
        ("result-G-T-D.csv", "1-0 0-1 1/2-1/2 1-0"),
        ("winner-B-N.csv", "1-0 0-1 1/2-1/2 1-0"),
    ] {
        let read = draft(case(name));
        assert_eq!(
            (outcomes(&read).as_str(), problem_lines(&read)),
            (expected, vec![]),
            "{name}"
        );
        assert!(
            read.readings
                .iter()
                .any(|reading| english(&reading.text).contains("is read as 1-0"))
        );
    }
}

#[test]
fn a_letter_with_two_readings_is_asked_about() {
    let asked = draft(case("result-P-pending.csv"));
    assert_eq!(asked.questions[0], Question::Result { text: "P".into() });
    assert_eq!(problem_lines(&asked), [4, 5]);
    let results = vec![
        ("P".into(), Outcome::Unfinished),
        ("X".into(), Outcome::Played(Score::Draw)),
    ];
    let answered = answered(case("result-P-pending.csv"), |answers| {
        answers.lasting.results = results
    });
    assert_eq!(outcomes(&answered), "1-0 0-1 * 1/2-1/2 1-0");
}

#[test]
fn a_line_that_is_no_game_is_named() {
    for (name, expected) in [
        ("points-each-side.csv", &[5, 6][..]),
        ("game-in-one-cell.csv", &[3]),
        ("open-comment.pgn", &[9]),
        ("result-as-time.ods", &[2, 3, 4]),
    ] {
        assert_eq!(problem_lines(&draft(case(name))), expected, "{name}");
    }
    assert!(problems(&draft(case("result-as-time.ods")))[0].contains("into a date"));
}

#[test]
fn one_reversed_date_does_not_turn_the_others() {
    let asked = draft(case("one-date-reversed.csv"));
    let [Question::DateOrder { odd_date, .. }] = &asked.questions[..] else {
        panic!("{:?}", asked.questions);
    };
    assert_eq!(*odd_date, Some((4, "09/17/2026".into())));
    assert!(!asked.is_usable());
    let answered = answered(case("one-date-reversed.csv"), |answers| {
        answers.lasting.date_order = Some(DateOrder::DayFirst)
    });
    let days: Vec<String> = answered
        .games
        .iter()
        .map(|game| game.played.to_string())
        .collect();
    assert_eq!(
        days,
        ["2026-09-03", "2026-09-10", "2026-09-17", "2026-10-01"]
    );
    assert!(english(&answered.warnings[0]).contains("line 4"));
}

#[test]
fn a_missing_year_costs_one_question_and_turns_with_the_sheet() {
    assert!(matches!(
        draft(case("no-year.csv")).questions[..],
        [Question::Year {
            line: 2,
            likely: 2026,
            ..
        }]
    ));
    let in_2025 = |file: &[u8]| games(&answered(file, |answers| answers.year = Some(2025)));
    assert_eq!(in_2025(&case("no-year.csv"))[3], "2025-09-17 Beto Dani 1-0");
    for (dates, likely, last) in [
        (["20-nov", "18-dic", "15-ene"], 2025, "2026-01-15"),
        (["15-ene", "18-dic", "20-nov"], 2026, "2024-11-20"),
        (["1-dic", "8-dic", "29-dic"], 2025, "2025-12-29"),
    ] {
        let file = format!(
            "Fecha;Blancas;Negras;Resultado\n{};Ana;Beto;1-0\n",
            dates.join(";Ana;Beto;1-0\n")
        );
        let asked = draft(&file).questions;
        assert!(matches!(asked[..], [Question::Year { likely: own, .. }] if own == likely));
        assert!(in_2025(file.as_bytes())[2].starts_with(last));
    }
}

#[test]
fn the_tables_that_people_have_give_their_games() {
    for (name, played, unfinished) in [
        ("wall-chart-mid-round.tsv", 4, 2),
        ("wall-chart-vega.tsv", 4, 0),
        ("wall-chart-swissperfect.txt", 6, 0),
        ("wall-chart-uschess.txt", 6, 0),
        ("saved-page.html", 4, 0),
        ("form-es.csv", 2, 0),
        ("form-en.csv", 2, 0),
        ("unknown-header.csv", 2, 0),
        ("two-scores.csv", 2, 0),
        ("ids-and-winner.csv", 2, 0),
        ("winner-under-result.csv", 4, 0),
        ("chat-lines.txt", 5, 0),
    ] {
        let read = dated(name);
        let outcomes = || read.games.iter().map(|game| game.outcome);
        let over = outcomes().filter(|outcome| outcome.is_played()).count();
        let open = outcomes().filter(|&outcome| outcome == Outcome::Unfinished);
        assert_eq!((over, open.count()), (played, unfinished), "{name}");
        assert_eq!(problems(&read), [""; 0], "{name}");
        assert_eq!(read.questions, [], "{name}");
    }
}

#[test]
fn a_wall_chart_gives_the_players_colours_and_ratings() {
    let vega = dated("wall-chart-vega.tsv");
    assert_eq!(players(&vega)[0], "Ruiz,Ana (2254)");
    let wins = results(&vega).into_iter().filter(|game| {
        (game.starts_with("Ruiz,Ana") && game.ends_with(" 1-0")) || game.ends_with("Ruiz,Ana 0-1")
    });
    assert_eq!(wins.count(), 2);
    let us_chess = dated("wall-chart-uschess.txt");
    assert_eq!(
        (players(&us_chess)[0].as_str(), us_chess.colors_warning()),
        ("ANA RUIZ (1794)", None)
    );
    assert_eq!(players(&dated("saved-page.html")).len(), 4);
}

#[test]
fn a_wall_chart_without_its_names_takes_no_other_column_for_them() {
    let answers = Answers {
        date: Some(day("2026-09-03")),
        ..Answers::default()
    };
    for [one, other] in [["ESP", "PUR"], ["Utuado", "Utuado"]] {
        let chart =
            format!("Player\tRtg\tFed\t1\t2\n\t2254\t{one}\t1 2\t1 2\n\t1962\t{other}\t0 1\t0 1\n");
        let read = open_with(&[chart.as_bytes()], &answers);
        assert_eq!(read.map_or(Vec::new(), |draft| games(&draft)), [""; 0]);
    }
}

#[test]
fn winners_and_losers_with_no_header_are_read_after_one_question() {
    let asked = draft(case("winner-loser-note.csv"));
    let [Question::Columns { mapping, .. }] = &asked.questions[..] else {
        panic!("{:?}", asked.questions);
    };
    let proposal = &mapping.columns;
    assert_eq!(proposal[1..3], [Some(Column::Winner), Some(Column::Loser)]);
    let columns = vec![(
        asked.sheets[0].mapping.as_ref().unwrap().key,
        proposal.clone(),
    )];
    let read = answered(case("winner-loser-note.csv"), |answers| {
        answers.lasting.columns = columns
    });
    assert_eq!(
        (outcomes(&read).as_str(), problems(&read)),
        ("1-0 1-0 1/2-1/2", vec![])
    );
}

#[test]
fn a_list_of_players_gives_their_ratings() {
    for (name, expected) in [
        (
            "roster-elo-actual.csv",
            &["Ruiz Sola, Ana (1995)", "Gil Paz, Beto (1739)"][..],
        ),
        (
            "roster-with-places.csv",
            &["Ruiz Sola, Ana (1495)", "Gil Paz, Beto (1239)"],
        ),
        (
            "roster-own-headings.csv",
            &["Ruiz, Ana (1620)", "Gil, Beto (1410)"],
        ),
        ("roster-with-parents.csv", &["Ana Ruiz", "Beto Gil"]),
        (
            "wall-list-typed.txt",
            &[
                "Manuel Ruiz (1620)",
                "José García (1585)",
                "Pilar Sanz (1410)",
                "Emilio Vega",
            ],
        ),
    ] {
        assert_eq!(players(&draft(case(name))), expected, "{name}");
    }
    assert!(players(&draft(case("padded-by-bytes.trf"))).contains(&"Peña, Ana (1700)".into()));
    assert_eq!(players(&draft(case("invisible-mark.csv"))), ["Ana", "Beto"]);
}

#[test]
fn a_game_that_a_pgn_has_twice_is_one_with_a_warning() {
    let read = draft(case("game-twice.pgn"));
    assert_eq!(read.games.len(), 2);
    assert!(english(&read.warnings[0]).contains("counted once"));
}

#[test]
fn each_sheet_has_its_use_and_can_be_left_out() {
    let read = draft(case("dues-tab.xlsx"));
    let kinds: Vec<SheetKind> = read.sheets.iter().map(|sheet| sheet.kind).collect();
    assert_eq!(
        kinds,
        [
            SheetKind::Games,
            SheetKind::Games,
            SheetKind::Players,
            SheetKind::Players
        ]
    );
    let without = answered(case("dues-tab.xlsx"), |answers| {
        answers.lasting.skipped_sheets = vec![SheetUse::key("Cuotas")]
    });
    assert_eq!(players(&without).len(), 4);
}

#[test]
fn an_encoding_is_said_and_can_be_chosen() {
    for (name, encoding, player) in [
        ("mac-roman.csv", "macintosh", "Peña Muñoz"),
        ("windows-1258.csv", "windows-1258", "Nguyễn Văn An"),
        ("one-stray-byte.pgn", "utf-8", "Peña"),
    ] {
        let guessed = &draft(case(name)).decodings[0];
        assert!(guessed.encoding == "windows-1252" && !guessed.names.is_empty());
        let chosen = answered(case(name), |answers| {
            answers.lasting.encoding = Some(encoding.into())
        });
        assert!(
            players(&chosen).contains(&player.into()),
            "{:?}",
            players(&chosen)
        );
    }
    let utf_8 = answered(case("result-T-H-B.csv"), |answers| {
        answers.lasting.encoding = Some("macintosh".into())
    });
    assert!(utf_8.decodings.is_empty() && players(&utf_8).contains(&"Bình".into()));
}

#[test]
fn games_that_fide_does_not_rate_are_named_with_the_reason() {
    for (name, reason, count) in [
        ("half-zero.trf", LeftOut::IrregularResult, 1),
        ("unequal-clocks.trf", LeftOut::UnequalClocks, 5),
        ("match-unrated.json", LeftOut::UnratedMatch, 6),
    ] {
        let replay = Replay::run(&club(Preset::Fide, case(name)), TODAY);
        let left_out = replay.verdicts.iter().filter(|&&own| own == Err(reason));
        assert_eq!(left_out.count(), count, "{name}");
    }
}

#[test]
fn a_far_cell_is_refused_before_its_sheet_is_laid_out() {
    assert!(refusal_of(case("far-cell.xls")).contains("very far"));
}

#[test]
fn rules_that_refuse_a_files_ratings_say_so_and_offer_others() {
    let roster = draft(case("wall-list-typed.txt"));
    let (why, taking) = roster.unused_ratings(&Preset::Utuado.rules()).unwrap();
    assert!(
        english(&why).contains("3 opening ratings") && roster.unused_ratings(&taking).is_none()
    );
    let low = draft(case("roster-with-places.csv"));
    let (why, taking) = low.unused_ratings(&Preset::Fide.rules()).unwrap();
    assert!(english(&why).contains("floor") && low.unused_ratings(&taking).is_none());
}

#[test]
fn ratings_are_found_beside_the_names() {
    for (name, count, first) in [
        ("json-roster.json", 4, "Irene Valcarce (1910)"),
        ("json-matches-by-id.json", 6, "Irene Valcarce (1910)"),
        ("side-ratings.csv", 6, "Irene Valcarce (1910)"),
        ("form-email-in-name.csv", 6, "Valcarce Irene (1910)"),
        ("start-list-as-games.tsv", 12, "Valcarce, Irene (1910)"),
        ("standings-as-games.html", 6, "Valcarce,Irene (1910)"),
    ] {
        let read = dated(name);
        assert_eq!(
            (players(&read).len(), &*players(&read)[0]),
            (count, first),
            "{name}"
        );
        assert!(read.is_usable() && read.problems.is_empty(), "{name}");
    }
}

#[test]
fn a_page_keeps_its_byes_forfeits_and_colours() {
    let pairings = dated("pairing-page-bye.html");
    assert_eq!(
        (players(&pairings)[0].as_str(), pairings.byes.len()),
        ("Valcarce,Irene", 2)
    );
    let chart = dated("chart-page-forfeit.html");
    assert!(results(&chart).contains(&"Cordero,Selma Quiroga,Tadeo 0-1".into()));
    assert_eq!(
        (
            outcomes(&chart).matches("+/-").count(),
            chart.colors_warning()
        ),
        (1, None)
    );
}

#[test]
fn a_tabs_name_gives_the_date_and_swapped_cells_are_swapped_back() {
    let days = |draft: Draft| -> Vec<String> {
        games(&draft)
            .iter()
            .map(|game| game[5..10].into())
            .collect()
    };
    for name in ["date-in-tab-name.xlsx", "month-in-tab-name.xlsx"] {
        assert_eq!(
            days(draft(case(name))).join(" "),
            "10-01 10-01 10-08 10-08 11-05 11-05"
        );
    }
    let swapped = answered(case("dates-swapped-by-excel.xlsx"), |answers| {
        answers.checks = vec![("date-cells".into(), "swap".into())]
    });
    assert_eq!(
        days(swapped).join(" "),
        "10-01 10-08 10-15 10-22 10-29 11-05 11-12 11-19"
    );
}
