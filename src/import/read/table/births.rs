//! Columns of birth dates. None may be passed over, since they keep minors' names from being
//! published.

use super::layout::Layout;
use super::sample::Sample;
use crate::format::review::Column::*;
use crate::import::cell::words::{BLACK, WHITE};
use crate::import::cell::{date, title};

/// Empty for a cell such as `n/a` or `0`. It is for a column that has no usual title of a roster,
/// where such a cell should not cost its row.
pub fn given(text: &str) -> &str {
    if date::is_given(text) { text } else { "" }
}

pub fn is_year_or_date(text: &str) -> bool {
    matches!(text.parse(), Ok(1900..2100)) || date::is_date(text)
}

impl Sample<'_> {
    /// A title that only hints at births, as `Nac.` does, needs cells that all agree, and no other
    /// title that is plainer.
    pub fn has_births(&self, at: usize) -> bool {
        // One that cannot be read still hides its name. A day or a month alone is none.
        let is_more_than_a_day =
            |text: &str| date::is_given(text) && !matches!(text.parse(), Ok(0..=31));
        let says_birth = |at| title::says_birth(self.title(at));
        if says_birth(at) {
            return self.cells(at).any(is_more_than_a_day) || self.cells(at).next().is_none();
        }
        title::hints_at_birth(self.title(at))
            && self.count(at, is_year_or_date) == self.count(at, date::is_given).max(1)
            && !self.columns().any(says_birth)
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
    let mut pairs = Vec::new();
    let mut of_players = Vec::new();
    for at in (0..layout.columns.len()).filter(has_births) {
        match names_of_own_list(sample, layout, at) {
            Some(names) => pairs.push([names, at]),
            None => of_players.push(at),
        }
    }
    // The question about a lone column says that keeping it gives it to the first player.
    let confirmed = layout.players().filter(|_| is_chosen);
    let with_player = |&at: &usize| {
        let player = player_of(sample, layout, &of_players, at);
        Some([player.or(confirmed.map(|[first, _]| first))?, at])
    };
    pairs.extend(of_players.iter().filter_map(with_player));
    pairs
}

/// A further list has a column of names before its dates, which is not otherwise used.
fn names_of_own_list(sample: &Sample, layout: &Layout, births: usize) -> Option<usize> {
    let has_names = |&at: &usize| {
        let mut players = layout.players().into_iter().flatten();
        title::column(sample.title(at)) == Some(Name)
            || players.any(|side| sample.share_a_name(at, side))
    };
    let names = (0..births)
        .rfind(has_names)
        .filter(|&at| layout.columns[at].is_none());
    // A roster may have the year beside the date.
    let is_beside_date = layout.is_roster() && layout.columns[..births].ends_with(&[Some(Birth)]);
    names.or(layout.find(Name).filter(|_| is_beside_date))
}

/// Whose a game's birth date is, of `all` such columns. `None` where nothing says.
fn player_of(sample: &Sample, layout: &Layout, all: &[usize], births: usize) -> Option<usize> {
    let [first, second] = layout.players().filter(|[first, second]| first != second)?;
    let [left, right] = [first.min(second), first.max(second)];
    let words = title::words(sample.title(births));
    let is_titled_after = |&side: &usize| {
        let own = title::words(sample.title(side));
        !own.is_empty() && words.windows(own.len()).any(|run| run == own)
    };
    let by_color = [(&WHITE, White), (&BLACK, Black)].into_iter();
    let mut by_color = by_color.filter(|(color, _)| color.is_in(&words));
    let by_title = by_color.find_map(|(_, column)| layout.find(column));
    by_title
        .or([first, second].into_iter().find(is_titled_after))
        .or(match *all {
            [one, _] => Some(if births == one { left } else { right }),
            [_] => (left..right).contains(&births).then_some(left),
            _ => None,
        })
}
