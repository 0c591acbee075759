//! Columns of birth dates. None may be passed over, since they keep minors' names from being
//! published.

use super::layout::Layout;
use super::sample::Sample;
use crate::format::review::Column::{self, *};
use crate::import::cell::words::{BLACK, WHITE};
use crate::import::cell::{date, title};

impl Sample<'_> {
    /// A title that only hints at births, as `Nac.` does, needs cells that all agree.
    pub fn has_births(&self, at: usize) -> bool {
        let is_birth = |text: &str| matches!(text.parse(), Ok(1900..2100)) || date::is_date(text);
        let has_digits = |text: &str| text.contains(|c: char| c.is_ascii_digit());
        // One that cannot be read still hides its name. A day or a month alone is none.
        let is_more_than_a_day =
            |text: &str| has_digits(text) && !matches!(text.parse(), Ok(0..=31));
        let title = self.title(at);
        if title::says_birth(title) {
            return self.cells(at).any(is_more_than_a_day) || self.cells(at).next().is_none();
        }
        title::hints_at_birth(title)
            && self.count(at, is_birth) == self.count(at, has_digits).max(1)
    }

    pub fn births(&self) -> Option<usize> {
        self.columns().find(|&at| self.has_births(at))
    }
}

/// The columns of a name and of its birth date, for each such date that is not a roster's own:
/// one beside a game's player, or in a second list.
pub fn with_names(sample: &Sample, layout: &Layout, is_chosen: bool) -> Vec<[usize; 2]> {
    let has_births = |&at: &usize| match layout.columns[at] {
        Some(column) => column == Birth && !layout.is_roster(),
        None => !is_chosen && sample.has_births(at),
    };
    let all = (0..layout.columns.len()).filter(has_births);
    all.filter_map(|at| Some([names_for(sample, layout, at)?, at]))
        .collect()
}

/// Unless its title gives a colour, a date is of the nearest name before it, or else after it.
fn names_for(sample: &Sample, layout: &Layout, births: usize) -> Option<usize> {
    const NAMES: [Column; 7] = [White, Black, First, Second, Winner, Loser, Name];
    let words = title::words(sample.title(births));
    for (color, column) in [(&WHITE, White), (&BLACK, Black)] {
        if color.is_in(&words) {
            return layout.find(column);
        }
    }
    let has_names = |&at: &usize| match layout.columns[at] {
        Some(column) => NAMES.contains(&column),
        None => {
            let mut players = layout.players().into_iter().flatten();
            title::likely_column(sample.title(at)) == Some(Name)
                || players.any(|side| sample.share_a_name(at, side))
        }
    };
    // An empty column parts one table from the next.
    let is_of_table = |&at: &usize| !sample.title(at).is_empty() || sample.cells(at).count() > 0;
    let before = (0..births).rev().take_while(is_of_table);
    let after = (births + 1..layout.columns.len()).take_while(is_of_table);
    before.chain(after).find(has_names)
}
