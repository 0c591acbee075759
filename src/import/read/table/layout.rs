//! Which column of a table holds what.

use crate::club::Id;
use crate::format::review::Column::{self, *};
use crate::i18n::Message;
use crate::import::cell;

#[derive(Clone, Default)]
pub struct Layout {
    pub columns: Vec<Option<Column>>,
}

impl Layout {
    pub const MOST_COLUMNS: usize = 100;

    pub fn new(columns: impl IntoIterator<Item = Option<Column>>) -> Layout {
        let columns = columns.into_iter().collect();
        Layout { columns }
    }

    /// What a choice of columns is remembered by. A hash, since a first row can hold names.
    pub fn key(cells: &[impl AsRef<str>]) -> Id {
        cell::filled(cells).fold(Id::ROOT, Id::derive)
    }

    /// The columns that have a meaning, each after its place.
    pub fn used(&self) -> impl Iterator<Item = (usize, Column)> {
        let columns = self.columns.iter().enumerate();
        columns.filter_map(|(at, &column)| Some((at, column?)))
    }

    pub fn all(&self, column: Option<Column>) -> Vec<usize> {
        let all = 0..self.columns.len();
        all.filter(|&at| self.columns[at] == column).collect()
    }

    pub fn find(&self, column: Column) -> Option<usize> {
        self.columns.iter().position(|&own| own == Some(column))
    }

    pub fn has(&self, column: Column) -> bool {
        self.columns.contains(&Some(column))
    }

    pub fn has_any(&self, columns: &[Column]) -> bool {
        columns.iter().any(|&column| self.has(column))
    }

    /// Gives each place its column, for as long as both last.
    pub fn set(&mut self, places: impl IntoIterator<Item = usize>, columns: &[Column]) {
        for (at, &column) in places.into_iter().zip(columns) {
            self.columns[at] = Some(column);
        }
    }

    /// The columns of the two players. With only an opponent's, the other is in a heading.
    pub fn players(&self) -> Option<[usize; 2]> {
        let pair = |one, other| Some([self.find(one)?, self.find(other)?]);
        pair(White, Black)
            .or_else(|| pair(First, Second).or(pair(Name, Second)))
            .or_else(|| pair(Winner, Loser).or(pair(Second, Second)))
    }

    /// Whether each row is a game as one of its players lists it.
    pub fn is_own_games(&self) -> bool {
        self.has(Second) && (self.has(Color) || !self.has_any(&[First, White]))
    }

    pub fn has_results(&self) -> bool {
        self.has_any(&[Result, Winner, Loser, SecondScore])
    }

    pub fn is_roster(&self) -> bool {
        self.has(Name) && !self.has_any(&[White, Black, Second]) && !self.has_results()
    }

    pub fn has_players_births(&self) -> bool {
        self.has(Birth) && (self.has(Name) || self.players().is_some())
    }

    /// Those of a game, or those of a roster and something more.
    pub fn names_players(&self) -> bool {
        let has_more = self.used().any(|(_, own)| own != Name);
        self.players().is_some() || (self.is_roster() && has_more)
    }

    /// Why no row can be read with it.
    pub fn lack(&self) -> Option<Message> {
        match self.players() {
            Some(_) => (!self.has_results()).then(|| msg!("sheet-no-result-column")),
            None => (!self.is_roster()).then(|| msg!("file-unknown")),
        }
    }
}
