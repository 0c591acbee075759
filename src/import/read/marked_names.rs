//! Names with a mark in brackets: the colour, as in `Ana (B) - Beto (W) 1-0`, or the points so far,
//! as in `Ana (1½)`. Only a whole sheet says that they are not a class, or a namesake's number.

use super::record;
use crate::chess::ByColor;
use crate::format::review::Column;
use crate::import::cell::result::{self, WrittenResult};
use crate::import::cell::{self, words};
use crate::import::rows::{IDS, ImportedRow, NAMES, RATINGS, Rows, Text};

/// White's letter and Black's, in English, Spanish and French, Portuguese, German and Vietnamese.
const PAIRS: [[&str; 2]; 5] = [["w", "b"], ["b", "n"], ["b", "p"], ["w", "s"], ["t", "đ"]];

/// The mark is in lower case, and empty if the name has none.
fn name_and_mark(text: &str) -> (&str, String) {
    match cell::name_and_brackets(text) {
        Some((name, mark)) if mark.chars().count() == 1 || cell::points(mark).is_some() => {
            (name, mark.to_lowercase())
        }
        _ => (text, String::new()),
    }
}

/// The pair of letters that all the marks are of, if no game has one twice.
fn colors_of(marks: &[[String; 2]]) -> Option<[&'static str; 2]> {
    let fits = |pair: &[&str; 2]| {
        let is_of_pair = |mark: &String| mark.is_empty() || pair.contains(&mark.as_str());
        let is_game = |[one, other]: &[String; 2]| one != other || one.is_empty();
        marks.iter().flatten().all(is_of_pair) && marks.iter().all(is_game)
    };
    PAIRS.into_iter().find(fits)
}

/// No namesake is numbered 0, or with a half.
fn are_points(marks: &[[String; 2]], were_in_earlier_sheet: bool) -> bool {
    let filled = marks.iter().flatten().filter(|mark| !mark.is_empty());
    let mut all = filled.map(|mark| cell::points(mark));
    let is_zero_or_half = |halves: u8| halves == 0 || halves % 2 == 1;
    all.clone().all(|halves| halves.is_some())
        && (were_in_earlier_sheet || all.any(|halves| halves.is_some_and(is_zero_or_half)))
}

impl Rows {
    /// In the sheet that is being read.
    pub(super) fn take_marks_off_names(&mut self) {
        // Most files have no mark, and far fewer texts than games.
        let texts = (0..self.distinct()).map(|text| name_and_mark(self.text(text as Text)).1);
        let in_file = Vec::from_iter(texts.filter(|mark| !mark.is_empty()));
        if in_file.is_empty() {
            return;
        }
        let is_half = |mark: &String| cell::points(mark).is_some_and(|halves| halves % 2 == 1);
        let start = self.sheet_start();
        let first = self.games.partition_point(|row| row.line < start);
        let marks_of = |row| {
            NAMES
                .both()
                .map(|side| name_and_mark(self.cell(row, side)).1)
        };
        let marks = self.games[first..].iter().map(marks_of);
        let marked = marks
            .clone()
            .filter(|both| !both.contains(&String::new()))
            .count();
        // Few games are between two who have namesakes. Colours are on most games, and points on
        // many, or else a half shows them.
        if 3 * marked <= marks.len() && !in_file.iter().any(is_half) {
            return;
        }
        let marks = Vec::from_iter(marks);
        let colors = colors_of(&marks).filter(|_| 2 * marked > marks.len());
        let has_points = are_points(&marks, self.has_points_in_names);
        self.has_points_in_names |= has_points;
        if colors.is_none() && !has_points {
            return;
        }
        for (at, [one, other]) in (first..).zip(marks) {
            let mut row = self.games[at];
            for side in NAMES.both() {
                let name = name_and_mark(self.cell(&row, side)).0.to_string();
                self.fill(&mut row, side, &name);
            }
            match colors {
                Some([white, black]) if one == white || other == black => {
                    row.colors_unknown = false
                }
                Some(_) if one != other => self.put_white_first(&mut row),
                _ => {}
            }
            self.games_mut()[at] = row;
        }
    }

    /// A result that names no colour is that of the player who is named first. But `1-0` by itself
    /// may as well be White's win, so that is left for the user to say.
    fn put_white_first(&mut self, row: &mut ImportedRow) {
        let text = self.cell(row, Column::Result).to_string();
        let said = cell::words(&text);
        let names_a_color = words::WHITE.is_in(&said) || words::BLACK.is_in(&said);
        row.colors_unknown = true;
        let is_open = row.is_result_apart && !text.starts_with(char::is_alphabetic);
        let turned = match result::read(&text) {
            WrittenResult::Known(outcome) if names_a_color || outcome == outcome.reversed() => {
                outcome.code().into()
            }
            WrittenResult::Known(outcome) if is_open => {
                [result::BLACK_FIRST, outcome.code()].concat()
            }
            WrittenResult::Known(outcome) => outcome.reversed().code().into(),
            // W may be White, or a win.
            WrittenResult::Letter('w' | 'b' | 'n') => {
                let asked = record::in_doubt(self, row, &text);
                return self.fill(row, Column::Result, &asked);
            }
            // It has no meaning yet, and so cannot be turned round.
            _ => return,
        };
        for columns in [NAMES, RATINGS, IDS] {
            row.swap(columns);
        }
        row.points = ByColor::new(row.points.black, row.points.white);
        row.colors_unknown = false;
        self.fill(row, Column::Result, &turned);
    }
}
