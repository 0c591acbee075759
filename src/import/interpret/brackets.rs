//! Numbers in brackets on too few names to show what they are. One may be a rating or the points so
//! far, or it may tell namesakes apart.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Interpreter;
use crate::club::names;
use crate::format::review::Check;
use crate::i18n::Message;
use crate::import::cell::{self, NameParts, date};
use crate::import::rows::{RATINGS, Rows};

/// The different names that have a whole number in brackets, each with that number.
pub fn in_names(rows: &Rows) -> Vec<(String, u16)> {
    let number = |text: &str| cell::name_and_brackets(text)?.1.parse().ok();
    // Most files have no such name, and far fewer texts than games.
    let has_any = (0..rows.distinct()).any(|text| number(rows.text(text as u32)).is_some());
    let in_games = if has_any {
        rows.names_from(0)
    } else {
        Vec::new()
    };
    let all = in_games.iter().map(|&text| rows.text(text));
    let all = all.chain(rows.roster.iter().map(|row| &*row.name));
    all.filter_map(|text| number(text).map(|number| (text.into(), number)))
        .collect()
}

/// The numbers in these names become their players' ratings.
pub fn take_as_ratings(rows: &mut Rows, texts: &[String]) {
    let texts: FxHashSet<&str> = texts.iter().map(String::as_str).collect();
    rows.respell(0, &rows.names_from(0), |text| {
        let parts = NameParts::of(texts.get(text)?);
        Some([parts.name, parts.rating].map(String::from))
    });
}

impl Interpreter<'_> {
    /// Whether the user says that the numbers are what `meaning` says, and not part of the names.
    fn asks_if(&mut self, topic: &str, text: Message, meaning: (Message, &str)) -> bool {
        let code = meaning.1;
        let check = Check::new(topic, text, [meaning, (msg!("numbers-stay"), "names")]);
        self.draft.ask(check, self.answers).as_deref() == Some(code)
    }

    /// A namesake's number follows the name, and beside one who has none it is 2 or more.
    pub(super) fn ask_about_points(&mut self, rows: &mut Rows) {
        let mut numbered = in_names(rows);
        numbered.retain(|(text, number)| *number == 1 || (*number <= 100 && text.starts_with('(')));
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
        if self.asks_if("points", text, (msg!("numbers-are-points"), "points")) {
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
        if self.asks_if("brackets", text, (msg!("numbers-are-ratings"), "ratings")) {
            take_as_ratings(rows, &in_doubt);
        }
    }
}
