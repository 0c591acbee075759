//! Numbers beside names that no title explains, and that may be years of birth. If they were
//! guessed to be ratings, minors would be published by their full names.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Interpreter, brackets};
use crate::chess::{Color, Day};
use crate::format::review::{Answers, Check};
use crate::import::cell::{self, NameParts, date};
use crate::import::rows::{NAMES, RATINGS, RosterRow, Rows};

struct Year {
    name: String,
    year: String,
    /// The whole name, if the year is still in it. Otherwise it has been taken for a rating.
    text: Option<String>,
}

/// Leaves out those that a column of births has already explained.
fn possible_years(rows: &Rows, today: Day) -> Vec<Year> {
    let is_year = |own: &Year| date::players_age(&own.year, today).is_some();
    let mut taken = Vec::from_iter(&rows.untitled_ratings);
    taken.sort_unstable();
    let taken = taken.into_iter().map(|texts| {
        let [name, year] = texts.map(|text| rows.text(text).into());
        Year {
            name,
            year,
            text: None,
        }
    });
    let mut years = Vec::from_iter(taken.filter(is_year));
    // Ratings seldom lie so close together that nearly all of them could be years.
    if 4 * years.len() <= 3 * rows.untitled_ratings.len() {
        years.clear();
    }
    let born = rows.roster.iter().filter(|row| !row.birth.is_empty());
    let born: FxHashSet<&String> = born.map(|row| &row.name).collect();
    let in_names = brackets::in_names(rows)
        .into_iter()
        .filter(|(text, _)| !born.contains(text));
    let in_names = in_names.map(|(text, year)| Year {
        name: NameParts::of(&text).name.into(),
        year: year.to_string(),
        text: Some(text),
    });
    years.extend(in_names.filter(is_year));
    years
}

/// A name keeps its year if it has two, or if the user says that the years tell namesakes apart.
fn take_as_births(rows: &mut Rows, years: &[Year], all_keep_years: bool) {
    let mut by_name = FxHashMap::<&str, FxHashSet<&str>>::default();
    for own in years {
        by_name.entry(&own.name).or_default().insert(&own.year);
    }
    let keeps_year = |name: &str| all_keep_years || by_name[name].len() > 1;
    let shortened = years.iter().filter(|own| !keeps_year(&own.name));
    let shortened: FxHashMap<&str, &str> = shortened
        .filter_map(|own| Some((own.text.as_deref()?, &*own.name)))
        .collect();
    rows.respell(0, &rows.names_from(0), |text| {
        Some([*shortened.get(text)?, ""].map(String::from))
    });

    // The new name, for a row whose rating is one of the years.
    let mut lengthened = FxHashSet::default();
    let mut name_without_rating = |name: &str, rating: &str| {
        by_name.get(name)?.get(rating)?;
        if !keeps_year(name) {
            return Some(name.to_string());
        }
        lengthened.insert(format!("{name} ({rating})"));
        Some(format!("{name} ({rating})"))
    };
    for at in 0..rows.games.len() {
        for color in Color::BOTH {
            let row = &rows.games[at];
            if let Some(name) =
                name_without_rating(rows.cell(row, NAMES[color]), rows.cell(row, RATINGS[color]))
            {
                let name = rows.keep(&name);
                rows.games_mut()[at].set(NAMES[color], name);
                rows.games_mut()[at].set(RATINGS[color], 0);
            }
        }
    }
    for row in &mut rows.roster {
        if let Some(name) = name_without_rating(row.name.trim(), &row.rating) {
            row.name = name;
            row.rating.clear();
        }
    }
    for Year { name, year, text } in years {
        let with_year = text.as_ref().filter(|_| keeps_year(name));
        let with_year = with_year.or(lengthened.get(&format!("{name} ({year})")));
        let mut player = RosterRow::new(0, with_year.unwrap_or(name), "");
        player.birth.clone_from(year);
        rows.roster.push(player);
    }
}

impl Interpreter<'_> {
    /// Gives the names whose numbers need no further question.
    pub(super) fn ask_about_years(&mut self, rows: &mut Rows) -> Vec<String> {
        let years = possible_years(rows, self.today);
        let is_minors =
            |own: &&Year| date::players_age(&own.year, self.today).is_some_and(date::may_be_minor);
        let Some(Year { name, year, .. }) = years.iter().find(is_minors) else {
            return Vec::new();
        };
        let in_names = Vec::from_iter(years.iter().filter_map(|own| own.text.clone()));
        let mut choices = vec![
            (msg!("numbers-are-births"), "births"),
            (msg!("numbers-are-namesakes"), "namesakes"),
            (msg!("numbers-are-ratings"), "ratings"),
        ];
        choices.extend((!in_names.is_empty()).then(|| (msg!("numbers-stay"), "names")));
        let name = cell::quoted(name);
        let text = msg!("check-years", name = &name, figure = year);
        // Another file has another first minor, and so its own answer.
        let check = Check::new(&format!("{name} {year}"), text, choices);
        // A site waits for this answer too.
        let answers = Answers {
            is_for_site: false,
            ..self.answers.clone()
        };
        match self.draft.ask(check, &answers).as_deref() {
            Some(code @ ("births" | "namesakes")) => {
                take_as_births(rows, &years, code == "namesakes")
            }
            Some("ratings") => brackets::take_as_ratings(rows, &in_names),
            _ => {}
        }
        in_names
    }
}
