//! Sheets and messages that say things in their own words.

use super::{games, problems};
use crate::format::review::Question;
use crate::import::Draft;
use crate::testing::{english, open_with};

fn read(files: &[&str]) -> Draft {
    let files: Vec<&[u8]> = files.iter().map(|file| file.as_bytes()).collect();
    open_with(&files, &super::every_row::answers()).unwrap()
}

/// Each game as `white black result`.
fn results(file: &str) -> Vec<String> {
    super::results(&read(&[file]))
}

fn warnings(file: &str) -> String {
    read(&[file]).warnings.iter().map(english).collect()
}

#[test]
fn a_result_is_read_however_it_is_worded() {
    for file in [
        "White,Black,Result\nAna,Beto,Black resigned\nCaro,Dani,Caro lost on time\n",
        "Blancas,Negras,Resultado\nAna,Beto,Negras pierden\nCaro,Dani,gana Dani\n",
        "White,Black,Loser\nAna,Beto,Beto\nCaro,Dani,Caro\n",
        "White,Black,Black score\nAna,Beto,0\nCaro,Dani,1\n",
        "Timestamp,Your name,Opponent,Your colour,Result\n2026-09-13,Ana,Beto,White,I won\n\
        2026-09-13,Dani,Caro,Black,I won\n",
        "17/9/26, 20:15 - Pepe: Ana - Beto 1-0\nFinal: Caro - Dani 0-1\n",
        "<table><tr><th>Ronda<th>Mesa<th>Blancas<th>Negras<th>Resultado\
        <tr><td rowspan=2>1<td>1<td>Ana<td>Beto<td>1-0<tr><td>2<td>Caro<td>Dani<td>0-1</table>",
    ] {
        assert_eq!(results(file), ["Ana Beto 1-0", "Caro Dani 0-1"], "{file}");
    }
}

#[test]
fn words_with_two_readings_are_asked_about() {
    for (file, asked) in [
        (
            "Winner,Loser,Notes\nAna,Beto,Beto declined a draw\n",
            "Beto declined a draw (?)",
        ),
        ("Trắng,Đen,Ai thắng?\nAn,Hòa,Hòa\n", "Hòa (An – Hòa)"),
        (
            "White,Black,Winner\nAna,Tom White,White\n",
            "White (Ana – Tom White)",
        ),
    ] {
        let draft = read(&[file]);
        assert_eq!(
            (draft.games.len(), draft.questions),
            (0, vec![Question::Result { text: asked.into() }])
        );
    }
    assert_eq!(
        results("Ganador,Perdedor,Notas\nAna,Beto,tablas por repetición\n"),
        ["Ana Beto 1/2-1/2"]
    );
}

#[test]
fn a_forfeit_is_one_in_whichever_column_it_is_marked() {
    for file in [
        "White,Black,Result,Forfeit?\nAna,Beto,1-0,yes\n",
        "Blancas,Negras,Resultado,Notas\nAna,Beto,1-0,incomparecencia\n",
    ] {
        assert_eq!(results(file), ["Ana Beto +/-"]);
    }
    assert!(read(&["White,Black,Result,Rated?\nAna,Beto,1-0,no\n"]).games[0].unrated);
}

#[test]
fn what_may_be_a_slip_is_pointed_out() {
    assert!(warnings("Ana - Caro 1-0\nAyer Caro - Ana 0-1\n").contains("“Ayer Caro” on line 2"));
}

#[test]
fn only_ratings_are_taken_for_ratings_and_only_people_for_players() {
    let dues = read(&["Socio,Cuota\nAna Ruiz,1200\nLuis Paz,600\n"]);
    assert!(dues.people.is_empty() && matches!(dues.questions[..], [Question::Columns { .. }]));
    for file in [
        "Nombre,Elo\nAna,1580\nLuis,1490\nMedia,1535\n",
        "Ana 1.580\nLuis 1490 (+12)\nPromedio 1535\n",
    ] {
        assert_eq!(
            read(&[file]).newcomers().collect::<Vec<_>>(),
            ["Ana (1580)", "Luis (1490)"]
        );
    }
}

#[test]
fn two_sections_of_a_chart_each_have_their_own_numbers() {
    let section = |one, other| format!("No.\tName\t1.Rd\n1\t{one}\t2w1\n2\t{other}\t1b0\n");
    let chart = format!(
        "Grupo A\n{}\nGrupo B\n{}",
        section("Ana", "Beto"),
        section("Caro", "Dani")
    );
    assert_eq!(
        (results(&chart), problems(&read(&[&chart]))),
        (vec!["Ana Beto 1-0".into(), "Caro Dani 1-0".into()], vec![])
    );
}

#[test]
fn a_sheet_that_gains_a_column_is_still_the_same() {
    let shorter = "Fecha;Blancas;Negras;Resultado\n2026-09-10;Ana;Beto;1-0\nidem;Caro;Dani;0-1\n";
    let longer = "Fecha;Blancas;Negras;Resultado;Ritmo\n2026-09-10;Ana;Beto;1-0;5+3\n;Caro;Dani;0-1;5+3\n\
        2026-09-17;Ana;Caro;1-0;5+3\n";
    let both = read(&[shorter, longer]);
    assert_eq!(games(&both), games(&read(&[longer])));
    assert!(both.games.iter().all(|game| game.clock.is_some()));
}
