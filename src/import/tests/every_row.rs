//! Whatever is done to a sheet, none of its rows is lost without a word.

use super::sheet_shapes::{SHAPES, Shape, league};
use crate::format::review::{Answers, LastingAnswers};
use crate::testing::{TODAY, open_with};

/// What people type among the rows. Each has a game in it, or nearly.
const STRAY_GAMES: [&str; 7] = [
    "Ana Ruiz - Beto Gil 0-1 (en casa)",
    "Ana Ruiz le dio mate a Caro Paz",
    ";;Eva Mora 1-0 Fito Vega",
    "Gema Luna ganó a Hugo Rey",
    "2026-09-03;Ana Ruiz;;1-0",
    "2026-09-03;Ana Ruiz;Beto Gil;quizás",
    "Dani Sola y Eva Mora, aplazada por lluvia",
];
const NOTES: [&str; 4] = ["Ronda 3", "TOTAL", "Notas: traer relojes", "----------"];

pub fn answers() -> Answers {
    let lasting = LastingAnswers {
        date_from_above: true,
        ..LastingAnswers::default()
    };
    Answers {
        lasting,
        date: Some(TODAY),
        ..Answers::default()
    }
}

#[test]
fn each_row_is_a_game_a_heading_or_a_named_line() {
    let mut random = fastrand::Rng::with_seed(1886);
    for shape in SHAPES
        .into_iter()
        .filter(|shape| shape.has_a_game_on_each_row())
        .cycle()
        .take(700)
    {
        let games = &league(&mut random)[..random.usize(12..=28)];
        let mut lines = shape.write(games);
        let strays = random.usize(..3);
        let notes = random.usize(..3);
        for (count, texts) in [(strays, &STRAY_GAMES[..]), (notes, &NOTES)] {
            for _ in 0..count {
                lines.insert(
                    random.usize(2..=lines.len()),
                    texts[random.usize(..texts.len())].into(),
                );
            }
        }
        let sheet = lines.join("\n") + "\n";
        let read = open_with(&[sheet.as_bytes()], &answers()).unwrap();
        let mut named = super::problem_lines(&read);
        named.dedup();
        let taken = read.games.len() + read.byes.len() + named.len();
        assert!(
            read.games.len() >= games.len() && taken >= games.len() + strays,
            "a game is lost in\n{sheet}"
        );
        assert!(
            taken + read.sheets[0].heading_count as usize >= lines.len(),
            "a row is lost in\n{sheet}"
        );
    }
}

#[test]
fn a_damaged_cell_of_a_chart_is_named_and_the_chart_is_still_one() {
    let mut random = fastrand::Rng::with_seed(1886);
    for shape in [Shape::CrossTable, Shape::WallChart]
        .into_iter()
        .cycle()
        .take(300)
    {
        let games = league(&mut random);
        let mut lines = shape.write(&games);
        let row = random.usize(1..lines.len());
        let column = random.usize(2..9);
        let mut cells: Vec<&str> = lines[row].split(';').collect();
        if cells[column] == "X" {
            continue;
        }
        cells[column] = ["ganó?", "99w1", "7,3", "1w"][random.usize(..4)];
        lines[row] = cells.join(";");
        let sheet = lines.join("\n") + "\n";
        let read = open_with(&[sheet.as_bytes()], &answers()).unwrap();
        assert!(
            read.games.len() + 1 >= games.len() && !read.problems.is_empty(),
            "{sheet}"
        );
    }
}
