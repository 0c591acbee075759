//! Changing a player's name in every row of a file.

use rustc_hash::{FxHashMap, FxHashSet};

use super::rows::{ImportedRow, NAMES, RATINGS, Rows, Text};
use crate::chess::Color;

impl Rows {
    /// The different names in the games from this line on.
    pub fn names_from(&self, start: u32) -> Vec<Text> {
        let first = self.games.partition_point(|row| row.line < start);
        let players = |row: &ImportedRow| NAMES.both().map(|side| row.get(side));
        let mut is_seen = vec![false; self.distinct()];
        let is_new = |&text: &Text| !std::mem::replace(&mut is_seen[text as usize], true);
        self.games[first..]
            .iter()
            .flat_map(players)
            .filter(is_new)
            .collect()
    }

    /// What `find` gives for the different names in the games, and then for those in the roster.
    pub fn find_in_names<T>(&self, find: impl Fn(&str) -> Option<T>) -> Vec<T> {
        // Most files have no such name, and far fewer texts than games.
        let has_any = (0..self.distinct()).any(|text| find(self.text(text as Text)).is_some());
        let in_games = if has_any {
            self.names_from(0)
        } else {
            Vec::new()
        };
        let all = in_games.iter().map(|&text| self.text(text));
        let all = all.chain(self.roster.iter().map(|row| &*row.name));
        all.filter_map(find).collect()
    }

    /// Each of `parts` is a whole name, and then the name and any rating that it becomes.
    pub fn respell_each<'a>(&mut self, parts: impl Iterator<Item = [&'a str; 3]>) {
        let parts = parts.map(|[text, name, rating]| (text, [name, rating]));
        let parts: FxHashMap<_, _> = parts.collect();
        self.respell(0, &self.names_from(0), |text| {
            Some(parts.get(text)?.map(String::from))
        });
    }

    pub fn note_untitled_rating(&mut self, name: &str, rating: &str) {
        if !rating.is_empty() {
            let texts = [name, rating].map(|text| self.keep(text));
            self.untitled_ratings.insert(texts);
        }
    }

    /// From the line `start` on, whose games have these `names`. `respelt` gives a new name, and a
    /// rating for the rows that have none. That of someone with games goes with the games, so that
    /// it opens only the list that those count in.
    pub fn respell(
        &mut self,
        start: u32,
        names: &[Text],
        respelt: impl Fn(&str) -> Option<[String; 2]>,
    ) {
        let mut changed = FxHashMap::default();
        let mut with_games = FxHashSet::default();
        for &text in names {
            if let Some(parts) = respelt(self.text(text)) {
                with_games.insert(self.text(text).to_string());
                self.note_untitled_rating(&parts[0], &parts[1]);
                changed.insert(text, parts.map(|part| self.keep(&part)));
            }
        }
        for at in self.roster.partition_point(|row| row.line < start)..self.roster.len() {
            if let Some([name, rating]) = respelt(&self.roster[at].name) {
                self.note_untitled_rating(&name, &rating);
                let row = &mut self.roster[at];
                if with_games.contains(&row.name) {
                    row.rating_in_games = rating;
                } else if row.rating.is_empty() {
                    row.rating = rating;
                }
                row.name = name;
            }
        }
        if changed.is_empty() {
            return;
        }
        for row in self.games_mut().iter_mut().filter(|row| row.line >= start) {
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
