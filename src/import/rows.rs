//! What every reader gives: rows of raw text. Each distinct text is kept, and later interpreted,
//! once.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::cell;
use super::cell::scale::{LetterUse, Scale};
use crate::chess::{ByColor, ByeKind, Day};
use crate::club::fact::{Identity, Listing, Schedule, SeasonStart, Site, Venue};
use crate::club::{Id, RuleSet, limits};
use crate::format::review::{Answers, Column, Problem, Question, SheetKind, SheetUse};
use crate::i18n::{Label, Message};
use crate::tournament::{Regulations, System, TieBreak};

/// A distinct text of one file. Zero is the empty one.
pub type Text = u32;

pub const NAMES: ByColor<Column> = ByColor::new(Column::White, Column::Black);
pub const RATINGS: ByColor<Column> = ByColor::new(Column::WhiteRating, Column::BlackRating);
pub const IDS: ByColor<Column> = ByColor::new(Column::WhiteId, Column::BlackId);

pub const CELLS: usize = Column::BlackId as usize + 1;

#[derive(Clone, Copy, Default)]
pub struct ImportedRow {
    pub line: u32,
    cells: [Text; CELLS],
    pub colors_unknown: bool,
    /// Whether its result is a score such as `1-0` that stands by neither name. Then it need not
    /// be in the order of the names.
    pub is_result_apart: bool,
    pub unrated: bool,
    /// Words by which the game may not count, such as `amistosa` or `Played: no`.
    pub mark: Text,
    /// The points that the row gives each player besides the result, in halves.
    pub points: ByColor<Option<u8>>,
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

    pub fn swap(&mut self, columns: ByColor<Column>) {
        self.cells
            .swap(columns.white as usize, columns.black as usize);
    }
}

/// A player as a roster lists them.
#[derive(Clone, Default)]
pub struct RosterRow {
    pub line: u32,
    /// In a file that numbers its players: the text that its games name this one by.
    pub seat: Text,
    pub name: String,
    pub rating: String,
    /// From a further column, whose title says that it is the rating that the player began with.
    pub first_rating: String,
    /// One that came off the name and went to the player's games.
    pub rating_in_games: String,
    pub points: String,
    pub pool: String,
    /// Any date or clock in its row, which says why one player may have two rows.
    pub occasion: String,
    pub birth: String,
    /// From a chart's column of dates or years whose title does not say what they are.
    pub possible_birth: String,
    /// Whether a game file has their birth date under a key that is not ours.
    pub has_unread_birth: bool,
    pub email: String,
    pub phone: String,
    pub fide_id: String,
    pub member_number: String,
    pub from: String,
    pub adjustment: String,
    pub junior_until: String,
    pub labels: Vec<String>,
    /// Why its reader has found the row wrong.
    pub fault: Option<Message>,
}

impl RosterRow {
    pub fn new(line: u32, name: &str, rating: &str) -> RosterRow {
        RosterRow {
            line,
            name: name.into(),
            rating: rating.into(),
            ..RosterRow::default()
        }
    }
}

/// A sheet that is not read, and may have birth dates.
#[derive(Clone)]
pub struct PossibleBirths {
    /// Those of its first rows.
    pub cells: Vec<String>,
    /// The columns that would read it as a list of players, if any would.
    pub columns: Option<Vec<Option<Column>>>,
}

/// What a file says of an event besides its games.
#[derive(Clone, Default)]
pub struct StatedEvent {
    pub name: String,
    /// The name as names are compared. Only an entry of a game file's `events` is found by it.
    pub key: String,
    pub venue: Venue,
    pub first_day: Option<Day>,
    pub last_day: Option<Day>,
    pub regulations: Regulations<Text>,
    pub withdrawn: Vec<Text>,
    /// Why its rounds to come would not be paired here as its own program would pair them.
    pub other_pairing: Option<Message>,
    /// The rest are `None` where the file does not say.
    pub system: Option<System>,
    pub schedule: Option<Schedule>,
    pub tie_breaks: Option<Vec<TieBreak>>,
    pub is_over: Option<bool>,
}

/// What a game file or a feed says of the club's site.
#[derive(Clone, PartialEq, Debug, Default)]
pub struct SiteDetails {
    pub identity: Identity,
    /// The name of a picture beside the game file.
    pub crest_file: Option<String>,
    pub settings: Site,
    pub about: String,
    pub listing: Listing,
    pub seasons: Vec<SeasonStart>,
}

#[derive(Clone, Default)]
pub struct Rows {
    texts: Vec<Box<str>>,
    /// By a hash, as ids are, so that finding a name does not fetch its text from memory.
    index: FxHashMap<Id, Text>,
    /// Shared until changed, since the rows are cloned for each answer and few answers change them.
    pub games: Rc<Vec<ImportedRow>>,
    pub roster: Vec<RosterRow>,
    /// The line, name and points of each row of a table that stands beside the games.
    pub totals_beside: Vec<(u32, Text, Option<u8>)>,
    pub problems: Vec<(u32, Message)>,
    pub name: String,
    pub rules: Option<RuleSet>,
    /// For a file that is one event, whatever its rows say.
    pub event: Option<StatedEvent>,
    /// A game file's `events`. Each holds for the latest event of its name.
    pub stated_events: Vec<StatedEvent>,
    pub site: SiteDetails,
    /// Whether any cell, read or not, holds a birth date, a contact or a note.
    pub has_private_fields: bool,
    /// Whether what seemed a game file has birth dates under other keys, and no setting of ours.
    pub has_unread_births: bool,
    /// Those of the sheet that is being read.
    pub private_columns: Vec<usize>,
    /// Whether a sheet so far had names such as `Ana (1½)`.
    pub has_points_in_names: bool,
    /// The names and the numbers beside them that were taken for ratings, though no title says so.
    pub untitled_ratings: FxHashSet<[Text; 2]>,
    pub is_game_file: bool,
    pub clocks_in_seconds: bool,
    /// Whether a PGN says that some of its games are of no event.
    pub has_casual_games: bool,
    pub warnings: Vec<Message>,
    /// How something that the file does not spell out was read.
    pub remarks: Vec<Message>,
    /// Those about columns that are not read, unless the user says that they have births.
    pub remarks_unless_births: Vec<Message>,
    /// One that stops the file being read until it is answered.
    pub question: Option<Question>,
    /// Whether the results come from a column that names the winner.
    pub results_name_winners: bool,
    /// Whether Black had another time than the clock says.
    pub unequal_clocks: bool,
    /// How many lines were passed over as titles, headings or asides.
    passed_over: usize,
    /// Those of them that stand where a game could, and so must not name two of the players.
    pub asides: Vec<(u32, String)>,
    /// Why sheets could not be read, each by its first line.
    pub unread: Vec<(u32, Message)>,
    /// Each with the first line of its sheet.
    pub possible_births: Vec<(u32, PossibleBirths)>,
    /// Their lines are numbered on from each other, [`Rows::SHEET_LINES`] apart. Empty for a file
    /// that is no kind of sheet.
    pub sheets: Vec<SheetUse>,
}

impl Rows {
    pub const SHEET_LINES: u32 = 1 << 21;

    pub fn begin_sheet(&mut self, name: &str) -> Result<(), Message> {
        self.sheets.push(SheetUse {
            name: cell::quoted(name),
            ..SheetUse::default()
        });
        let end = (self.sheets.len() as u32).checked_mul(Rows::SHEET_LINES);
        end.map(drop).ok_or(msg!("workbook-unreadable"))
    }

    /// The number that the lines of the sheet that is being read count from.
    pub fn sheet_start(&self) -> u32 {
        (self.sheets.len() as u32 - 1) * Rows::SHEET_LINES
    }

    pub fn sheet_of(line: u32) -> usize {
        (line / Rows::SHEET_LINES) as usize
    }

    /// Whether a person may have typed its dates and clocks, and so can be asked about them.
    pub fn is_typed(&self) -> bool {
        !self.clocks_in_seconds && self.event.is_none()
    }

    /// Each distinct text of a column, with the line where it first stands.
    pub fn distinct_in(&self, column: Column) -> Vec<(Text, u32)> {
        let mut seen = vec![false; self.distinct()];
        let mut is_first = |text: Text| !std::mem::replace(&mut seen[text as usize], true);
        let first = self.games.iter().filter(|row| is_first(row.get(column)));
        let placed = |row: &ImportedRow| (row.get(column), self.place(row.line).1);
        first.map(placed).collect()
    }

    /// The sheet, which is empty outside a workbook, and the line as the user sees it.
    pub fn place(&self, line: u32) -> (&str, u32) {
        let sheet = self.sheets.get(Rows::sheet_of(line));
        sheet
            .filter(|sheet| !sheet.name.is_empty())
            .map_or(("", line), |sheet| (&sheet.name, line % Rows::SHEET_LINES))
    }

    pub fn problem(&self, file: &str, line: u32, cause: Message) -> Problem {
        let (sheet, line) = self.place(line);
        let file = match sheet {
            "" => file.into(),
            sheet => format!("{file} ({sheet})"),
        };
        Problem { file, line, cause }
    }

    /// The one that is being read.
    pub fn sheet(&mut self) -> &mut SheetUse {
        self.sheets.last_mut().expect("a sheet was begun")
    }

    pub fn pass_over(&mut self, text: &str) -> Result<(), Message> {
        const MOST_SHOWN: usize = 5;
        let sheet = self.sheet();
        sheet.heading_count += 1;
        if sheet.headings.len() < MOST_SHOWN {
            sheet.headings.push(cell::quoted(text));
        }
        self.passed_over += 1;
        self.check_room(0)
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && self.roster.is_empty() && self.problems.is_empty()
    }

    /// Whether the file has a place for games, even if none is there yet.
    pub fn is_list_of_games(&self) -> bool {
        self.sheets.iter().all(|one| one.kind == SheetKind::Games)
    }

    pub fn has_sheet_left_out(&self) -> bool {
        self.sheets.iter().any(|one| one.kind == SheetKind::LeftOut)
    }

    /// A site's readers do not have the file before them, so they are told whose game a row is.
    pub fn with_players(&self, row: &ImportedRow, cause: Message, answers: &Answers) -> Message {
        let [white, black] = NAMES.both().map(|column| self.cell(row, column));
        if !answers.is_for_site || white.is_empty() || black.is_empty() {
            return cause;
        }
        let [white, black] = [white, black].map(cell::quoted);
        msg!("game-problem", white = white, black = black, cause = cause)
    }

    pub fn keep(&mut self, text: &str) -> Text {
        let text = cell::unguarded(cell::trimmed(text));
        if text.is_empty() {
            return 0;
        }
        *self.index.entry(Id::ROOT.derive(text)).or_insert_with(|| {
            self.texts.push(text.into());
            self.texts.len() as Text
        })
    }

    /// Keeps the text, as the row's in this column.
    pub fn fill(&mut self, row: &mut ImportedRow, column: Column, text: &str) {
        row.set(column, self.keep(text));
    }

    pub fn fill_blank(&mut self, row: &mut ImportedRow, column: Column, text: &str) {
        if row.get(column) == 0 && !text.is_empty() {
            self.fill(row, column, text);
        }
    }

    pub fn cell(&self, row: &ImportedRow, column: Column) -> &str {
        self.text(row.get(column))
    }

    pub fn text(&self, text: Text) -> &str {
        text.checked_sub(1)
            .map_or("", |at| &self.texts[at as usize])
    }

    /// What the given texts of the column of results mean together.
    pub fn scale(&self, results: impl Iterator<Item = Text>) -> Scale {
        let letter_use = match self.results_name_winners {
            true => LetterUse::WinnersColor,
            false => LetterUse::Either,
        };
        Scale::of(results.map(|text| self.text(text)), letter_use)
    }

    /// One more than the highest [`Text`].
    pub fn distinct(&self) -> usize {
        self.texts.len() + 1
    }

    pub fn games_mut(&mut self) -> &mut Vec<ImportedRow> {
        Rc::make_mut(&mut self.games)
    }

    pub fn push(&mut self, row: ImportedRow) -> Result<(), Message> {
        self.games_mut().push(row);
        self.check_room(0)
    }

    pub fn refuse(&mut self, line: u32, cause: Message) -> Result<(), Message> {
        self.problems.push((line, cause));
        self.check_room(0)
    }

    pub fn check_room(&self, more: usize) -> Result<(), Message> {
        let rows = more + self.games.len() + self.problems.len() + self.passed_over;
        limits::check_counts(rows, self.roster.len()).map_err(|over| over.label())
    }

    pub fn enrol(&mut self, row: RosterRow) -> Result<(), Message> {
        self.roster.push(row);
        self.check_room(0)
    }
}
