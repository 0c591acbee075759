//! Numbers in brackets on too few names to show what they are. One may be a rating or the points so
//! far, or it may tell namesakes apart.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Interpreter;
use super::years_as_births::{self, Year};
use crate::club::names;
use crate::format::review::Check;
use crate::i18n::Message;
use crate::import::cell::{self, NameParts, date};
use crate::import::rows::{RATINGS, Rows};

/// The different names that have a whole number in brackets, each with that number.
fn in_names(rows: &Rows) -> Vec<(String, u16)> {
    rows.find_in_names(|text| {
        let number = cell::name_and_brackets(text)?.1.parse().ok()?;
        Some((text.into(), number))
    })
}

impl Interpreter<'_> {
    /// The code of the meaning that the user gives the numbers.
    fn ask_meaning(
        &mut self,
        topic: &str,
        text: Message,
        mut meanings: Vec<(Message, &str)>,
    ) -> Option<String> {
        meanings.push((msg!("numbers-stay"), "names"));
        self.draft
            .ask(Check::new(topic, text, meanings), self.answers)
    }

    /// A namesake's number follows the name, and beside one who has none it is 2 or more.
    pub(super) fn ask_about_points(&mut self, rows: &mut Rows) {
        let mut numbered = in_names(rows);
        numbered.retain(|(text, number)| *number <= 1 || (*number <= 100 && text.starts_with('(')));
        if numbered.is_empty() {
            return;
        }
        let in_games = rows.names_from(0);
        let keys: FxHashSet<_> = in_games
            .iter()
            .map(|&text| names::key(rows.text(text)))
            .collect();
        let mut bare = numbered
            .iter()
            .filter_map(|(text, _)| Some((cell::name_and_brackets(text)?.0, text)));
        let Some((name, text)) = bare.find(|(name, _)| keys.contains(&names::key(name))) else {
            return;
        };
        let text = msg!(
            "check-points-in-names",
            one = cell::quoted(name),
            other = cell::quoted(text)
        );
        let meanings = vec![(msg!("numbers-are-points"), "points")];
        if self.ask_meaning("points", text, meanings).as_deref() == Some("points") {
            rows.respell(0, &in_games, |text| {
                let (name, inside) = cell::name_and_brackets(text)?;
                cell::points(inside).map(|_| [name.into(), String::new()])
            });
        }
    }

    /// A number is no rating beside a column that has those, nor if it is known as a year of birth.
    /// Namesakes may each have their year.
    pub(super) fn ask_about_ratings(&mut self, rows: &mut Rows, settled: &[String]) {
        let mut numbered = in_names(rows);
        numbered.retain(|(text, number)| (400..=4000).contains(number) && !settled.contains(text));
        let mut games = rows.games.iter();
        if numbered.is_empty()
            || games.any(|row| RATINGS.both().map(|side| row.get(side)) != [0, 0])
        {
            return;
        }
        let listed = rows.roster.iter();
        let explained = listed.filter(|row| !row.rating.is_empty() || !row.birth.is_empty());
        let explained: FxHashSet<&String> = explained.map(|row| &row.name).collect();
        let mut years = FxHashMap::<&str, FxHashSet<u16>>::default();
        for (text, number) in &numbered {
            if date::players_age(&number.to_string(), self.today).is_some() {
                years
                    .entry(NameParts::of(text).name)
                    .or_default()
                    .insert(*number);
            }
        }
        let has_namesake = |text| {
            years
                .get(NameParts::of(text).name)
                .is_some_and(|own| own.len() > 1)
        };
        let in_doubt = numbered.iter().map(|(text, _)| text);
        let in_doubt = in_doubt.filter(|text| !explained.contains(text) && !has_namesake(text));
        let in_doubt = Vec::from_iter(in_doubt.cloned());
        let Some(example) = in_doubt.first() else {
            return;
        };
        let text = msg!("check-brackets", name = cell::quoted(example));
        let years = in_doubt.iter().map(|text| Year::in_name(text, self.today));
        let years: Vec<Year> = years.collect::<Option<_>>().unwrap_or_default();
        let mut meanings = vec![(msg!("numbers-are-ratings"), "ratings")];
        meanings.extend((!years.is_empty()).then(|| (msg!("numbers-are-births"), "births")));
        match self.ask_meaning("brackets", text, meanings).as_deref() {
            Some("ratings") => rows.respell_each(in_doubt.iter().map(|text| {
                let parts = NameParts::of(text);
                [text, parts.name, parts.rating]
            })),
            Some("births") => years_as_births::take(rows, &years, &FxHashSet::default()),
            _ => {}
        }
    }
}
