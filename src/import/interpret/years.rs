//! Numbers beside names that no title explains, and that may be years of birth. If they were
//! guessed to be ratings, minors would be published by their full names.

use rustc_hash::FxHashSet;

use super::Interpreter;
use super::namesakes::{birth_year, earlier_year};
use super::years_as_births::{self, Year};
use crate::chess::Day;
use crate::format::review::Check;
use crate::import::cell::{self, date};
use crate::import::rows::Rows;

/// Those that a reader has taken for ratings.
fn among_ratings(rows: &Rows, today: Day) -> Vec<Year> {
    let mut taken = Vec::from_iter(&rows.untitled_ratings);
    taken.sort_unstable();
    let all = taken
        .into_iter()
        .map(|texts| texts.map(|own| rows.text(own)));
    let years = all.filter(|[_, year]| date::players_age(year, today).is_some());
    let year = |[name, year]: [&str; 2]| Year {
        name: name.into(),
        year: year.into(),
        text: None,
    };
    years.map(year).collect()
}

/// Those that are still in the names, unless a column of births has explained them.
fn in_names(rows: &Rows, today: Day) -> Vec<Year> {
    let born = rows.roster.iter().filter(|row| !row.birth.is_empty());
    let born: FxHashSet<&str> = born.map(|row| &*row.name).collect();
    rows.find_in_names(|text| Year::in_name(text, today).filter(|_| !born.contains(text)))
}

/// Another file has other players, and so its own answer.
pub fn topic(name: &str, year: &str) -> String {
    format!("{} {year}", cell::quoted(name))
}

impl Interpreter<'_> {
    fn is_answered(&self, own: &Year) -> bool {
        self.answers.check(&topic(&own.name, &own.year)).is_some()
    }

    /// Whether something besides the numbers themselves says that they may be years of birth: an
    /// earlier answer, or that one of them is the year of its player.
    fn are_suspected(&self, rows: &Rows, years: &[Year]) -> bool {
        if years.is_empty() {
            return false;
        }
        let listed = |row| Some((row, birth_year(row, self.today)?));
        let listed = rows.roster.iter().filter_map(listed);
        let listed: FxHashSet<_> = listed.map(|(row, year)| (&row.name, year)).collect();
        let is_known = |own: &Year| {
            listed.contains(&(&own.name, own.year.clone()))
                || earlier_year(&self.people, &own.name).as_ref() == Some(&own.year)
        };
        let mut remembered = self.answers.lasting.checks.iter();
        remembered.any(|(_, code)| code == "births" || code == "namesakes")
            || (years.iter()).any(|own| self.is_answered(own) || is_known(own))
    }

    /// Gives the names whose numbers need no further question.
    pub(super) fn ask_about_years(&mut self, rows: &mut Rows) -> Vec<String> {
        let mut years = among_ratings(rows, self.today);
        let in_names = in_names(rows, self.today);
        self.draft.has_untitled_years |= !years.is_empty() || !in_names.is_empty();
        // Ratings seldom lie so close together that three in four could be years.
        let are_among_others = 4 * years.len() < 3 * rows.untitled_ratings.len();
        if are_among_others && !self.are_suspected(rows, &years) {
            years.clear();
        }
        // Among real ratings, each new number that could be a year may as well be a rating. So the
        // question names the latest, and an answer about an earlier one does not settle it.
        let latest = years.len().checked_sub(1).filter(|_| are_among_others);
        years.extend(in_names);
        let years = &years;
        let example = (latest.map(|at| &years[at]))
            .or_else(|| years.iter().find(|own| self.is_answered(own)))
            .or_else(|| {
                years
                    .iter()
                    .find(|own| date::is_minors(&own.year, self.today))
            })
            .or_else(|| years.iter().find(|own| own.is_unlike_a_rating()))
            .or_else(|| years.first().filter(|_| self.are_suspected(rows, years)));
        let Some(example) = example else {
            return Vec::new();
        };
        let texts = Vec::from_iter(years.iter().filter_map(|own| own.text.clone()));
        let without_year = years_as_births::names_without_year(rows, years);
        let mut choices = vec![(msg!("numbers-are-births"), "births")];
        if !without_year.is_empty() {
            choices.push((msg!("numbers-are-namesakes"), "namesakes"));
        }
        choices.push((msg!("numbers-are-ratings"), "ratings"));
        choices.extend((!texts.is_empty()).then(|| (msg!("numbers-stay"), "names")));
        let Year { name, year, .. } = example;
        let text = msg!("check-years", name = cell::quoted(name), figure = year);
        let check = Check::new(&topic(name, year), text, choices);
        let answers = self.answers.asking_even_for_site();
        match self.draft.ask(check, &answers).as_deref() {
            Some("births") => years_as_births::take(rows, years, &FxHashSet::default()),
            Some("namesakes") => years_as_births::take(rows, years, &without_year),
            Some("ratings") => rows.respell_each(years.iter().filter_map(Year::as_rating)),
            _ => {}
        }
        texts
    }
}
