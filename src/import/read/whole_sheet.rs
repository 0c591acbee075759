//! What only a whole sheet says of its rows: which names carry more than a name, and what its own
//! name gives them.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::chess::Color;
use crate::format::review::Column;
use crate::import::cell::{self, NameParts, date, title};
use crate::import::rows::{NAMES, RATINGS, Rows, Text};

impl Rows {
    /// The places of the games of the sheet that is being read.
    fn own_games(&self) -> std::ops::Range<usize> {
        let is_earlier = |line| Rows::sheet_of(line) + 1 < self.sheets.len();
        self.games.partition_point(|row| is_earlier(row.line))..self.games.len()
    }

    /// A title always comes off a name. A start number or a rating does where most names have one,
    /// and they are not all that tells the players apart.
    pub(super) fn take_names_apart(&mut self) {
        let games = self.own_games();
        let is_own = |line| Rows::sheet_of(line) + 1 >= self.sheets.len();
        let players = self.roster.partition_point(|row| !is_own(row.line));
        let in_games = self.games[games.clone()]
            .iter()
            .flat_map(|row| NAMES.both().map(|side| row.get(side)));
        let texts: FxHashSet<Text> = in_games.collect();
        let listed = self.roster[players..].iter().map(|row| &*row.name);
        let all: Vec<NameParts> = texts
            .iter()
            .map(|&text| self.text(text))
            .chain(listed)
            .map(NameParts::of)
            .collect();
        let has_more = |parts: &NameParts| parts.number.is_some() || !parts.rating.is_empty();
        let are_numbered = 2 * all.iter().filter(|parts| has_more(parts)).count() >= all.len()
            && all
                .iter()
                .filter(|parts| has_more(parts))
                .any(|parts| parts.name != all[0].name)
            && all
                .iter()
                .all(|parts| !has_more(parts) || cell::letter_count(parts.name) > 1);
        let apart = |text: &str| {
            let parts = NameParts::of(text);
            let comes_apart = parts.name != text.trim() && (are_numbered || !has_more(&parts));
            comes_apart.then(|| [parts.name, parts.rating].map(String::from))
        };
        let changed: Vec<_> = texts
            .iter()
            .filter_map(|&text| Some((text, apart(self.text(text))?)))
            .collect();
        let changed: FxHashMap<Text, [Text; 2]> = changed
            .into_iter()
            .map(|(text, parts)| (text, parts.map(|part| self.keep(&part))))
            .collect();
        for row in self.games[games].iter_mut().filter(|_| !changed.is_empty()) {
            for color in Color::BOTH {
                if let Some(&[name, rating]) = changed.get(&row.get(NAMES[color])) {
                    row.set(NAMES[color], name);
                    if row.get(RATINGS[color]) == 0 {
                        row.set(RATINGS[color], rating);
                    }
                }
            }
        }
        for row in &mut self.roster[players..] {
            if let Some([name, rating]) = apart(&row.name) {
                row.name = name;
                if row.rating.is_empty() {
                    row.rating = rating;
                }
            }
        }
    }

    /// A tab called `Ronda 3` gives the round, `8 oct 2026` the date, and `Octubre 2026` the month of
    /// rows that have only a day.
    pub(super) fn take_sheet_name(&mut self, name: &str) {
        let round = title::round_heading(name).map_or(String::new(), |round| round.to_string());
        let games = self.own_games();
        let has_no_dates = self.games[games.clone()]
            .iter()
            .all(|row| row.get(Column::Date) == 0);
        let own_date = date::in_heading(name).filter(|_| has_no_dates);
        let is_month = date::names_a_month(name) && cell::numbers(name).all(|year| year.len() == 4);
        for at in games {
            let mut row = self.games[at];
            self.fill_blank(&mut row, Column::Round, &round);
            let date = match self.cell(&row, Column::Date).parse::<u8>() {
                Ok(day) if is_month => Some(format!("{day} {name}")),
                _ => own_date.clone(),
            };
            if let Some(date) = date {
                self.fill(&mut row, Column::Date, &date);
                if !self.remarks.contains(&msg!("reading-date-of-tab")) {
                    self.remarks.push(msg!("reading-date-of-tab"));
                }
            }
            self.games[at] = row;
        }
    }
}
