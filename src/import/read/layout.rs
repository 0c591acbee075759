//! Which column of a sheet holds what, by its header or by the user's choice.

use crate::club::Id;
use crate::format::review::{Answers, Column};
use crate::import::cell::{self, header, result};

#[derive(Clone, PartialEq, Debug, Default)]
pub struct Layout {
    pub columns: Vec<Option<Column>>,
}

impl Layout {
    pub const MOST_COLUMNS: usize = 50;

    /// What a choice of columns is remembered by. A hash, since a first row can hold names.
    pub fn key(cells: &[impl AsRef<str>]) -> Id {
        cell::filled(cells).fold(Id::ROOT, Id::derive)
    }

    /// The user's own choice for a sheet that begins with this row.
    pub fn chosen(cells: &[impl AsRef<str>], answers: &Answers) -> Option<Layout> {
        let key = Layout::key(cells);
        let (_, columns) = answers.lasting.columns.iter().find(|own| own.0 == key)?;
        let columns = columns.clone();
        Some(Layout { columns })
    }

    /// Whether a row is data under this layout, and so no header.
    pub fn fits(&self, cells: &[impl AsRef<str>]) -> bool {
        self.columns
            .iter()
            .zip(cells)
            .all(|(column, text)| match (column, text.as_ref().trim()) {
                (Some(Column::Result), text) => !result::read(text).is_unknown(),
                (Some(Column::Date), text) => {
                    text.is_empty() || text.contains(|c: char| c.is_ascii_digit())
                }
                (Some(Column::Winner), text) => header::likely_column(text) != Some(Column::Winner),
                (Some(Column::Rating), text) => cell::rating(text).is_ok(),
                _ => true,
            })
    }

    pub fn find(&self, column: Column) -> Option<usize> {
        self.columns.iter().position(|&other| other == Some(column))
    }

    fn count(&self, column: Column) -> usize {
        self.columns
            .iter()
            .flatten()
            .filter(|&&own| own == column)
            .count()
    }

    /// What each title means, if it is a usual one.
    pub fn usual_columns(titles: &[impl AsRef<str>]) -> Vec<Option<Column>> {
        let titles = titles.iter();
        titles.map(|title| header::column(title.as_ref())).collect()
    }

    /// A form's timestamp is the date where no other column is.
    pub fn date_by_timestamp(columns: &mut [Option<Column>], titles: &[impl AsRef<str>]) {
        let mut titles = titles.iter().map(AsRef::as_ref);
        if !columns.contains(&Some(Column::Date))
            && let Some(at) = titles.position(header::is_timestamp)
        {
            columns[at] = Some(Column::Date);
        }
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
        use Column::{Loser, Result, SecondScore, Winner};
        let mut columns = self.columns.iter().flatten();
        columns.any(|column| matches!(column, Result | Winner | Loser | SecondScore))
    }

    pub fn is_roster(&self) -> bool {
        self.players().is_none() && self.has(&[Column::Name]) && !self.has_results()
    }

    /// By the usual titles alone. `None` unless the row names the two players of a game, or the
    /// players of a roster.
    pub fn of_header(cells: &[impl AsRef<str>]) -> Option<Layout> {
        Layout::of_titles(cells, Layout::usual_columns(cells))
    }

    /// Also by the words in longer titles, for the columns that no usual title names.
    pub fn of_longer_header(cells: &[impl AsRef<str>]) -> Option<Layout> {
        let mut columns = Layout::usual_columns(cells);
        for (at, title) in cells.iter().enumerate() {
            let likely = header::likely_column(title.as_ref());
            if columns[at].is_none() && !columns.contains(&likely) {
                columns[at] = likely;
            }
        }
        Layout::date_by_timestamp(&mut columns, cells);
        let has_players = |columns: &[Option<Column>]| {
            Layout::of_titles(cells, columns.into())
                .is_some_and(|layout| layout.players().is_some())
        };
        // In a list of players, a title such as "Best result" or "Date joined" is not about a game.
        if !has_players(&columns) {
            for (column, title) in columns.iter_mut().zip(cells) {
                let is_usual = header::column(title.as_ref()).is_some();
                column.take_if(|column| {
                    !is_usual && !matches!(column, Column::Name | Column::Rating)
                });
            }
        }
        Layout::of_titles(cells, columns)
    }

    /// Whether a roster has several titles that speak of a rating, and none that is simply that.
    pub fn has_rival_ratings(&self, header: &[String]) -> bool {
        let ratings = header
            .iter()
            .filter(|title| header::likely_column(title) == Some(Column::Rating));
        let is_usual = |title: &String| header::column(title) == Some(Column::Rating);
        self.is_roster() && ratings.count() > 1 && !header.iter().any(is_usual)
    }

    fn of_titles(cells: &[impl AsRef<str>], columns: Vec<Option<Column>>) -> Option<Layout> {
        let mut layout = Layout { columns };
        for at in 1..cells.len() {
            let follows_a_name = at > 1
                && matches!(
                    layout.columns[at - 2],
                    Some(Column::Name | Column::White | Column::Black)
                );
            if layout.columns[at - 1..=at] == [Some(Column::Surname), Some(Column::Name)]
                && !follows_a_name
            {
                layout.columns.swap(at - 1, at);
            }
        }
        let names = layout.count(Column::Name);
        if layout.players().is_none() && (names == 2 || layout.has(&[Column::Name, Column::Second]))
        {
            layout.rename(Column::Name, Column::First);
            layout.rename(Column::Name, Column::Second);
        }
        if let Some([first, second]) = layout.players() {
            layout.find_scores(cells, second < first);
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
            *column = column.filter(|column| column.may_repeat() || !seen.contains(column));
            seen.extend(*column);
        }
        (layout.players().is_some() || (layout.is_roster() && seen.len() > 1)).then_some(layout)
    }

    /// Two titles such as "Points" are a score for each player, in the players' order. One, right
    /// after White, is White's.
    fn find_scores(&mut self, cells: &[impl AsRef<str>], black_is_first: bool) {
        let is_free = |&at: &usize| matches!(self.columns[at], None | Some(Column::Result));
        let scores = (0..cells.len())
            .filter(is_free)
            .filter(|&at| header::is_score(cells[at].as_ref()));
        let scores: Vec<usize> = scores.collect();
        let repeats_table = self.count(Column::White) > 1;
        // Beside a column of results, the points are the players' totals so far.
        let has_other_results = (0..cells.len()).any(|at| {
            !scores.contains(&at)
                && matches!(
                    self.columns[at],
                    Some(Column::Result | Column::SecondScore | Column::Winner)
                )
        });
        let stem = |at: usize| {
            cell::words(&cells[at].as_ref().replace(['1', '2'], " "))
                .into_iter()
                .next()
        };
        match scores[..] {
            _ if repeats_table || has_other_results => {}
            [one, other] if stem(one) == stem(other) => {
                self.columns[one] = Some(Column::Result);
                self.columns[other] = Some(Column::SecondScore);
                if black_is_first {
                    self.columns.swap(one, other);
                }
            }
            [one] if self.find(Column::White) == one.checked_sub(1) => {
                self.columns[one] = Some(Column::Result)
            }
            _ => {}
        }
    }

    fn rename(&mut self, from: Column, to: Column) {
        if let Some(at) = self.find(from) {
            self.columns[at] = Some(to);
        }
    }
}
