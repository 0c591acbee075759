//! A game or a player from cells whose columns are known: a sheet's row, or a JSON object.

use std::borrow::Cow;

use crate::chess::Outcome::{self, Forfeit, Played};
use crate::chess::{ByColor, Score};
use crate::club::{group, names};
use crate::format::review::Column;
use crate::import::cell::result::WrittenResult::{Known, Letter, Number};
use crate::import::cell::words::{DOUBT, DRAW, FORFEIT, FRIENDLY, KIND_OF_DRAW, NO, YES};
use crate::import::cell::{self, result};
use crate::import::rows::{CELLS, ImportedRow, NAMES, RosterRow, Rows};

/// `None` marks a cell of no known column.
pub type Cell<'a> = (Option<Column>, &'a str);

const DRAWN: &str = "1/2-1/2";

/// The cells that can say how a game ended.
#[derive(Default)]
struct Ending<'a> {
    result: Option<&'a str>,
    second_score: Option<&'a str>,
    winner: Option<&'a str>,
    loser: Option<&'a str>,
    is_forfeit: bool,
    is_drawn: bool,
    /// A note that speaks of a draw, and does not plainly say that this was one.
    about_a_draw: Option<&'a str>,
    /// A note that may undo the result.
    doubt: Option<&'a str>,
    /// The word by which a note calls the game a friendly.
    friendly: Option<&'a str>,
}

pub fn game<'a>(rows: &mut Rows, line: u32, cells: impl Iterator<Item = Cell<'a>>) -> ImportedRow {
    let mut row = ImportedRow::at(line);
    let mut ending = Ending::default();
    for (column, raw) in cells {
        let text = || cell::unguarded(cell::trimmed(raw));
        match column {
            Some(Column::Result) => ending.result = Some(text()),
            Some(column) if (column as usize) < CELLS => rows.fill(&mut row, column, raw),
            Some(Column::First | Column::Name) => rows.fill(&mut row, Column::White, raw),
            Some(Column::Second) => {
                rows.fill(&mut row, Column::Black, raw);
                row.colors_unknown = true;
            }
            Some(Column::NoColors) => row.colors_unknown |= YES.is(text()),
            Some(Column::Unrated) => row.unrated |= YES.is(text()),
            Some(Column::Rated) => row.unrated |= NO.is(text()),
            Some(Column::Forfeit) => ending.is_forfeit |= YES.is(text()) || FORFEIT.is(text()),
            Some(Column::SecondScore) => ending.second_score = Some(text()),
            Some(Column::Winner) => ending.winner = Some(text()),
            Some(Column::Loser) => ending.loser = Some(text()),
            Some(Column::Drawn) => ending.take_draw(text()),
            None => _ = ending.take_note(text()),
            _ => {}
        }
    }
    let mut text = ending.result(rows, &mut row);
    // Only a mark in brackets can put the order in doubt, and comparing names is slow.
    let agrees = |winner| {
        rows.cell(&row, Column::White).contains('(')
            && won_by(rows, &row, winner).is_some_and(|named| Known(named) == result::read(&text))
    };
    row.is_result_apart = ending.result == Some(&text) && !ending.winner.is_some_and(agrees);
    if (ending.is_forfeit || ending.doubt.is_some()) && !text.is_empty() {
        text = match (result::read(&text), ending.doubt) {
            (Known(outcome), _) if !outcome.is_played() => text,
            (Known(Played(score)), None) => Forfeit(score).code().into(),
            (_, doubt) => format!("{text} ({})", cell::quoted(doubt.unwrap_or("w.o."))).into(),
        };
    }
    rows.fill(&mut row, Column::Result, &text);
    if let Some(word) = ending.friendly {
        row.mark = rows.keep(&word.to_lowercase());
    }
    row
}

/// Whether a cell of no known column says anything of how its game ended.
pub fn is_note(text: &str) -> bool {
    Ending::default().take_note(cell::unguarded(text))
}

impl<'a> Ending<'a> {
    /// False if it says nothing, as a number or a link never does.
    fn take_note(&mut self, text: &'a str) -> bool {
        let is_link = text.starts_with("http") && !text.contains(' ');
        if text.len() > 300 || is_link || text.bytes().all(|c| c.is_ascii_digit()) {
            return false;
        }
        let words = cell::words(text);
        if FRIENDLY.is_in(&words) {
            let mut as_typed = text.split(|c: char| !c.is_alphabetic());
            self.friendly = as_typed.find(|word| FRIENDLY.is(word)).or(Some(text));
        }
        // A "time forfeit" was played.
        let is_doubtful =
            DOUBT.is_in(&words) || (FORFEIT.is_in(&words) && !words.contains(&"time".into()));
        match () {
            _ if FORFEIT.has(&words.concat()) => self.is_forfeit = true,
            _ if is_doubtful || text.to_lowercase() == "hủy" => self.doubt = Some(text),
            // Hòa is also a name.
            _ if result::says_draw(text) && text != "Hòa" => self.is_drawn = true,
            _ if DRAW.is_in(&words) || KIND_OF_DRAW.is_in(&words) => self.about_a_draw = Some(text),
            _ => return self.friendly.is_some(),
        }
        true
    }

    fn take_draw(&mut self, text: &'a str) {
        self.is_drawn |= YES.is(text) || DRAW.is(text) || KIND_OF_DRAW.is_in(&cell::words(text));
        self.take_note(text);
        if text.contains(char::is_alphanumeric) && !NO.is(text) && !self.is_forfeit {
            self.about_a_draw = Some(text);
        }
    }

    /// For a row with no result of its own. A note in doubt is given itself, to be asked about.
    fn draw(&self) -> Option<Cow<'a, str>> {
        let asked = self.about_a_draw.map(|note| format!("{note} (?)").into());
        self.is_drawn.then_some(DRAWN.into()).or(asked)
    }

    /// As a column of results would have it.
    fn result(&mut self, rows: &mut Rows, row: &mut ImportedRow) -> Cow<'a, str> {
        let written = self.result.unwrap_or_default();
        let is_pair = |second| !result::is_spelt_out(written) && (written, second) != ("", "");
        let loser_of = |result| match result {
            "1-0" => Some(rows.cell(row, Column::Black)),
            "0-1" => Some(rows.cell(row, Column::White)),
            _ => None,
        };
        match (self.winner, self.loser, self.second_score) {
            (Some(winner), Some(loser), _) if row.get(Column::White) == 0 => {
                rows.fill(row, Column::White, winner);
                rows.fill(row, Column::Black, loser);
                row.colors_unknown = true;
                self.is_drawn |= result::says_draw(written);
                self.take_note(written);
                self.is_forfeit |= matches!(result::read(written), Known(Forfeit(_)));
                self.draw().unwrap_or("1-0".into())
            }
            // The second player's score alone, as the first one's column would have it.
            (_, _, Some(second)) if self.result.is_none() => match result::read(second) {
                Number(halves @ 0..=2) => Played(Score::taking(2 - halves as usize)).code().into(),
                _ => result::of_two_scores("", second).into(),
            },
            (_, _, Some(second)) if is_pair(second) => {
                result::of_two_scores(written, second).into()
            }
            (Some(winner), ..) if written.is_empty() => {
                rows.results_name_winners |= self.result.is_none();
                match winner {
                    "" => self.draw().unwrap_or_default(),
                    "1" | "2" if self.result.is_none() => match (winner, won_by(rows, row, winner))
                    {
                        ("1", Some(Played(Score::Loss))) => result::CROSSED_WINNERS[0].into(),
                        ("2", Some(Played(Score::Win))) => result::CROSSED_WINNERS[1].into(),
                        _ => winner.into(),
                    },
                    _ => by_name(rows, row, winner),
                }
            }
            (Some(winner), ..) if !winner.is_empty() && loser_of(written) == Some(winner) => {
                format!("{written} ({winner} ?)").into()
            }
            (None, Some(loser), _) if self.result.is_none() => match won_by(rows, row, loser) {
                Some(outcome) => outcome.reversed().code().into(),
                None if result::says_draw(loser) => DRAWN.into(),
                None => in_doubt(rows, row, loser),
            },
            // Nearly every result begins with a digit, and so need not be compared with the names.
            _ if written.starts_with(char::is_alphabetic) && written.chars().nth(1).is_some() => {
                by_name(rows, row, written)
            }
            _ => written.into(),
        }
    }
}

/// Words that are asked about for this one game.
pub fn in_doubt(rows: &Rows, row: &ImportedRow, text: &str) -> Cow<'static, str> {
    let ByColor { white, black } = NAMES.map(|column| rows.cell(row, column));
    format!("{text} ({white} – {black})").into()
}

/// A word such as "Hòa" or "White" can be both a result and a name. Then only the user can say.
fn by_name<'a>(rows: &Rows, row: &ImportedRow, text: &'a str) -> Cow<'a, str> {
    let players = NAMES.map(|column| rows.cell(row, column));
    match (won_by(rows, row, text), result::read(text)) {
        (Some(named), Known(written)) if named != written => in_doubt(rows, row, text),
        // A lone letter is a result, unless it is all of a name.
        (Some(_), Letter(_)) if !players.both().contains(&text) => text.into(),
        (named, _) => named.map_or(text, |named| named.code()).into(),
    }
}

/// The result of a cell that names one of the players, in full or in part: `Ana Ruiz`, `gana Ana`,
/// `Ana lost`.
fn won_by(rows: &Rows, row: &ImportedRow, text: &str) -> Option<Outcome> {
    let players = NAMES.map(|column| rows.cell(row, column)).both();
    let outcome = |named: [bool; 2], score: Score| match named {
        [true, false] => Some(Played(score)),
        [false, true] => Some(Played(score.opposite())),
        _ => None,
    };
    let is_whole_name = |name| !text.is_empty() && names::key(name) == names::key(text);
    let by_whole_name = outcome(players.map(is_whole_name), Score::Win);
    if by_whole_name.is_some() || text.len() >= 200 {
        return by_whole_name;
    }
    // An empty list of words fits both names, and so names nobody.
    let having = |words: Vec<String>| {
        players.map(|name| words.iter().all(|word| cell::words(name).contains(word)))
    };
    let (subject, score) = result::subject_and_score(text);
    outcome(having(cell::words(text)), Score::Win).or(outcome(having(subject), score))
}

pub fn player<'a>(line: u32, cells: impl Iterator<Item = Cell<'a>>) -> RosterRow {
    let mut row = RosterRow::new(line, "", "");
    for (column, text) in cells {
        let text = cell::unguarded(text.trim());
        match column {
            Some(Column::Name | Column::Surname) => row.name = format!("{} {text}", row.name),
            Some(Column::Group) => row.labels.extend(group::labels_in(text)),
            Some(Column::School) => row.labels.extend(group::whole_labels(text)),
            Some(Column::Points) => row.points = text.into(),
            Some(Column::Rating) => row.rating = text.into(),
            Some(Column::Date | Column::Clock) => row.occasion += text,
            Some(Column::Pool) => row.pool = text.into(),
            Some(Column::Birth) => row.birth = text.into(),
            Some(Column::Email) => row.email = text.into(),
            Some(Column::Phone) => row.phone = text.into(),
            Some(Column::FideId) => row.fide_id = text.into(),
            Some(Column::MemberNumber) => row.member_number = text.into(),
            Some(Column::From) => row.from = text.into(),
            Some(Column::Adjustment) => row.adjustment = text.into(),
            Some(Column::JuniorUntil) => row.junior_until = text.into(),
            _ => {}
        }
    }
    row
}
