//! Years beside names become years of birth. None stays in a name, where it would be published.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::chess::{Color, Day};
use crate::club::names;
use crate::import::cell::{self, NameParts, date};
use crate::import::rows::{NAMES, RATINGS, RosterRow, Rows};

pub struct Year {
    pub name: String,
    pub year: String,
    /// The whole name, if the year is still in it. Otherwise it has been taken for a rating.
    pub text: Option<String>,
}

impl Year {
    pub fn in_name(text: &str, today: Day) -> Option<Year> {
        let (name, year) = cell::name_and_year(text)?;
        date::players_age(year, today)?;
        Some(Year {
            name: NameParts::of(name).name.into(),
            year: year.into(),
            text: Some(text.into()),
        })
    }

    /// As in `Ana [1980]` or `Ana (b. 1980)`.
    pub fn is_unlike_a_rating(&self) -> bool {
        let text = self.text.as_deref().unwrap_or_default();
        text.ends_with([')', ']']) && !text.contains(&format!("({})", self.year))
    }

    /// The whole name, and then its name and its rating.
    pub fn as_rating(&self) -> Option<[&str; 3]> {
        Some([self.text.as_ref()?, &self.name, &self.year])
    }
}

/// Crosstables give their ratings with the games.
fn number_beside(row: &RosterRow) -> &str {
    match row.rating.is_empty() {
        true => &row.rating_in_games,
        false => &row.rating,
    }
}

/// The names that the file has both with a year and with none.
pub fn names_without_year(rows: &Rows, years: &[Year]) -> FxHashSet<String> {
    let with_year: FxHashSet<_> = years.iter().map(|own| (&*own.name, &*own.year)).collect();
    let names: FxHashSet<&str> = years.iter().map(|own| &*own.name).collect();
    let in_games = rows.games.iter().flat_map(|row| {
        Color::BOTH.map(|color| (rows.cell(row, NAMES[color]), rows.cell(row, RATINGS[color])))
    });
    let listed = (rows.roster.iter()).map(|row| (row.name.trim(), number_beside(row)));
    let lacks_year = |pair: &(&str, &str)| names.contains(pair.0) && !with_year.contains(pair);
    let all = in_games.chain(listed).filter(lacks_year);
    all.map(|(name, _)| name.into()).collect()
}

/// By name and year. The elder keeps the plain name, unless it is `taken`, and the others get numbers.
fn new_names<'y>(
    rows: &Rows,
    years: &'y [Year],
    taken: &FxHashSet<String>,
) -> FxHashMap<(&'y str, &'y str), String> {
    let mut used = FxHashSet::from_iter(rows.find_in_names(|text| Some(names::key(text))));
    let mut has_elder: FxHashSet<String> = taken.iter().map(|name| names::key(name)).collect();
    let mut by_key = FxHashMap::default();
    let eldest_first = BTreeSet::from_iter(years.iter().map(|own| (&*own.year, &*own.name)));
    let with_name = |(year, name): (&'y str, &'y str)| {
        let new = by_key.entry((names::key(name), year)).or_insert_with(|| {
            let new = match has_elder.insert(names::key(name)) {
                true => name.into(),
                false => names::numbered(name, |own| !used.contains(&names::key(own))),
            };
            used.insert(names::key(&new));
            new
        });
        ((name, year), new.clone())
    };
    eldest_first.into_iter().map(with_name).collect()
}

/// `taken` are the names that are also those of other players, who have no year.
pub fn take<'y>(rows: &mut Rows, years: &'y [Year], taken: &FxHashSet<String>) {
    let new_names = new_names(rows, years, taken);
    let new_name = |own: &'y Year| &*new_names[&(&*own.name, &*own.year)];
    let is_numbered = |own: &&'y Year| new_name(own) != own.name;
    let numbered_names: FxHashSet<&str> = years
        .iter()
        .filter(is_numbered)
        .map(|own| &*own.name)
        .collect();
    for at in 0..rows.games.len() {
        for color in Color::BOTH {
            let [name, rating] = [NAMES, RATINGS].map(|own| rows.cell(&rows.games[at], own[color]));
            if let Some(name) = new_names.get(&(name, rating)).cloned() {
                let name = rows.keep(&name);
                rows.games_mut()[at].set(NAMES[color], name);
                rows.games_mut()[at].set(RATINGS[color], 0);
            }
        }
    }
    for row in &mut rows.roster {
        if let Some(name) = new_names
            .get(&(row.name.trim(), number_beside(row)))
            .cloned()
        {
            row.name = name;
            row.rating.clear();
        }
    }
    let without_year = |own: &'y Year| Some([own.text.as_deref()?, new_name(own), ""]);
    rows.respell_each(years.iter().filter_map(without_year));
    for own in years {
        // Which of the namesakes has which name is said for each of them.
        if numbered_names.contains(&*own.name) {
            let (name, year) = (new_name(own), &own.year);
            rows.remarks
                .push(msg!("reading-namesake-year", name = name, year = year));
        }
        let mut player = RosterRow::new(0, new_name(own), "");
        player.birth.clone_from(&own.year);
        rows.roster.push(player);
    }
}
