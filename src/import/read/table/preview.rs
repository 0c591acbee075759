//! What a choice of columns makes of a sheet's first rows, in words.

use super::Table;
use super::layout::Layout;
use super::sample::Sample;
use crate::chess::{ByColor, Outcome::Played, Score};
use crate::format::review::{Column, Mapping};
use crate::format::wording;
use crate::i18n::Message;
use crate::import::cell::{filled, quoted};
use crate::import::rows::{ImportedRow, NAMES, RATINGS, RosterRow, Rows};

pub fn preview(mapping: &Mapping) -> Vec<Message> {
    let layout = Layout::new(mapping.columns.clone());
    if let Some(lack) = layout.lack() {
        return vec![lack];
    }
    let mut table = Table::new(&Sample::default(), layout, true);
    let mut rows = Rows::default();
    // So few rows reach no limit.
    _ = rows.begin_sheet("");
    for cells in &mapping.rows {
        let record = cells.clone().into();
        _ = (table.row(&mut rows, 0, &record)).and_then(|taken| taken.enter(&mut rows, 0, &record));
    }
    _ = table.finish(&mut rows);
    let games = rows.games.iter().map(|row| in_words(&rows, row));
    rows.roster
        .iter()
        .map(player_in_words)
        .chain(games)
        .collect()
}

fn player_in_words(row: &RosterRow) -> Message {
    let name = Message::verbatim(with_rating(&row.name, &row.rating));
    let labels = row.labels.iter().map(|own| Message::verbatim(quoted(own)));
    let born = || wording::labelled(msg!("birth-date"), quoted(&row.birth));
    let birth = (!row.birth.is_empty()).then(born);
    birth.into_iter().chain(labels).fold(name, with_detail)
}

fn with_detail(text: Message, detail: Message) -> Message {
    msg!("first-games-detail", text = text, detail = detail)
}

fn with_rating(name: &str, rating: &str) -> String {
    match rating {
        "" => quoted(name),
        _ => format!("{} ({})", quoted(name), quoted(rating)),
    }
}

fn in_words(rows: &Rows, row: &ImportedRow) -> Message {
    let cell = |column| rows.cell(row, column);
    let player = |color| with_rating(cell(NAMES[color]), cell(RATINGS[color]));
    let ByColor { white, black } = ByColor::from_fn(player);
    let scale = rows.scale(rows.games.iter().map(|row| row.get(Column::Result)));
    let result = cell(Column::Result);
    let text = match scale.outcome(result) {
        Some(Played(Score::Win)) => msg!("first-games-won", winner = white, loser = black),
        Some(Played(Score::Loss)) => msg!("first-games-won", winner = black, loser = white),
        Some(Played(Score::Draw)) => msg!("first-games-drawn", one = white, other = black),
        _ => Message::verbatim(format!("{white} – {black}: {}", quoted(result))),
    };
    let name = quoted(cell(Column::White));
    let color = (!row.colors_unknown).then(|| msg!("first-games-white", name = name));
    let others = [Column::Date, Column::Clock, Column::Event].map(|column| quoted(cell(column)));
    let others = filled(&others).map(Message::verbatim);
    color.into_iter().chain(others).fold(text, with_detail)
}
