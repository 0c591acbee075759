//! Which column of a crosstable or a wall chart has the players' birth dates.

use super::table::births::{given, is_year_or_date};
use super::table::sample::Sample;
use crate::i18n::Message;
use crate::import::cell::text_at;
use crate::import::cell::words::BARE_DATE;
use crate::import::rows::RosterRow;

pub struct BirthColumn {
    titled: Option<usize>,
    /// If no title says so, one that may have them. The user is asked about it.
    pub possible: Option<usize>,
    /// That this column is not kept, for when it turns out to have something else.
    pub remark_if_unused: Option<Message>,
}

/// A column of years, or of dates that differ, under no title or one that says no more than that.
/// Of several, the one with a title is taken, or else the one with the latest years.
fn possible(sample: &Sample) -> Option<usize> {
    let is_possible = |&at: &usize| {
        (sample.title(at).is_empty() || BARE_DATE.is(sample.title(at)))
            && sample.mostly(at, is_year_or_date)
            && (sample.distinct(at).len() > 1 || sample.cells(at).all(|text| text.len() == 4))
    };
    let all = sample.columns().filter(is_possible);
    all.max_by_key(|&at| (!sample.title(at).is_empty(), sample.cells(at).max()))
}

impl BirthColumn {
    pub fn find(sample: &Sample) -> BirthColumn {
        let titled = sample.births();
        let possible = titled.is_none().then(|| possible(sample)).flatten();
        let unused = |at| msg!("reading-columns-unused", columns = sample.called(at));
        BirthColumn {
            titled,
            possible,
            remark_if_unused: possible.map(unused),
        }
    }

    pub fn fill(&self, player: &mut RosterRow, row: &[String]) {
        let cell = |at: Option<usize>| given(at.map_or("", |at| text_at(row, at))).into();
        player.birth = cell(self.titled);
        player.possible_birth = cell(self.possible);
    }
}
