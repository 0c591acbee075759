//! Which column of a sheet holds what: by its header or, with none, by its content.

use crate::chess::Clock;
use crate::club::{Id, names};
use crate::format::import::cell::result::{self, WrittenResult};
use crate::format::import::cell::{date, header};
use crate::format::review::{Answers, Column};

#[derive(Clone, PartialEq, Debug)]
pub struct Layout {
    pub columns: Vec<Option<Column>>,
}

impl Layout {
    pub const MOST_COLUMNS: usize = 50;

    /// What a choice of columns is remembered by. A hash, since a first row can hold names.
    pub fn key(cells: &[impl AsRef<str>]) -> Id {
        cells
            .iter()
            .map(|cell| cell.as_ref().trim())
            .filter(|cell| !cell.is_empty())
            .fold(Id::ROOT, Id::derive)
    }

    /// The user's own choice for a sheet that begins with this row.
    pub fn chosen(cells: &[impl AsRef<str>], answers: &Answers) -> Option<Layout> {
        let key = Layout::key(cells);
        answers
            .columns
            .iter()
            .find(|chosen| chosen.0 == key)
            .map(|(_, columns)| Layout {
                columns: columns.clone(),
            })
    }

    /// Whether a row is data under this layout, and so no header.
    pub fn fits(&self, cells: &[impl AsRef<str>]) -> bool {
        self.columns
            .iter()
            .zip(cells)
            .all(|(column, text)| match (column, text.as_ref().trim()) {
                (Some(Column::Result), text) => result::read(text) != WrittenResult::Unreadable,
                (Some(Column::Date), text) => {
                    text.is_empty() || text.contains(|c: char| c.is_ascii_digit())
                }
                (Some(Column::Rating), text) => crate::format::import::cell::rating(text).is_ok(),
                _ => true,
            })
    }

    pub fn find(&self, column: Column) -> Option<usize> {
        self.columns.iter().position(|&other| other == Some(column))
    }

    fn has(&self, columns: &[Column]) -> bool {
        columns.iter().all(|&column| self.find(column).is_some())
    }

    /// The columns of the two players.
    pub fn players(&self) -> Option<[usize; 2]> {
        let pairs = [
            (Column::White, Column::Black),
            (Column::First, Column::Second),
            (Column::Winner, Column::Loser),
        ];
        pairs
            .into_iter()
            .find_map(|(one, other)| Some([self.find(one)?, self.find(other)?]))
    }

    pub fn has_results(&self) -> bool {
        self.has(&[Column::Result]) || self.has(&[Column::Winner])
    }

    pub fn is_roster(&self) -> bool {
        self.players().is_none() && self.has(&[Column::Name]) && !self.has_results()
    }

    /// `None` unless the row names the two players of a game, or the players of a roster.
    pub fn of_header(cells: &[impl AsRef<str>]) -> Option<Layout> {
        let mut layout = Layout {
            columns: cells
                .iter()
                .map(|cell| header::column(cell.as_ref()))
                .collect(),
        };
        for (at, title) in cells.iter().enumerate().skip(1) {
            let follows_a_name = at > 1
                && matches!(
                    layout.columns[at - 2],
                    Some(Column::Name | Column::White | Column::Black)
                );
            match layout.columns[at - 1..=at] {
                [Some(Column::Surname), Some(Column::Name)] if !follows_a_name => {
                    layout.columns.swap(at - 1, at)
                }
                [Some(Column::White), None]
                    if !layout.has_results()
                        && ["puntos", "pts", "points", "diem"]
                            .contains(&names::fold(title.as_ref().trim()).as_str()) =>
                {
                    layout.columns[at] = Some(Column::Result)
                }
                _ => {}
            }
        }
        let names = layout
            .columns
            .iter()
            .filter(|&&column| column == Some(Column::Name))
            .count();
        if layout.players().is_none() && (names == 2 || layout.has(&[Column::Name, Column::Second]))
        {
            layout.rename(Column::Name, Column::First);
            layout.rename(Column::Name, Column::Second);
        }
        if let Some([first, second]) = layout.players() {
            // A bare "Elo" beside each player is that player's.
            for (player, rating) in [(first, Column::WhiteRating), (second, Column::BlackRating)] {
                let beside = [player + 1, player.wrapping_sub(1)]
                    .into_iter()
                    .find(|&at| layout.columns.get(at) == Some(&Some(Column::Rating)));
                if let Some(at) = beside {
                    layout.columns[at] = Some(rating);
                }
            }
            if layout.has(&[Column::White, Column::Black]) {
                for column in &mut layout.columns {
                    column.take_if(|column| matches!(column, Column::First | Column::Second));
                }
            }
        }
        let mut seen = Vec::new();
        for column in &mut layout.columns {
            *column = column.filter(|column| *column == Column::Surname || !seen.contains(column));
            seen.extend(*column);
        }
        (layout.players().is_some() || (layout.is_roster() && seen.len() > 1)).then_some(layout)
    }

    fn rename(&mut self, from: Column, to: Column) {
        if let Some(at) = self.find(from) {
            self.columns[at] = Some(to);
        }
    }

    /// For a sheet with no header: a column of results, the two columns of names nearest to it, and
    /// perhaps more.
    pub fn of_content(sample: &[Vec<String>]) -> Option<Layout> {
        let is_listed = |row: &Vec<String>| matches!(&row[..], [name, rating] if name.starts_with(char::is_alphabetic) && rating.trim().parse().is_ok_and(|rating: u16| (100..=4000).contains(&rating)));
        if !sample.is_empty() && sample.iter().all(is_listed) {
            return Some(Layout {
                columns: vec![Some(Column::Name), Some(Column::Rating)],
            });
        }
        let rows: Vec<&Vec<String>> = sample
            .iter()
            .filter(|row| row.iter().filter(|cell| !cell.trim().is_empty()).count() >= 3)
            .collect();
        let width = rows
            .iter()
            .map(|row| row.len())
            .max()?
            .min(Layout::MOST_COLUMNS);
        let count = |at: usize, test: &dyn Fn(&str) -> bool| {
            rows.iter()
                .filter_map(|row| row.get(at))
                .filter(|cell| !cell.trim().is_empty() && test(cell.trim()))
                .count()
        };
        let mostly = |at: usize, test: &dyn Fn(&str) -> bool| 2 * count(at, test) > rows.len();
        let is_result = |text: &str| {
            matches!(
                result::read(text),
                WrittenResult::Known(_)
                    | WrittenResult::Number(_)
                    | WrittenResult::Dash
                    | WrittenResult::LetterD
            )
        };
        let is_clock = |text: &str| {
            text.contains(['+', '\'', 'm'])
                && text.starts_with(|c: char| c.is_ascii_digit())
                && text.parse::<Clock>().is_ok()
        };
        let is_name = |text: &str| {
            text.contains(char::is_alphabetic)
                && (text.len() == 1 || !is_result(text))
                && !date::is_date(text)
                && !is_clock(text)
        };

        let names: Vec<usize> = (0..width).filter(|&at| mostly(at, &is_name)).collect();
        let is_spelt_out = |text: &str| {
            matches!(
                result::read(text),
                WrittenResult::Known(_) | WrittenResult::Number(0 | 1)
            )
        };
        let could_be_results = |&at: &usize| {
            Some(&at) > names.first()
                && count(at, &is_result) > 0
                && mostly(at, &|text| is_result(text) || date::resembles(text))
        };
        let results = (0..width)
            .filter(could_be_results)
            .rev()
            .max_by_key(|&at| count(at, &is_spelt_out))?;
        let mut players: Vec<usize> = names.iter().copied().filter(|&at| at != results).collect();
        // An event's name repeats on every row, and a player's does not.
        let same_throughout =
            |at: usize| rows.len() > 1 && rows.iter().all(|row| row.get(at) == rows[0].get(at));
        players.sort_by_key(|&at| (same_throughout(at), at > results + 1, at.abs_diff(results)));
        let (white, black) = (
            *players.first()?.min(players.get(1)?),
            players[0].max(players[1]),
        );

        let mut columns = vec![None; width];
        (columns[white], columns[black], columns[results]) = (
            Some(Column::White),
            Some(Column::Black),
            Some(Column::Result),
        );
        for (column, test) in [
            (Column::Date, &date::is_date as &dyn Fn(&str) -> bool),
            (Column::Clock, &is_clock),
        ] {
            if let Some(at) = (0..width).find(|&at| columns[at].is_none() && mostly(at, test)) {
                columns[at] = Some(column);
            }
        }
        // The game file's own order needs no header.
        let own_order = [
            Column::Date,
            Column::White,
            Column::Black,
            Column::Result,
            Column::Clock,
            Column::Event,
            Column::Round,
        ]
        .map(Some);
        if columns.starts_with(&own_order[..5]) {
            for (column, own) in columns.iter_mut().zip(own_order) {
                *column = own;
            }
        }
        Some(Layout { columns })
    }
}
