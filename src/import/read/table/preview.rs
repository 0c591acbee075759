//! What a choice of columns makes of a sheet's first rows, in words.

use super::Table;
use super::layout::Layout;
use crate::chess::{ByColor, Outcome, Score};
use crate::format::review::{Column, Mapping};
use crate::i18n::Message;
use crate::import::cell::quoted;
use crate::import::rows::{ImportedRow, NAMES, RATINGS, Rows};

pub fn preview(mapping: &Mapping) -> Vec<Message> {
    let columns = mapping.columns.clone();
    let layout = Layout { columns };
    if let Some(lack) = layout.lack() {
        return vec![lack];
    }
    let mut table = Table::new(&[], layout, true);
    let mut rows = Rows::default();
    // So few rows reach no limit.
    _ = rows.begin_sheet("");
    for cells in &mapping.rows {
        let record = cells.clone().into();
        _ = (table.row(&mut rows, 0, &record)).and_then(|taken| taken.enter(&mut rows, 0, &record));
    }
    _ = table.finish(&mut rows);
    let players = rows
        .roster
        .iter()
        .map(|row| with_rating(&row.name, &row.rating));
    let games = rows.games.iter().map(|row| in_words(&rows, row));
    players.map(Message::verbatim).chain(games).collect()
}

fn with_rating(name: &str, rating: &str) -> String {
    match rating {
        "" => quoted(name),
        _ => format!("{} ({})", quoted(name), quoted(rating)),
    }
}

fn in_words(rows: &Rows, row: &ImportedRow) -> Message {
    let ByColor { white, black } = ByColor::from_fn(|color| {
        with_rating(rows.cell(row, NAMES[color]), rows.cell(row, RATINGS[color]))
    });
    let scale = rows.scale(rows.games.iter().map(|row| row.get(Column::Result)));
    let result = rows.cell(row, Column::Result);
    let game = match scale.outcome(result) {
        Some(Outcome::Played(Score::Win)) => {
            msg!("first-games-won", winner = &white, loser = &black)
        }
        Some(Outcome::Played(Score::Loss)) => {
            msg!("first-games-won", winner = &black, loser = &white)
        }
        Some(Outcome::Played(Score::Draw)) => {
            msg!("first-games-drawn", one = &white, other = &black)
        }
        _ => Message::verbatim(format!("{white} – {black}: {}", quoted(result))),
    };
    let color = (!row.colors_unknown).then(|| {
        msg!(
            "first-games-white",
            name = quoted(rows.cell(row, Column::White))
        )
    });
    let others =
        [Column::Date, Column::Clock, Column::Event].map(|column| quoted(rows.cell(row, column)));
    let others = others
        .into_iter()
        .filter(|text| !text.is_empty())
        .map(Message::verbatim);
    color.into_iter().chain(others).fold(game, |text, detail| {
        msg!("first-games-detail", text = text, detail = detail)
    })
}
