use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};

use super::{games, problems, rounds, warns};
use crate::chess::{PlayerIdx, Rating};
use crate::format::export::zip;
use crate::format::review::Question;
use crate::testing::{draft, draft_on, english, refusal_of};

#[test]
fn the_same_sheet_in_every_kind_of_workbook() {
    let clean = games(&draft(include_str!("../../../tests/files/utuado.csv")));
    for extension in ["xlsx", "xls", "ods"] {
        let file = std::fs::read(format!("tests/files/utuado.{extension}")).unwrap();
        assert_eq!(games(&draft(file)), clean, "{extension}");
    }
}

#[test]
fn a_workbook_that_stops_its_reader_is_called_damaged() {
    let bytes = std::fs::read("tests/files/damaged/cut-string.xls").unwrap();
    assert!(refusal_of(bytes).contains("may be damaged"));
}

#[test]
fn every_sheet_is_read_and_a_problem_names_its_own() {
    let mut book = Workbook::new();
    book.add_worksheet()
        .set_name("Notas")
        .unwrap()
        .write(0, 0, "Cuota: 5 euros")
        .unwrap();
    for name in ["Ronda 1", "Ronda 2"] {
        let sheet = book.add_worksheet().set_name(name).unwrap();
        sheet
            .write_row(2, 1, ["Fecha", "Blancas", "Negras", "Resultado"])
            .unwrap();
        sheet
            .write_row(3, 1, ["2026-09-03", "Ana", "Beto", "1-0"])
            .unwrap()
            .write_row(4, 1, ["2026-09-03", "Ana", "Caro"])
            .unwrap();
        sheet
            .write_with_format(
                4,
                4,
                ExcelDateTime::from_ymd(2026, 2, 1).unwrap(),
                &Format::new().set_num_format("d-mmm"),
            )
            .unwrap();
        sheet.write(1_000_000, 16_000, "x").unwrap();
    }
    let draft = draft(book.save_to_buffer().unwrap());
    assert_eq!(rounds(&draft), [Some(1), Some(2)]);
    assert!(
        problems(&draft)[1]
            .starts_with("f (Ronda 2), line 5: “2026-02-01”: A spreadsheet has turned")
    );
    assert_eq!(
        draft.questions,
        [Question::Result {
            text: "2026-02-01".into()
        }]
    );
    assert!(english(&draft.warnings[0]).contains("“Notas”"));
}

pub fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut book = Workbook::new();
    for (name, text) in sheets {
        let sheet = book.add_worksheet().set_name(*name).unwrap();
        for (row, line) in (0..).zip(text.lines()) {
            sheet.write_row(row, 0, line.split(';')).unwrap();
        }
    }
    book.save_to_buffer().unwrap()
}

const LIST: &str = "Fecha;Blancas;Negras;Resultado
2026-09-03;Ana;Beto;1-0
2026-09-10;Caro;Ana;0,5
2026-09-17;Caro;Beto;0-1";
const CROSS: &str = ";Nombre;Elo;1;2;3\n1;ANA;1900;X;1;½\n2;Beto;1800;0;X;1\n3;Caro;1700;½;0;X";

#[test]
fn games_that_another_sheet_tells_again_by_player_count_once() {
    let chart = "No;Name;Elo;R1;R2;R3\n1;Ana;1900;2w1;3b½;-0\n2;Beto;1800;1b0;-0;3b1\n3;Caro;1700;-0;1w½;2w0";
    let cards = "Player;Opponent;Result\nAna;Beto;1\nAna;Caro;½\nBeto;Ana;0\nBeto;Caro;1\nCaro;Ana;½\nCaro;Beto;0";
    for again in [CROSS, chart, cards] {
        for sheets in [
            [("Lista", LIST), ("Cuadro", again)],
            [("Cuadro", again), ("Lista", LIST)],
        ] {
            let draft = draft(workbook(&sheets));
            assert_eq!(
                games(&draft).join(", ").replace("ANA", "Ana"),
                "2026-09-03 Ana Beto 1-0, 2026-09-10 Caro Ana 1/2-1/2, 2026-09-17 Caro Beto 0-1"
            );
            assert_eq!(
                (&draft.problems[..], draft.people.len(), draft.events.len()),
                (&[][..], 3, 0)
            );
            assert!(warns(&draft, "“Cuadro” is also in the list"));
            let initial_rating = |name: &str| {
                let is_theirs = |at: PlayerIdx| {
                    draft.people[at.index()]
                        .player
                        .name
                        .eq_ignore_ascii_case(name)
                };
                draft
                    .initial_ratings
                    .iter()
                    .find(|initial_rating| is_theirs(initial_rating.player))
                    .map(|initial_rating| initial_rating.rating.get())
            };
            assert_eq!(
                ["Ana", "Beto", "Caro"].map(initial_rating),
                [Rating(1900), Rating(1800), Rating(1700)].map(|it| (again != cards).then_some(it))
            );
        }
    }
}

#[test]
fn a_crosstable_that_is_not_a_copy_is_counted() {
    let read = |sheets: &[(&str, &str)]| {
        let draft = draft_on("2026-09-30", workbook(sheets));
        (draft.games.len(), warns(&draft, "and result: 2."))
    };
    for (old, new, is_near) in [("0-1", "1-0", true), ("Ana", "Dora", false)] {
        let list = LIST.replace(old, new);
        assert_eq!(read(&[("Lista", &list), ("Cuadro", CROSS)]), (6, is_near));
    }
    let sheets = [("Lista", LIST), ("Mayo", CROSS), ("Junio", CROSS)];
    assert_eq!([read(&sheets[1..]), read(&sheets)], [(6, false); 2]);
}

#[test]
fn a_zip_that_expands_past_the_limit_is_refused() {
    let mut bytes = zip([("xl/sharedStrings.xml", &[b' '; 1000][..])]).unwrap();
    // The unpacked size, 24 bytes into the directory's entry.
    let size = bytes
        .windows(4)
        .position(|mark| mark == b"PK\x01\x02")
        .unwrap()
        + 24;
    bytes[size..size + 4].copy_from_slice(&300_000_000u32.to_le_bytes());
    assert!(refusal_of(bytes).contains("Once unzipped"));
}

#[test]
fn an_ods_whose_repeats_pass_the_limit_is_refused() {
    let filled = r#"<table:table-cell office:value-type="float" office:value="1" table:number-columns-repeated="90"/>"#;
    for cells in [
        filled,
        r#"<table:table-cell table:number-columns-repeated="90"/><table:table-cell office:value="1"/>"#,
    ] {
        let content = format!(
            r#"<table:table ><table:table-row table:number-rows-repeated="1000000">{cells}"#
        );
        let bytes = zip([("content.xml", content.as_bytes())]).unwrap();
        assert!(refusal_of(bytes).contains("Once unzipped"));
    }
}
