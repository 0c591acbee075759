//! Results as people type them in a message: `Ana - Beto 1-0`, perhaps under a date or a round's
//! heading.

mod text_line;

use rustc_hash::FxHashMap;

use super::row_use::RowUse;
use super::shape::ColumnEvidence;
use crate::chess::Color;
use crate::format::review::Column;
use crate::import::cell::{self, NameParts, date, title};
use crate::import::rows::{ImportedRow, NAMES, RATINGS, Rows};
use text_line::LineForm::{Hyphen, Scores, Verb, Versus};
use text_line::{TextLine, first_of_two_scores, is_result, joined, words};

#[derive(Default)]
pub struct Lines {
    /// What the headings so far have said.
    date: String,
    round: Option<u16>,
    has_begun: bool,
    /// Whether most of its games are of the form [`Scores`]. Otherwise no such line is a game.
    has_scores: bool,
}

impl Lines {
    /// `None` unless a third of the lines are games. A dash between the names makes that surer.
    pub fn recognise(sample: &[Vec<String>]) -> Option<(Lines, ColumnEvidence)> {
        let read = |cells: &Vec<String>| TextLine::read(&words(&cells.join(" ")));
        let games: Vec<TextLine> = sample.iter().filter_map(read).collect();
        let paired = games
            .iter()
            .filter(|game| matches!(game.form, Versus | Verb));
        let evidence = match 2 * paired.count() > games.len() {
            true => ColumnEvidence::PairedLines,
            false => ColumnEvidence::Lines,
        };
        let with_scores = games.iter().filter(|game| game.form == Scores);
        let lines = Lines {
            has_scores: 2 * with_scores.count() > games.len(),
            ..Lines::default()
        };
        (!games.is_empty() && 3 * games.len() >= sample.len()).then_some((lines, evidence))
    }

    pub fn row(&mut self, rows: &mut Rows, line: u32, text: &str) -> RowUse {
        let words = words(text);
        let game = TextLine::read(&words).filter(|game| self.has_scores || game.form != Scores);
        let Some(game) = game.or_else(|| TextLine::bye(&words)) else {
            return match self.heading(&words) {
                true => RowUse::Aside,
                false => RowUse::Unread(cell::fault(text, msg!("line-unclear"))),
            };
        };
        self.has_begun = true;
        let mut row = ImportedRow::at(line);
        row.colors_unknown = game.form == Verb;
        row.is_result_apart = matches!(game.form, Versus | Hyphen);
        let has_date = !game.date.is_empty();
        let date = if has_date { &game.date } else { &self.date };
        rows.fill(&mut row, Column::Date, date);
        if let Some(round) = self.round {
            rows.fill(&mut row, Column::Round, &round.to_string());
        }
        rows.fill(&mut row, Column::Result, &game.result);
        rows.fill(&mut row, Column::Clock, &game.clock);
        for color in Color::BOTH {
            let text = game.players[color].as_str();
            let parts = cell::name_and_brackets(text).map(|_| NameParts::of(text));
            let (name, rating) = parts.map_or((text, ""), |parts| (parts.name, parts.rating));
            rows.fill(&mut row, NAMES[color], name);
            rows.fill(&mut row, RATINGS[color], rating);
            rows.note_untitled_rating(name, rating);
        }
        RowUse::Game(row)
    }

    /// Whether a line that is no game may be passed over.
    fn heading(&mut self, words: &[&str]) -> bool {
        let round = title::round_heading(&joined(&words[..words.len().min(2)]));
        let date = date::in_heading(&joined(words));
        if round.is_some() || date.is_some() {
            self.round = round;
            self.date = date.unwrap_or_else(|| self.date.clone());
            return true;
        }
        let is_long_result = |&word: &&str| word.len() > 2 && is_result(&[word]);
        let has_result = words.iter().any(is_long_result)
            || (self.has_scores && first_of_two_scores(words).is_some());
        let is_title = !self.has_begun && !has_result;
        is_title || !words.concat().contains(char::is_alphanumeric)
    }
}

/// Typed lines have no columns, so a stray word becomes part of a name. A name that is used
/// once, and holds another player's, is pointed out.
pub fn warn_of_stray_words(rows: &mut Rows) {
    const MOST_WARNINGS: usize = 20;
    // How often each is used, and its first line.
    let mut names = FxHashMap::<&str, (u32, u32)>::default();
    let start = rows.sheet_start();
    for row in rows.games.iter().filter(|row| row.line >= start) {
        for side in NAMES.both() {
            names.entry(rows.cell(row, side)).or_insert((0, row.line)).0 += 1;
        }
    }
    let mut doubts = Vec::new();
    // A number in brackets is a namesake's, or is asked about.
    let has_number =
        |name| cell::name_and_brackets(name).is_some_and(|own| own.1.parse::<u16>().is_ok());
    for (name, &(uses, line)) in names.iter().filter(|(name, _)| !has_number(name)) {
        let without_first = name.split_once(' ').map(|parts| parts.1);
        let without_last = name.rsplit_once(' ').map(|parts| parts.0);
        let mut shorter = without_first.into_iter().chain(without_last);
        let other = shorter.find(|&other| uses == 1 && names.contains_key(other));
        doubts.extend(other.map(|other| (line, *name, other)));
    }
    doubts.sort_unstable();
    let warning = |(line, name, other)| {
        let [name, other] = [name, other].map(cell::quoted);
        let line = rows.place(line).1.to_string();
        msg!("warn-name-in-name", name = name, line = line, other = other)
    };
    let warnings = Vec::from_iter(doubts.into_iter().take(MOST_WARNINGS).map(warning));
    rows.warnings.extend(warnings);
}
