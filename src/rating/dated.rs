//! Rules that change from a date.

use serde::{Deserialize, Serialize};

use crate::chess::Day;

#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Dated<T> {
    pub first: T,
    /// Each with the day that it takes effect, in order of date.
    pub changes: Vec<(Day, T)>,
}

impl<T> Dated<T> {
    pub fn on(&self, day: Day) -> &T {
        self.changes[..self.changes.partition_point(|(from, _)| *from <= day)]
            .last()
            .map_or(&self.first, |(_, rules)| rules)
    }
}

impl<T> From<T> for Dated<T> {
    fn from(first: T) -> Dated<T> {
        Dated {
            first,
            changes: Vec::new(),
        }
    }
}
