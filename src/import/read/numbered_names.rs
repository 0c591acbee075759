//! Names that carry a start number, a title or a rating. Only a whole sheet says which they are.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::chess::Color;
use crate::i18n::Message;
use crate::import::cell::{self, NameParts};
use crate::import::rows::{ImportedRow, NAMES, RATINGS, Rows};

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
        let games = self.games.partition_point(|row| row.line < start)..;
        let players = self.roster.partition_point(|row| row.line < start);
        let mut is_seen = vec![false; self.distinct()];
        let in_games = self.games[games.clone()].iter();
        let names = in_games.flat_map(|row| NAMES.both().map(|side| row.get(side)));
        let texts = names.filter(|&text| !std::mem::replace(&mut is_seen[text as usize], true));
        let texts: Vec<_> = texts.collect();
        // A game's player is listed too where the game gives their birth date.
        let has_roster = players < self.roster.len();
        let in_games = texts
            .iter()
            .filter(|_| has_roster)
            .map(|&text| self.text(text).into());
        let in_games: FxHashSet<String> = in_games.collect();
        let listed = self.roster[players..].iter().map(|row| &*row.name);
        let listed = listed.filter(|&name| !in_games.contains(name));
        let all = texts.iter().map(|&text| self.text(text)).chain(listed);
        let all: Vec<&str> = all.collect();
        let numbers_come_off = are_numbered(&all);
        let remark = numbers_come_off.then(|| remark_on_joined(&all));
        let is_rated = |row: &ImportedRow| RATINGS.both().iter().any(|&side| row.get(side) != 0);
        let has_unrated = all.iter().any(|text| cell::unrated_name(text).is_some());
        let has_ratings =
            has_unrated && (numbers_come_off || self.games[games.clone()].iter().any(is_rated));
        self.remarks.extend(remark.flatten());
        let apart = |text: &str| {
            let unrated = cell::unrated_name(text).filter(|_| has_ratings);
            let parts = NameParts::of(unrated.unwrap_or(text));
            let comes_apart =
                parts.name != text.trim() && (numbers_come_off || !has_numbers(&parts));
            comes_apart.then(|| [parts.name, parts.rating].map(String::from))
        };
        for row in &mut self.roster[players..] {
            if let Some([name, rating]) = apart(&row.name) {
                if row.rating.is_empty() && !in_games.contains(&row.name) {
                    row.rating = rating;
                }
                row.name = name;
            }
        }
        let mut changed = FxHashMap::default();
        for text in texts {
            if let Some(parts) = apart(self.text(text)) {
                changed.insert(text, parts.map(|part| self.keep(&part)));
            }
        }
        if changed.is_empty() {
            return;
        }
        for row in &mut self.games_mut()[games] {
            for color in Color::BOTH {
                if let Some(&[name, rating]) = changed.get(&row.get(NAMES[color])) {
                    row.set(NAMES[color], name);
                    if row.get(RATINGS[color]) == 0 {
                        row.set(RATINGS[color], rating);
                    }
                }
            }
        }
    }
}
