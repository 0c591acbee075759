//! Names that carry a start number, a title or a rating. Only a whole sheet says which they are.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::i18n::Message;
use crate::import::cell::{self, NameParts};
use crate::import::rows::{ImportedRow, RATINGS, Rows};

fn has_numbers(parts: &NameParts) -> bool {
    parts.number.is_some() || !parts.rating.is_empty()
}

fn has_brackets(text: &&str) -> bool {
    cell::name_and_brackets(text).is_some()
}

/// Whether most names have a start number or a rating, which is not all that tells them apart.
fn are_numbered(texts: &[&str]) -> bool {
    let mut by_name = FxHashMap::<&str, Vec<usize>>::default();
    let all = texts.iter().map(|text| NameParts::of(text));
    for parts in all.filter(has_numbers) {
        let rating = parts.rating.parse().unwrap_or(0);
        by_name.entry(parts.name).or_default().push(rating);
    }
    let count: usize = by_name.values().map(Vec::len).sum();
    let unrated = texts.iter().filter_map(|text| cell::unrated_name(text));
    // A rating changes from game to game, but `Junior 401` and `Junior 402` are two players.
    let is_series = |numbers: &Vec<usize>| {
        let first = numbers.iter().min().unwrap_or(&0);
        numbers.iter().max() == Some(&(first + numbers.len() - 1))
    };
    let are_ratings = (by_name.len() > 3 && !by_name.values().all(is_series))
        || (by_name.len() > 1 && texts.iter().any(has_brackets));
    count > 0
        && 2 * (count + unrated.count()) >= texts.len()
        && (by_name.len() == count || are_ratings)
        && by_name.keys().all(|name| cell::letter_count(name) > 1)
}

/// Names the first two texts that become one player, where no brackets mark the number as a rating.
fn remark_on_joined(texts: &[&str]) -> Option<Message> {
    let mut seen = FxHashMap::default();
    for &text in texts.iter().filter(|text| !has_brackets(text)) {
        let earlier = *seen.entry(NameParts::of(text).name).or_insert(text);
        if earlier != text {
            let [one, other] = [earlier, text].map(cell::quoted);
            return Some(msg!("reading-numbered-name", one = one, other = other));
        }
    }
    None
}

impl Rows {
    /// In the sheet that is being read, a title always comes off a name.
    /// Its numbers do where the names [`are_numbered`], and among ratings so does a mark for none.
    pub(super) fn take_names_apart(&mut self) {
        let start = self.sheet_start();
        let texts = self.names_from(start);
        let mut all = Vec::from_iter(texts.iter().map(|&text| self.text(text)));
        let listed = self.roster.iter().filter(|row| row.line >= start);
        let mut listed = listed.map(|row| &*row.name).peekable();
        // A game's player is listed too where the game gives their birth date.
        if listed.peek().is_some() {
            let in_games = FxHashSet::from_iter(all.iter().copied());
            all.extend(listed.filter(|name| !in_games.contains(name)));
        }
        let numbers_come_off = are_numbered(&all);
        let remark = numbers_come_off.then(|| remark_on_joined(&all));
        let is_rated = |row: &ImportedRow| {
            row.line >= start && RATINGS.both().iter().any(|&side| row.get(side) != 0)
        };
        let has_unrated = all.iter().any(|text| cell::unrated_name(text).is_some());
        let has_ratings = has_unrated && (numbers_come_off || self.games.iter().any(is_rated));
        self.remarks.extend(remark.flatten());
        self.respell(start, &texts, |text| {
            let unrated = cell::unrated_name(text).filter(|_| has_ratings);
            let parts = NameParts::of(unrated.unwrap_or(text));
            let comes_apart =
                parts.name != text.trim() && (numbers_come_off || !has_numbers(&parts));
            comes_apart.then(|| [parts.name, parts.rating].map(String::from))
        });
    }
}
