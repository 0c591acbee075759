//! Games as a player's own list has them: with an opponent, perhaps a colour, and their own result.

use rustc_hash::FxHashMap;

use crate::chess::Color;
use crate::club::names;
use crate::format::review::Column;
use crate::i18n::Message;
use crate::import::cell::result::{self, WrittenResult::Dash, WrittenResult::Number};
use crate::import::cell::scale::{LetterUse, Scale};
use crate::import::cell::{self, title};
use crate::import::rows::{ImportedRow, NAMES, RATINGS, Rows};

/// `B` is blancas beside `N`, and black beside `W`.
pub fn letter_b<'a>(mut colors: impl Iterator<Item = &'a str>) -> Option<Color> {
    colors.find_map(|text| match text {
        "n" | "N" => Some(Color::White),
        "w" | "W" => Some(Color::Black),
        _ => None,
    })
}

/// Each game comes with its owner first, and with the text of their colour. A game that both of its
/// players list is one game.
pub fn enter(games: Vec<(ImportedRow, String)>, rows: &mut Rows) -> Result<(), Message> {
    let color_b = letter_b(games.iter().map(|(_, color)| color.as_str()));
    let results = games.iter().map(|(row, _)| rows.cell(row, Column::Result));
    let scale = Scale::of(results, LetterUse::OwnResult);
    let mut balances = FxHashMap::<_, i32>::default();
    let mut twice = 0usize;
    for (mut row, color) in games {
        let color = match title::column(&color) {
            Some(Column::White) => Some(Color::White),
            Some(Column::Black) => Some(Color::Black),
            _ if color.eq_ignore_ascii_case("b") => color_b,
            _ => letter_b([&*color].into_iter()).map(Color::other),
        };
        let text = rows.cell(&row, Column::Result);
        let Some(mut outcome) = scale.outcome(text) else {
            rows.refuse(row.line, cell::fault(text, msg!("result-unreadable")))?;
            continue;
        };
        // `0-1` is White's and Black's score; `1` or `W` is the player's own.
        row.is_result_apart =
            !matches!(result::read(text), Number(_) | Dash) && text.contains(['-', '–', ':', '/']);
        let is_own = color.is_none() || !row.is_result_apart;
        let key = |row: &ImportedRow, column| names::key(rows.cell(row, column));
        let is_later = key(&row, Column::White) > key(&row, Column::Black);
        if color.map_or(is_later, |color| color == Color::Black) {
            row.swap(NAMES);
            row.swap(RATINGS);
            outcome = if is_own { outcome.reversed() } else { outcome };
        }
        row.colors_unknown = color.is_none();
        let meeting = [Column::Date, Column::Round, Column::White, Column::Black]
            .map(|column| key(&row, column));
        let side = if is_later { 1 } else { -1 };
        let balance = balances.entry((meeting, outcome.code())).or_default();
        if *balance * side < 0 {
            twice += 1;
        } else {
            rows.fill(&mut row, Column::Result, outcome.code());
            rows.push(row)?;
        }
        *balance += side;
    }
    if twice > 0 {
        rows.warnings.push(msg!("warn-listed-twice", count = twice));
    }
    Ok(())
}
