//! A file as people really save it gives the same games as a clean one.

use super::{games, pgn, problems};
use crate::testing::draft;

const CLEAN: &str = "date,white,black,result\n2026-09-03,José Peña,Inés,1-0\n\
    2026-09-17,Inés,Raúl,1/2-1/2\n2026-09-17,Raúl,José Peña,0-1\n";

#[track_caller]
fn assert_clean(file: impl AsRef<[u8]>) {
    let draft = draft(file);
    assert_eq!((problems(&draft), &draft.questions), (vec![], &vec![]));
    assert_eq!(
        games(&draft),
        [
            "2026-09-03 José Peña Inés 1-0",
            "2026-09-17 Inés Raúl 1/2-1/2",
            "2026-09-17 Raúl José Peña 0-1"
        ]
    );
}

#[test]
fn separators_and_line_ends() {
    for (separator, end) in [
        (",", "\n"),
        (";", "\r\n"),
        ("\t", "\r"),
        (" | ", "\n"),
        (", ", "\n\n"),
    ] {
        for file in [CLEAN, CLEAN.split_once('\n').unwrap().1] {
            assert_clean(file.replace(',', separator).replace('\n', end));
        }
    }
}

#[test]
fn encodings() {
    assert_clean(format!("\u{feff}{CLEAN}"));
    assert_clean(encoding_rs::WINDOWS_1252.encode(CLEAN).0);
    for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
        let marked = format!("\u{feff}{CLEAN}");
        assert_clean(Vec::from_iter(marked.encode_utf16().flat_map(bytes_of)));
    }
}

#[test]
fn a_spanish_sheet_with_a_title_and_a_header_each_round() {
    let file = "Torneo de otoño, 2026;;;;\n;;;;\nRonda 1;;;;\n\
        Mesa;BLANCAS;Resultado;Negras;Fecha (d/m/a)\n\
        1;José Peña;1;Inés;3/9/26\n\n\
        Ronda 2\nMesa;BLANCAS;Resultado;Negras;Fecha (d/m/a)\n1;inés ;0,5;Raúl*;17/9/26\n\
        2;RAÚL;0;Jose\u{301}  Peña;17/9/26\n";
    assert_clean(file);
    assert_eq!(super::rounds(&draft(file)), [Some(1), Some(2), Some(2)]);
}

#[test]
fn a_vietnamese_markdown_table() {
    assert_clean(
        "| Ngày | Quân trắng | Quân đen | Kết quả |\n|---|:---|---|---|\n\
        | 3 tháng 9, 2026 | José Peña | Inés | 1-0 |\n\
        | 17/09/2026 | Inés | Raúl | hòa |\n| 17/09/2026 | Raúl | José Peña | 0-1 |\n",
    );
}

#[test]
fn winner_columns() {
    assert_clean(
        "date,white,black,winner\n9/3/2026,José Peña,Inés,josé peña\n9/17/2026,Inés,Raúl,draw\n\
        9/17/2026,Raúl,José Peña,Black\n",
    );
    let draft =
        draft("fecha,ganador,perdedor,nota\n2026-09-03,Ana,Beto,\n2026-09-04,Ana,Beto,tablas\n");
    assert_eq!(
        games(&draft),
        ["2026-09-03 Ana Beto 1-0", "2026-09-04 Ana Beto 1/2-1/2"]
    );
    assert!(draft.games.iter().all(|game| game.colors_unknown) && draft.colors_warning().is_some());
}

#[test]
fn a_game_file_or_a_bare_array() {
    let games = r#"[{"date": "2026-09-03", "white": "Jos\u00e9 Peña", "black": "Inés", "result": 1, "round": null},
        {"Date": "2026-09-17", "White": "Inés", "Black": "Raúl", "Result": 0.5, "moves": ["e4"]},
        {"date": "2026-09-17", "white": "Raúl", "black": "José Peña", "result": "0-1"}]"#;
    assert_clean(games);
    assert_clean(format!(
        r#"{{"name": "Club", "rules": "elo", "players": ["Inés"], "games": {games}}}"#
    ));
}

#[test]
fn pgn_with_comments_that_look_like_tags_or_with_no_moves() {
    let game = |date_tag, date, white, black, result, moves| {
        pgn(&[(date_tag, date)], white, black, result, moves)
    };
    let moves = "1. e4 { a note\n[%clk 1:00:00]\n[White \"Nobody\"] } e5 ; {\n*";
    assert_clean(
        game("Date", "2026.09.03", "José Peña", "Inés", "1-0", moves)
            + &game("UTCDate", "2026.09.17", "Inés", "Raúl", "1/2-1/2", "")
            + &game("Date", "2026.09.17", "Raúl", "José Peña", "0-1", ""),
    );
}

#[test]
fn byes_are_not_players() {
    let draft = draft(
        "date,white,black,result\n2026-09-03,Ana,BYE,*\n2026-09-03,Descansa,Beto,\n\
        2026-09-03,Nghi,Ana,1-0\n",
    );
    assert_eq!(
        (draft.byes.len(), draft.games.len(), draft.people.len()),
        (2, 1, 3)
    );
}
