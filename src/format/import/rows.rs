//! What every reader gives: rows of raw text. Each distinct text is kept, and later interpreted,
//! once.

use rustc_hash::FxHashMap;

use super::cell::{self, result};
use crate::chess::{ByColor, ByeKind, Color, Day, Outcome, Score};
use crate::club::fact::{Schedule, Venue};
use crate::club::{Id, RuleSet, limits, names};
use crate::format::review::{Column, Mapping, Question};
use crate::i18n::Message;
use crate::tournament::{Regulations, System, TieBreak};

/// A distinct text of one file. Zero is the empty one.
pub type Text = u32;

pub const NAMES: ByColor<Column> = ByColor {
    white: Column::White,
    black: Column::Black,
};
pub const RATINGS: ByColor<Column> = ByColor {
    white: Column::WhiteRating,
    black: Column::BlackRating,
};
pub const IDS: ByColor<Column> = ByColor {
    white: Column::WhiteId,
    black: Column::BlackId,
};

const CELLS: usize = Column::BlackId as usize + 1;

#[derive(Clone, Copy, Default)]
pub struct ImportedRow {
    pub line: u32,
    cells: [Text; CELLS],
    pub colors_unknown: bool,
    /// For a format that says more of a bye than its points.
    pub bye: Option<ByeKind>,
}

impl ImportedRow {
    pub fn at(line: u32) -> ImportedRow {
        ImportedRow {
            line,
            ..ImportedRow::default()
        }
    }

    pub fn get(&self, column: Column) -> Text {
        self.cells[column as usize]
    }

    pub fn set(&mut self, column: Column, text: Text) {
        self.cells[column as usize] = text;
    }
}

/// A player as a roster lists them.
#[derive(Default)]
pub struct RosterRow {
    pub line: u32,
    /// In a file that numbers its players: the text that its games name this one by.
    pub seat: Text,
    pub name: String,
    pub rating: String,
    pub pool: String,
    pub birth: String,
    pub email: String,
    pub phone: String,
    pub fide_id: String,
    pub member_number: String,
}

/// A file that is one event, whatever its rows say. `P` names a player.
#[derive(Clone)]
pub struct WholeEvent<P> {
    pub name: String,
    pub venue: Venue,
    pub first_day: Option<Day>,
    pub last_day: Option<Day>,
    pub regulations: Regulations<P>,
    pub withdrawn: Vec<P>,
    /// Why its rounds to come would not be paired here as its own program would pair them.
    pub other_pairing: Option<Message>,
    /// The rest are `None` where the file does not say.
    pub system: Option<System>,
    pub schedule: Option<Schedule>,
    pub tie_breaks: Option<Vec<TieBreak>>,
    pub open: Option<bool>,
}

impl<P> Default for WholeEvent<P> {
    fn default() -> Self {
        WholeEvent {
            name: String::new(),
            venue: Venue::default(),
            first_day: None,
            last_day: None,
            regulations: Regulations::default(),
            withdrawn: Vec::new(),
            other_pairing: None,
            system: None,
            schedule: None,
            tie_breaks: None,
            open: None,
        }
    }
}

#[derive(Default)]
pub struct Rows {
    texts: Vec<Box<str>>,
    /// By a hash, as ids are, so that finding a name does not fetch its text from memory.
    index: FxHashMap<Id, Text>,
    pub games: Vec<ImportedRow>,
    pub roster: Vec<RosterRow>,
    pub problems: Vec<(u32, Message)>,
    pub name: String,
    pub rules: Option<RuleSet>,
    pub event: Option<WholeEvent<Text>>,
    pub clocks_in_seconds: bool,
    pub has_casual_games: bool,
    pub warnings: Vec<Message>,
    /// One that stops the file being read until it is answered.
    pub question: Option<Question>,
    pub mappings: Vec<Mapping>,
    /// Sheets whose columns are not known, each by its first line.
    pub unread: Vec<(u32, Message)>,
    /// A workbook's sheets. Their lines are numbered on from each other, [`Rows::SHEET_LINES`]
    /// apart.
    sheets: Vec<String>,
}

impl Rows {
    pub const SHEET_LINES: u32 = 1 << 21;

    /// Gives the number that the sheet's lines count from.
    pub fn begin_sheet(&mut self, name: &str) -> Result<u32, Message> {
        self.sheets.push(cell::quoted(name));
        (self.sheets.len() as u32)
            .checked_mul(Rows::SHEET_LINES)
            .map(|end| end - Rows::SHEET_LINES)
            .ok_or(msg!("workbook-unreadable"))
    }

    /// The sheet, which is empty outside a workbook, and the line as the user sees it.
    pub fn place(&self, line: u32) -> (&str, u32) {
        self.sheets
            .get((line / Rows::SHEET_LINES) as usize)
            .map_or(("", line), |sheet| (sheet, line % Rows::SHEET_LINES))
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && self.roster.is_empty() && self.problems.is_empty()
    }

    pub fn keep(&mut self, text: &str) -> Text {
        let text = cell::unguarded(text.trim());
        if text.is_empty() {
            return 0;
        }
        *self.index.entry(Id::ROOT.derive(text)).or_insert_with(|| {
            self.texts.push(text.into());
            self.texts.len() as Text
        })
    }

    pub fn text(&self, text: Text) -> &str {
        text.checked_sub(1)
            .map_or("", |at| &self.texts[at as usize])
    }

    /// One more than the highest [`Text`].
    pub fn distinct(&self) -> usize {
        self.texts.len() + 1
    }

    pub fn push(&mut self, row: ImportedRow) -> Result<(), Message> {
        self.games.push(row);
        self.check_limits()
    }

    pub fn refuse(&mut self, line: u32, cause: Message) -> Result<(), Message> {
        self.problems.push((line, cause));
        self.check_limits()
    }

    fn check_limits(&self) -> Result<(), Message> {
        self.check_room(0)
    }

    pub fn check_room(&self, more: usize) -> Result<(), Message> {
        if more + self.games.len() + self.problems.len() > limits::GAMES {
            return Err(msg!("limit-games", most = limits::GAMES));
        }
        if self.roster.len() > limits::PLAYERS {
            Err(msg!("limit-players", most = limits::PLAYERS))
        } else {
            Ok(())
        }
    }

    /// A game from a sheet's row or a JSON object. `None` marks a cell of no known column.
    pub fn game<'a>(
        &mut self,
        line: u32,
        cells: impl Iterator<Item = (Option<Column>, &'a str)> + Clone,
    ) -> ImportedRow {
        let mut row = ImportedRow::at(line);
        let (mut winner, mut loser) = (None, None);
        for (column, text) in cells.clone() {
            match column {
                Some(column) if (column as usize) < CELLS => row.set(column, self.keep(text)),
                Some(column @ (Column::First | Column::Second)) => {
                    row.set(
                        if column == Column::First {
                            Column::White
                        } else {
                            Column::Black
                        },
                        self.keep(text),
                    );
                    row.colors_unknown = true;
                }
                Some(Column::NoColors) => row.colors_unknown |= result::is_yes(text),
                Some(Column::Winner) => winner = Some(text),
                Some(Column::Loser) => loser = Some(text),
                _ => {}
            }
        }
        match (winner, loser) {
            (Some(winner), Some(loser)) if row.get(Column::White) == 0 => {
                let says_draw = |(column, text): (Option<Column>, &str)| match column {
                    Some(Column::Drawn) => result::is_yes(text) || result::says_draw(text),
                    Some(Column::Result) | None => result::says_draw(text),
                    _ => false,
                };
                let outcome = Outcome::Played(if cells.clone().any(says_draw) {
                    Score::Draw
                } else {
                    Score::Win
                });
                let forfeit = result::says_forfeit(self.text(row.get(Column::Result)))
                    .then_some(Outcome::Forfeit(Score::Win));
                for (column, text) in [
                    (Column::White, winner),
                    (Column::Black, loser),
                    (Column::Result, forfeit.unwrap_or(outcome).code()),
                ] {
                    row.set(column, self.keep(text));
                }
                row.colors_unknown = true;
            }
            (Some(winner), _) if row.get(Column::Result) == 0 => {
                let won = |color: Color| {
                    names::key(self.text(row.get(NAMES[color]))) == names::key(winner)
                };
                let text = if won(Color::White) {
                    "1-0"
                } else if won(Color::Black) {
                    "0-1"
                } else {
                    winner
                };
                row.set(Column::Result, self.keep(text));
            }
            _ => {}
        }
        row
    }

    pub fn enrol<'a>(
        &mut self,
        line: u32,
        cells: impl Iterator<Item = (Option<Column>, &'a str)>,
    ) -> Result<(), Message> {
        let mut row = RosterRow {
            line,
            ..RosterRow::default()
        };
        for (column, text) in cells {
            let field = match column {
                Some(Column::Name) => &mut row.name,
                Some(Column::Rating) => &mut row.rating,
                Some(Column::Pool) => &mut row.pool,
                Some(Column::Birth) => &mut row.birth,
                Some(Column::Email) => &mut row.email,
                Some(Column::Phone) => &mut row.phone,
                Some(Column::FideId) => &mut row.fide_id,
                Some(Column::MemberNumber) => &mut row.member_number,
                _ => continue,
            };
            *field = cell::unguarded(text.trim()).into();
        }
        self.roster.push(row);
        self.check_limits()
    }
}
