//! A game or a player from cells whose columns are known: a sheet's row, or a JSON object.

use crate::chess::{ByColor, Color, Outcome, Score};
use crate::club::names;
use crate::format::import::cell::result::{self, WrittenResult};
use crate::format::import::cell::{self};
use crate::format::import::rows::{CELLS, ImportedRow, NAMES, RosterRow, Rows};
use crate::format::review::Column;

/// `None` marks a cell of no known column.
pub type Cell<'a> = (Option<Column>, &'a str);

pub fn game<'a>(
    rows: &mut Rows,
    line: u32,
    cells: impl Iterator<Item = Cell<'a>> + Clone,
) -> ImportedRow {
    let mut row = ImportedRow::at(line);
    let (mut result, mut second_score, mut winner, mut loser) = (None, None, None, None);
    for (column, text) in cells.clone() {
        match column {
            Some(Column::Result) => result = Some(cell::unguarded(text.trim())),
            Some(column) if (column as usize) < CELLS => row.set(column, rows.keep(text)),
            Some(column @ (Column::First | Column::Second)) => {
                let side = if column == Column::First {
                    Column::White
                } else {
                    Column::Black
                };
                row.set(side, rows.keep(text));
                row.colors_unknown = true;
            }
            Some(Column::NoColors) => row.colors_unknown |= result::is_yes(text),
            Some(Column::Unrated) => row.unrated = result::is_yes(text),
            Some(Column::SecondScore) => second_score = Some(cell::unguarded(text.trim())),
            Some(Column::Winner) => winner = Some(text.trim()),
            Some(Column::Loser) => loser = Some(text),
            _ => {}
        }
    }
    let written = result.unwrap_or_default();
    let is_drawn = || cells.clone().any(says_draw);
    let text = match (winner, loser, second_score) {
        (Some(winner), Some(loser), _) if row.get(Column::White) == 0 => {
            row.set(Column::White, rows.keep(winner));
            row.set(Column::Black, rows.keep(loser));
            row.colors_unknown = true;
            let outcome = match () {
                _ if result::says_forfeit(written) => Outcome::Forfeit(Score::Win),
                _ if is_drawn() => Outcome::Played(Score::Draw),
                _ => Outcome::Played(Score::Win),
            };
            outcome.code()
        }
        (_, _, Some(second))
            if !result::is_spelt_out(written) && !(written.is_empty() && second.is_empty()) =>
        {
            &result::of_two_scores(written, second)
        }
        (Some(winner), ..) if written.is_empty() => {
            rows.results_name_winners |= result.is_none();
            match won_by(rows, &row, winner) {
                Some(outcome) => outcome.code(),
                None if winner.is_empty() && is_drawn() => Outcome::Played(Score::Draw).code(),
                None => winner,
            }
        }
        // Nearly every result begins with a digit, and then need not be compared with the names.
        _ if written.starts_with(char::is_alphabetic)
            && result::read(written) == WrittenResult::Unreadable =>
        {
            won_by(rows, &row, written).map_or(written, |outcome| outcome.code())
        }
        _ => written,
    };
    row.set(Column::Result, rows.keep(text));
    row
}

fn says_draw((column, text): Cell) -> bool {
    match column {
        Some(Column::Drawn) => result::is_yes(text) || result::says_draw(text),
        Some(Column::Result) | None => result::says_draw(text),
        _ => false,
    }
}

/// The win of the one player whom a cell names, in full or in part: `Ana Ruiz`, `Ana`, `gana Ana`.
fn won_by(rows: &Rows, row: &ImportedRow, text: &str) -> Option<Outcome> {
    const WINS: [&str; 8] = [
        "gana", "ganó", "gano", "ganador", "ganadora", "won", "wins", "thắng",
    ];
    let players = NAMES.map(|column| rows.text(row.get(column)));
    let only = |named: ByColor<bool>| {
        (named.white != named.black).then_some(if named.white {
            Color::White
        } else {
            Color::Black
        })
    };
    let by_whole_name = only(players.map(|name| names::key(name) == names::key(text)));
    let by_words = || {
        let key = names::key(text);
        let words: Vec<&str> = key
            .split([' ', ',', ':'])
            .filter(|word| !word.is_empty() && !WINS.contains(word))
            .collect();
        let is_named = |name: &str| {
            !words.is_empty()
                && words
                    .iter()
                    .all(|word| names::mentions(&names::fold(name), &names::fold(word)))
        };
        // A word such as "Hòa" or "Blancas" is a result first, though it may be in a name too.
        only(players.map(is_named)).filter(|_| result::read(text) == WrittenResult::Unreadable)
    };
    let winner = by_whole_name
        .or_else(by_words)
        .filter(|_| !text.is_empty())?;
    Some(Outcome::Played(if winner == Color::White {
        Score::Win
    } else {
        Score::Loss
    }))
}

pub fn player<'a>(line: u32, cells: impl Iterator<Item = Cell<'a>>) -> RosterRow {
    let mut row = RosterRow {
        line,
        ..RosterRow::default()
    };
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
            Some(Column::Adjustment) => &mut row.adjustment,
            Some(Column::JuniorUntil) => &mut row.junior_until,
            _ => continue,
        };
        *field = cell::unguarded(text.trim()).into();
    }
    row
}
