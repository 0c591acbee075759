//! A game or a player from cells whose columns are known: a sheet's row, or a JSON object.

use std::borrow::Cow;

use crate::chess::{ByColor, Outcome, Score};
use crate::club::{group, names};
use crate::format::review::Column;
use crate::import::cell::result::{self, WrittenResult};
use crate::import::cell::{self};
use crate::import::rows::{CELLS, ImportedRow, NAMES, RosterRow, Rows};

/// `None` marks a cell of no known column.
pub type Cell<'a> = (Option<Column>, &'a str);

pub fn game<'a>(
    rows: &mut Rows,
    line: u32,
    cells: impl Iterator<Item = Cell<'a>> + Clone,
) -> ImportedRow {
    let mut row = ImportedRow::at(line);
    let mut is_forfeit = false;
    let mut result = None;
    let mut second_score = None;
    let mut winner = None;
    let mut loser = None;
    for (column, text) in cells.clone() {
        match column {
            Some(Column::Result) => result = Some(cell::unguarded(cell::trimmed(text))),
            Some(column) if (column as usize) < CELLS => rows.fill(&mut row, column, text),
            Some(column @ (Column::First | Column::Second)) => {
                let side = match column {
                    Column::First => Column::White,
                    _ => Column::Black,
                };
                rows.fill(&mut row, side, text);
                row.colors_unknown = true;
            }
            Some(Column::NoColors) => row.colors_unknown |= result::is_yes(text),
            Some(Column::Unrated) => row.unrated |= result::is_yes(text),
            Some(Column::Rated) => row.unrated |= result::is_no(text),
            Some(Column::Forfeit) => {
                is_forfeit = result::is_yes(text) || result::is_forfeit_note(text.trim())
            }
            Some(Column::SecondScore) => second_score = Some(cell::unguarded(text.trim())),
            Some(Column::Winner) => winner = Some(text.trim()),
            Some(Column::Loser) => loser = Some(text),
            _ => {}
        }
    }
    let notes =
        cells.filter(|(column, _)| matches!(column, None | Some(Column::Drawn | Column::Result)));
    let written = result.unwrap_or_default();
    let text: Cow<str> = match (winner, loser, second_score) {
        (Some(winner), Some(loser), _) if row.get(Column::White) == 0 => {
            rows.fill(&mut row, Column::White, winner);
            rows.fill(&mut row, Column::Black, loser);
            row.colors_unknown = true;
            is_forfeit |= result::says_forfeit(written);
            draw_in(notes.clone())
                .unwrap_or(Outcome::Played(Score::Win).code())
                .into()
        }
        // The second player's score alone, as the first one's column would have it.
        (_, _, Some(second)) if result.is_none() => match result::read(second) {
            WrittenResult::Number(halves @ 0..=2) => {
                Outcome::Played(Score::taking(2 - halves as usize))
                    .code()
                    .into()
            }
            _ => result::of_two_scores("", second).into(),
        },
        (_, _, Some(second)) if !result::is_spelt_out(written) && (written, second) != ("", "") => {
            result::of_two_scores(written, second).into()
        }
        (Some(winner), ..) if written.is_empty() => {
            rows.results_name_winners |= result.is_none();
            match winner {
                "" => draw_in(notes.clone()).unwrap_or_default().into(),
                _ => by_name(rows, &row, winner),
            }
        }
        (None, Some(loser), _) if result.is_none() => match won_by(rows, &row, loser.trim()) {
            Some(outcome) => outcome.reversed().code().into(),
            None if result::says_draw(loser) => Outcome::Played(Score::Draw).code().into(),
            None => in_doubt(rows, &row, loser).into(),
        },
        // Nearly every result begins with a digit, and then need not be compared with the names.
        _ if written.starts_with(char::is_alphabetic) && written.chars().nth(1).is_some() => {
            by_name(rows, &row, written)
        }
        _ => written.into(),
    };
    is_forfeit |= notes
        .into_iter()
        .any(|(_, note)| result::is_forfeit_note(cell::trimmed(note)));
    let text = match is_forfeit.then(|| result::read(&text)) {
        Some(WrittenResult::Known(Outcome::Played(score))) => Outcome::Forfeit(score).code(),
        _ => &text,
    };
    rows.fill(&mut row, Column::Result, text);
    row
}

/// A draw if a note says so. A note that only speaks of one is given itself, to be asked about.
fn draw_in<'a>(mut notes: impl Iterator<Item = Cell<'a>> + Clone) -> Option<&'a str> {
    let says_so = |(column, text): Cell| {
        result::says_draw(text) || (column == Some(Column::Drawn) && result::is_yes(text))
    };
    if notes.clone().any(says_so) {
        return Some(Outcome::Played(Score::Draw).code());
    }
    notes
        .find(|(_, text)| result::mentions_draw(text))
        .map(|(_, text)| text)
}

/// Words that are asked about for this one game.
fn in_doubt(rows: &Rows, row: &ImportedRow, text: &str) -> String {
    let players = NAMES.map(|column| rows.cell(row, column));
    format!("{} ({} – {})", text.trim(), players.white, players.black)
}

/// A word such as "Hòa" or "White" can be both a result and a name. Then only the user can say.
fn by_name<'a>(rows: &Rows, row: &ImportedRow, text: &'a str) -> Cow<'a, str> {
    let players = NAMES.map(|column| rows.cell(row, column));
    match (won_by(rows, row, text), result::read(text)) {
        (Some(named), WrittenResult::Known(written)) if named != written => {
            in_doubt(rows, row, text).into()
        }
        // A lone letter is a result, unless it is all of a name.
        (Some(_), WrittenResult::Letter(_)) if !players.both().contains(&text) => text.into(),
        (None, _) => text.into(),
        (Some(named), _) => named.code().into(),
    }
}

/// The result of a cell that names one of the players, in full or in part: `Ana Ruiz`, `gana Ana`,
/// `Ana lost`.
fn won_by(rows: &Rows, row: &ImportedRow, text: &str) -> Option<Outcome> {
    let players = NAMES.map(|column| rows.cell(row, column));
    let outcome = |named: ByColor<bool>, score: Score| match named.both() {
        [true, false] => Some(Outcome::Played(score)),
        [false, true] => Some(Outcome::Played(score.opposite())),
        _ => None,
    };
    let by_words = || {
        let (words, score) = result::subject_and_score(Some(text).filter(|text| text.len() < 200)?);
        let is_named = |name: &str| {
            !words.is_empty() && words.iter().all(|word| cell::words(name).contains(word))
        };
        outcome(players.map(is_named), score)
    };
    let is_whole_name = |name| names::key(name) == names::key(text);
    let by_whole_name = outcome(players.map(is_whole_name), Score::Win);
    by_whole_name.or_else(by_words).filter(|_| !text.is_empty())
}

pub fn player<'a>(line: u32, cells: impl Iterator<Item = Cell<'a>>) -> RosterRow {
    let mut row = RosterRow::new(line, "", "");
    for (column, text) in cells {
        let field = match column {
            Some(Column::Name) => &mut row.name,
            Some(Column::Rating) => &mut row.rating,
            Some(Column::Pool) => &mut row.pool,
            Some(Column::Birth) => &mut row.birth,
            Some(Column::Email) => &mut row.email,
            Some(Column::Phone) => &mut row.phone,
            Some(Column::FideId) => &mut row.fide_id,
            Some(Column::MemberNumber) => &mut row.member_number,
            Some(Column::From) => &mut row.from,
            Some(Column::Group) => {
                let labels = group::labels_in(cell::unguarded(text.trim()));
                group::add_labels(&mut row.labels, labels);
                continue;
            }
            Some(Column::Adjustment) => &mut row.adjustment,
            Some(Column::JuniorUntil) => &mut row.junior_until,
            _ => continue,
        };
        *field = cell::unguarded(text.trim()).into();
    }
    row
}
