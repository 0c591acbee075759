//! A list of players as people type it: `Manuel Ruiz 1620`, perhaps numbered.

use super::row_use::RowUse;
use crate::chess::Day;
use crate::import::cell::words::{BIRTH, RATING, WITHOUT};
use crate::import::cell::{self, date};
use crate::import::rows::{RosterRow, Rows};

const MOST_WORDS: usize = 7;

/// The words of a title, whose year would otherwise be somebody's rating.
const TITLE_WORDS: &str = "lista list listado ranking clasificacion club elo rating ratings \
    temporada season torneo liga socios jugadores players nombre name hang";

pub struct WallList {
    has_begun: bool,
    /// Whether a title says that the years are of birth, and so are no ratings.
    pub has_births: bool,
    says_ratings: bool,
}

/// The name, and the rating if there is one.
fn entry(line: &str) -> Option<(&str, &str)> {
    let is_filler = |c: char| c.is_whitespace() || ".,:;-–—()*•".contains(c);
    let line =
        line.trim_start_matches(|c: char| c.is_ascii_digit() || "ºª°".contains(c) || is_filler(c));
    // A change in brackets may follow the rating.
    let line = match line.rsplit_once('(') {
        Some((start, change)) if change.starts_with(['+', '-', '−']) => start,
        _ => line,
    };
    let line = line.trim_end_matches([')', ' ', '.']);
    let name = line.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    let rating = line[name.len()..].trim_start_matches('.');
    let name = name.trim_end_matches(is_filler);
    let is_rating = matches!(rating.replace('.', "").parse(), Ok(100..=4000));
    let is_name = name.starts_with(char::is_alphabetic)
        && name.split_whitespace().count() <= MOST_WORDS
        && !name.contains(|c: char| c.is_ascii_digit() || ":;|=<>{}@".contains(c));
    (is_name && (is_rating || rating.is_empty())).then_some((name, rating))
}

fn is_title(name: &str, rating: &str) -> bool {
    let words = cell::words(name);
    let is_year = matches!(rating.parse(), Ok(1990..2100));
    let is_month = |word: &String| word.len() > 3 && date::names_a_month(word);
    let is_of_title = |word: &String| TITLE_WORDS.split(' ').any(|known| known == word);
    // Julio and Abril are also people, so a month counts only just before a year.
    (is_year && words.last().is_some_and(is_month)) || words.iter().any(is_of_title)
}

/// Its words, and then each again without the `s` of a plural.
fn with_singulars(line: &str) -> Vec<String> {
    let words = cell::words(line);
    let singular = words.iter().map(|word| word.trim_end_matches('s').into());
    [singular.collect(), words].concat()
}

/// Max Born and Edson Nascimento have a figure after their names.
fn is_heading_of_births(line: &str) -> bool {
    let words = with_singulars(line);
    let is_player =
        entry(line).is_some_and(|(name, figure)| !figure.is_empty() && !is_title(name, figure));
    let has_born = words.iter().any(|word| word == "nacido");
    (BIRTH.is_in(&words) || has_born) && !RATING.is_in(&words) && !is_player
}

/// `Alumnos sin Elo` is none, and `No Name Elo` is one.
fn is_heading_of_ratings(line: &str) -> bool {
    let words = with_singulars(line);
    let denies = |run: &[String]| WITHOUT.has(&run[0]) && RATING.has(&run[1]);
    RATING.is_in(&words) && !words.windows(2).any(denies)
}

impl WallList {
    /// Its figures are years of birth if a heading says so, and most of them can be.
    pub fn new(sample: &[Vec<String>], today: Day) -> WallList {
        let lines = Vec::from_iter(sample.iter().map(|cells| cells.join(" ")));
        let figures = lines.iter().filter_map(|line| Some(entry(line)?.1));
        let figures = figures.filter(|figure| !figure.is_empty());
        let is_birth = |figure: &&str| date::players_age(figure, today).is_some();
        let has_heading = lines.iter().take(3).any(|line| is_heading_of_births(line));
        WallList {
            has_begun: false,
            says_ratings: lines.iter().take(3).any(|line| is_heading_of_ratings(line)),
            has_births: has_heading
                && 2 * figures.clone().filter(is_birth).count() > figures.count(),
        }
    }

    /// Whether two lines or more, and at least half of all, are a name with a rating.
    pub fn recognises(sample: &[Vec<String>]) -> bool {
        let is_rated = |cells: &&Vec<String>| {
            entry(&cells.join(" "))
                .is_some_and(|(name, rating)| !rating.is_empty() && !is_title(name, rating))
        };
        let rated = sample.iter().filter(is_rated).count();
        rated >= sample.len().clamp(1, 2) && 2 * rated >= sample.len()
    }

    pub fn row(&mut self, rows: &mut Rows, line: u32, text: &str) -> RowUse {
        if self.has_births && !self.has_begun && is_heading_of_births(text) {
            return RowUse::Title;
        }
        match entry(text) {
            Some((name, _)) if cell::is_total(name) => RowUse::Aside,
            Some((name, rating)) if !is_title(name, rating) => {
                self.has_begun = true;
                let mut player = RosterRow::new(line, name, rating);
                if self.has_births {
                    player.birth = std::mem::take(&mut player.rating);
                } else if !self.says_ratings {
                    rows.note_untitled_rating(name, rating);
                }
                RowUse::Player(Box::new(player))
            }
            Some(_) if !self.has_begun => RowUse::Title,
            None if !self.has_begun && is_title(text, "") => RowUse::Title,
            _ => RowUse::Unread(cell::fault(text, msg!("list-line-unclear"))),
        }
    }
}
