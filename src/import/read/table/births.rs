//! Columns of birth dates. None may be passed over, since they keep minors' names from being
//! published.

use std::ops::RangeInclusive;

use super::layout::Layout;
use super::sample::{Content, Sample};
use crate::chess::Day;
use crate::format::review::Column::*;
use crate::import::cell::words::{BARE_DATE, BLACK, CHILD, NO, PLAYER, WHITE, YES};
use crate::import::cell::{date, title};
use crate::import::rows::PossibleBirths;

/// The ages that a player can reach in a year, and the oldest who may be a minor in it.
pub const AGES: RangeInclusive<i32> = 4..=105;
const OLDEST_MINOR: i32 = 18;

/// Empty for a cell such as `n/a` or `0`. It is for a column that has no usual title of a roster,
/// where such a cell should not cost its row.
pub fn given(text: &str) -> &str {
    let has_figure = text.contains(|c: char| c.is_numeric() && c != '0');
    if has_figure { text } else { "" }
}

/// The age that someone with this birth date or year reaches this year.
pub fn age(text: &str, today: Day) -> Option<i32> {
    Some(today.year() - date::year_of(text, today)?)
}

impl Sample<'_> {
    /// A title that only hints at births, as `Nac.` does, needs cells that all agree, and no other
    /// title that is plainer.
    pub fn has_births(&self, at: usize) -> bool {
        let is_birth = |text: &str| matches!(text.parse(), Ok(1900..2100)) || date::is_date(text);
        let is_given = |text: &str| !given(text).is_empty();
        // One that cannot be read still hides its name. A day or a month alone is none.
        let is_more_than_a_day = |text: &str| is_given(text) && !matches!(text.parse(), Ok(0..=31));
        let says_birth = |at| title::says_birth(self.title(at));
        if says_birth(at) {
            return self.cells(at).any(is_more_than_a_day) || self.cells(at).next().is_none();
        }
        title::hints_at_birth(self.title(at))
            && self.count(at, is_birth) == self.count(at, is_given).max(1)
            && !self.columns().any(says_birth)
    }

    pub fn births(&self) -> Option<usize> {
        self.columns().find(|&at| self.has_births(at))
    }

    /// Whether no title says what a column's dates are, and as births they would give some minors.
    fn may_have_births(&self, at: usize, today: Day) -> bool {
        let ages = Vec::from_iter(self.cells(at).filter_map(|text| age(text, today)));
        let is_bare = BARE_DATE.is(self.title(at));
        let is_possible = match self.content(at) {
            // A list's own date is the same for everyone.
            Content::Date => 2 * self.distinct(at).len() > ages.len(),
            // One or two ratings may well look like years.
            Content::Rating => is_bare || (ages.len() > 2 && ages.len() == self.cells(at).count()),
            _ => false,
        };
        is_possible
            && (is_bare || self.title(at).is_empty())
            && ages.iter().all(|age| AGES.contains(age))
            && ages.iter().any(|&age| age <= OLDEST_MINOR)
    }
}

/// A list of players, for the user to confirm, in which such dates are the births of the names
/// before them. Its other columns are as `titled` has them.
pub fn proposal(sample: &Sample, titled: &Layout, today: Day) -> Option<Layout> {
    let has_results = |at| sample.content(at) == Content::Result;
    let has_games = titled.players().is_some() || sample.columns().any(has_results);
    let may_be_roster = !has_games && !titled.has(Birth);
    let mut columns = sample.columns().filter(|_| may_be_roster);
    let births = columns.find(|&at| sample.may_have_births(at, today))?;
    let mut texts = (0..births).filter(|&at| sample.content(at) == Content::Text);
    let names = titled.find(Name).or(texts.next())?;
    // Someone with many rows has a history, and someone in two columns has games.
    let is_each_once = 4 * sample.distinct(names).len() >= 3 * sample.cells(names).count()
        && !texts.any(|at| at != names && sample.share_a_name(at, names));
    let mut layout = titled.clone();
    layout.set([names, births], &[Name, Birth]);
    (is_each_once && names < births).then_some(layout)
}

/// Whether an unused column has children's names. Then "Name" may be the parent who filled in a form.
pub fn has_child(sample: &Sample, layout: &Layout) -> bool {
    let is_of_title = |word: &String| CHILD.has(word) || PLAYER.has(word) || word.len() < 4;
    let is_name = |text: &str| !text.contains(char::is_numeric) && !YES.is(text) && !NO.is(text);
    let names_children = |&at: &usize| {
        let words = title::words(sample.title(at));
        (CHILD.is(sample.title(at)) || (CHILD.is_in(&words) && words.iter().all(is_of_title)))
            && sample.count(at, is_name) == sample.distinct(at).len()
            && sample.cells(at).all(is_name)
    };
    sample
        .free_with(layout, Content::Text)
        .iter()
        .any(names_children)
}

/// For a sheet of any shape that has a title of births and a year, or has a [`proposal`].
pub fn possible(rows: &[Vec<String>], sample: &Sample, today: Day) -> Option<PossibleBirths> {
    let cells = || rows.iter().flatten();
    let mut words = cells().flat_map(|cell| cell.split_whitespace());
    let has_year = words.any(|word| date::year_of(word, today).is_some());
    // A prize for the best who was born in some year is no such title.
    let is_title = |cell: &String| {
        title::says_birth(cell) && title::words(cell).len() < 4 && !cell.contains(char::is_numeric)
    };
    let layout = proposal(sample, &Layout::of_titles(sample), today);
    let is_possible = layout.is_some() || (has_year && cells().any(is_title));
    is_possible.then(|| PossibleBirths {
        cells: rows.concat(),
        columns: layout.map(|own| own.columns),
    })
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
